//! Which games begin next. A round robin is paired whole at its start, and nobody waits for a round.

use super::season::{Fixture, League, Pending, Round};
use crate::play::TableId;

impl League {
    /// `None` if it goes round by round.
    pub fn games_at_once(&self) -> Option<usize> {
        self.at_once.filter(|_| !self.is_swiss())
    }

    /// The season as it would be played round by round. A bye is only a wait, so there are none.
    fn plan(&self) -> Vec<Pending> {
        let mut season = self.clone();
        let mut plan = Vec::new();
        while let Some(pairing) = season.next_pairing() {
            let round = season.rounds.len();
            let fixture = |seats: &Vec<usize>| Fixture {
                table: TableId::default(),
                seats: seats.clone(),
                result: None,
            };
            season.rounds.push(Round {
                games: pairing.tables.iter().map(fixture).collect(),
                byes: pairing.byes,
            });
            plan.extend(
                pairing
                    .tables
                    .into_iter()
                    .map(|seats| Pending { round, seats }),
            );
        }
        plan
    }

    /// Those whose players all have room, the earliest first.
    pub(super) fn startable(&self, schedule: &[Pending]) -> Vec<Pending> {
        let mut busy = Vec::from_iter(self.unfinished().flat_map(|game| game.seats.clone()));
        let mut startable = Vec::new();
        for game in schedule {
            let has_room = |entrant: &usize| {
                Some(busy.iter().filter(|other| *other == entrant).count()) < self.at_once
            };
            if game.seats.iter().all(has_room) {
                busy.extend(&game.seats);
                startable.push(game.clone());
            }
        }
        startable
    }

    /// Returns the games to begin, for which it makes the rounds.
    pub(super) fn take_next_games(&mut self) -> Vec<Pending> {
        if self.games_at_once().is_none() {
            let Some(pairing) = self.next_pairing() else {
                return Vec::new();
            };
            let round = self.rounds.len();
            self.rounds.push(Round {
                games: Vec::new(),
                byes: pairing.byes,
            });
            return pairing
                .tables
                .into_iter()
                .map(|seats| Pending { round, seats })
                .collect();
        }
        if self.rounds.is_empty() {
            self.schedule = self.plan();
            self.rounds.resize(
                self.schedule.last().map_or(0, |last| last.round + 1),
                Round::default(),
            );
        }
        let games = self.startable(&self.schedule);
        self.schedule.retain(|game| !games.contains(game));
        games
    }

    /// Whoever was to meet them alone has a bye in place of that game.
    pub(super) fn withdraw(&mut self, entrant: usize) {
        self.entrants[entrant].withdrawn = true;
        for game in &mut self.schedule {
            game.seats.retain(|&other| other != entrant);
        }
        for game in self.schedule.extract_if(.., |game| game.seats.len() < 2) {
            self.rounds[game.round].byes.extend(game.seats);
        }
    }
}
