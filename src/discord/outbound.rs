//! From a reply to Discord's forms of a message.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateInteractionResponse, CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditInteractionResponse,
    InteractionResponseFlags, MessageFlags, Nonce,
};

use super::markdown;
use crate::commands::{Audience, buttons};
use crate::view::control::{Button, Tone};
use crate::view::{self, Block, File, MESSAGE_LIMIT, clip};

pub struct Message {
    content: String,
    mentions: CreateAllowedMentions,
    silent: bool,
    files: Vec<CreateAttachment>,
    rows: Vec<CreateActionRow>,
}

impl Message {
    pub fn new(message: &view::Message, files: Vec<File>) -> Self {
        let attach = |File { name, alt, bytes }| {
            alt.into_iter().fold(
                CreateAttachment::bytes(bytes, name),
                CreateAttachment::description,
            )
        };
        Self {
            content: clip(&markdown::content(message), MESSAGE_LIMIT),
            // Without this list, Discord would act on any mention in the text.
            mentions: CreateAllowedMentions::new()
                .users(message.mentions().iter().map(|user| user.0)),
            silent: message.silent,
            files: files.into_iter().map(attach).collect(),
            rows: message.blocks.iter().filter_map(row).collect(),
        }
    }

    pub fn answer(self, audience: Audience) -> CreateInteractionResponse {
        let message = CreateInteractionResponseMessage::new()
            .content(self.content)
            .allowed_mentions(self.mentions);
        let message = message.files(self.files).components(self.rows);
        match audience {
            Audience::Public if self.silent => CreateInteractionResponse::Message(
                message.flags(InteractionResponseFlags::SUPPRESS_NOTIFICATIONS),
            ),
            Audience::Public => CreateInteractionResponse::Message(message),
            Audience::Private => CreateInteractionResponse::Message(message.ephemeral(true)),
            Audience::Replacing => CreateInteractionResponse::UpdateMessage(message),
        }
    }

    pub fn late_answer(self) -> EditInteractionResponse {
        let edit = EditInteractionResponse::new()
            .content(self.content)
            .allowed_mentions(self.mentions)
            .components(self.rows);
        self.files
            .into_iter()
            .fold(edit, EditInteractionResponse::new_attachment)
    }

    pub fn post(self, nonce: String) -> CreateMessage {
        let message = CreateMessage::new()
            .content(self.content)
            .allowed_mentions(self.mentions)
            .files(self.files);
        let message = if self.silent {
            message.flags(MessageFlags::SUPPRESS_NOTIFICATIONS)
        } else {
            message
        };
        message
            .components(self.rows)
            .nonce(Nonce::String(nonce))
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
