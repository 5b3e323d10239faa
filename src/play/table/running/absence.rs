//! When somebody does not move in time.

use jiff::{SignedDuration, Timestamp};

use super::state::{Running, Waiting};
use crate::play::table::clock::Clock;
use crate::play::table::event::{By, Event};
use crate::play::table::seats::SUBSTITUTE;
use crate::play::table::step::Step;
use crate::play::{Refusal, Timeout, UserId};
use crate::rules::{Move, Seat};

const MISSES_TO_LOSE_SEAT: u8 = 3;

impl Running {
    /// How long a game may sleep or be overdue, and how long before the end it warns of that.
    pub const IDLE_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
    pub const IDLE_WARNING: SignedDuration = SignedDuration::from_hours(7 * 24);

    /// A turn without a deadline falls asleep in the end.
    pub(in crate::play::table) fn alarm(&self) -> Option<Timestamp> {
        let is_endless = self.clock.due.is_none() && self.clock.stopped.is_none();
        self.clock
            .alarm()
            .or(is_endless.then(|| self.clock.began + Self::IDLE_LIFE))
    }

    pub(in crate::play::table) fn tick(&mut self, step: &mut Step) -> Result<(), Refusal> {
        let rings = self.alarm().is_some_and(|alarm| alarm <= step.now);
        let Some(seat) = self
            .turn()
            .filter(|_| rings && self.computer_to_move().is_none())
        else {
            return Ok(());
        };
        match (self.waiting, self.clock.has_run_out(step.now)) {
            (Waiting::Player, _) if self.clock.due.is_none() => {
                self.stand_still(Waiting::Anyone, Event::FellAsleep, step);
                return Ok(());
            }
            (Waiting::Player, true) => return self.time_out(seat, step),
            (_, true) => {
                step.call_off(Event::Expired);
                return Ok(());
            }
            (Waiting::Player, false) => {
                step.tell(Event::Reminder);
                step.events
                    .extend(self.on_the_clock().iter().map(|&who| Event::Called { who }));
            }
            (_, false) => {
                step.tell(Event::Expiring);
                step.events
                    .extend(self.players().map(|who| Event::Called { who }));
            }
        }
        self.clock.remind = None;
        Ok(())
    }

    pub(super) fn snooze(&mut self, user: UserId, step: &Step) -> Result<(), Refusal> {
        self.on_turn(user)?;
        let deadline = self
            .deadline()
            .filter(|&deadline| deadline > step.now)
            .ok_or(Refusal::Stale)?;
        self.clock.remind = Some(step.now + deadline.duration_since(step.now) / 2);
        Ok(())
    }

    fn time_out(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        if self.follow_plan(seat, true, step)? {
            return Ok(());
        }
        let chair = self.seats.chair_mut(seat);
        chair.missed = chair.missed.saturating_add(1);
        match step.settings.timeout {
            Timeout::Computer => self.stand_in(seat, step),
            Timeout::Wait => self.stand_still(Waiting::Others, Event::Overdue, step),
            Timeout::Resign => self.play(Move::Resign(seat), By::Clock, None, step)?,
        }
        Ok(())
    }

    fn stand_in(&mut self, seat: Seat, step: &mut Step) {
        self.waiting = Waiting::StandIn;
        self.sleep_if_deserted(step);
        let chair = self.seats.chair_mut(seat);
        if self.waiting == Waiting::StandIn && chair.missed >= MISSES_TO_LOSE_SEAT {
            chair.computer = Some(SUBSTITUTE);
            step.tell(Event::KeptSeat { chair: chair.id });
        }
    }

    fn stand_still(&mut self, waiting: Waiting, why: Event, step: &mut Step) {
        self.waiting = waiting;
        self.clock = Clock::new(Some(Self::IDLE_LIFE), step.now).reminding(Self::IDLE_WARNING);
        step.tell(why);
    }

    /// If the computer is about to play for somebody, and nobody is there to see it.
    pub(super) fn sleep_if_deserted(&mut self, step: &mut Step) {
        let Some(turn) = self.turn() else { return };
        let has_people = |seat: Seat| !self.seats.chair(seat).people.is_empty();
        let is_present = |seat: Seat| has_people(seat) && self.seats.chair(seat).missed == 0;
        let stands_in = self.computer_to_move().is_some()
            && has_people(turn)
            && self.waiting != Waiting::Finisher;
        // A league cannot wait.
        if stands_in
            && step.origin.league().is_none()
            && !self.game.position().remaining().any(is_present)
        {
            self.stand_still(Waiting::Anyone, Event::FellAsleep, step);
        }
    }

    pub(super) fn come_back(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        let seat = self.playing_seat(user)?;
        let chair = self.seats.chair(seat);
        let asleep = self.waiting == Waiting::Anyone;
        let on_turn = self.turn() == Some(seat);
        if !asleep && !chair.is_held() {
            if chair.missed == 0 {
                return Err(Refusal::AlreadyPlaying);
            }
            if on_turn {
                return Err(Refusal::JustMove);
            }
        }
        self.seats.attend(seat);
        if on_turn || asleep {
            self.begin_turn(None, step);
        }
        self.revise();
        step.tell(Event::Back { who: user });
        Ok(())
    }

    pub(super) fn give_time(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        self.judge_overdue(user)?;
        self.begin_turn(None, step);
        step.tell(Event::MoreTime { by: user });
        Ok(())
    }

    pub(super) fn let_computer_play(
        &mut self,
        user: UserId,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let late = self.judge_overdue(user)?;
        self.stand_in(late, step);
        Ok(())
    }

    /// The seat that is overdue, if `user` is one of those who decide about it.
    fn judge_overdue(&mut self, user: UserId) -> Result<Seat, Refusal> {
        let own = self.playing_seat(user)?;
        let late = self
            .turn()
            .filter(|_| self.waiting == Waiting::Others)
            .ok_or(Refusal::Stale)?;
        if own == late {
            return Err(Refusal::JustMove);
        }
        self.seats.attend(own);
        Ok(late)
    }
}
