//! A store's keys and values, whichever copy they come from.

use std::collections::BTreeMap;

use jiff::Timestamp;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::error::StoreError;

/// Values that count in place of the stored ones. `None` hides a key.
pub type Overlay = BTreeMap<String, Option<Vec<u8>>>;

pub type Visitor<'a> = &'a mut dyn FnMut(&str, &[u8]) -> Result<(), StoreError>;

pub trait Content {
    /// Goes through every key and value, in the order of the keys.
    fn visit(&self, visitor: Visitor) -> Result<(), StoreError>;
}

impl Content for Overlay {
    fn visit(&self, visitor: Visitor) -> Result<(), StoreError> {
        for (key, value) in self {
            if let Some(value) = value {
                visitor(key, value)?;
            }
        }
        Ok(())
    }
}

/// How far a copy has got: the number of its last batch, and a digest of all that it holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub number: u64,
    pub digest: u64,
}

impl Mark {
    /// Numbers start from the time, so that a store ranks above the backups of one that it replaced.
    pub fn first(content: &dyn Content) -> Result<Self, StoreError> {
        let mut mark = Self {
            number: Timestamp::now().as_microsecond().max(0) as u64,
            digest: 0,
        };
        content.visit(&mut |key, value| {
            mark.toggle(key.as_bytes(), value);
            Ok(())
        })?;
        Ok(mark)
    }

    /// Adds an entry to the digest, or takes it out again. The order does not matter.
    pub fn toggle(&mut self, key: &[u8], value: &[u8]) {
        self.digest ^= xxh3_64_with_seed(value, xxh3_64(key));
    }
}
