use super::seats::Seats;
use crate::play::{Change, Settings, UserId};
use crate::rules::{Game, Seat};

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
    /// Whether it has been counted for its player's level against `auto`.
    pub has_climbed: bool,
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
            has_climbed: false,
        }
    }

    /// The one person whose level it has yet to move, with their seat: if all the others were `auto`,
    /// on even terms and a new island.
    pub fn climber(&self, settings: &Settings) -> Option<(UserId, Seat)> {
        let is_even = self.game.as_ref()?.setup().head_start == [0; Seat::LIMIT]
            && settings.has_new_island()
            && settings.markers.is_none();
        let others = Vec::from_iter(
            self.seats
                .all()
                .filter(|&seat| !self.seats.chair(seat).is_auto),
        );
        let [seat] = others[..] else { return None };
        let [user] = self.seats.chair(seat).entrants[..] else {
            return None;
        };
        (self.finished && is_even && !self.has_climbed && user.is_known()).then_some((user, seat))
    }

    pub fn awaits_rating(&self) -> bool {
        self.rated && self.changes.is_none()
    }
}
