//! Who sits where, and who has been asked to.

use super::plan::Plan;
use crate::computer::Level;
use crate::play::{ChairId, InvitationId, Occupant, Receiver, Refusal, UserId};
use crate::rules::Seat;

/// How well the computer plays a seat that it has been given for good.
pub const SUBSTITUTE: Level = Level::NORMAL;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats {
    /// In the order of joining in the lobby, and by seat afterwards.
    pub chairs: Vec<Chair>,
    /// At most one for each guest.
    pub invitations: Vec<Invitation>,
    /// The last number that a chair, an invitation or a plan has had.
    pub serial: u64,
    pub swap: Swap,
}

/// Whether the second player may take over the first landing, and with it the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Swap {
    #[default]
    Off,
    Allowed,
    Taken,
}

/// Whoever asks for something at a table.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub user: UserId,
    /// Whether they can manage the server.
    pub manager: bool,
}

impl Actor {
    pub fn member(user: UserId) -> Self {
        Self {
            user,
            manager: false,
        }
    }
}

/// The computer, as it is given a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Computer {
    pub level: Level,
    pub is_auto: bool,
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self {
            level,
            is_auto: false,
        }
    }
}

/// One side of the game. It keeps its id when it changes seats or hands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chair {
    pub id: ChairId,
    /// Any of them may move.
    pub people: Vec<UserId>,
    /// It plays the chair: as its own if there are no people, or else until they are back.
    pub computer: Option<Level>,
    /// Whose result it is: its people at the end of the first round.
    pub entrants: Vec<UserId>,
    /// Whether it has ever been out of their hands. Coming back does not undo that.
    pub given_up: bool,
    /// Deadlines missed in a row.
    pub missed: u8,
    pub plan: Option<Plan>,
    /// The index of a pass that holds until something changes.
    pub passing: Option<usize>,
    /// The points that it brings to whichever seat it has.
    pub head_start: u8,
    /// Whether the computer's level is that of whoever seated it.
    pub is_auto: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Invitation {
    pub id: InvitationId,
    pub guest: UserId,
    pub offer: Offer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// A seat of their own, in a lobby.
    Seat,
    /// The chair that they had in the last game.
    Rematch {
        chair: ChairId,
    },
    Team {
        chair: ChairId,
    },
    /// One that is made `for_absence` lapses when the chair's people are back.
    Takeover {
        chair: ChairId,
        by: Option<UserId>,
        for_absence: bool,
    },
}

impl Offer {
    pub fn chair(self) -> Option<ChairId> {
        match self {
            Self::Seat => None,
            Self::Rematch { chair } | Self::Team { chair } | Self::Takeover { chair, .. } => {
                Some(chair)
            }
        }
    }
}

impl InvitationId {
    /// No older than any.
    pub const ANY: Self = Self(u64::MAX);
}

impl Chair {
    /// Their mentions have to fit in a message.
    pub const TEAM_LIMIT: usize = 20;

    /// Whether the computer keeps it for people who are absent.
    pub fn is_held(&self) -> bool {
        self.computer.is_some() && !self.people.is_empty()
    }

    /// Whether the computer has played it from the start.
    pub fn is_computers_own(&self) -> bool {
        self.people.is_empty() && self.entrants.is_empty()
    }

    /// Whether a head start goes with it. A color's stays with the seat.
    pub fn receives(&self, to: Receiver) -> bool {
        match to {
            Receiver::Member(user) => self.people.contains(&user),
            Receiver::AllBut(user) => !self.people.contains(&user),
            Receiver::Computer => self.people.is_empty(),
            Receiver::Seat(_) => false,
        }
    }

    /// Whether its entrants rank last, whatever the board says.
    pub fn is_forfeit(&self) -> bool {
        self.is_held() || (self.given_up && !self.entrants.is_empty())
    }
}

impl Seats {
    pub fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub fn add(&mut self, people: Vec<UserId>, computer: Option<Level>) -> ChairId {
        let id = ChairId(self.next_serial());
        self.chairs.push(Chair {
            id,
            entrants: people.clone(),
            people,
            computer,
            ..Chair::default()
        });
        id
    }

    pub fn add_computer(&mut self, Computer { level, is_auto }: Computer) {
        self.add(Vec::new(), Some(level));
        if let Some(chair) = self.chairs.last_mut() {
            chair.is_auto = is_auto;
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.chairs.len()).map(Seat::at)
    }

    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub fn chair_mut(&mut self, seat: Seat) -> &mut Chair {
        &mut self.chairs[seat.index()]
    }

    /// Who has `seat`'s place in the order that the game began with, and the other way around.
    pub fn before_swap(&self, seat: Seat) -> Seat {
        match self.swap {
            Swap::Taken => Seat::at(1 - seat.index()),
            Swap::Off | Swap::Allowed => seat,
        }
    }

    pub fn find(&self, id: ChairId) -> Option<Seat> {
        self.all().find(|&seat| self.chair(seat).id == id)
    }

