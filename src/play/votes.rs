//! What takes everybody's consent.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{News, Person, Refusal, Stage, Table};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    motion: Motion,
    seat: usize,
}

impl Table {
    /// The seats whose consent `motion` still lacks.
    pub fn undecided(&self, motion: Motion) -> Vec<Seat> {
        let seats = self.game().into_iter().flat_map(|game| game.position().remaining());
        let people = seats.filter(|&seat| self.chair(seat).computer.is_none());
        people.filter(|seat| !self.votes.contains(&Vote { motion, seat: seat.number() })).collect()
    }

    /// Counts a vote, and returns whether the motion has passed.
    pub(super) fn vote(&mut self, motion: Motion, seat: Seat, who: &Person) -> Result<bool, Refusal> {
        let vote = Vote { motion, seat: seat.number() };
        let again = self.votes.contains(&vote);
        self.votes.push(vote);
        match self.undecided(motion).is_empty() {
            true => Ok(true),
            false if again => Err(Refusal::AlreadyAgreed),
            false => {
                self.outbox.push(News::Proposed(motion, who.clone()));
                Ok(false)
            }
        }
    }

    /// Whoever plays on has changed their mind.
    pub(super) fn withdraw_votes(&mut self, seat: Seat) {
        self.votes.retain(|vote| vote.seat != seat.number());
    }

    pub fn cancel(&mut self, who: &Person, manager: bool, now: Timestamp) -> Result<(), Refusal> {
        let passed = match self.stage {
            Stage::Finished | Stage::Cancelled => return Err(Refusal::Over),
            _ if manager => true,
            Stage::Running => self.vote(Motion::Cancel, self.playing_seat(who.id)?, who)?,
            Stage::Lobby | Stage::Starting => match self.people().next() {
                Some(host) if host.id != who.id => return Err(Refusal::NotHost(host.clone())),
                _ => true,
            },
        };
        if passed {
            self.call_off(now);
        }
        Ok(())
    }
}
