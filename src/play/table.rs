use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::votes::Vote;
use super::{Level, News, Outbox, Person, Place, Refusal, Settings, TableId, UserId};
use crate::formats::Embedded;
use crate::rules::{Game, Seat};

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
    pub turn_began: Timestamp,
    pub(super) votes: Vec<Vote>,
    pub outbox: Outbox<News>,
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

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub people: Vec<Person>,
    pub computer: Option<Level>,
}

impl Chair {
    pub fn of(person: Person) -> Self {
        Self { people: vec![person], computer: None }
    }

    pub fn of_computer(level: Level) -> Self {
        Self { people: Vec::new(), computer: Some(level) }
    }

    pub fn seats(&self, user: UserId) -> bool {
        self.people.iter().any(|person| person.id == user)
    }
}

impl Table {
    pub fn is_open(&self) -> bool {
        !matches!(self.stage, Stage::Finished | Stage::Cancelled)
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
        self.chairs.iter().position(|chair| chair.seats(user)).map(Seat::at).ok_or(Refusal::NotSeated)
    }

    /// The seat of someone who is still in the running game.
    pub fn playing_seat(&self, user: UserId) -> Result<Seat, Refusal> {
        let (game, seat) = (self.running()?, self.seat_of(user)?);
        if game.position().has_resigned(seat) { Err(Refusal::Resigned) } else { Ok(seat) }
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.chairs.iter().flat_map(|chair| &chair.people)
    }

    /// By seat.
    pub fn names(&self) -> Vec<String> {
        (0..self.chairs.len()).map(|seat| self.name(Seat::at(seat))).collect()
    }

    pub fn name(&self, seat: Seat) -> String {
        let chair = self.chair(seat);
        let earlier = self.chairs[..seat.index()].iter().filter(|chair| chair.people.is_empty()).count();
        match chair.computer.filter(|_| chair.people.is_empty()) {
            Some(level) if earlier == 0 => format!("Computer ({level})"),
            Some(level) => format!("Computer {} ({level})", earlier + 1),
            None => chair.people.iter().map(|person| person.name.as_str()).collect::<Vec<_>>().join(" & "),
        }
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.chair(self.turn()?).computer
    }

    /// When the news should be posted. A run of computer moves is told at its end, in one message.
    pub fn news_due(&self) -> Option<Timestamp> {
        self.outbox.due().filter(|_| self.computer_to_move().is_none())
    }

    /// Follows a change of name.
    pub fn greet(&mut self, who: &Person) {
        let people = self.chairs.iter_mut().flat_map(|chair| &mut chair.people);
        people.filter(|person| person.id == who.id).for_each(|person| person.clone_from(who));
    }

    pub(super) fn enter(&mut self, stage: Stage, now: Timestamp) {
        (self.stage, self.since, self.turn_began) = (stage, now, now);
        self.revision += 1;
        self.votes.clear();
    }

    pub(super) fn call_off(&mut self, now: Timestamp) {
        self.enter(Stage::Cancelled, now);
        self.outbox.push(News::Cancelled);
    }
}
