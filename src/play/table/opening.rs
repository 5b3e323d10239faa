//! Making tables. Each comes with its first events.

use jiff::Timestamp;

use super::action::Action;
use super::event::Event;
use super::lobby::Lobby;
use super::machine::Table;
use super::phase::Phase;
use super::running::{Before, Running};
use super::seats::{Computer, Offer, SUBSTITUTE, Seats, Swap};
use super::step::{Origin, Retry};
use crate::computer::Level;
use crate::play::{Circumstances, Order, Refusal, Settings, TableId, UserId};
use crate::rules::{Game, Seat};

const RULES_VERSION: u8 = 1;

impl Table {
    pub fn open(
        id: TableId,
        host: UserId,
        settings: Settings,
        seed: u64,
        circumstances: &Circumstances,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        settings.check(settings.players)?;
        let mut seats = Seats::default();
        seats.add(vec![host], None);
        let lobby = Phase::Lobby(Lobby::new(seats, None, circumstances.now));
        let (table, events) = Self::new(id, Origin::Opened, settings, seed, lobby, circumstances)?;
        Ok((table, [vec![Event::Opened { by: host }], events].concat()))
    }

    /// For two who have agreed to it beforehand. It starts as soon as it has its island.
    pub fn paired(
        id: TableId,
        players: [UserId; 2],
        settings: Settings,
        seed: u64,
        circumstances: &Circumstances,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let mut seats = Seats::default();
        for player in players {
            seats.add(vec![player], None);
        }
        let lobby = Phase::Lobby(Lobby::new(seats, None, circumstances.now));
        Self::new(id, Origin::Paired, settings, seed, lobby, circumstances)
    }

    /// A lobby with the same people, each one seat earlier, in which the others have yet to accept.
    /// Unless told, it has a new island, or the same if that was somebody's own map.
    pub fn rematch(
        &self,
        id: TableId,
        (by, own_level): (UserId, Level),
        same_island: Option<bool>,
        random: u64,
        circumstances: &Circumstances,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        self.seats().seat_of(by)?;
        let game = self
            .game()
            .filter(|_| !self.is_open())
            .ok_or(Refusal::StillRunning)?;
        let same = same_island.unwrap_or(self.settings.map.is_some());
        let mut settings = Settings {
            players: game.setup().players,
            order: Order::Joined,
            seed: (same && self.settings.map.is_none()).then_some(self.seed),
            // Whoever asked for ratings on a new island has not asked for them on a known one.
            rated: (self.settings.rated)
                .filter(|&rated| !(rated && same && self.settings.has_new_island())),
            map: self.settings.map.clone().filter(|_| same),
            evenings: self
                .settings
                .evenings
                .iter()
                .filter(|_| same)
                .cloned()
                .collect(),
            swap: Some(self.seats().swap != Swap::Off),
            ..self.settings.clone()
        };
        let mut seats = Seats::default();
        for old in &self.seats().chairs {
            let people: Vec<UserId> = old
                .people
                .iter()
                .copied()
                .filter(|user| user.is_known())
                .collect();
            if people.is_empty() {
                let level = if old.is_auto {
                    own_level
                } else {
                    old.computer.unwrap_or(SUBSTITUTE)
                };
                seats.add_computer(Computer {
                    level,
                    is_auto: old.is_auto,
                });
                continue;
            }
            let chair = seats.add(people.clone(), None);
            if !people.contains(&by) {
                for guest in people {
                    seats.invite(guest, Offer::Rematch { chair })?;
                }
            }
        }
        // A swap has done that already: whoever landed first has the second seat.
        if self.seats().swap != Swap::Taken {
            seats.chairs.rotate_left(1);
        }
        let seed = if same {
            self.seed
        } else {
            settings.seed_or(random)
        };
        let lobby = Lobby::new(seats, same.then(|| game.map().clone()), circumstances.now);
        // Whoever had it may have left, and the island may be smaller.
        if lobby.check_start(&settings).is_err() {
            settings.head_start = None;
        }
        let (table, events) = Self::new(
            id,
            Origin::Rematch(self.id),
            settings,
            seed,
            Phase::Lobby(lobby),
            circumstances,
        )?;
        Ok((table, [vec![Event::Rematch { by }], events].concat()))
    }

    /// Goes on from `game`, with the computer in every seat but that of the `player`. It has no clock.
    pub fn practice(
        id: TableId,
        game: Game,
        (player, seat): (UserId, Seat),
        computer: Computer,
        retry: Option<Retry>,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let setup = game.setup();
        let mut seats = Seats::default();
        for other in game.position().seats() {
            if other == seat {
                seats.add(vec![player], None);
            } else {
                seats.add_computer(computer);
            }
        }
        seats.seat_of(player)?;
        seats.update_entrants(true);
        let settings = Settings {
            players: setup.players,
            cards: setup.cards,
            markers: setup.markers,
            ties: Some(setup.ties),
            order: Order::Joined,
            pace: None,
            rated: Some(false),
            ..Settings::default()
        };
        let running = Running {
            before: vec![Before::default(); game.turns().len()],
            ..Running::new(seats, game, false, now)
        };
        let circumstances = Circumstances {
            now,
            ..Circumstances::default()
        };
        let phase = Phase::Running(running);
        Ok(Self::new(
            id,
            Origin::Practice(retry),
            settings,
            id.0,
            phase,
            &circumstances,
        )?
        .0)
    }

    /// Starts at once if it is a lobby that is full and has its island.
    pub(in crate::play) fn new(
        id: TableId,
        origin: Origin,
        settings: Settings,
        seed: u64,
        phase: Phase,
        circumstances: &Circumstances,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let mut table = Self {
            id,
            rules: RULES_VERSION,
            settings,
            changes: 0,
            seed,
            origin,
            phase,
            since: circumstances.now,
        };
        let mut events = table.step(Action::Refresh, circumstances)?;
        events.extend(table.calls(&[]));
        Ok((table, events))
    }
}
