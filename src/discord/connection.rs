//! What the rest of the bot knows of the gateway.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

#[derive(Default)]
pub struct Connection {
    /// Whether each shard of this process is live.
    shards: Mutex<BTreeMap<u32, bool>>,
    /// Each shard holds a receiver until it has logged off.
    closing: watch::Sender<bool>,
}

impl Connection {
    fn shards(&self) -> MutexGuard<'_, BTreeMap<u32, bool>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Only if every shard is.
    pub fn is_live(&self) -> bool {
        let shards = self.shards();
        !shards.is_empty() && shards.values().all(|&live| live)
    }

    /// Returns whether it was live before.
    pub fn set_live(&self, shard: u32, live: bool) -> bool {
        self.shards().insert(shard, live) == Some(true)
    }

    /// Turns true when the shards are to log off.
    pub fn closing(&self) -> watch::Receiver<bool> {
        self.closing.subscribe()
    }

    pub async fn close(&self) {
        self.closing.send_replace(true);
        self.closing.closed().await;
    }
}
