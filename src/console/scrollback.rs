//! The buttons and menus that are still on the screen.

use super::output::menu_key;
use crate::commands::{Invocation, buttons};
use crate::play::{ChannelId, UserId};
use crate::typed;
use crate::view::control::{Button, Control, Menu};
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
    row: Row,
}

enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Scrollback {
    pub fn add(&mut self, channel: ChannelId, owner: Option<UserId>, message: &Message) {
        for block in &message.blocks {
            let row = match block {
                Block::Buttons(buttons) => Row::Buttons(buttons.clone()),
                Block::Menu(menu) => Row::Menu(menu.clone()),
                _ => continue,
            };
            self.0.push(Shown {
                channel,
                owner,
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
        let (text, mut menu_is_open) = (typed::normalize(text), true);
        for shown in self.0.iter().rev() {
            if shown.channel != channel || shown.owner.is_some_and(|owner| owner != user) {
                continue;
            }
            menu_is_open &= shown.owner.is_some();
            match &shown.row {
                Row::Buttons(row) => {
                    if let Some(button) = row
                        .iter()
                        .find(|button| typed::normalize(&button.label) == text)
                    {
                        return invoke(button.control, None);
                    }
                }
                Row::Menu(menu) if menu_is_open => {
                    let mut choices = menu.choices.iter().enumerate();
                    if let Some((_, choice)) =
                        choices.find(|&(place, choice)| menu_key(place, choice) == text)
                    {
                        return invoke(menu.control, Some(&choice.value));
                    }
                    menu_is_open = false;
                }
                Row::Menu(_) => {}
            }
        }
        None
    }
}
