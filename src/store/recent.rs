//! The records that the last few transactions used, so that the report of a move's delivery need
//! not decode and replay its game again.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use super::content::Overlay;
use crate::cache::Cache;

/// An `Option` of the key's type of record.
pub type Decoded = Arc<dyn Any + Send + Sync>;

#[derive(Default)]
pub struct Recent(Cache<String, Decoded, 128>);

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
