use super::seats::Seats;
use crate::play::Change;
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub seats: Seats,
    /// `None` for a lobby that never started.
    pub game: Option<Game>,
    /// Whether it has a result.
    pub finished: bool,
    pub rated: bool,
    /// What it did to the ratings, once they are written.
    pub changes: Option<Vec<Change>>,
}

impl Outcome {
    pub fn new(mut seats: Seats, game: Option<Game>, finished: bool, rated: bool) -> Self {
        seats.invitations.clear();
        for chair in &mut seats.chairs {
            chair.plan = None;
        }
        Self {
            seats,
            game,
            finished,
            rated: rated && finished,
            changes: None,
        }
    }

    pub fn awaits_rating(&self) -> bool {
        self.rated && self.changes.is_none()
    }
}
