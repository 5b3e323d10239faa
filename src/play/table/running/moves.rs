//! Moves: by hand, by the computer, and those that need nobody to be there.

use super::state::{Before, Running, Waiting};
use crate::computer::Swapping;
use crate::play::table::event::{By, Event};
use crate::play::table::plan::{Entry, Plan, When, keeps_passing};
use crate::play::table::step::Step;
use crate::play::table::votes::Motion;
use crate::play::{PlanId, Refusal, UserId};
use crate::rules::{Illegal, Move, Seat};

impl Running {
    /// The one way by which a move enters the record. `old_plan` is the mover's, if this changed it.
    pub(super) fn play(
        &mut self,
        wanted: Move,
        by: By,
        old_plan: Option<Plan>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let index = self.game.turns().len();
        let turn = self.game.play(wanted).map_err(|reason| Refusal::Illegal {
            reason,
            wanted,
            legal: Vec::new(),
        })?;
        if matches!(wanted, Move::Resign(_)) && self.is_first_round() {
            self.rated = false;
        }
        if by != By::Filler {
            step.tell(Event::Moved { index, by });
        }
        let in_time = self.waiting == Waiting::Player;
        let time_left = self
            .clock
            .left(step.now)
            .filter(|_| in_time)
            .unwrap_or_default();
        self.before.push(Before {
            time_left,
            plan: old_plan,
        });
        self.moved = step.now;
        self.revise();
        if turn.before.turn() == Some(turn.seat) {
            self.begin_turn(None, step);
        }
        Ok(())
    }

    pub(super) fn play_by_hand(
        &mut self,
        user: UserId,
        wanted: Move,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let seat = self.preview(user, wanted)?.seat;
        self.seats.attend(seat);
        // Whoever plays on no longer wants to cancel, and has dealt with what held their plan.
        let chair = self.seats.chair_mut(seat);
        for vote in self
            .votes
            .iter_mut()
            .filter(|vote| vote.motion == Motion::Cancel)
        {
            vote.ayes.retain(|&aye| aye != chair.id);
        }
        let dropped = chair.plan.take_if(|plan| plan.held.is_some());
        self.play(wanted, By::Player, dropped, step)
    }

    pub(in crate::play::table) fn play_for_computer(
        &mut self,
        chosen: Move,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.play(chosen, self.computer_as()?, None, step)
    }

    /// In which capacity the computer takes this turn.
    pub(super) fn computer_as(&self) -> Result<By, Refusal> {
        let seat = self
            .turn()
            .filter(|_| self.computer_to_move().is_some())
            .ok_or(Refusal::Stale)?;
        Ok(if self.waiting == Waiting::Finisher {
            By::Finisher
        } else if self.seats.chair(seat).people.is_empty() {
            By::Player
        } else {
            By::Clock
        })
    }

    pub(super) fn set_plan(
        &mut self,
        user: UserId,
        entries: Vec<Entry>,
        fallback: bool,
    ) -> Result<Seat, Refusal> {
        let seat = self.playing_seat(user)?;
        if entries.len() > Plan::LIMIT {
            return Err(Refusal::LongPlan);
        }
        for entry in &entries {
            let condition = if let When::Taken { post, .. } = entry.when {
                Some(post)
            } else {
                None
            };
            if let Some(post) = condition
                .into_iter()
                .chain(entry.play.post())
                .find(|&post| !self.game.map().posts().contains(post))
            {
                return Err(Refusal::Illegal {
                    reason: Illegal::NoSuchPost(post),
                    wanted: entry.play,
                    legal: Vec::new(),
                });
            }
        }
        self.drop_plan(seat);
        if !entries.is_empty() {
            let id = PlanId(self.seats.next_serial());
            let since = self.game.turns().len();
            self.seats.chair_mut(seat).plan = Some(Plan {
                id,
                entries,
                fallback,
                since,
                held: None,
            });
        }
        Ok(seat)
    }

    /// The part of a line that the game has left can never be played.
    pub(super) fn drop_past_lines(&mut self) {
        for chair in &mut self.seats.chairs {
            if let Some(plan) = &mut chair.plan {
                plan.entries.retain(|entry| !entry.is_past(&self.game));
            }
            chair.plan.take_if(|plan| plan.entries.is_empty());
        }
    }

    /// For good: no undo brings it back.
    pub(super) fn drop_plan(&mut self, seat: Seat) {
        self.seats.chair_mut(seat).plan = None;
        for (turn, before) in self.game.turns().iter().zip(&mut self.before) {
            if turn.seat == seat {
                before.plan = None;
            }
        }
    }

    /// Returns whether the plan made a move.
    pub(super) fn follow_plan(
        &mut self,
        seat: Seat,
        at_deadline: bool,
        step: &mut Step,
    ) -> Result<bool, Refusal> {
        let may_swap = self.can_swap() && !at_deadline;
        let chair = self.seats.chair_mut(seat);
        let Some(plan) = chair
            .plan
            .as_mut()
            .filter(|plan| at_deadline || !plan.fallback)
        else {
            return Ok(false);
        };
        let next = plan.next(&self.game, seat, may_swap);
        plan.held = next.err();
        let Ok(Some(index)) = next else {
            return Ok(false);
        };
        let planned = plan.entries[index].play;
        let rest = plan.without(index);
        let old_plan = std::mem::replace(&mut chair.plan, rest);
        self.seats.attend(seat);
        self.play(planned, By::Plan, old_plan, step)?;
        Ok(true)
    }

    /// Makes the move of `seat` if that needs no decision, and returns whether it did.
    pub(super) fn move_unattended(&mut self, seat: Seat, step: &mut Step) -> Result<bool, Refusal> {
        if self.swapping() == Swapping::No && self.game.position().is_foregone(self.game.map()) {
            step.tell(Event::FilledIn);
            while let Some(&next) = self.game.legal_moves().first() {
                self.play(next, By::Filler, None, step)?;
            }
            return Ok(true);
        }
        if self.computer_to_move().is_some() || self.waiting == Waiting::Anyone {
            return Ok(false);
        }
        let chair = self.seats.chair_mut(seat);
        chair.passing = chair
            .passing
            .filter(|&since| keeps_passing(&self.game, seat, since));
        if chair.passing.is_some() {
            self.play(Move::Pass, By::Plan, None, step)?;
            return Ok(true);
        }
        Ok(self.follow_plan(seat, false, step)? || self.play_forced(seat, step)?)
    }

    /// Not a move that has been taken back, or no undo would last.
    fn play_forced(&mut self, seat: Seat, step: &mut Step) -> Result<bool, Refusal> {
        let wants = |&user: &UserId| {
            step.profiles
                .iter()
                .any(|profile| profile.user == user && profile.plays_forced)
        };
        let wanted = self.seats.chair(seat).people.iter().all(wants)
            && !self.can_swap()
            && !self.undone.contains(&self.game.turns().len());
        match self.game.legal_moves()[..] {
            [only] if wanted => self.play(only, By::Force, None, step).map(|()| true),
            _ => Ok(false),
        }
    }
}

impl Running {
    /// Whether one seat plays against the computer alone.
    pub fn allows_hints(&self) -> bool {
        self.seats
            .chairs
            .iter()
            .filter(|chair| !chair.is_computers_own())
            .count()
            == 1
    }
}
