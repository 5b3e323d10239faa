//! Whom a table's news concerns.

use super::{Motion, News, Person, Table, UserId, Waiting};
use crate::rules::Seat;

impl Table {
    /// Whether the news has changed the position, or who is to move.
    pub fn has_new_turn(&self) -> bool {
        use News::*;
        self.outbox.news().any(|news| {
            matches!(
                news,
                Started
                    | Moved(..)
                    | Undone { .. }
                    | FilledIn
                    | Reopened
                    | Unparked
                    | Back(_)
                    | HandedOver { .. }
            )
        })
    }

    /// The motions in the news that are still open.
    pub fn new_motions(&self) -> Vec<Motion> {
        let mut motions = Vec::new();
        for news in self.outbox.news() {
            match *news {
                News::Proposed(motion, _)
                    if self.is_pending(motion) && !motions.contains(&motion) =>
                {
                    motions.push(motion)
                }
                _ => {}
            }
        }
        motions
    }

    /// Everybody who has to act on the news, once each.
    pub fn concerned(&self) -> Vec<Person> {
        let mover = self
            .turn()
            .filter(|_| self.computer_to_move().is_none() && self.clock.state != Waiting::Anyone);
        let mut seats: Vec<Seat> = self
            .new_motions()
            .into_iter()
            .flat_map(|motion| self.undecided(motion))
            .collect();
        let mut people: Vec<&Person> = Vec::new();
        for news in self.outbox.news() {
            match news {
                News::Started
                | News::Moved(..)
                | News::Undone { .. }
                | News::Unparked
                | News::Reminder
                | News::MoreTime(_)
                | News::Back(_) => seats.extend(mover),
                News::HandedOver { seat, .. } => {
                    seats.extend(mover.filter(|mover| mover.index() == *seat))
                }
                News::Overdue if self.clock.state == Waiting::Others => seats.extend(
                    self.running()
                        .iter()
                        .flat_map(|game| game.position().remaining()),
                ),
                News::Rematch(_) => seats.extend(
                    (0..self.chairs.len())
                        .map(Seat::at)
                        .filter(|&seat| self.chair(seat).pending),
                ),
                News::KeptSeat(seat) => seats.push(Seat::at(*seat)),
                News::Opened => people.extend(&self.invited),
                // A mention is what adds people to a thread.
                News::InThread => people.extend(self.people()),
                News::Offered(_, offer) => people.push(&offer.guest),
                News::Nudge { user, .. } => people.extend(self.attendee(*user)),
                _ => {}
            }
        }
        people.extend(seats.into_iter().flat_map(|seat| &self.chair(seat).people));
        people.sort_by_key(|person| person.id);
        people.dedup_by_key(|person| person.id);
        people
            .into_iter()
            .filter(|person| self.is_open() && person.is_somebody())
            .cloned()
            .collect()
    }

    /// Whether the table still wants something of `user`, so that a late ping is worth sending.
    pub(super) fn awaits(&self, user: UserId) -> bool {
        let Ok(seat) = self.seat_of(user) else {
            return self.guests().any(|guest| guest.id == user);
        };
        let asked = self
            .votes
            .iter()
            .any(|vote| self.undecided(vote.motion).contains(&seat));
        let needed = self.turn() == Some(seat)
            || self.clock.state == Waiting::Others
            || self.chair(seat).is_held();
        self.chair(seat).pending || asked || (needed && self.playing_seat(user).is_ok())
    }
}
