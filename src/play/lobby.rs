use jiff::Timestamp;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::{
    Chair, Level, News, Order, Outbox, Person, Place, Refusal, Settings, Stage, Table, TableId,
    UserId,
};
use crate::formats::Embedded;
use crate::island::Size;
use crate::rules::{Game, Map};

const RULES_VERSION: u8 = 1;

/// The island that a table needs in order to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IslandOrder {
    pub size: Size,
    pub players: usize,
    pub seed: u64,
}

impl Table {
    /// A lobby with `host` in the first chair. `luck` stands in for a seed that was not chosen.
    pub fn open(
        id: TableId,
        place: Place,
        host: Person,
        settings: Settings,
        luck: u64,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        if let Some(Embedded(map)) = &settings.map {
            settings
                .setup(settings.players)
                .check(map)
                .map_err(Refusal::Setup)?;
        }
        let mut outbox = Outbox::default();
        outbox.push(News::Opened);
        let mut table = Self {
            id,
            place,
            rules: RULES_VERSION,
            // Short enough to pass on.
            seed: settings.seed.unwrap_or(luck % 1_000_000_000),
            settings,
            stage: Stage::Lobby,
            since: now,
            chairs: vec![Chair::of(host)],
            invited: None,
            record: None,
            revision: 0,
            moved: now,
            clock: Default::default(),
            seconds_left: Vec::new(),
            finishing: false,
            wants_thread: false,
            parked: None,
            rated: false,
            changes: None,
            league: None,
            rematch_of: None,
            island: None,
            letters: Outbox::default(),
            votes: Vec::new(),
            outbox,
        };
        table.wind_clock(now, None);
        Ok(table)
    }

    pub(super) fn lobby(&self) -> Result<(), Refusal> {
        match self.stage {
            _ if self.awaits_rematch() => Err(Refusal::AwaitingRematch),
            Stage::Lobby => Ok(()),
            Stage::Starting | Stage::Running => Err(Refusal::AlreadyStarted),
            Stage::Finished | Stage::Cancelled => Err(Refusal::Over),
        }
    }

    /// Keeps a seat for `guest` until they join or decline.
    pub fn reserve(&mut self, guest: Person) -> Result<(), Refusal> {
        if self.seat_of(guest.id).is_ok() {
            return Err(Refusal::GuestIsSeated(guest));
        }
        self.invited = Some(guest);
        Ok(())
    }

    pub(super) fn sit_down(&mut self, who: &Person) -> Result<(), Refusal> {
        self.lobby()?;
        if self.seat_of(who.id).is_ok() {
            return Err(Refusal::AlreadySeated);
        }
        self.invited.take_if(|guest| guest.id == who.id);
        self.add_chair(Chair::of(who.clone()), News::Joined(who.clone()))
    }

    pub fn add_computer(&mut self, user: UserId, level: Level) -> Result<(), Refusal> {
        self.lobby()?;
        self.seat_of(user)?;
        self.add_chair(Chair::of_computer(level), News::ComputerJoined(level))
    }

    fn add_chair(&mut self, chair: Chair, news: News) -> Result<(), Refusal> {
        let last = self.chairs.len() + 1 >= self.settings.players;
        if let Some(guest) = self.invited.as_ref().filter(|_| last) {
            return Err(Refusal::SeatReserved(guest.clone()));
        }
        self.chairs.push(chair);
        self.outbox.push(news);
        if last {
            self.stage = Stage::Starting;
        }
        Ok(())
    }

    /// Closes the lobby with those who are there.
    pub fn start(&mut self, user: UserId) -> Result<(), Refusal> {
        self.lobby()?;
        self.seat_of(user)?;
        if self.chairs.len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        self.stage = Stage::Starting;
        Ok(())
    }

    pub fn island_order(&self) -> IslandOrder {
        let players = self.chairs.len();
        IslandOrder {
            size: self.settings.size.unwrap_or(Size::for_players(players)),
            players,
            seed: self.seed,
        }
    }

    /// Seats the players of a starting table on `map`.
    pub fn begin(&mut self, map: Map, now: Timestamp) -> Result<(), Refusal> {
        let game =
            Game::new(map, self.settings.setup(self.chairs.len())).map_err(Refusal::Setup)?;
        if self.settings.order == Order::Random {
            self.chairs
                .shuffle(&mut Pcg64Mcg::seed_from_u64(self.seed ^ self.id.0));
        }
        (self.rated, self.island) = (self.is_rated(), None);
        self.record = Some(Embedded(game));
        self.invited = None;
        self.enter(Stage::Running, now);
        self.outbox.push(News::Started);
        Ok(())
    }
}
