use crate::play::ChairId;

/// What takes other people's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Motion {
    Cancel,
    Finish,
    /// Of the move at this index, and all after it.
    Undo(usize),
}

/// A motion that waits for answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Vote {
    pub motion: Motion,
    /// The first made the motion.
    pub ayes: Vec<ChairId>,
}
