//! Seats that are shared, or change hands.

use jiff::Timestamp;

use super::state::{Running, Waiting};
use crate::play::table::event::{By, Event};
use crate::play::table::seats::{Actor, Offer, SUBSTITUTE};
use crate::play::table::step::Step;
use crate::play::{DAY, InvitationId, Refusal, UserId};
use crate::rules::{Move, Seat};

impl Running {
    pub(super) fn invite(
        &mut self,
        user: UserId,
        guest: UserId,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        if step.origin.league().is_some() {
            return Err(Refusal::LeagueGame);
        }
        let chair = self.seats.chair(self.playing_seat(user)?).id;
        let invitation = self.seats.invite(guest, Offer::Team { chair })?;
        step.tell(Event::Invited { invitation });
        Ok(())
    }

    pub(super) fn accept(
        &mut self,
        user: UserId,
        newest: InvitationId,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let offer = self.seats.take_invitation(user, newest)?;
        let seat = offer
            .chair()
            .and_then(|chair| self.seats.find(chair))
            .ok_or(Refusal::NotInvited)?;
        if let Offer::Takeover { by, .. } = offer {
            self.hand_over(seat, Some(user), by, step);
            return Ok(());
        }
        self.seats.attend(seat);
        let chair = self.seats.chair_mut(seat);
        chair.people.push(user);
        step.tell(Event::Teamed {
            chair: chair.id,
            who: user,
        });
        Ok(())
    }

    pub(super) fn leave_team(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        let chair = self.seats.chair_mut(self.seats.seat_of(user)?);
        if chair.people.len() == 1 {
            return Err(Refusal::AlreadyStarted);
        }
        chair.people.retain(|&person| person != user);
        step.tell(Event::Left { who: user });
        Ok(())
    }

    pub(super) fn substitute(
        &mut self,
        actor: Actor,
        seat: Seat,
        heir: Option<UserId>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        if !self
            .game
            .position()
            .remaining()
            .any(|playing| playing == seat)
        {
            return Err(Refusal::WhichSeat);
        }
        let chair = self.seats.chair(seat);
        let own = self.playing_seat(actor.user).ok();
        let has_lapsed = self.has_lapsed(seat, step.now);
        if !(actor.manager || own == Some(seat) || (own.is_some() && has_lapsed)) {
            return Err(Refusal::NotYourSeat);
        }
        let by = (own != Some(seat)).then_some(actor.user);
        match heir {
            Some(heir) => {
                let offer = Offer::Takeover {
                    chair: chair.id,
                    by,
                    for_absence: has_lapsed && by.is_some(),
                };
                let invitation = self.seats.invite(heir, offer)?;
                step.tell(Event::Invited { invitation });
            }
            None if chair.people.is_empty() => return Err(Refusal::WhichSeat),
            None if self.has_all_people(seat) => return Err(Refusal::LastPerson),
            None => self.hand_over(seat, None, by, step),
        }
        Ok(())
    }

    pub(in crate::play::table) fn forget(&mut self, user: UserId, step: &mut Step) {
        self.seats.invitations.retain(|open| open.guest != user);
        if self.leave_team(user, step).is_ok() {
            return;
        }
        match self.playing_seat(user) {
            Ok(seat) if self.has_all_people(seat) => step.call_off(Event::Cancelled { by: None }),
            Ok(seat) => self.hand_over(seat, None, None, step),
            Err(_) => {}
        }
    }

    /// A seat that is out of the game cannot be joined.
    pub(super) fn drop_lapsed_invitations(&mut self) {
        for seat in self.seats.all() {
            if self.game.position().has_resigned(seat) {
                self.seats.close(self.seats.chair(seat).id);
            }
        }
    }

    fn has_all_people(&self, seat: Seat) -> bool {
        self.seats.people().count() == self.seats.chair(seat).people.len()
    }

    /// Whether the others may give it away, as the lobby has said: the computer plays it already, or
    /// without a pace, it has been silent for a week.
    pub fn has_lapsed(&self, seat: Seat, now: Timestamp) -> bool {
        let is_silent = self.turn() == Some(seat)
            && self.clock.due.is_none()
            && now > self.clock.began + DAY * 7;
        is_silent || self.seats.chair(seat).computer.is_some()
    }

    /// Whether its people lose it to somebody's authority, through no fault of their own.
    fn is_imposed(&self, seat: Seat, by: Option<UserId>, now: Timestamp) -> bool {
        by.is_some() && !self.has_lapsed(seat, now) && !self.seats.chair(seat).given_up
    }

    pub(in crate::play::table) fn withdraw(
        &mut self,
        who: UserId,
        by: Option<UserId>,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let Ok(seat) = self.playing_seat(who) else {
            return Ok(());
        };
        self.rated &= !self.is_imposed(seat, by, step.now);
        self.play(Move::Resign(seat), By::Player, None, step)
    }

    fn hand_over(&mut self, seat: Seat, heir: Option<UserId>, by: Option<UserId>, step: &mut Step) {
        let is_blameless = self.is_first_round() || self.is_imposed(seat, by, step.now);
        self.rated &= !is_blameless;
        self.seats.attend(seat);
        // The heir then plays for a result of their own, but a league's is its entrant's.
        let forfeits = !is_blameless || step.origin.league().is_some();
        self.drop_plan(seat);
        let chair = self.seats.chair_mut(seat);
        let from = std::mem::replace(&mut chair.people, Vec::from_iter(heir));
        chair.computer = heir.is_none().then_some(SUBSTITUTE);
        chair.given_up |= forfeits;
        if !chair.given_up {
            chair.entrants.clone_from(&chair.people);
        }
        let chair = chair.id;
        self.seats.close(chair);
        for vote in &mut self.votes {
            vote.ayes.retain(|&aye| aye != chair);
        }
        self.revise();
        // Only once a turn, or two friends could pass the seat back and forth for ever.
        let renews = self.turn() == Some(seat) && (!self.renewed || heir.is_none());
        if renews || self.waiting == Waiting::Anyone {
            self.begin_turn(None, step);
            self.renewed = true;
        }
        step.tell(Event::HandedOver { chair, from, by });
    }
}
