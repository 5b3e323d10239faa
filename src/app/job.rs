//! Background work, as a chain of steps. A feature makes them, and one driver carries them out.
//!
//! A job holds a claim. Dropping it at any step leaves the work to the next tick.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::Timestamp;

use super::delivery::outgoing::{Outgoing, SendResult};
use super::error::Error;
use super::isolation::isolated;
use super::state::App;
use super::work::claims::Claim;
use super::work::lanes::Lane;
use crate::play::access::{Access, Room};
use crate::play::{Shard, UserId};
use crate::store::{Queue, Record, StoreError, Transaction};

pub enum Job {
    Send(Box<Outgoing>, Box<dyn FnOnce(SendResult) -> Job + Send>),
    Compute(Lane, Work),
    /// Asks Discord what it takes to tell whether these people can see the room.
    LookUp(Vec<UserId>, Room, Box<dyn FnOnce(Access) -> Job + Send>),
    Save(Save),
    /// A deadline waits for this shard to show life.
    Heartbeat(Shard),
}

pub type Work = Box<dyn FnOnce() -> Job + Send>;
pub type Save = Box<dyn FnOnce(&App, Timestamp) -> Result<(), StoreError> + Send>;

impl Job {
    pub fn send(
        outgoing: Outgoing,
        then: impl FnOnce(SendResult) -> Self + Send + 'static,
    ) -> Self {
        Self::Send(Box::new(outgoing), Box::new(then))
    }

    pub fn look_up(
        users: Vec<UserId>,
        room: Room,
        then: impl FnOnce(Access) -> Self + Send + 'static,
    ) -> Self {
        Self::LookUp(users, room, Box::new(then))
    }

    /// `work` takes no lock, so it can run at a low priority. `then` gets `None` if it panicked.
    pub fn compute<T>(
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(Option<T>) -> Self + Send + 'static,
    ) -> Self {
        Self::Compute(
            lane,
            Box::new(|| then(catch_unwind(AssertUnwindSafe(work)).ok())),
        )
    }

    /// Changes one record in isolation, and then gives up the `claim`.
    pub fn save<R: Record<Id: Send>>(
        claim: Claim,
        id: R::Id,
        change: impl FnOnce(&mut Transaction, R, Timestamp) -> Result<(), Error> + Send + 'static,
    ) -> Self {
        Self::Save(Box::new(move |app, now| {
            let _claim = claim;
            app.store
                .transact(|tx| isolated(tx, id, |tx, record| change(tx, record, now)).map(drop))
        }))
    }
}

/// One round of looking for work that is due.
pub struct Tick<'a, 't> {
    pub tx: &'a mut Transaction<'t>,
    pub app: &'a App,
    pub now: Timestamp,
    pub jobs: Vec<Job>,
}

impl Tick<'_, '_> {
    /// The most requests of a kind under way at once.
    pub const REQUESTS: usize = 64;
    /// So few edits and puzzles can be ahead of a turn in the queue for the global rate limit.
    pub const UNHURRIED: usize = 4;

    /// Makes a job for each record that is due and not under way, until `most` are.
    pub fn each_due<R: Record<Id: From<u64>>>(
        &mut self,
        queue: Queue,
        most: usize,

        job: impl Fn(&mut Transaction, R, Claim) -> Result<Option<Job>, Error>,
    ) -> Result<(), StoreError> {
        let claims = &self.app.claims;
        let until = if queue.is_timed() {
            self.now
        } else {
            Timestamp::MAX
        };
        let room = most.saturating_sub(claims.count(queue));
        let due = self.tx.due(queue, until, most)?.into_iter();
        for (number, claim) in due
            .filter_map(|number| Some((number, claims.take(queue, number)?)))
            .take(room)
        {
            let made = isolated(self.tx, number.into(), |tx, record| job(tx, record, claim))?;
            self.jobs.extend(made.flatten());
        }
        Ok(())
    }
}
