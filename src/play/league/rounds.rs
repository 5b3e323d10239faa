//! Beginning the games that are next.

use super::season::{Fixture, League, LeagueEvent, Stage};
use crate::island::Island;
use crate::play::table::{Event, Lobby, Origin, Phase, Seats, Table};
use crate::play::{Circumstances, IslandOrder, Refusal, Settings, TableId};

/// With its first events.
type NewTable = (Table, Vec<Event>);

impl League {
    fn has_too_few(&self) -> bool {
        self.rounds.is_empty() && self.entrants.len() < Self::FEWEST
    }

    /// One for each of the next games, so that no game tells anything about another.
    pub fn island_orders(&self) -> Vec<IslandOrder> {
        let count = if self.has_too_few() {
            0
        } else {
            self.clone().take_next_games().len()
        };
        let begun = self.fixtures().count();
        let players = self.settings.players.min(self.entrants.len());
        let order = |table: usize| {
            let seed = self.settings.seed_or(self.random(usize::MAX / 2 + table));
            self.settings.island_order(players, seed)
        };
        (begun..begun + count).map(order).collect()
    }

    /// Begins the next games on the `islands` that it has ordered and returns its tables, or ends the season.
    pub fn advance(
        &mut self,
        islands: Vec<Island>,
        circumstances: &Circumstances,
    ) -> Result<(LeagueEvent, Vec<NewTable>), Refusal> {
        let now = circumstances.now;
        let ended = LeagueEvent::Ended { by: None };
        if self.has_too_few() {
            self.enter(Stage::Cancelled, now);
            return Ok((ended, Vec::new()));
        }
        if self.stage == Stage::SignUp {
            self.enter(Stage::Running, now);
        }
        let games = self.take_next_games();
        if games.is_empty() && self.unfinished().next().is_none() {
            self.enter(Stage::Finished, now);
            return Ok((ended, Vec::new()));
        }
        let mut tables = Vec::new();
        for (game, island) in games.into_iter().zip(islands) {
            let id = TableId(self.random(self.fixtures().count()));
            let mut seats = Seats::default();
            for &entrant in &game.seats {
                seats.add(vec![self.entrants[entrant].user], None);
            }
            let settings = Settings {
                players: game.seats.len(),
                ..self.settings.clone()
            };
            let lobby = Phase::Lobby(Lobby::new(seats, Some(island.map), now));
            tables.push(Table::new(
                id,
                Origin::League(self.id),
                settings,
                island.seed,
                lobby,
                circumstances,
            )?);
            self.rounds[game.round].games.push(Fixture {
                table: id,
                seats: game.seats,
                result: None,
            });
        }
        Ok((LeagueEvent::Round, tables))
    }
}