    pub fn seat_of(&self, user: UserId) -> Result<Seat, Refusal> {
        self.all()
            .find(|&seat| self.chair(seat).people.contains(&user))
            .ok_or(Refusal::NotSeated)
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.chairs
            .iter()
            .flat_map(|chair| chair.people.iter().copied())
    }

    /// But for those who are forgotten.
    pub fn known(&self) -> impl Iterator<Item = UserId> {
        self.people().filter(|user| user.is_known())
    }

    /// The people who have agreed to play, and are not forgotten.
    pub fn players(&self) -> impl Iterator<Item = UserId> {
        self.known().filter(|&user| !self.is_guest(user))
    }

    /// Every guest is asked anew.
    pub fn renew_invitations(&mut self) {
        for open in &mut self.invitations {
            self.serial += 1;
            open.id = InvitationId(self.serial);
        }
    }

    pub fn guests(&self) -> impl Iterator<Item = UserId> {
        self.invitations.iter().map(|invitation| invitation.guest)
    }

    pub fn is_guest(&self, user: UserId) -> bool {
        self.guests().any(|guest| guest == user)
    }

    pub fn computers(&self) -> usize {
        self.chairs
            .iter()
            .filter(|chair| chair.people.is_empty())
            .count()
    }

    /// Whether the computer plays a seat as its own. Such a game is never rated.
    pub fn has_computer_seat(&self) -> bool {
        self.chairs.iter().any(Chair::is_computers_own)
    }

    /// What `actor` may do here. Whoever has a seat or a result at stake is a player and no more.
    pub fn as_seen_here(&self, actor: Actor) -> Actor {
        Actor {
            manager: actor.manager && !self.has_player(actor.user),
            ..actor
        }
    }

    /// Whether `user` has a seat, or the result of one.
    pub fn has_player(&self, user: UserId) -> bool {
        self.chairs
            .iter()
            .any(|chair| chair.people.contains(&user) || chair.entrants.contains(&user))
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        let chair = self.chair(seat);
        if !chair.people.is_empty() {
            return Occupant::People(chair.people.clone());
        }
        let so_far = self.chairs[..=seat.index()].iter();
        Occupant::Computer {
            level: chair.computer.unwrap_or(SUBSTITUTE),
            number: so_far.filter(|chair| chair.people.is_empty()).count(),
        }
    }

    /// One of its people is here.
    pub fn attend(&mut self, seat: Seat) {
        let own = self.chair_mut(seat);
        own.missed = 0;
        own.computer = None;
        own.passing = None;
        let id = own.id;
        self.invitations.retain(|open| !matches!(open.offer, Offer::Takeover { chair, for_absence: true, .. } if chair == id));
    }

    /// Replaces any other invitation to `guest`, and any other offer to take the same chair over.
    pub fn invite(&mut self, guest: UserId, offer: Offer) -> Result<InvitationId, Refusal> {
        if self.seat_of(guest).is_ok() && !matches!(offer, Offer::Rematch { .. }) {
            return Err(Refusal::GuestIsSeated(guest));
        }
        if self
            .invitations
            .iter()
            .any(|open| (open.guest, open.offer) == (guest, offer))
        {
            return Err(Refusal::AlreadyInvited(guest));
        }
        self.invitations.retain(|open| open.guest != guest);
        match offer {
            Offer::Takeover { chair: taken, .. } => {
                self.invitations.retain(
                    |open| !matches!(open.offer, Offer::Takeover { chair, .. } if chair == taken),
                );
            }
            Offer::Team { chair } => {
                let invited = self
                    .invitations
                    .iter()
                    .filter(|open| open.offer == offer)
                    .count();
                let seated = self
                    .find(chair)
                    .map_or(0, |seat| self.chair(seat).people.len());
                if seated + invited >= Chair::TEAM_LIMIT {
                    return Err(Refusal::TeamFull);
                }
            }
            Offer::Seat | Offer::Rematch { .. } => {}
        }
        let id = InvitationId(self.next_serial());
        self.invitations.push(Invitation { id, guest, offer });
        Ok(id)
    }

    pub fn take_invitation(
        &mut self,
        guest: UserId,
        newest: InvitationId,
    ) -> Result<Offer, Refusal> {
        let at = self
            .invitations
            .iter()
            .position(|open| open.guest == guest && open.id <= newest);
        Ok(self
            .invitations
            .remove(at.ok_or(Refusal::NotInvited)?)
            .offer)
    }

    /// Drops every invitation to a chair.
    pub fn close(&mut self, chair: ChairId) {
        self.invitations
            .retain(|open| open.offer.chair() != Some(chair));
    }

    /// Until the first round is over, whoever sits in a chair has a stake in it.
    pub fn update_entrants(&mut self, first_round: bool) {
        for chair in self.chairs.iter_mut().filter(|chair| !chair.given_up) {
            if first_round {
                chair.entrants.clone_from(&chair.people);
            }
            let stays = chair
                .entrants
                .iter()
                .any(|entrant| chair.people.contains(entrant));
            chair.given_up = !stays && !chair.entrants.is_empty();
        }
    }
}
