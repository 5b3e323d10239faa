//! From one round to the next.

use super::season::{Fixture, League, LeagueEvent, Round, Stage};
use crate::island::Island;
use crate::play::table::{Event, Lobby, Origin, Seats, Table};
use crate::play::{Circumstances, IslandOrder, Refusal, Settings, TableId};

/// With its first events.
type NewTable = (Table, Vec<Event>);

impl League {
    fn has_too_few(&self) -> bool {
        self.rounds.is_empty() && self.entrants.len() < Self::FEWEST
    }

    /// One for each table of the next round, so that no game tells anything about another.
    pub fn island_orders(&self) -> Vec<IslandOrder> {
        let pairing = (!self.has_too_few()).then(|| self.next_pairing()).flatten();
        let players = self.settings.players.min(self.entrants.len());
        let order = |table: usize| {
            let seed = self.settings.seed_or(self.random(usize::MAX - table));
            self.settings.island_order(players, seed)
        };
        (0..pairing.map_or(0, |pairing| pairing.tables.len()))
            .map(order)
            .collect()
    }

    /// Begins the next round on the `islands` that it has ordered and returns its tables, or ends the season.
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
        let Some(pairing) = self.next_pairing() else {
            self.enter(Stage::Finished, now);
            return Ok((ended, Vec::new()));
        };
        let (mut games, mut tables) = (Vec::new(), Vec::new());
        for (number, (entrants, island)) in pairing.tables.into_iter().zip(islands).enumerate() {
            let id = TableId(self.random(number));
            let mut seats = Seats::default();
            for &entrant in &entrants {
                seats.add(vec![self.entrants[entrant].user], None);
            }
            let settings = Settings {
                players: entrants.len(),
                ..self.settings.clone()
            };
            let lobby = Lobby::new(seats, Some(island.map), now);
            tables.push(Table::new(
                id,
                Origin::League(self.id),
                settings,
                island.seed,
                lobby,
                circumstances,
            )?);
            games.push(Fixture {
                table: id,
                seats: entrants,
                result: None,
            });
        }
        self.rounds.push(Round {
            games,
            byes: pairing.byes,
        });
        Ok((LeagueEvent::Round, tables))
    }
}
