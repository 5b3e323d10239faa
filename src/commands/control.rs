//! Buttons and menus. Each is a command written out in its id, so it works after any restart.

use std::fmt::Display;

use super::wording::label;
use super::{Args, Command, Value};
use crate::app::Anchor;
use crate::play::{Table, TableId};

/// The id reads `path|table|revision|confirmed|name=value|...`. Posted buttons keep this form alive.
#[derive(Clone, Debug)]
pub struct Control {
    pub path: &'static str,
    pub anchor: Anchor,
    pub confirmed: bool,
    pub args: Args,
}

impl Control {
    pub fn new(path: &'static str) -> Self {
        Self {
            path,
            anchor: Anchor::default(),
            confirmed: false,
            args: Args::default(),
        }
    }

    /// For as long as this game lasts.
    pub fn on(path: &'static str, table: &Table) -> Self {
        Self {
            anchor: Anchor {
                table: Some(table.id),
                revision: None,
            },
            ..Self::new(path)
        }
    }

    /// For this very position.
    pub fn at(path: &'static str, table: &Table) -> Self {
        Self {
            anchor: Anchor {
                table: Some(table.id),
                revision: Some(table.revision),
            },
            ..Self::new(path)
        }
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.args
            .0
            .push((name.to_owned(), Value::Text(value.to_string())));
        self
    }

    pub fn button(self, label: impl Into<String>, tone: Tone) -> Button {
        Button {
            label: label.into(),
            tone,
            id: self.id(),
        }
    }

    /// Buttons to the pages before and after this one.
    pub fn pager(&self, [page, pages]: [usize; 2]) -> impl Iterator<Item = Button> + use<> {
        let turn_to =
            |page: usize, label: &str| self.clone().with("page", page).button(label, Tone::Quiet);
        [
            (page > 1).then(|| turn_to(page - 1, label::PREVIOUS)),
            (page < pages).then(|| turn_to(page + 1, label::NEXT)),
        ]
        .into_iter()
        .flatten()
    }

    pub fn id(&self) -> String {
        let number =
            |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
        let (table, revision) = (
            number(self.anchor.table.map(|table| table.0)),
            number(self.anchor.revision),
        );
        let args: String = self
            .args
            .0
            .iter()
            .map(|(name, _)| format!("|{name}={}", self.args.text(name).unwrap_or_default()))
            .collect();
        format!(
            "{}|{table}|{revision}|{}{args}",
            self.path,
            u8::from(self.confirmed)
        )
    }

    /// `chosen` is what was picked in a menu. It becomes the command's first option.
    pub fn read(id: &str, chosen: Option<&str>) -> Option<(&'static Command, Self)> {
        let mut fields = id.split('|');
        let command = Command::find(fields.next()?)?;
        let mut number = || {
            fields.next().and_then(|field| {
                if field.is_empty() {
                    Some(None)
                } else {
                    field.parse().ok().map(Some)
                }
            })
        };
        let anchor = Anchor {
            table: number()?.map(TableId),
            revision: number()?,
        };
        let mut control = Self {
            anchor,
            confirmed: number()? == Some(1),
            ..Self::new(command.path)
        };
        for field in fields {
            let (name, value) = field.split_once('=')?;
            control = control.with(name, value);
        }
        if let Some(chosen) = chosen {
            control = control.with(command.params.first()?.name, chosen);
        }
        Some((command, control))
    }
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu {
        id: String,
        prompt: String,
        choices: Vec<Choice>,
    },
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub tone: Tone,
    pub id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Main,
    Quiet,
    Danger,
}

/// An entry of a menu, or a suggestion for an option.
#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

impl Choice {
    /// The most that Discord shows.
    pub const LIMIT: usize = 25;
}
