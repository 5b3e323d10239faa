//! From a message's blocks to Discord's forms of it.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use super::markdown;
use super::rest::Class;
use crate::app::{Audience, Fate, Remains};
use crate::view::{Attachment, Block, Button, File, Language, MESSAGE_LIMIT, Message, Tone, clip};

/// Discord's types of answer to an interaction.
const NEW_MESSAGE: u8 = 4;
const UPDATE_MESSAGE: u8 = 7;

/// A message whose files are drawn.
#[derive(Clone)]
pub struct DrawnMessage {
    message: Message,
    pub files: Vec<File>,
    /// Whether an edit leaves the old files as they are.
    keeps_files: bool,
    /// Whether users' text has been left out.
    is_censored: bool,
}

/// How a message is sent.
#[derive(Clone, Copy)]
pub enum Sending<'a> {
    Edit,
    Answer(Audience),
    FollowUp(Audience),
    /// With its nonce.
    Post(&'a str),
}

impl DrawnMessage {
    /// Takes the processor for a while, unless it has no files.
    pub fn draw(mut message: Message) -> Self {
        let files = message
            .take_attachments()
            .into_iter()
            .map(Attachment::draw)
            .collect();
        Self {
            files,
            ..Self::undrawn(message)
        }
    }

    /// Only its words.
    pub fn undrawn(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            files: Vec::new(),
            keeps_files: false,
            is_censored: false,
        }
    }

    /// `None` if nothing remains.
    pub fn remains(Remains { line, fate }: Remains, is_pinned: bool) -> Option<Self> {
        let line = Self::undrawn(line);
        match if is_pinned { Fate::Kept } else { fate } {
            Fate::Kept => Some(line.keeping_picture()),
            Fate::Shrunk => Some(line),
            Fate::Deleted => None,
        }
    }

    pub fn keeping_picture(self) -> Self {
        Self {
            keeps_files: true,
            ..self
        }
    }

    pub fn shared(self, language: Language, by: &str) -> Self {
        Self {
            message: self.message.shared(language, by),
            ..self
        }
    }

    pub fn size(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len()).sum()
    }

    /// What to send instead, after a refusal of this `class`.
    pub fn fallback(&self, class: Class, language: Language) -> Option<Self> {
        match class {
            // Users' text is the likeliest cause of a bad body, too.
            Class::Blocked | Class::BadBody if !self.is_censored => {
                Some(self.without_quotes(language))
            }
            Class::BadFiles if !self.files.is_empty() => {
                let alts = self.files.iter().filter_map(|file| file.alt.as_deref());
                let message = self.message.clone().in_place_of_files(language, alts);
                Some(Self {
                    is_censored: self.is_censored,
                    ..Self::undrawn(message)
                })
            }
            _ => None,
        }
    }

    /// Without users' text, which pictures' descriptions hold too.
    fn without_quotes(&self, language: Language) -> Self {
        let mut files = self.files.clone();
        for alt in files.iter_mut().filter_map(|file| file.alt.as_mut()) {
            *alt = language.catalog().picture_without_words();
        }
        Self {
            message: self.message.without_quotes(language),
            files,
            keeps_files: self.keeps_files,
            is_censored: true,
        }
    }

    fn content(&self) -> String {
        clip(&markdown::content(&self.message), MESSAGE_LIMIT)
    }

    /// Without this list, Discord would act on any mention in the text.
    fn mentions(&self) -> CreateAllowedMentions {
        CreateAllowedMentions::new()
            .users(self.message.mentions().iter().map(|user| user.0))
            .roles(self.message.roles().map(|role| role.0))
    }

    fn rows(&self) -> Vec<CreateActionRow> {
        self.message.blocks.iter().filter_map(row).collect()
    }

    /// As it replaces another message. Files that an edit does not list are dropped.
    pub fn edit(&self) -> Value {
        let mut body = json!({"content": self.content(), "allowed_mentions": self.mentions(), "components": self.rows()});
        if !self.keeps_files {
            body["attachments"] = json!([]);
        }
        body
    }

    /// As a new message.
    pub fn create(&self, audience: Audience) -> Value {
        let flags = match audience {
            Audience::Private | Audience::Replacing | Audience::ReplacingDirect => {
                MessageFlags::EPHEMERAL
            }
            _ if self.message.silent => MessageFlags::SUPPRESS_NOTIFICATIONS,
            _ => MessageFlags::empty(),
        };
        let mut body = self.edit();
        body["flags"] = json!(flags);
        body
    }

    pub fn answer(&self, audience: Audience) -> Value {
        match audience {
            Audience::Replacing => json!({"type": UPDATE_MESSAGE, "data": self.edit()}),
            _ => json!({"type": NEW_MESSAGE, "data": self.create(audience)}),
        }
    }

    pub fn post(&self, nonce: &str) -> Value {
        let mut body = self.create(Audience::Public);
        body["nonce"] = json!(nonce);
        body["enforce_nonce"] = json!(true);
        body
    }
}

fn row(block: &Block) -> Option<CreateActionRow> {
    match block {
        Block::Buttons(buttons) => Some(CreateActionRow::Buttons(
            buttons.iter().map(button).collect(),
        )),
        Block::Menu(menu) => {
            let choices = menu.choices.iter();
            let options = choices
                .map(|choice| CreateSelectMenuOption::new(clip(&choice.label, 100), &choice.value))
                .collect();
            let select = CreateSelectMenu::new(&menu.id, CreateSelectMenuKind::String { options });
            Some(CreateActionRow::SelectMenu(
                select.placeholder(&menu.prompt),
            ))
        }
        _ => None,
    }
}

fn button(button: &Button) -> CreateButton {
    let styled = |style| CreateButton::new(&button.id).style(style);
    match button.tone {
        Tone::Main => styled(ButtonStyle::Primary),
        Tone::Quiet => styled(ButtonStyle::Secondary),
        Tone::Danger => styled(ButtonStyle::Danger),
        Tone::Link => CreateButton::new_link(&button.id),
    }
    .label(clip(&button.label, 80))
}
