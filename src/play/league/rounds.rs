//! From one round to the next.

use super::season::{Fixture, League, LeagueEvent, Round, Stage};
use crate::island::Island;
use crate::play::table::{Event, Lobby, Origin, Seats, Table};
use crate::play::{Circumstances, IslandOrder, Refusal, Settings, TableId};

/// With its first events.
type NewTable = (Table, Vec<Event>);

impl League {
    /// The next round's island.
    pub fn island_order(&self) -> IslandOrder {
        let players = self.settings.players.min(self.entrants.len()).max(2);
        self.settings
            .island_order(players, self.settings.seed_or(self.random(usize::MAX)))
    }

    /// Begins the next round on `island` and returns its tables, or ends the season.
    pub fn advance(
        &mut self,
        island: &Island,
        circumstances: &Circumstances,
    ) -> Result<(LeagueEvent, Vec<NewTable>), Refusal> {
        let (now, ended) = (circumstances.now, LeagueEvent::Ended { by: None });
        if self.stage == Stage::SignUp {
            if self.entrants.len() < Self::FEWEST {
                self.enter(Stage::Cancelled, now);
                return Ok((ended, Vec::new()));
            }
            self.enter(Stage::Running, now);
        }
        let Some(pairing) = self.next_pairing() else {
            self.enter(Stage::Finished, now);
            return Ok((ended, Vec::new()));
        };
        let (mut games, mut tables) = (Vec::new(), Vec::new());
        for (number, entrants) in pairing.tables.into_iter().enumerate() {
            let id = TableId(self.random(number));
            let mut seats = Seats::default();
            for &entrant in &entrants {
                seats.add(vec![self.entrants[entrant].user], None);
            }
            let settings = Settings {
                players: entrants.len(),
                ..self.settings.clone()
            };
            let lobby = Lobby::new(seats, Some(island.map.clone()), now);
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
