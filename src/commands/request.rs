use jiff::SignedDuration;

use super::wording::label;
use super::{Args, Command, Control, Problem, Reply, Tone, times};
use crate::app::Call;
use crate::play::{DAY, Person, Settings};

pub struct Request {
    pub call: Call,
    pub command: &'static Command,
    pub args: Args,
    /// Whether it comes from a `Confirm` button.
    pub confirmed: bool,
    /// What the bot may not do in this channel.
    pub withheld: Vec<Permission>,
    pub in_thread: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Permission {
    #[strum(to_string = "View Channel")]
    View,
    #[strum(to_string = "Send Messages")]
    Send,
    #[strum(to_string = "Send Messages in Threads")]
    SendInThreads,
    #[strum(to_string = "Attach Files")]
    Attach,
    #[strum(to_string = "Create Public Threads")]
    OpenThreads,
}

impl Request {
    pub(super) fn pace(&self) -> Result<Option<SignedDuration>, Problem> {
        let allowed = SignedDuration::from_secs(10)..=DAY * 30;
        Ok(self
            .switchable("pace", |text| times::length(text, allowed.clone()))?
            .unwrap_or(Settings::default().pace))
    }

    /// Whether the bot could run a game here, or in a new `thread` here.
    pub(super) fn check_place(&self, thread: bool) -> Result<(), Problem> {
        use Permission::*;
        let permissions: &[Permission] = match (thread, self.in_thread) {
            (true, true) => return Err(Problem::NestedThread),
            (true, false) => &[View, Send, OpenThreads, SendInThreads, Attach],
            (false, true) => &[View, SendInThreads, Attach],
            (false, false) => &[View, Send, Attach],
        };
        let missing: Vec<Permission> = permissions
            .iter()
            .copied()
            .filter(|needed| self.withheld.contains(needed))
            .collect();
        if missing.is_empty() {
            Ok(())
        } else {
            Err(Problem::Withheld(missing))
        }
    }

    /// An option that can be turned `off`. The outer `None` is for one that was left out.
    pub(super) fn switchable<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<Option<T>>, Problem> {
        let Some((text, param)) = self
            .args
            .text(name)
            .zip(self.command.params.iter().find(|param| param.name == name))
        else {
            return Ok(None);
        };
        match read(text) {
            None if !times::is_off(text) => Err(Problem::BadOption(param, text.to_owned())),
            value => Ok(Some(value)),
        }
    }

    /// The member named in the command's first option.
    pub(super) fn member(&self) -> Result<&Person, Problem> {
        let param = self.command.params.first().ok_or(Problem::Unknown)?;
        self.args
            .person(param.name)?
            .ok_or(Problem::MissingOption(param))
    }

    /// A question, whose `Confirm` button repeats a command without options.
    pub(super) fn ask_first(&self, question: &str) -> Reply {
        let confirm = Control {
            confirmed: true,
            ..Control::new(self.command.path)
        };
        Reply::private(question).buttons([confirm.button(label::CONFIRM, Tone::Danger)])
    }
}
