//! A season of games that runs by itself.

mod pairing;
mod standings;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Chair, DAY, IslandOrder, LeagueId, Outbox, Person, Place, Refusal, Settings, Stage, Table,
    TableId, UserId,
};
use crate::island::Size;
use crate::rules::Map;
pub use standings::Standing;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct League {
    pub id: LeagueId,
    pub place: Place,
    pub name: String,
    pub organiser: Person,
    /// Of every game. `players` is the size of a full table.
    pub settings: Settings,
    seed: u64,
    /// Its lobby is the sign-up.
    pub stage: Stage,
    pub since: Timestamp,
    /// In the order of signing up.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    pub outbox: Outbox<LeagueNews>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub person: Person,
    pub withdrawn: bool,
}

/// Entrants go by their index.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub games: Vec<Fixture>,
    pub byes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub table: TableId,
    pub seats: Vec<usize>,
    /// As [`Table::merits`], once it is over.
    pub result: Option<Vec<Option<usize>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeagueNews {
    Opened,
    Round,
    Withdrew(usize),
    Ended,
}

/// How the organiser ends a stuck game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// By the posts held now.
    #[default]
    Board,
    /// The named player wins.
    Win,
    /// Nobody scores.
    Void,
}

impl League {
    pub const FEWEST: usize = 3;
    pub const MOST: usize = 64;

    pub fn open(
        id: LeagueId,
        place: Place,
        name: &str,
        organiser: Person,
        settings: Settings,
        seed: u64,
        now: Timestamp,
    ) -> Self {
        let (name, mut outbox) = (name.trim().chars().take(40).collect(), Outbox::default());
        outbox.push(LeagueNews::Opened);
        Self {
            id,
            place,
            name,
            organiser,
            settings,
            seed,
            stage: Stage::Lobby,
            since: now,
            entrants: Vec::new(),
            rounds: Vec::new(),
            outbox,
        }
    }

    pub fn is_open(&self) -> bool {
        self.stage.is_open()
    }

    pub fn named(&self) -> impl Iterator<Item = &Person> {
        self.entrants
            .iter()
            .map(|entrant| &entrant.person)
            .chain([&self.organiser])
            .filter(|person| person.is_somebody())
    }

    fn index_of(&self, user: UserId) -> Result<usize, Refusal> {
        self.entrants
            .iter()
            .position(|entrant| entrant.person.id == user && !entrant.withdrawn)
            .ok_or(Refusal::NotInLeague)
    }

    fn signing_up(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Lobby {
            Ok(())
        } else {
            Err(Refusal::SignUpClosed)
        }
    }

    pub fn check_authority(&self, user: UserId, manager: bool) -> Result<(), Refusal> {
        if manager || user == self.organiser.id {
            Ok(())
        } else {
            Err(Refusal::NotOrganiser(self.organiser.clone()))
        }
    }

    pub fn join(&mut self, who: &Person, now: Timestamp) -> Result<(), Refusal> {
        self.signing_up()?;
        if self.index_of(who.id).is_ok() {
            return Err(Refusal::AlreadySignedUp);
        }
        self.entrants.push(Entrant {
            person: who.clone(),
            withdrawn: false,
        });
        if self.entrants.len() == Self::MOST {
            self.start(now)
        } else {
            Ok(())
        }
    }

    /// Returns the game that they leave unfinished, if any.
    pub fn withdraw(&mut self, user: UserId) -> Result<Option<TableId>, Refusal> {
        let (index, table) = (self.index_of(user)?, self.table_of(user).ok());
        if self.stage == Stage::Lobby {
            self.entrants.remove(index);
        } else {
            self.entrants[index].withdrawn = true;
            self.outbox.push(LeagueNews::Withdrew(index));
        }
        Ok(table)
    }

    pub fn start(&mut self, now: Timestamp) -> Result<(), Refusal> {
        self.signing_up()?;
        if self.entrants.len() < Self::FEWEST {
            return Err(Refusal::SmallField);
        }
        (self.stage, self.since) = (Stage::Running, now);
        Ok(())
    }

    pub fn end(&mut self, stage: Stage, now: Timestamp) {
        (self.stage, self.since) = (stage, now);
        self.outbox.push(LeagueNews::Ended);
    }

