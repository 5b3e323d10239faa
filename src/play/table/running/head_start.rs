//! Who gets the head start that the settings ask for.

use super::state::Running;
use crate::play::table::seats::Chair;
use crate::play::table::step::Step;
use crate::play::{HeadStart, Rating, Receiver, ServerId, head_start, proven_skill};

impl Running {
    pub(super) fn deal_head_starts(&mut self, step: &Step) {
        let chairs = &mut self.seats.chairs;
        match step.settings.head_start {
            None => return,
            Some(HeadStart::Auto) => {
                let skills: Vec<f64> = chairs.iter().map(|chair| skill(chair, step)).collect();
                let evened = head_start::evening(&skills, self.game.map().posts().len());
                for (chair, points) in chairs.iter_mut().zip(evened) {
                    chair.head_start = points;
                }
            }
            Some(HeadStart::Given { to, points }) => {
                for chair in chairs.iter_mut().filter(|chair| chair.receives(to)) {
                    chair.head_start = points;
                }
            }
        }
        self.seat_head_starts(step);
    }

    /// Writes them in the record. A person's goes with them, and a color's stays with the seat.
    pub(super) fn seat_head_starts(&mut self, step: &Step) {
        let mut by_seat = step.settings.setup(self.seats.chairs.len()).head_start;
        for seat in self.seats.all() {
            let given = match step.settings.head_start {
                Some(HeadStart::Given { to, points }) if to == Receiver::Seat(seat) => points,
                _ => self.seats.chair(seat).head_start,
            };
            by_seat[seat.index()] = by_seat[seat.index()].saturating_add(given);
        }
        self.game = self.game.with_head_start(by_seat);
    }
}

fn skill(chair: &Chair, step: &Step) -> f64 {
    if let Some(level) = chair.computer {
        return head_start::skill_of(level);
    }
    let rating = |&user| {
        let known = step.ratings.iter().find(|rating| rating.user == user);
        known
            .cloned()
            .unwrap_or_else(|| Rating::new(ServerId::default(), user))
    };
    proven_skill(&Vec::from_iter(chair.people.iter().map(rating)))
}
