//! What is costly to make, kept for as long as it is among the last few that were used.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

/// Its clones share what it holds.
#[derive(Clone)]
pub struct Cache<K, V, const KEPT: usize>(Arc<Mutex<LruCache<K, V>>>);

impl<K: Hash + Eq, V, const KEPT: usize> Default for Cache<K, V, KEPT> {
    fn default() -> Self {
        let kept = const { NonZeroUsize::new(KEPT).unwrap() };
        Self(Arc::new(Mutex::new(LruCache::new(kept))))
    }
}

impl<K, V, const KEPT: usize> std::ops::Deref for Cache<K, V, KEPT> {
    type Target = Mutex<LruCache<K, V>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Hash + Eq, V: Clone, const KEPT: usize> Cache<K, V, KEPT> {
    /// Nobody waits while it is made, so two may make the same.
    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> V) -> V {
        let known = self.lock().get(&key).cloned();
        known.unwrap_or_else(|| {
            let made = make();
            self.lock().put(key, made.clone());
            made
        })
    }
}
