//! The swap: after the first landing, the second player may take over its marker and its seat.

use super::state::{Running, Waiting};
use crate::computer::Swapping;
use crate::play::table::event::{By, Event};
use crate::play::table::plan::{Hold, When};
use crate::play::table::seats::Swap;
use crate::play::table::step::Step;
use crate::play::{Refusal, UserId};

impl Running {
    /// What the swap means for the player to move.
    pub fn swapping(&self) -> Swapping {
        match (self.seats.swap, self.game.turns().len()) {
            (Swap::Allowed, 0) => Swapping::Opens,
            (Swap::Allowed, 1) => Swapping::Chooses,
            _ => Swapping::No,
        }
    }

    pub fn can_swap(&self) -> bool {
        self.swapping() == Swapping::Chooses
    }

    pub(super) fn swap_by_hand(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        self.playing_seat(user)?;
        if self.seats.swap == Swap::Off {
            return Err(Refusal::NoSwap);
        }
        if !self.can_swap() {
            return Err(Refusal::SwapOutOfTime);
        }
        let seat = self.on_turn(user)?;
        self.seats.attend(seat);
        self.swap(By::Player, step);
        Ok(())
    }

    pub(in crate::play::table) fn swap_for_computer(
        &mut self,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let by = self.computer_as()?;
        if !self.can_swap() {
            return Err(Refusal::Stale);
        }
        self.swap(by, step);
        Ok(())
    }

    fn swap(&mut self, by: By, step: &mut Step) {
        // The landing is theirs now, and an undo gives them back the time that they had.
        let left = self
            .clock
            .left(step.now)
            .filter(|_| self.waiting == Waiting::Player);
        self.before[0].time_left = left.unwrap_or_default();
        self.before[0].plan = None;
        self.change_seats(Swap::Taken, step);
        step.tell(Event::Swapped { by });
        self.moved = step.now;
        self.revise();
        self.begin_turn(None, step);
    }

    pub(super) fn change_seats(&mut self, swap: Swap, step: &Step) {
        self.seats.chairs.swap(0, 1);
        self.seats.swap = swap;
        self.seat_head_starts(step);
        // They were made for the other side.
        for plan in self
            .seats
            .chairs
            .iter_mut()
            .filter_map(|chair| chair.plan.as_mut())
        {
            plan.held = Some(Hold::Swapped);
            plan.entries
                .retain(|entry| !matches!(entry.when, When::Line { .. }));
            for entry in &mut plan.entries {
                if let When::Taken { by, .. } = &mut entry.when {
                    *by = None;
                }
            }
        }
    }
}
