//! The buttons and menus that are still on the screen.

use super::output::menu_key;
use crate::commands::{Invocation, buttons};
use crate::play::{ChannelId, UserId};
use crate::typed;
use crate::view::control::{Button, Control, Menu, PracticeWish, Press};
use crate::view::turn::DETAIL;
use crate::view::{Block, Message};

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
    Menu(Menu),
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
        for block in &message.blocks {
            let row = match block {
                Block::Buttons(buttons) => Row::Buttons(buttons.clone()),
                Block::Menu(menu) => Row::Menu(menu.clone()),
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

    /// The newest button with this label, or the entry with this key if a menu was shown last.
    pub fn press(&self, channel: ChannelId, user: UserId, text: &str) -> Option<Invocation> {
        // Through its id, as in Discord.
        let invoke = |control: Control, chosen: Option<&str>| {
            buttons::read(&buttons::id(control), chosen, u64::MAX)
        };
        let text = typed::normalize(text);
        for shown in self.0.iter().rev() {
            if shown.channel != channel || shown.owner.is_some_and(|owner| owner != user) {
                continue;
            }
            let menu_is_open = shown.is_latest && shown.owner.is_some();
            match &shown.row {
                Row::Buttons(row) => {
                    // A post's number is a move in the game, unless a private message has just offered it.
                    let is_meant = |button: &&Button| match button
                        .label
                        .split(DETAIL)
                        .next()
                        .filter(|post| post.parse::<u8>().is_ok())
                    {
                        Some(post) => menu_is_open && post == text,
                        None if is_private_move(button) => {
                            menu_is_open && typed::normalize(&button.label) == text
                        }
                        None => typed::normalize(&button.label) == text,
                    };
                    if let Some(button) = row.iter().find(is_meant) {
                        return invoke(button.control, None);
                    }
                }
                Row::Menu(menu) if menu_is_open => {
                    let mut choices = menu.choices.iter().enumerate();
                    if let Some((_, choice)) = choices.find(|&(place, choice)| {
                        menu_key(place, choice) == text || choice.value == text
                    }) {
                        return invoke(menu.control, Some(&choice.value));
                    }
                }
                Row::Menu(_) => {}
            }
        }
        None
    }
}

/// Its label, such as "Boat 5", is also what is typed for a move in the game.
fn is_private_move(button: &Button) -> bool {
    matches!(
        button.control.press,
        Press::Lesson { pick: Some(_), .. }
            | Press::Solve { pick: Some(_), .. }
            | Press::Practice {
                wish: PracticeWish::Play(_),
                ..
            }
    )
}
