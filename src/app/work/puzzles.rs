use std::num::NonZeroUsize;
use std::sync::Arc;

use jiff::civil::Date;
use lru::LruCache;
use parking_lot::Mutex;

use crate::puzzle::{Puzzle, daily_seed, mine};

const DAYS_KEPT: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// Finds each day's puzzle once for all who ask.
#[derive(Clone)]
pub struct DailyPuzzles(Arc<Mutex<LruCache<Date, Puzzle>>>);

impl Default for DailyPuzzles {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(LruCache::new(DAYS_KEPT))))
    }
}

impl DailyPuzzles {
    /// A search, the first time.
    pub fn of(&self, day: Date) -> Puzzle {
        let mut known = self.0.lock();
        known
            .get_or_insert(day, || mine(daily_seed(day), None))
            .clone()
    }
}
