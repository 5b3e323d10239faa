use jiff::Timestamp;

use super::claims::Claim;
use super::{App, Notice, Thought};
use crate::play::{Table, TableId};
use crate::store::{Queue, Seen, StoreError, Transaction};

/// The most posts under way at once.
const POSTS: usize = 64;
/// The most quick chores of a kind in one tick, so that commands get their turn at the store.
const CHORES: usize = 100;

/// Slow work for the front end to carry out.
pub enum Job {
    Post(Notice),
    Think(Thought),
}

impl App {
    /// Does the quick work that is due, and hands out the slow.
    pub fn tick(&self, now: Timestamp) -> Result<Vec<Job>, StoreError> {
        self.store.transact(|tx| {
            for request in tx.due(Queue::Seen, now, CHORES)? {
                tx.remove::<Seen>(request)?;
            }
            let posts = self.claim_due(tx, Queue::Post, now, POSTS)?;
            let thoughts = self.claim_due(tx, Queue::Think, now, self.minds.threads())?;
            let posts = posts.into_iter().map(|(table, claim)| Job::Post(Notice::new(table, claim)));
            Ok(posts.chain(thoughts.into_iter().map(|(table, _claim)| Job::Think(Thought { table, _claim }))).collect())
        })
    }

    fn claim_due(
        &self,
        tx: &mut Transaction,
        queue: Queue,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<(Table, Claim)>, StoreError> {
        let room = most.saturating_sub(self.claims.count(queue));
        let claims = tx.due(queue, now, most)?.into_iter().filter_map(|id| Some((id, self.claims.take(queue, id)?)));
        let mut claimed = Vec::new();
        for (id, claim) in claims.take(room) {
            claimed.extend(tx.get(TableId(id))?.map(|table| (table, claim)));
        }
        Ok(claimed)
    }
}
