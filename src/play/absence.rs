//! When somebody does not move in time.

use jiff::Timestamp;

use super::{By, Level, News, Person, Refusal, Table, Timeout, UserId, Waiting};
use crate::rules::{Move, Seat};

pub const STAND_IN: Level = Level::Normal;
const MISSES_TO_LOSE_SEAT: u8 = 3;

impl Table {
    pub(super) fn time_out(&mut self, seat: Seat, now: Timestamp) {
        if self.follow_plan(seat, true, now) {
            return;
        }
        let chair = &mut self.chairs[seat.index()];
        chair.missed = chair.missed.saturating_add(1);
        match self.settings.timeout {
            Timeout::Computer => self.stand_in(seat),
            Timeout::Wait => {
                self.clock.state = Waiting::Others;
                self.outbox.push(News::Overdue);
            }
            Timeout::Resign => drop(self.apply(Move::Resign(seat), By::Clock, now)),
        }
    }

    fn stand_in(&mut self, seat: Seat) {
        self.clock.state = Waiting::StandIn;
        if !self.doze() && self.chair(seat).missed >= MISSES_TO_LOSE_SEAT {
            self.chairs[seat.index()].computer = Some(STAND_IN);
            self.outbox.push(News::KeptSeat(seat.index()));
        }
    }

    /// Goes dormant if the computer is about to play for somebody, and nobody is there to see it.
    pub(super) fn doze(&mut self) -> bool {
        let (Some(game), Some(seat)) = (self.game(), self.turn()) else {
            return false;
        };
        let present =
            |seat: Seat| !self.chair(seat).people.is_empty() && self.chair(seat).missed == 0;
        let for_absentee = self.computer_to_move().is_some() && !self.chair(seat).people.is_empty();
        // A league cannot wait.
        let dozes = for_absentee
            && self.league.is_none()
            && !self.finishing
            && !game.position().remaining().any(present);
        if dozes {
            self.clock.state = Waiting::Anyone;
            self.outbox.push(News::Dormant);
        }
        dozes
    }

    /// Takes a seat back from the computer, and wakes a dormant game.
    pub(super) fn come_back(&mut self, who: &Person, now: Timestamp) -> Result<(), Refusal> {
        let seat = self.playing_seat(who.id)?;
        if self.chair(seat).missed == 0 && self.clock.state != Waiting::Anyone {
            return Err(Refusal::AlreadyPlaying);
        }
        let was_held = self.chair(seat).is_held();
        self.chairs[seat.index()].attend();
        if self.turn() == Some(seat) && self.clock.state != Waiting::Anyone && !was_held {
            return Err(Refusal::JustMove);
        }
        if self.turn() == Some(seat) || self.clock.state == Waiting::Anyone {
            self.wind_clock(now, None);
        }
        self.revise();
        self.outbox.push(News::Back(who.clone()));
        Ok(())
    }

    /// Another player's answer to a missed deadline: more time, or the computer.
    pub fn settle_overdue(
        &mut self,
        who: &Person,
        more_time: bool,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let own = self.playing_seat(who.id)?;
        let late = self
            .turn()
            .filter(|_| self.clock.state == Waiting::Others)
            .ok_or(Refusal::Stale)?;
        if own == late {
            return Err(Refusal::JustMove);
        }
        self.chairs[own.index()].attend();
        if more_time {
            self.wind_clock(now, None);
            self.outbox.push(News::MoreTime(who.clone()));
        } else {
            self.stand_in(late);
        }
        Ok(())
    }

    /// `until` is `None` for someone who is back early.
    pub fn note_away(&mut self, user: UserId, until: Option<Timestamp>) {
        let who = self
            .people()
            .find(|person| person.id == user)
            .filter(|_| self.playing_seat(user).is_ok())
            .cloned();
        who.into_iter()
            .for_each(|who| self.outbox.push(News::Away(who, until)));
    }
}
