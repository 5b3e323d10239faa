use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

use crate::computer::Review;
use crate::play::TableId;

const KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();

/// The latest reviews of games that are over, so that turning a page takes no search.
#[derive(Clone)]
pub struct Reviews(Arc<Mutex<LruCache<TableId, Arc<Review>>>>);

impl Default for Reviews {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(LruCache::new(KEPT))))
    }
}

impl Reviews {
    pub fn get(&self, table: TableId) -> Option<Arc<Review>> {
        self.0.lock().get(&table).cloned()
    }

    pub fn get_or_make(&self, table: TableId, make: impl FnOnce() -> Review) -> Arc<Review> {
        self.get(table).unwrap_or_else(|| {
            let review = Arc::new(make());
            self.0.lock().put(table, review.clone());
            review
        })
    }
}
