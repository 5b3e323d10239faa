use jiff::{SignedDuration, Timestamp};

use super::action::Act;
use super::clock::Clock;
use super::event::Event;
use super::seats::{Actor, Offer, Seats};
use super::step::{Origin, Step};
use crate::play::{HeadStart, InvitationId, Order, Receiver, Refusal, Settings, UserId};
use crate::rules::{Map, Seat};

const LIFE: SignedDuration = SignedDuration::from_hours(72);

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub seats: Seats,
    /// An island that is settled already, as for a rematch or a league's round.
    pub island: Option<Map>,
    /// Whether it takes no more players, and waits only for its island.
    pub closed: bool,
    pub clock: Clock,
    /// The settings that its guests may have been shown before, oldest first.
    pub earlier: Vec<Settings>,
}

impl Lobby {
    pub(in crate::play) fn new(seats: Seats, island: Option<Map>, now: Timestamp) -> Self {
        Self {
            seats,
            island,
            closed: false,
            clock: Clock::new(Some(LIFE), now),
            earlier: Vec::new(),
        }
    }

    pub(super) fn remember(&mut self, old: Settings) {
        const MOST: usize = 20;
        if self.seats.people().chain(self.seats.guests()).count() > 1 {
            // No change touches the map, which is large.
            self.earlier.push(Settings { map: None, ..old });
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MOST));
        }
    }

    /// Whether the game would count for ratings if it started as it is.
    pub fn is_rated(&self, settings: &Settings) -> bool {
        !self.seats.has_computer_seat() && settings.is_rated()
    }

    /// Whether the game would have the swap if it started with so many players.
    pub fn has_swap(&self, settings: &Settings, origin: Origin, players: usize) -> bool {
        let is_drawn = settings.order == Order::Random && self.seats.computers() == 0;
        players == 2
            && settings.evening(players).is_none()
            && settings
                .swap
                .unwrap_or(is_drawn || origin.league().is_some())
    }

    /// Whether the game can start with these very players.
    pub(super) fn check_start(&self, settings: &Settings) -> Result<(), Refusal> {
        let chairs = &self.seats.chairs;

        let is_claimed = match settings.head_start {
            None | Some(HeadStart::Auto) => true,
            Some(HeadStart::Given {
                to: Receiver::Seat(seat),
                ..
            }) => seat.index() < chairs.len(),
            Some(HeadStart::Given { to, .. }) => {
                let receivers = chairs.iter().filter(|chair| chair.receives(to)).count();
                (1..chairs.len()).contains(&receivers)
            }
        };
        if !is_claimed {
            return Err(Refusal::HeadStartUnclaimed);
        }
        settings.check(chairs.len())
    }

    /// For whom a seat is kept.
    pub fn reserved_for(&self) -> Option<UserId> {
        let invitation = self
            .seats
            .invitations
            .iter()
            .find(|open| open.offer == Offer::Seat);
        invitation.map(|invitation| invitation.guest)
    }

    /// Whether `user` may close it without being a manager. Anybody can end a rematch by declining.
    pub fn is_hosted_by(&self, user: UserId, rematch: bool) -> bool {
        self.seats.people().next() == Some(user) || (rematch && self.seats.seat_of(user).is_ok())
    }

    pub(super) fn act(&mut self, actor: Actor, act: Act, step: &mut Step) -> Result<(), Refusal> {
        let user = actor.user;
        let actor = self.seats.as_seen_here(actor);
        match act {
            Act::SitDown if self.seats.is_guest(user) => self.accept(user, InvitationId::ANY, step),
            Act::SitDown if step.origin.is_rematch() => match self.seats.seat_of(user) {
                Ok(_) => Err(Refusal::AlreadyAgreed),
                Err(_) => Err(Refusal::NotAsked),
            },
            Act::SitDown => self.sit_down(user, step),
            Act::Accept(newest) => self.accept(user, newest, step),
            Act::Decline(newest) => match self.seats.take_invitation(user, newest)? {
                Offer::Rematch { .. } => self.leave(user, step),
                _ => {
                    step.tell(Event::Declined { who: user });
                    Ok(())
                }
            },
            Act::Leave => self.leave(user, step),
            Act::Reserve(guest) => {
                self.check_open_to(user, step)?;
                self.seats.invite(guest, Offer::Seat).map(drop)
            }
            Act::Invite(guest) => {
                let chair = self.seats.chair(self.seats.seat_of(user)?).id;
                self.check_open(step)?;
                let invitation = self.seats.invite(guest, Offer::Team { chair })?;
                step.tell(Event::Invited { invitation });
                Ok(())
            }
            Act::AddComputer(computer) => {
                self.check_open_to(user, step)?;
                if self.seats.chairs.len() >= step.settings.players {
                    return Err(Refusal::Stale);
                }
                step.tell(Event::ComputerJoined {
                    level: computer.level,
                });
                self.add_chair(|seats| seats.add_computer(computer), step)
            }
            Act::Change(_) => self.ask_again(actor, step),
            Act::Start => {
                self.check_open_to(user, step)?;
                if let Some(&seat) = self.undecided().first()
                    && let Some(&guest) = self.seats.chair(seat).people.first()
                {
                    return Err(Refusal::AlreadyInvited(guest));
                }
                if self.seats.chairs.len() < 2 {
                    return Err(Refusal::TooFewPlayers);
                }
                self.closed = true;
                self.check_start(step.settings)
            }
            Act::Cancel if actor.manager || self.is_hosted_by(user, step.origin.is_rematch()) => {
                step.call_off(Event::Cancelled { by: Some(user) });
                Ok(())
            }
            Act::Cancel => Err(self
                .seats
                .people()
                .next()
                .map_or(Refusal::NotSeated, Refusal::NotHost)),
            _ => Err(Refusal::NotStarted),
        }
    }

    /// The seats whose people have yet to agree, to a rematch or to new settings.
    pub fn undecided(&self) -> Vec<Seat> {
        let is_asked = |&seat: &Seat| {
            let offer = Offer::Rematch {
                chair: self.seats.chair(seat).id,
            };
            self.seats
                .invitations
                .iter()
                .any(|open| open.offer == offer)
        };
        self.seats.all().filter(is_asked).collect()
    }

    /// The seats that are taken, or kept for somebody.
    pub fn taken(&self) -> usize {
        self.seats.chairs.len() + usize::from(self.reserved_for().is_some())
    }

    /// `step` has the new settings.
    fn ask_again(&mut self, actor: Actor, step: &mut Step) -> Result<(), Refusal> {
        self.check_open(step)?;
        let host = self.seats.people().next().ok_or(Refusal::NotSeated)?;
        if actor.user != host && !actor.manager {
            return Err(Refusal::NotOrganiser(host));
        }
        if step.settings.players < self.taken() {
            return Err(Refusal::Stale);
        }
        step.settings.check(step.settings.players)?;
        if step.settings.players == self.seats.chairs.len() {
            self.check_start(step.settings)?;
        }
        self.seats
            .invitations
            .retain(|open| !matches!(open.offer, Offer::Rematch { .. }));
        self.seats.renew_invitations();
        for chair in self.seats.chairs.clone() {
            for &guest in chair
                .people
                .iter()
                .filter(|_| !chair.people.contains(&actor.user))
            {
                self.seats
                    .invite(guest, Offer::Rematch { chair: chair.id })?;
            }
        }
        step.tell(Event::Changed { by: actor.user });
        Ok(())
    }

    fn check_open(&self, step: &Step) -> Result<(), Refusal> {
        if self.closed {
            Err(Refusal::AlreadyStarted)
        } else if step.origin.is_rematch() {
            Err(Refusal::AwaitingRematch)
        } else {
            Ok(())
        }
    }

    fn check_open_to(&self, player: UserId, step: &Step) -> Result<(), Refusal> {
        self.check_open(step)?;
        self.seats.seat_of(player).map(drop)
    }

    fn sit_down(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        self.check_open(step)?;
        if self.seats.seat_of(user).is_ok() {
            return Err(Refusal::AlreadySeated);
        }
        if self.seats.chairs.len() >= step.settings.players {
            return Err(Refusal::NoSeatForYou);
        }
        step.tell(Event::Joined { who: user });
        self.add_chair(|seats| _ = seats.add(vec![user], None), step)
    }

    fn add_chair(&mut self, add: impl FnOnce(&mut Seats), step: &Step) -> Result<(), Refusal> {
        let is_last = self.seats.chairs.len() + 1 >= step.settings.players;
        if is_last && let Some(guest) = self.reserved_for() {
            return Err(Refusal::SeatReserved(guest));
        }
        add(&mut self.seats);
        if is_last {
            self.check_start(step.settings)?;
        }
        Ok(())
    }

    fn accept(
        &mut self,
        user: UserId,
        newest: InvitationId,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        match self.seats.take_invitation(user, newest)? {
            Offer::Seat => return self.sit_down(user, step),
            Offer::Rematch { chair } => {
                self.seats.close(chair);
                step.tell(Event::Agreed { who: user });
            }
            Offer::Team { chair } | Offer::Takeover { chair, .. } => {
                let seat = self.seats.find(chair).ok_or(Refusal::NotInvited)?;
                self.seats.chair_mut(seat).people.push(user);
                step.tell(Event::Teamed { chair, who: user });
            }
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, user: UserId, step: &mut Step) -> Result<(), Refusal> {
        let seat = self.seats.seat_of(user)?;
        self.seats.invitations.retain(|open| open.guest != user);
        let chair = self.seats.chair_mut(seat);
        chair.people.retain(|&person| person != user);
        let id = chair.id;
        let is_empty = chair.people.is_empty();
        if is_empty {
            self.seats.close(id);
            self.seats.chairs.remove(seat.index());
            self.closed = false;
        }
        let ends_rematch = is_empty && step.origin.is_rematch();
        step.tell(if ends_rematch {
            Event::Declined { who: user }
        } else {
            Event::Left { who: user }
        });
        if ends_rematch || self.seats.people().next().is_none() {
            step.call_off(Event::Cancelled { by: None });
        }
        Ok(())
    }

    /// Follows every action.
    pub(super) fn settle(&mut self, step: &Step) {
        self.closed |=
            self.seats.chairs.len() >= step.settings.players && self.undecided().is_empty();
        if self.closed {
            self.seats
                .invitations
                .retain(|open| open.offer != Offer::Seat);
        }
        self.seats.update_entrants(true);
    }
}
