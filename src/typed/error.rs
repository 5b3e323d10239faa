use crate::play::Zone;

/// Why a text was not read.
#[derive(Clone, Debug, PartialEq)]
pub enum ParseError {
    Unreadable,
    OutOfRange,
    /// `1,440`: decimals or thousands?
    Separator,
    /// `2`, `1 30m`, `1:30`.
    MissingUnit,
    /// Am or pm?
    HalfOfDay,
    /// Which of these?
    Zones(Vec<Zone>),
    /// The offending word.
    NotAPost(String),
    /// Which move depends on which, in a plan.
    Condition,
    /// Who gets the head start?
    Receiver,
}
