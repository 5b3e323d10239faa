//! Lessons, puzzles and practice games, which are one person's own.

use jiff::civil::Date;

use super::call::{Call, Error};
use super::names;
use super::state::App;
use super::update::readable;
use crate::play::{Daily, Marks, Progress, Refusal, Student, UserId, puzzle_day};
use crate::store::{Index, StoreError, Transaction};

fn student(tx: &Transaction, user: UserId) -> Result<Student, StoreError> {
    Ok(tx.get(user)?.unwrap_or_else(|| Student::new(user)))
}

impl App {
    pub fn student(&self, call: &Call) -> Result<Student, Error> {
        self.read(call, |tx| Ok(student(tx, call.who.id)?))
    }

    pub fn study<T>(
        &self,
        call: &Call,
        change: impl FnOnce(&mut Student) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        self.request(call, |tx| {
            let mut student = student(tx, call.who.id)?;
            let result = change(&mut student)?;
            tx.put(&student)?;
            Ok(result)
        })
    }

    /// The day of the puzzle that the server has up, if it posts them.
    pub fn puzzle_day(&self, call: &Call) -> Result<Date, Error> {
        let daily = self.read(call, |tx| {
            Ok(call
                .place
                .server
                .map_or(Ok(None), |server| readable(tx.get::<Daily>(server)))?)
        })?;
        Ok(daily
            .and_then(|daily| daily.current(call.now))
            .unwrap_or(puzzle_day(call.now)))
    }

    /// A daily puzzle counts for each server in which it is solved.
    pub fn mark_puzzle(&self, call: &Call, seed: u64, progress: Progress) -> Result<Marks, Error> {
        self.request(call, |tx| {
            let mut student = student(tx, call.who.id)?;
            let marks = student.mark(seed, progress)?;
            if progress == Progress::Solved
                && let Some(server) = call.place.server
                && let Some(day) = student.solve_in(seed, server)
                && let Some(mut daily) = readable(tx.get::<Daily>(server))?
            {
                daily.note_solved(day, call.who.id);
                names::remember(tx, call)?;
                tx.put(&daily)?;
            }
            tx.put(&student)?;
            Ok(marks)
        })
    }

    /// Whether the caller is at their first table, and has had no lesson.
    pub fn is_newcomer(&self, call: &Call) -> Result<bool, Error> {
        self.read(call, |tx| {
            let tables = tx.newest(Index::Named(call.who.id), 2)?.len();
            Ok(tables == 1 && readable(tx.get::<Student>(call.who.id))?.is_none())
        })
    }
}
