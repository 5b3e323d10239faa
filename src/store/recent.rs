//! The records that the last few transactions used, so that the report of a move's delivery need
//! not decode and replay its game again.

use std::any::Any;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

use super::content::Overlay;

const KEPT: NonZeroUsize = NonZeroUsize::new(128).unwrap();

/// An `Option` of the key's type of record.
pub type Decoded = Arc<dyn Any + Send + Sync>;

pub struct Recent(Mutex<LruCache<String, Decoded>>);

impl Default for Recent {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }
}

impl Recent {
    pub fn get(&self, key: &str) -> Option<Decoded> {
        self.0.lock().get(key).cloned()
    }

    /// `decoded` is as things stand after `writes`.
    pub fn update(&self, writes: &Overlay, decoded: HashMap<String, Decoded>) {
        let mut recent = self.0.lock();
        for key in writes.keys() {
            recent.pop(record_key(key));
        }
        for (key, record) in decoded {
            recent.put(key, record);
        }
    }
}

/// Of a chunk's key.
pub fn record_key(key: &str) -> &str {
    key.split_once('#').map_or(key, |(record, _)| record)
}
