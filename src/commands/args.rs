//! Options: how they are declared, and what was given.

use std::str::FromStr;

use super::Problem;
use crate::formats::Spelled;
use crate::play::Person;

#[derive(Debug)]
pub struct Param {
    pub name: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Text that is completed as it is typed.
    Suggested,
    /// Free text, and what it should look like.
    Text(&'static str),
    Choice(&'static [&'static str]),
    Integer(i64, i64),
    Flag,
    User,
    File,
}

impl Param {
    pub const fn optional(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self {
            name,
            help,
            kind,
            required: false,
        }
    }

    pub const fn required(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self {
            name,
            help,
            kind,
            required: true,
        }
    }

    fn accepts(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (Kind::Choice(choices), Value::Text(text)) => choices.contains(&tidy(text).as_str()),
            (Kind::Integer(least, most), Value::Text(text)) => tidy(text)
                .parse()
                .is_ok_and(|n| (least..=most).contains(&n)),
            (Kind::Flag, Value::Text(text)) => bool::read(text.trim()).is_some(),
            (Kind::Suggested | Kind::Text(_), Value::Text(_))
            | (Kind::User, Value::User { .. })
            | (Kind::File, Value::File(_)) => true,
            _ => false,
        }
    }
}

/// Numbers and flags arrive as text, as they do from buttons and the console.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    User { person: Person, bot: bool },
    File(Vec<u8>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Args(pub Vec<(String, Value)>);

impl Args {
    /// Once this has passed, a getter gives `None` only for an option that was left out.
    pub(super) fn check(&self, params: &'static [Param]) -> Result<(), Problem> {
        params
            .iter()
            .try_for_each(|param| match self.value(param.name) {
                None if param.required => Err(Problem::MissingOption(param)),
                Some(value) if !param.accepts(value) => Err(Problem::BadOption(
                    param,
                    self.text(param.name).unwrap_or_default().to_owned(),
                )),
                _ => Ok(()),
            })
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.0
            .iter()
            .find(|(given, _)| given == name)
            .map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        match self.value(name)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A choice or an integer.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        tidy(self.text(name)?).parse().ok()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        bool::read(self.text(name)?.trim())
    }

    pub fn person(&self, name: &str) -> Result<Option<&Person>, Problem> {
        match self.value(name) {
            Some(Value::User { bot: true, .. }) => Err(Problem::BotInvited),
            Some(Value::User { person, .. }) => Ok(Some(person)),
            _ => Ok(None),
        }
    }
}

fn tidy(text: &str) -> String {
    text.trim().to_lowercase()
}
