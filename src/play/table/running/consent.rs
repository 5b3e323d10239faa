//! Cancelling, finishing and undoing, which take a vote.

use super::state::{Running, Waiting};
use crate::play::table::event::Event;
use crate::play::table::plan::Hold;
use crate::play::table::seats::Swap;
use crate::play::table::step::Step;
use crate::play::table::votes::{Motion, Vote};
use crate::play::{Refusal, UserId};
use crate::rules::{Move, Seat};

impl Running {
    pub fn vote(&self, motion: Motion) -> Option<&Vote> {
        self.votes.iter().find(|vote| vote.motion == motion)
    }

    /// The seats whose consent `vote` still lacks.
    pub fn undecided(&self, vote: &Vote) -> Vec<Seat> {
        let mut seats = self.voters(vote.motion);
        seats.retain(|&seat| !vote.ayes.contains(&self.seats.chair(seat).id));
        seats
    }

    /// Whether `/game finish` is on offer.
    pub fn can_finish(&self) -> bool {
        self.waiting != Waiting::Finisher && self.game.position().is_uncontested(self.game.map())
    }

    /// The seats that have a say. The computer has none, but it does not give up the moves of
    /// somebody for whom it holds a seat.
    fn voters(&self, motion: Motion) -> Vec<Seat> {
        let has_say = |&seat: &Seat| {
            let chair = self.seats.chair(seat);
            match motion {
                Motion::Cancel | Motion::Finish => chair.computer.is_none(),
                Motion::Undo(index) => {
                    let has_moved = self
                        .game
                        .turns()
                        .iter()
                        .skip(index)
                        .any(|turn| turn.seat == seat);
                    // A second undo of a move keeps everybody waiting.
                    !chair.people.is_empty() && (has_moved || self.undone.contains(&index))
                }
            }
        };
        self.game.position().remaining().filter(has_say).collect()
    }

    pub(super) fn agree(
        &mut self,
        user: UserId,
        motion: Motion,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let chair = self.seats.chair(self.playing_seat(user)?).id;

        match self.votes.iter_mut().find(|vote| vote.motion == motion) {
            Some(vote) if vote.ayes.contains(&chair) => return Err(Refusal::AlreadyAgreed),
            Some(vote) => vote.ayes.push(chair),
            None => self.votes.push(Vote {
                motion,
                ayes: vec![chair],
            }),
        }
        step.tell(Event::Voted { motion, who: user });
        Ok(())
    }

    /// Answers a motion that somebody else has made.
    pub(super) fn answer(
        &mut self,
        user: UserId,
        motion: Motion,
        agrees: bool,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let seat = self.playing_seat(user)?;
        let vote = self.vote(motion).ok_or(Refusal::Stale)?;
        if !self.voters(motion).contains(&seat) && !vote.ayes.contains(&self.seats.chair(seat).id) {
            return Err(Refusal::NotAsked);
        }
        if agrees {
            return self.agree(user, motion, step);
        }
        self.votes.retain(|vote| vote.motion != motion);
        step.tell(Event::Opposed { who: user });
        Ok(())
    }

    pub(super) fn ask_to_finish(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        self.playing_seat(user)?;
        if self.waiting == Waiting::Finisher {
            return Err(Refusal::Finishing);
        }
        if !self.can_finish() {
            return Err(Refusal::StillContested);
        }
        self.agree(user, Motion::Finish, step)
    }

    pub(super) fn ask_to_undo(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        let seat = self.playing_seat(user)?;
        let turns = self.game.turns();
        let index = turns
            .iter()
            .rposition(|turn| turn.seat == seat)
            .filter(|&index| index >= step.origin.first_move())
            .ok_or(match self.seats.swap {
                Swap::Taken => Refusal::SwapStands,
                Swap::Off | Swap::Allowed => Refusal::NothingToUndo,
            })?;
        if self.waiting == Waiting::Finisher {
            return Err(Refusal::Finishing);
        }
        if turns[index..]
            .iter()
            .any(|turn| matches!(turn.played, Move::Resign(_)))
        {
            return Err(Refusal::ResignationStands);
        }
        self.seats.attend(seat);
        self.agree(user, Motion::Undo(index), step)
    }

    /// Drops the votes that have lapsed, and carries out one that lacks no consent. Returns whether
    /// there was one.
    pub(super) fn tally(&mut self, step: &mut Step) -> bool {
        let mut votes = std::mem::take(&mut self.votes);
        for vote in &mut votes {
            let plays = |seat: Seat| !self.game.position().has_resigned(seat);
            vote.ayes
                .retain(|&chair| self.seats.find(chair).is_some_and(plays));
        }
        votes.retain(|vote| {
            let possible = match vote.motion {
                Motion::Cancel => true,
                Motion::Finish => self.can_finish(),
                Motion::Undo(index) => {
                    index < self.game.turns().len() && self.waiting != Waiting::Finisher
                }
            };
            possible && !vote.ayes.is_empty()
        });
        self.votes = votes;
        let Some(carried) = self
            .votes
            .iter()
            .position(|vote| self.undecided(vote).is_empty())
        else {
            return false;
        };
        match self.votes.remove(carried).motion {
            Motion::Cancel => step.call_off(Event::Cancelled { by: None }),
            Motion::Undo(index) => self.take_back(index, step),
            Motion::Finish => {
                self.waiting = Waiting::Finisher;
                step.tell(Event::Finishing);
            }
        }
        true
    }

    /// After a swap, the first move stands for the swap, and the landing stays.
    fn take_back(&mut self, index: usize, step: &mut Step) {
        let unswaps = index == 0 && self.seats.swap == Swap::Taken;
        let first = self.game.turns()[index];
        let time_left = self.before[index].time_left;
        let chair = self.seats.chair(first.seat).id;
        let later = self.before.len() - index - 1;
        step.tell(if unswaps {
            Event::SwapUndone { chair, later }
        } else {
            Event::Undone {
                chair,
                index,
                played: first.played,
                later,
            }
        });
        let kept = index + usize::from(unswaps);
        let turns = &self.game.turns()[kept..];
        let before = self.before.split_off(kept);
        for (turn, before) in turns.iter().zip(&before).rev() {
            if before.plan.is_some() {
                self.seats
                    .chair_mut(turn.seat)
                    .plan
                    .clone_from(&before.plan);
            }
        }
        // Or they would play the same moves again at once.
        for chair in &mut self.seats.chairs {
            chair.passing = None;
            if let Some(plan) = &mut chair.plan {
                plan.held = Some(Hold::Undone);
            }
        }
        self.game = self.game.rewound(kept);
        if unswaps {
            self.change_seats(Swap::Allowed, step);
        }
        if !self.undone.contains(&index) {
            self.undone.push(index);
        }
        self.votes.clear();
        self.revise();
        self.begin_turn(Some(time_left), step);
    }
}
