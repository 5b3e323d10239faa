//! Which work is under way. This lives in memory on purpose: after a crash, none is.

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::store::Queue;

#[derive(Clone, Default)]
pub struct Claims(Arc<Shared>);

#[derive(Default)]
struct Shared {
    held: Mutex<HashSet<(Queue, u64)>>,
    released: Notify,
    wake: Notify,
}

/// The sole right to one piece of work, until dropped.
pub struct Claim {
    claims: Claims,
    work: (Queue, u64),
}

impl Claims {
    pub fn take(&self, queue: Queue, id: u64) -> Option<Claim> {
        let free = self.0.held.lock().insert((queue, id));
        free.then(|| Claim {
            claims: self.clone(),
            work: (queue, id),
        })
    }

    pub fn count(&self, queue: Queue) -> usize {
        self.0
            .held
            .lock()
            .iter()
            .filter(|work| work.0 == queue)
            .count()
    }

    pub async fn released(&self, queue: Queue, id: u64) {
        loop {
            let released = self.0.released.notified();
            if !self.0.held.lock().contains(&(queue, id)) {
                return;
            }
            released.await;
        }
    }

    pub fn wake_tick(&self) {
        self.0.wake.notify_one();
    }

    /// Resolves when a tick may find new work.
    pub async fn woken(&self) {
        self.0.wake.notified().await;
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.claims.0.held.lock().remove(&self.work);
        self.claims.0.released.notify_waiters();
        self.claims.wake_tick();
    }
}
