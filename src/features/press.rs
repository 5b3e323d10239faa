//! What a button or a menu asks for. Its id is that, serialised, so it works after any restart.

use std::hash::{DefaultHasher, Hash, Hasher};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::intent::Intent;
use crate::app::{Anchor, Question};
use crate::play::TableId;
use crate::view::{Button, Choice, Language, Menu, Message, Text, Tone};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Press {
    pub intent: Intent,
    pub anchor: Anchor,
    pub widget: Widget,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Widget {
    Button,
    /// With its question's digest.
    Confirm(u32),
    /// Its value completes the intent. The number keeps the ids of a message's menus apart.
    Menu(u8),
    /// Its value is the table that the intent is about.
    TableMenu(u8),
}

pub trait Pressable: Into<Intent> {
    fn on(self, anchor: Anchor) -> Press {
        Press {
            intent: self.into(),
            anchor,
            widget: Widget::Button,
        }
    }

    /// For one that is about no table or league.
    fn anywhere(self) -> Press {
        self.on(Anchor::Channel)
    }

    fn main(self, label: String) -> Button {
        self.anywhere().main(label)
    }

    fn quiet(self, label: String) -> Button {
        self.anywhere().quiet(label)
    }
}

impl<T: Into<Intent>> Pressable for T {}

impl Press {
    /// A checksum of what it means, by the names of its variants and fields. Another release may give the
    /// same bytes another meaning, and then has another tag for them.
    fn tag(&self) -> [u8; 4] {
        (xxh3_64(format!("{self:?}").as_bytes()) as u32).to_le_bytes()
    }

    pub fn id(&self) -> String {
        BASE64.encode(postcard::to_allocvec(&(self.tag(), self)).expect("it is plain data"))
    }

    /// `None` for an id that this release would not have written. `chosen` is a menu's value.
    pub fn read(id: &str, chosen: Option<&str>) -> Option<Self> {
        let (tag, mut press): ([u8; 4], Self) =
            postcard::from_bytes(&BASE64.decode(id).ok()?).ok()?;
        if tag != press.tag() {
            return None;
        }
        match (press.widget, chosen) {
            (Widget::Menu(_), Some(value)) => press.intent = press.intent.choose(value)?,
            (Widget::TableMenu(_), Some(value)) => {
                press.anchor = Anchor::Table(TableId(value.parse().ok()?))
            }
            (Widget::Button | Widget::Confirm(_), None) => {}
            _ => return None,
        }
        Some(press)
    }

    pub fn button(self, label: String, tone: Tone) -> Button {
        Button {
            label,
            tone,
            id: self.id(),
        }
    }

    pub fn main(self, label: String) -> Button {
        self.button(label, Tone::Main)
    }

    pub fn quiet(self, label: String) -> Button {
        self.button(label, Tone::Quiet)
    }

    pub fn menu(self, widget: Widget, prompt: String, choices: Vec<Choice>) -> Menu {
        Menu {
            id: Self { widget, ..self }.id(),
            prompt,
            choices,
        }
    }

    /// As many as `choices` need.
    pub fn menus(
        self,
        widget: fn(u8) -> Widget,
        prompt: impl Fn(&[Choice]) -> String,
        choices: &[Choice],
    ) -> impl Iterator<Item = Menu> {
        let parts = (0..).zip(choices.chunks(Choice::LIMIT));
        parts.map(move |(number, part)| {
            self.clone()
                .menu(widget(number), prompt(part), part.to_vec())
        })
    }

    /// Before something that is hard to undo.
    pub fn ask(self, language: Language, text: Text) -> Question {
        let (digest, confirm) = self.confirming(language, &text, Tone::Danger);
        Question {
            digest,
            message: Message::from(text).buttons([confirm]),
        }
    }

    /// The digest of a question, and its Confirm button.
    pub fn confirming(self, language: Language, question: &Text, tone: Tone) -> (u32, Button) {
        let mut hasher = DefaultHasher::new();
        question.hash(&mut hasher);
        let digest = hasher.finish() as u32;
        let confirm = Self {
            widget: Widget::Confirm(digest),
            ..self
        };
        (
            digest,
            confirm.button(language.catalog().label_confirm(), tone),
        )
    }
}