    /// The games of this round that have no result yet.
    pub fn unfinished(&self) -> impl Iterator<Item = &Fixture> {
        self.rounds
            .last()
            .into_iter()
            .flat_map(|round| &round.games)
            .filter(|game| game.result.is_none())
    }

    pub fn table_of(&self, user: UserId) -> Result<TableId, Refusal> {
        let seats = |game: &&Fixture| {
            game.seats
                .iter()
                .any(|&seat| self.entrants[seat].person.id == user)
        };
        self.unfinished()
            .find(seats)
            .map(|game| game.table)
            .ok_or(Refusal::NoLeagueGame)
    }

    /// Only a game's first result counts.
    pub fn report(&mut self, table: TableId, merits: impl Fn(usize) -> Option<usize>) {
        let games = self
            .rounds
            .last_mut()
            .into_iter()
            .flat_map(|round| &mut round.games);
        for game in games.filter(|game| game.table == table && game.result.is_none()) {
            game.result = Some((0..game.seats.len()).map(&merits).collect());
        }
    }

    /// Ends the game of `user` by a verdict, given how it stands.
    pub fn settle(
        &mut self,
        user: UserId,
        verdict: Verdict,
        merits: &[Option<usize>],
    ) -> Result<(), Refusal> {
        let table = self.table_of(user)?;
        let own = self.unfinished().find_map(|game| {
            game.seats
                .iter()
                .position(|&seat| self.entrants[seat].person.id == user)
        });
        self.report(table, |seat| match verdict {
            Verdict::Board => merits.get(seat).copied().flatten(),
            Verdict::Win => {
                (Some(seat) == own).then(|| merits.get(seat).copied().flatten().unwrap_or(0))
            }
            Verdict::Void => None,
        });
        Ok(())
    }

    /// When [`Self::advance`] has work: sign-up closes after a week, and a round follows the last game.
    pub fn due(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Lobby => Some(self.since + DAY * 7),
            Stage::Running if self.unfinished().next().is_none() => Some(self.since),
            _ => None,
        }
    }

    fn luck(&self, purpose: usize) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.id, self.seed, self.rounds.len(), purpose).hash(&mut hasher);
        hasher.finish() >> 1
    }

    /// The next round's island.
    pub fn island_order(&self) -> IslandOrder {
        let players = self.settings.players.min(self.entrants.len()).max(2);
        IslandOrder {
            size: self.settings.size.unwrap_or(Size::for_players(players)),
            players,
            seed: self.luck(usize::MAX) % 1_000_000_000,
        }
    }

    /// Begins the next round on `island` and returns its tables, or ends the season.
    pub fn advance(&mut self, island: &Map, now: Timestamp) -> Result<Vec<Table>, Refusal> {
        if self.stage == Stage::Lobby && self.start(now).is_err() {
            self.end(Stage::Cancelled, now);
            return Ok(Vec::new());
        }
        let Some((seatings, byes)) = self.next_pairing() else {
            self.end(Stage::Finished, now);
            return Ok(Vec::new());
        };
        let games: Vec<Fixture> = (0..)
            .zip(seatings)
            .map(|(number, seats)| Fixture {
                table: TableId(self.luck(number)),
                seats,
                result: None,
            })
            .collect();
        let tables = games
            .iter()
            .map(|game| self.table(game, island, now))
            .collect::<Result<_, _>>()?;
        self.rounds.push(Round { games, byes });
        self.outbox.push(LeagueNews::Round);
        Ok(tables)
    }

    fn table(&self, game: &Fixture, island: &Map, now: Timestamp) -> Result<Table, Refusal> {
        let settings = Settings {
            players: game.seats.len(),
            ..self.settings.clone()
        };
        let mut table = Table::open(
            game.table,
            self.place,
            self.organiser.clone(),
            settings,
            self.island_order().seed,
            now,
        )?;
        table.chairs = game
            .seats
            .iter()
            .map(|&seat| Chair::of(self.entrants[seat].person.clone()))
            .collect();
        (table.league, table.wants_thread) = (Some(self.id), true);
        // Its clock starts with its first message.
        table.set_reachable(false, now);
        table.begin(island.clone(), now)?;
        Ok(table)
    }
}
