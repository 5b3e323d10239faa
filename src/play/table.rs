use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::absence::STAND_IN;
use super::votes::Vote;
use super::{
    Barrier, Chair, Change, ChannelId, Clock, LeagueId, Letter, Level, Motion, News, Outbox,
    Person, Place, Refusal, Settings, TableId, UserId, Waiting,
};
use crate::formats::Embedded;
use crate::rules::{Game, Map, Seat};

/// One game in one channel, from its lobby to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: TableId,
    pub place: Place,
    /// The version of the rules that the game is played by.
    pub rules: u8,
    pub settings: Settings,
    /// The island's seed, chosen or drawn.
    pub seed: u64,
    pub stage: Stage,
    /// When the stage began.
    pub since: Timestamp,
    /// In the order of joining in the lobby, and by seat afterwards.
    pub chairs: Vec<Chair>,
    pub invited: Option<Person>,
    pub(super) record: Option<Embedded<Game>>,
    /// Grows with every change of the position, so that a button can tell that it is stale.
    pub revision: u64,
    /// When the position last changed. The computer takes the longest wait first.
    pub moved: Timestamp,
    pub clock: Clock,
    /// By move: what was on the clock, for an undo to restore.
    pub(super) seconds_left: Vec<i64>,
    /// Whether the computer is playing every seat out.
    pub finishing: bool,
    /// Whether it still waits for a thread of its own. Until then its place is the parent channel.
    pub wants_thread: bool,
    pub parked: Option<Barrier>,
    /// Whether the game counts for ratings. Set when it starts.
    pub(super) rated: bool,
    /// What it did to them, once that is written.
    pub changes: Option<Vec<Change>>,
    pub league: Option<LeagueId>,
    pub rematch_of: Option<TableId>,
    /// The island of a rematch, until it starts.
    pub island: Option<Embedded<Map>>,
    pub(super) votes: Vec<Vote>,
    pub outbox: Outbox<News>,
    pub letters: Outbox<Letter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Lobby,
    /// The lobby is closed, and waits for its island.
    Starting,
    Running,
    Finished,
    Cancelled,
}

impl Stage {
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Finished | Self::Cancelled)
    }
}

impl Table {
    pub fn is_open(&self) -> bool {
        self.stage.is_open()
    }

    /// The game, once it has started.
    pub fn game(&self) -> Option<&Game> {
        self.record.as_ref().map(|record| &record.0)
    }

    pub fn running(&self) -> Result<&Game, Refusal> {
        match self.stage {
            Stage::Lobby | Stage::Starting => Err(Refusal::NotStarted),
            Stage::Running => self.game().ok_or(Refusal::NotStarted),
            Stage::Finished | Stage::Cancelled => Err(Refusal::Over),
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.running().ok()?.position().turn()
    }

    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub fn seat_of(&self, user: UserId) -> Result<Seat, Refusal> {
        self.chairs
            .iter()
            .position(|chair| chair.seats(user))
            .map(Seat::at)
            .ok_or(Refusal::NotSeated)
    }

    /// The seat of someone who is still in the running game.
    pub fn playing_seat(&self, user: UserId) -> Result<Seat, Refusal> {
        let (game, seat) = (self.running()?, self.seat_of(user)?);
        if game.position().has_resigned(seat) {
            Err(Refusal::Resigned)
        } else {
            Ok(seat)
        }
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.chairs.iter().flat_map(|chair| &chair.people)
    }

    /// Those who have been asked to take a seat.
    pub(super) fn guests(&self) -> impl Iterator<Item = &Person> {
        self.chairs
            .iter()
            .flat_map(|chair| &chair.offers)
            .map(|offer| &offer.guest)
            .chain(&self.invited)
    }

    /// Players and guests.
    pub fn attendees(&self) -> impl Iterator<Item = &Person> {
        self.people().chain(self.guests())
    }

    pub fn attendee(&self, user: UserId) -> Option<&Person> {
        self.attendees().find(|person| person.id == user)
    }

    /// By seat.
    pub fn names(&self) -> Vec<String> {
        (0..self.chairs.len())
            .map(|seat| self.name(Seat::at(seat)))
            .collect()
    }

    pub fn name(&self, seat: Seat) -> String {
        let chair = self.chair(seat);
        let earlier = self.chairs[..seat.index()]
            .iter()
            .filter(|chair| chair.people.is_empty())
            .count();
        match chair.computer.filter(|_| chair.people.is_empty()) {
            Some(level) if earlier == 0 => format!("Computer ({level})"),
            Some(level) => format!("Computer {} ({level})", earlier + 1),
            None if chair.people.len() > 2 => format!("Team {}", chair.people[0].name),
            None => chair
                .people
                .iter()
                .map(|person| person.name.as_str())
                .collect::<Vec<_>>()
                .join(" & "),
        }
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        let chair = self.chair(self.turn()?);
        match self.clock.state {
            _ if self.finishing => Some(Level::Strong),
            Waiting::Anyone => None,
            Waiting::StandIn => Some(STAND_IN),
            Waiting::Player | Waiting::Others => chair.computer,
        }
    }

    /// When the news should be posted. A run of computer moves is told at its end, in one message.
    pub fn news_due(&self) -> Option<Timestamp> {
        self.outbox.due().filter(|_| {
            self.computer_to_move().is_none() && !self.wants_thread && self.can_be_told()
        })
    }

    /// Settles in its new thread, or stays in the channel if there is none.
    pub fn move_in(&mut self, thread: Option<ChannelId>) {
        self.wants_thread = false;
        self.place.channel = thread.unwrap_or(self.place.channel);
        self.outbox.delivered(0);
        self.outbox.push(if thread.is_some() {
            News::InThread
        } else {
            News::NoThread
        });
    }

    /// Follows a change of name.
    pub fn greet(&mut self, who: &Person) {
        let people = self.chairs.iter_mut().flat_map(|chair| {
            chair
                .people
                .iter_mut()
                .chain(chair.entrants.iter_mut().flatten())
        });
        people
            .filter(|person| person.id == who.id)
            .for_each(|person| person.clone_from(who));
    }

    /// Makes the buttons of the last position stale. An undo is voted on with those, so it lapses too.
    pub(super) fn revise(&mut self) {
        self.revision += 1;
        self.votes
            .retain(|vote| !matches!(vote.motion, Motion::Undo(_)));
    }

    pub(super) fn enter(&mut self, stage: Stage, now: Timestamp) {
        (self.stage, self.since) = (stage, now);
        self.wind_clock(now, None);
        self.revise();
        self.votes.clear();
    }

    /// Ends a league's game from outside.
    pub fn adjourn(&mut self, now: Timestamp) {
        if self.is_open() {
            self.call_off(News::Adjourned, now);
        }
    }

    pub(super) fn call_off(&mut self, why: News, now: Timestamp) {
        self.enter(Stage::Cancelled, now);
        self.outbox.push(why);
    }
}
