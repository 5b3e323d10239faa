//! Which work is under way. This lives in memory on purpose: after a crash, none is.

use std::collections::HashSet;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;

use crate::store::Queue;

#[derive(Clone, Default)]
pub struct Claims(Arc<Shared>);

#[derive(Default)]
struct Shared {
    held: Mutex<HashSet<(Queue, u64)>>,
    released: Condvar,
    wake: Notify,
}

/// The sole right to one piece of work, until dropped.
pub struct Claim {
    claims: Claims,
    work: (Queue, u64),
}

impl Claims {
    fn held(&self) -> MutexGuard<'_, HashSet<(Queue, u64)>> {
        self.0.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self, queue: Queue, id: u64) -> Option<Claim> {
        let free = self.held().insert((queue, id));
        free.then(|| Claim {
            claims: self.clone(),
            work: (queue, id),
        })
    }

    pub fn count(&self, queue: Queue) -> usize {
        self.held().iter().filter(|work| work.0 == queue).count()
    }

    pub fn wait_for(&self, queue: Queue, id: u64, timeout: Duration) {
        drop(
            self.0
                .released
                .wait_timeout_while(self.held(), timeout, |held| held.contains(&(queue, id))),
        );
    }

    pub fn wake_tick(&self) {
        self.0.wake.notify_one();
    }

    pub async fn woken(&self) {
        self.0.wake.notified().await;
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.claims.held().remove(&self.work);
        self.claims.0.released.notify_all();
        self.claims.wake_tick();
    }
}
