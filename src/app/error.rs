use crate::play::access::{Doubt, Inquiry};
use crate::play::{Refusal, TableId};
use crate::store::{Kind, StoreError};
use crate::view::{Naming, Text, refusal, say};

/// Why a request or a job came to nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// By the game.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// The request itself is at fault, and this tells its caller how.
    #[error("invalid: {}", .0.plain())]
    Invalid(Text),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("it needs {0:?}")]
    Needs(Need),
    #[error("a panic, which is logged above")]
    Panicked,
}

/// What a request cannot be decided without. The front end waits for it, holding no thread, and then
/// makes the request again.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    Membership(Inquiry),
    /// Whether the bot is in this private thread.
    OwnEntry,
    /// The table's previous message, so that they arrive in order.
    Delivery(TableId),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Text> for Error {
    fn from(text: Text) -> Self {
        Self::Invalid(text)
    }
}

impl From<Inquiry> for Error {
    fn from(inquiry: Inquiry) -> Self {
        Self::Needs(Need::Membership(inquiry))
    }
}

/// What is unknown seats nobody.
impl From<Doubt> for Error {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::Ask(inquiry) => inquiry.into(),
            Doubt::Unknown => Refusal::CannotTell.into(),
        }
    }
}

impl Error {
    pub fn text(&self, naming: Naming) -> Text {
        let language = naming.language;
        match self {
            Self::Refused(reason) => refusal(naming, reason),
            Self::Invalid(text) => text.clone(),
            Self::Store(error) if error.is_lost_game() => say!(language, problem_lost_game),
            Self::Store(StoreError::Damaged { key, .. }) => match Kind::of_key(key) {
                Some(Kind::Table) => say!(language, problem_damaged_game),
                Some(Kind::Profile) => say!(language, problem_damaged_profile),
                Some(Kind::Rating) => say!(language, problem_damaged_rating),
                _ => say!(language, problem_damaged),
            },
            Self::Store(_) => say!(language, problem_store),
            Self::Needs(_) | Self::Panicked => say!(language, problem_crashed),
        }
    }
}
