//! From a message's blocks to Discord's forms of it.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, EditInteractionResponse, InteractionResponseFlags, MessageFlags, Nonce,
};

use super::markdown;
use crate::commands::{Audience, buttons};
use crate::view::control::{Button, Tone};
use crate::view::{Attachment, Block, File, Language, MESSAGE_LIMIT, Message, clip};

/// A message whose files are drawn.
#[derive(Clone)]
pub struct Outbound {
    message: Message,
    pub files: Vec<File>,
}

impl Outbound {
    /// Takes the processor for a while, unless it has no files.
    pub fn draw(mut message: Message) -> Self {
        let files = message
            .take_attachments()
            .into_iter()
            .map(Attachment::draw)
            .collect();
        Self { message, files }
    }

    /// Only its words.
    pub fn undrawn(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            files: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len()).sum()
    }

    /// Without users' text, which pictures' descriptions hold too.
    pub fn without_quotes(&self, language: Language) -> Self {
        let mut files = self.files.clone();
        for alt in files.iter_mut().filter_map(|file| file.alt.as_mut()) {
            *alt = language.catalog().picture_without_words();
        }
        Self {
            message: self.message.without_quotes(language),
            files,
        }
    }

    fn content(&self) -> String {
        clip(&markdown::content(&self.message), MESSAGE_LIMIT)
    }

    /// Without this list, Discord would act on any mention in the text.
    fn mentions(&self) -> CreateAllowedMentions {
        CreateAllowedMentions::new().users(self.message.mentions().iter().map(|user| user.0))
    }

    fn rows(&self) -> Vec<CreateActionRow> {
        self.message.blocks.iter().filter_map(row).collect()
    }

    pub fn answer(&self, audience: Audience) -> CreateInteractionResponse {
        let message = CreateInteractionResponseMessage::new().content(self.content());
        let message = message
            .allowed_mentions(self.mentions())
            .components(self.rows());
        match audience {
            Audience::Public if self.message.silent => CreateInteractionResponse::Message(
                message.flags(InteractionResponseFlags::SUPPRESS_NOTIFICATIONS),
            ),
            Audience::Public => CreateInteractionResponse::Message(message),
            Audience::Private => CreateInteractionResponse::Message(message.ephemeral(true)),
            Audience::Replacing => CreateInteractionResponse::UpdateMessage(message),
        }
    }

    pub fn late_answer(&self) -> EditInteractionResponse {
        EditInteractionResponse::new()
            .content(self.content())
            .allowed_mentions(self.mentions())
            .components(self.rows())
    }

    pub fn post(&self, nonce: &str) -> CreateMessage {
        let message = CreateMessage::new()
            .content(self.content())
            .allowed_mentions(self.mentions());
        let message = if self.message.silent {
            message.flags(MessageFlags::SUPPRESS_NOTIFICATIONS)
        } else {
            message
        };
        message
            .components(self.rows())
            .nonce(Nonce::String(nonce.to_owned()))
            .enforce_nonce(true)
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
            let select = CreateSelectMenu::new(
                buttons::id(menu.control),
                CreateSelectMenuKind::String { options },
            );
            Some(CreateActionRow::SelectMenu(
                select.placeholder(&menu.prompt),
            ))
        }
        _ => None,
    }
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(buttons::id(button.control))
        .label(clip(&button.label, 80))
        .style(match button.tone {
            Tone::Main => ButtonStyle::Primary,
            Tone::Quiet => ButtonStyle::Secondary,
            Tone::Danger => ButtonStyle::Danger,
        })
}
