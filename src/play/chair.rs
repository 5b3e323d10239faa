//! Who plays a seat, and how that changes.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::absence::STAND_IN;
use super::{Level, News, Person, Plan, Refusal, Stage, Table, UserId};
use crate::rules::Seat;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    /// Any of them may move.
    pub people: Vec<Person>,
    /// It plays the seat: as its own if there are no people, or else until they are back.
    pub computer: Option<Level>,
    /// Whose result it is, once that may differ from its people.
    pub(super) entrants: Option<Vec<Person>>,
    /// Whether its people have yet to accept a rematch.
    pub pending: bool,
    /// Deadlines missed in a row.
    pub(super) missed: u8,
    pub(super) plan: Option<Plan>,
    /// The index of a pass that holds until something changes.
    pub(super) passing: Option<usize>,
    pub(super) offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub guest: Person,
    /// Whether they take the seat over, or share it.
    pub replaces: bool,
    /// Made by others because the seat's people were absent, so it lapses when they are back.
    for_absence: bool,
}

impl Chair {
    /// Their mentions have to fit in a message.
    pub const TEAM_LIMIT: usize = 20;

    pub fn of(person: Person) -> Self {
        Self {
            people: vec![person],
            ..Self::default()
        }
    }

    pub fn of_computer(level: Level) -> Self {
        Self {
            computer: Some(level),
            ..Self::default()
        }
    }

    pub fn seats(&self, user: UserId) -> bool {
        self.people.iter().any(|person| person.id == user)
    }

    /// Whether the computer keeps it for people who are absent.
    pub fn is_held(&self) -> bool {
        self.computer.is_some() && !self.people.is_empty()
    }

    /// One of its people is here.
    pub(super) fn attend(&mut self) {
        (self.missed, self.computer, self.passing) = (0, None, None);
        self.offers.retain(|offer| !offer.for_absence);
    }
}

impl Table {
    /// Takes a seat in a lobby, accepts an offer, or comes back to one's own seat.
    pub fn join(&mut self, who: &Person, now: Timestamp) -> Result<(), Refusal> {
        match self
            .take_offer(who.id)
            .filter(|_| self.is_open() && self.seat_of(who.id).is_err())
        {
            Some((seat, Offer { replaces: true, .. })) => {
                self.hand_over(seat, Chair::of(who.clone()), now)
            }
            Some((seat, _)) => {
                self.close_entry();
                self.chairs[seat.index()].people.push(who.clone());
                self.chairs[seat.index()].attend();
                self.invited.take_if(|guest| guest.id == who.id);
                self.outbox.push(News::Teamed(seat.index(), who.clone()));
            }
            None if self.stage == Stage::Running && self.seat_of(who.id).is_ok() => {
                self.come_back(who, now)?
            }
            None if self.awaits_rematch() => self.accept_rematch(who)?,
            None => self.sit_down(who)?,
        }
        Ok(())
    }

    /// Declines an offer, or leaves a team or a lobby.
    pub fn leave(&mut self, who: &Person, now: Timestamp) -> Result<(), Refusal> {
        if !self.is_open() {
            return Err(Refusal::Over);
        }
        if self.take_offer(who.id).is_some()
            || self.invited.take_if(|guest| guest.id == who.id).is_some()
        {
            self.outbox.push(News::Declined(who.clone()));
            return Ok(());
        }
        let seat = self.seat_of(who.id)?.index();
        if self.chairs[seat].people.len() > 1 {
            self.close_entry();
            self.chairs[seat]
                .people
                .retain(|person| person.id != who.id);
        } else if self.awaits_rematch() {
            self.outbox.push(News::Declined(who.clone()));
            self.call_off(News::Cancelled, now);
            return Ok(());
        } else {
            self.lobby()?;
            self.chairs.remove(seat);
        }
        self.outbox.push(News::Left(who.clone()));
        if self.people().next().is_none() {
            self.call_off(News::Cancelled, now);
        }
        Ok(())
    }

    fn take_offer(&mut self, user: UserId) -> Option<(Seat, Offer)> {
        let mut chairs = self.chairs.iter_mut().enumerate();
        chairs.find_map(|(seat, chair)| {
            Some((
                Seat::at(seat),
                chair
                    .offers
                    .extract_if(.., |offer| offer.guest.id == user)
                    .last()?,
            ))
        })
    }

    /// Asks `guest` to share the seat of `user`.
    pub fn invite(&mut self, user: UserId, guest: &Person) -> Result<(), Refusal> {
        if self.league.is_some() {
            return Err(Refusal::LeagueGame);
        }
        let seat = if self.lobby().is_ok() {
            self.seat_of(user)?
        } else {
            self.playing_seat(user)?
        };
        self.offer(
            seat,
            Offer {
                guest: guest.clone(),
                replaces: false,
                for_absence: false,
            },
        )
    }

    fn offer(&mut self, seat: Seat, offer: Offer) -> Result<(), Refusal> {
        if self.seat_of(offer.guest.id).is_ok() {
            return Err(Refusal::GuestIsSeated(offer.guest));
        }
        self.take_offer(offer.guest.id);
        let chair = &mut self.chairs[seat.index()];
        chair
            .offers
            .retain(|open| !(open.replaces && offer.replaces));
        if !offer.replaces && chair.people.len() + chair.offers.len() >= Chair::TEAM_LIMIT {
            return Err(Refusal::TeamFull);
        }
        chair.offers.push(offer.clone());
        self.outbox.push(News::Offered(seat.index(), offer));
        Ok(())
    }

    /// Offers a seat to `heir`, or gives it to the computer. Without a `seat`, it is one's own.
    pub fn substitute(
        &mut self,
        user: UserId,
        manager: bool,
        seat: Option<Seat>,
        heir: Option<&Person>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let (position, own) = (*self.running()?.position(), self.playing_seat(user).ok());
        let seat = seat
            .or(own)
            .filter(|&seat| position.remaining().any(|playing| playing == seat))
            .ok_or(Refusal::WhichSeat)?;
        let chair = self.chair(seat);
        let abandoned = chair.missed > 0
            || chair.people.is_empty()
            || (self.turn() == Some(seat) && self.is_neglected(now));
        if !(manager || own == Some(seat) || (own.is_some() && abandoned)) {
            return Err(Refusal::NotYourSeat);
        }
        match heir {
            Some(heir) => {
                let for_absence = abandoned && own != Some(seat);
                self.offer(
                    seat,
                    Offer {
                        guest: heir.clone(),
                        replaces: true,
                        for_absence,
                    },
                )?
            }
            None if chair.people.is_empty() => return Err(Refusal::WhichSeat),
            None if self.people().all(|person| chair.seats(person.id)) => {
                return Err(Refusal::LastPerson);
            }
            None => self.hand_over(seat, Chair::of_computer(STAND_IN), now),
        }
        Ok(())
    }

    fn hand_over(&mut self, seat: Seat, new: Chair, now: Timestamp) {
        self.note_handover(seat);
        let Chair {
            people: from,
            entrants,
            ..
        } = std::mem::take(&mut self.chairs[seat.index()]);
        self.chairs[seat.index()] = Chair { entrants, ..new };
        self.votes.retain(|vote| vote.seat != seat.index());
        self.revise();
        if self.turn() == Some(seat) || self.clock.state == super::Waiting::Anyone {
            self.wind_clock(now, None);
        }
        self.outbox.push(News::HandedOver {
            seat: seat.index(),
            from,
        });
    }
}
