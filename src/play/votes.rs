//! What takes other people's consent: cancelling, undoing and finishing.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Hold, News, Person, Refusal, Stage, Table};
use crate::formats::Embedded;
use crate::rules::{Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Cancel,
    Finish,
    /// Of the move at this index, and all after it.
    Undo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub(super) motion: Motion,
    pub(super) seat: usize,
}

impl Table {
    /// The seats whose consent `motion` still lacks. The computer agrees to anything, but it does not
    /// give up the moves of somebody for whom it holds a seat.
    pub fn undecided(&self, motion: Motion) -> Vec<Seat> {
        let Ok(game) = self.running() else {
            return Vec::new();
        };
        let concerned = |&seat: &Seat| match motion {
            Motion::Cancel | Motion::Finish => true,
            Motion::Undo(index) => game
                .turns()
                .iter()
                .skip(index)
                .any(|turn| turn.seat == seat),
        };
        let silent = |seat: &Seat| {
            let chair = self.chair(*seat);
            let has_say =
                chair.computer.is_none() || (chair.is_held() && matches!(motion, Motion::Undo(_)));
            has_say
                && !self.votes.contains(&Vote {
                    motion,
                    seat: seat.index(),
                })
        };
        game.position()
            .remaining()
            .filter(concerned)
            .filter(silent)
            .collect()
    }

    pub fn is_pending(&self, motion: Motion) -> bool {
        self.votes.iter().any(|vote| vote.motion == motion)
    }

    /// Each motion that waits for an answer, with the seat that made it.
    pub fn open_motions(&self) -> Vec<(Motion, Seat)> {
        let is_first = |&(at, vote): &(usize, &Vote)| {
            self.votes[..at]
                .iter()
                .all(|other| other.motion != vote.motion)
        };
        self.votes
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|(_, vote)| (vote.motion, Seat::at(vote.seat)))
            .collect()
    }

    /// Whether `/game finish` is on offer.
    pub fn can_finish(&self) -> bool {
        !self.finishing
            && self
                .running()
                .is_ok_and(|game| game.position().is_uncontested(game.map()))
    }

    /// Counts a vote, and carries the motion out if it was the last one needed.
    fn vote(&mut self, motion: Motion, who: &Person, now: Timestamp) -> Result<(), Refusal> {
        let vote = Vote {
            motion,
            seat: self.playing_seat(who.id)?.index(),
        };
        let again = self.votes.contains(&vote);
        self.votes.push(vote);
        match motion {
            _ if !self.undecided(motion).is_empty() && again => return Err(Refusal::AlreadyAgreed),
            _ if !self.undecided(motion).is_empty() => {
                self.outbox.push(News::Proposed(motion, who.clone()))
            }
            Motion::Cancel => self.call_off(News::Cancelled, now),
            Motion::Undo(index) => self.take_back(index, now),
            Motion::Finish => {
                self.finishing = true;
                self.outbox.push(News::Finishing);
            }
        }
        Ok(())
    }

    /// Answers a motion that somebody else has made.
    pub fn answer(
        &mut self,
        motion: Motion,
        who: &Person,
        agrees: bool,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let seat = self.playing_seat(who.id)?;
        if !self.is_pending(motion) {
            return Err(Refusal::Stale);
        }
        if !self.undecided(motion).contains(&seat)
            && !self.votes.contains(&Vote {
                motion,
                seat: seat.index(),
            })
        {
            return Err(Refusal::NotAsked);
        }
        if agrees {
            return self.vote(motion, who, now);
        }
        self.votes.retain(|vote| vote.motion != motion);
        self.outbox.push(News::Opposed(motion, who.clone()));
        Ok(())
    }

    pub fn cancel(&mut self, who: &Person, manager: bool, now: Timestamp) -> Result<(), Refusal> {
        let host = self.people().next().cloned();
        match (self.stage, host) {
            (Stage::Finished | Stage::Cancelled, _) => return Err(Refusal::Over),
            _ if manager => {}
            (Stage::Running, _) => return self.vote(Motion::Cancel, who, now),
            (_, Some(host)) if host.id != who.id => return Err(Refusal::NotHost(host)),
            _ => {}
        }
        self.call_off(News::Cancelled, now);
        Ok(())
    }

    pub fn finish(&mut self, who: &Person, now: Timestamp) -> Result<(), Refusal> {
        self.playing_seat(who.id)?;
        match self.can_finish() {
            true => self.vote(Motion::Finish, who, now),
            false if self.finishing => Err(Refusal::Finishing),
            false => Err(Refusal::StillContested),
        }
    }

    pub fn undo(&mut self, who: &Person, now: Timestamp) -> Result<(), Refusal> {
        let (seat, turns) = (self.playing_seat(who.id)?, self.running()?.turns());
        let index = turns
            .iter()
            .rposition(|turn| turn.seat == seat)
            .ok_or(Refusal::NothingToUndo)?;
        if self.finishing {
            return Err(Refusal::Finishing);
        }
        if turns[index..]
            .iter()
            .any(|turn| matches!(turn.played, Move::Resign(_)))
        {
            return Err(Refusal::ResignationStands);
        }
        self.chairs[seat.index()].attend();
        self.vote(Motion::Undo(index), who, now)
    }

    fn take_back(&mut self, index: usize, now: Timestamp) {
        let Some(Embedded(game)) = &mut self.record else {
            return;
        };
        let Some(first) = game.turns().get(index).copied() else {
            return;
        };
        let news = News::Undone {
            seat: first.seat.index(),
            played: first.played.to_string(),
            later: game.turns().len() - index - 1,
        };
        *game = game.rewound(index);
        self.outbox
            .retain(|news| !matches!(news, News::Moved(undone, _) if *undone >= index));
        self.outbox.push(news);
        // Or they would play the same moves again at once.
        for chair in &mut self.chairs {
            chair
                .plan
                .iter_mut()
                .for_each(|plan| plan.held = Some(Hold::Undone));
            chair.passing = None;
        }
        self.votes.clear();
        self.revise();
        self.wind_clock(
            now,
            self.seconds_left
                .get(index)
                .copied()
                .map(SignedDuration::from_secs),
        );
        self.seconds_left.truncate(index);
    }
}
