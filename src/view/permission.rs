//! What the bot needs in a channel.

use super::text::Text;
use super::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    Attach,
    OpenThreads,
    /// To a voice channel, for its chat.
    Connect,
}

impl Permission {
    pub fn names(language: Language, permissions: &[Self]) -> Text {
        language.and(
            permissions
                .iter()
                .map(|permission| permission.name(language).bold()),
        )
    }

    pub fn name(self, language: Language) -> Text {
        match self {
            Self::View => say!(language, permission_view),
            Self::Send => say!(language, permission_send),
            Self::SendInThreads => say!(language, permission_send_in_threads),
            Self::Connect => say!(language, permission_connect),
            Self::Attach => say!(language, permission_attach),
            Self::OpenThreads => say!(language, permission_open_threads),
        }
    }
}
