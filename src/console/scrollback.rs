//! The buttons and menus that are still on the screen.

use super::output::menu_key;
use crate::bot::Input;
use crate::play::{ChannelId, UserId};
use crate::typed;
use crate::view::turn::DETAIL;
use crate::view::{Block, Message, Tone};

/// How many buttons and entries stay pressable.
const KEPT: usize = 1000;

/// Oldest first.
#[derive(Default)]
pub struct Scrollback(Vec<Control>);

/// A button, or a menu's entry.
struct Control {
    channel: ChannelId,
    /// If it was private.
    owner: Option<UserId>,
    /// Whether it was private, and nothing has been shown since.
    is_open: bool,
    /// What to type for it.
    key: String,
    id: String,
    chosen: Option<String>,
}

impl Scrollback {
    pub fn add(&mut self, channel: ChannelId, owner: Option<UserId>, message: &Message) {
        // A refusal leaves the choice open.
        if owner.is_none() || message.blocks.iter().any(Block::is_control) {
            for old in self.0.iter_mut().filter(|old| old.channel == channel) {
                old.is_open &= owner.is_some() && old.owner != owner;
            }
        }
        let mut letters = 0;
        let control = |key: String, id: &str, chosen: Option<String>| Control {
            channel,
            owner,
            is_open: owner.is_some(),
            key,
            id: id.to_owned(),
            chosen,
        };
        for block in &message.blocks {
            match block {
                // Of two in a row with one label, the first is meant.
                Block::Buttons(row) => {
                    for button in row.iter().rev().filter(|button| button.tone != Tone::Link) {
                        let label = button.label.split(DETAIL).next().unwrap_or_default();
                        self.0
                            .push(control(typed::normalize(label), &button.id, None));
                    }
                }
                Block::Menu(menu) => {
                    for choice in &menu.choices {
                        let key = menu_key(choice, &mut letters);
                        self.0
                            .push(control(key, &menu.id, Some(choice.value.clone())));
                    }
                }
                _ => {}
            }
        }
        self.0.drain(..self.0.len().saturating_sub(KEPT));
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
        let found = self.0.iter().rfind(|control| {
            control.channel == channel
                && control.owner.is_none_or(|owner| owner == user)
                && (control.is_open || (!is_move && control.chosen.is_none()))
                && (control.key == text || control.chosen.as_ref() == Some(&text))
        })?;
        let input = Input::Button {
            id: found.id.clone(),
            chosen: found.chosen.clone(),
        };
        Some((input, found.owner.is_some()))
    }
}
