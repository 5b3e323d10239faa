//! The records of lessons and puzzles.

use super::form::{DecodeError, Stored};
use super::index::{Index, Queue};
use super::record::{Record, keyed};
use super::records::ensure;
use crate::play::{Daily, ServerId, Student, UserId};

impl Record for Student {
    keyed!("r/student/", user: UserId);

    fn check(&self) -> Result<(), DecodeError> {
        for attempt in &self.attempts {
            let game = &attempt.puzzle.game;
            let solution = &attempt.puzzle.solution;
            ensure(
                solution
                    .first()
                    .is_some_and(|key| game.legal_moves().contains(key)),
                "a puzzle has no solution",
            )?;
        }
        Ok(())
    }
}

impl Record for Daily {
    keyed!("r/daily/", server: ServerId, in server);

    fn indexes(&self) -> Vec<String> {
        let solvers = self
            .users()
            .into_iter()
            .map(|user| Index::SolvedIn(user).ranked(0, self.server.0));
        let due = self
            .outdated()
            .map_or(self.due, |_| self.retry.unwrap_or_default());
        solvers
            .chain([Index::Due(Queue::Daily).entry(due, self.server.0)])
            .collect()
    }
}
