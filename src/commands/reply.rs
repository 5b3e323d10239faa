use super::{Button, Row, announcement, wording};
use crate::app::{Changed, Notice};
use crate::play::Person;
use crate::render::{self, Focus};
use crate::rules::Game;

/// Text is Discord's flavour of markdown, in which every user's words are escaped.
pub struct Reply {
    pub audience: Audience,
    pub text: String,
    /// The only people whom the message may notify.
    pub pings: Vec<Person>,
    /// Whether it makes no sound, even for those who follow every message.
    pub silent: bool,
    pub attachments: Vec<Attachment>,
    pub rows: Vec<Row>,
    /// The news that this reply tells, to be reported once it is delivered.
    pub notice: Option<Notice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
    /// Takes the place of the private message whose button was pressed.
    Replacing,
}

impl Reply {
    pub fn private(text: impl Into<String>) -> Self {
        let (pings, attachments, rows) = Default::default();
        Self {
            audience: Audience::Private,
            text: text.into(),
            pings,
            silent: false,
            attachments,
            rows,
            notice: None,
        }
    }

    pub fn attach(mut self, attachment: Attachment) -> Self {
        self.attachments.push(attachment);
        self
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows
            .extend(buttons.chunks(5).map(|row| Row::Buttons(row.to_vec())));
        self
    }
}

/// The answer to a change: its announcement, unless the outbox is already posting that.
impl From<Changed> for Reply {
    fn from(changed: Changed) -> Self {
        changed
            .notice
            .map_or_else(|| Self::private(wording::DONE), announcement)
    }
}

/// A file that is not drawn yet.
pub struct Attachment {
    name: String,
    alt: Option<String>,
    make: Box<dyn FnOnce() -> Vec<u8> + Send + Sync>,
}

pub struct File {
    pub name: String,
    pub alt: Option<String>,
    pub bytes: Vec<u8>,
}

impl Attachment {
    pub fn new(
        name: &str,
        alt: Option<String>,
        make: impl FnOnce() -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.to_owned(),
            alt,
            make: Box::new(make),
        }
    }

    pub fn board(name: &str, game: &Game, names: Vec<String>, focus: Focus) -> Self {
        let (alt, game) = (wording::board::alt_text(game, &names), game.clone());
        Self::new(name, Some(alt), move || {
            render::board(&game, &wording::picture::labels(&names), &focus).to_png()
        })
    }
}

/// Draws it, which is the slow part of a reply.
impl From<Attachment> for File {
    fn from(Attachment { name, alt, make }: Attachment) -> Self {
        Self {
            name,
            alt,
            bytes: make(),
        }
    }
}
