//! What the bot needs in a channel.

use super::catalog::{Language, say};
use super::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    Attach,
    OpenThreads,
}

impl Permission {
    pub fn name(self, language: Language) -> Text {
        match self {
            Self::View => say!(language, permission_view),
            Self::Send => say!(language, permission_send),
            Self::SendInThreads => say!(language, permission_send_in_threads),
            Self::Attach => say!(language, permission_attach),
            Self::OpenThreads => say!(language, permission_open_threads),
        }
    }
}
