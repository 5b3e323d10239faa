//! The buttons and menus that are still on the screen.

use super::output::menu_key;
use crate::bot::Input;
use crate::play::{ChannelId, UserId};
use crate::typed;

use crate::view::turn::DETAIL;
use crate::view::{Block, Button, Choice, Menu, Message, Tone};

/// How many rows stay pressable.
const ROWS: usize = 200;

/// Oldest first.
#[derive(Default)]
pub struct Scrollback(Vec<Shown>);

struct Shown {
    channel: ChannelId,
    /// If it was private.
    owner: Option<UserId>,
    /// Whether nothing has been shown since.
    is_latest: bool,
    row: Row,
}

enum Row {
    Buttons(Vec<Button>),
    /// With the key of each entry.
    Menu(Menu, Vec<String>),
}

impl Scrollback {
    pub fn add(&mut self, channel: ChannelId, owner: Option<UserId>, message: &Message) {
        // A refusal leaves the choice open.
        if owner.is_none()
            || message
                .blocks
                .iter()
                .any(|block| matches!(block, Block::Buttons(_) | Block::Menu(_)))
        {
            for shown in self.0.iter_mut().filter(|shown| {
                shown.channel == channel && (owner.is_none() || shown.owner == owner)
            }) {
                shown.is_latest = false;
            }
        }
        let mut letters = 0;
        for block in &message.blocks {
            let row = match block {
                Block::Buttons(buttons) => Row::Buttons(buttons.clone()),
                Block::Menu(menu) => {
                    let keys = menu
                        .choices
                        .iter()
                        .map(|choice| menu_key(choice, &mut letters));
                    Row::Menu(menu.clone(), keys.collect())
                }
                _ => continue,
            };
            self.0.push(Shown {
                channel,
                owner,
                is_latest: true,
                row,
            });
        }
        self.0.drain(..self.0.len().saturating_sub(ROWS));
    }

    /// The newest button with this label, or the entry with this key if a menu was shown last. If the
    /// text `is_move`, it is one in the channel's game, unless a private message has just offered it.
    /// It also says whether the message was private.
    pub fn press(
        &self,
        channel: ChannelId,
        user: UserId,
        text: &str,
        is_move: bool,
    ) -> Option<(Input, bool)> {
        let text = typed::normalize(text);
        for shown in self.0.iter().rev() {
            let is_open = shown.is_latest && shown.owner.is_some();
            if shown.channel != channel
                || shown.owner.is_some_and(|owner| owner != user)
                || (is_move && !is_open)
            {
                continue;
            }
            let (id, chosen) = match &shown.row {
                Row::Buttons(row) => {
                    let is_meant = |button: &&Button| {
                        button.tone != Tone::Link
                            && typed::normalize(
                                button.label.split(DETAIL).next().unwrap_or_default(),
                            ) == text
                    };
                    let Some(button) = row.iter().find(is_meant) else {
                        continue;
                    };
                    (&button.id, None)
                }
                Row::Menu(menu, keys) => {
                    let is_meant = |&(key, choice): &(&String, &Choice)| {
                        is_open && (*key == text || choice.value == text)
                    };
                    let Some((_, choice)) = keys.iter().zip(&menu.choices).find(is_meant) else {
                        continue;
                    };
                    (&menu.id, Some(choice.value.clone()))
                }
            };
            return Some((
                Input::Button {
                    id: id.clone(),
                    chosen,
                },
                shown.owner.is_some(),
            ));
        }
        None
    }
}
