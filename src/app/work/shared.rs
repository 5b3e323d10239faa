//! Work that is done once for all who ask for the same thing.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use tokio::sync::watch;

use super::lanes::{Full, Lane, Lanes};

/// The largest result, a replay, takes about 1.6 MB.
const KEPT: NonZeroUsize = NonZeroUsize::new(24).unwrap();

pub struct SharedWork<T>(Arc<Mutex<Results<T>>>);

struct Results<T> {
    pending: HashMap<u64, Share<T>>,
    done: LruCache<u64, Share<T>>,
}

#[derive(Clone)]
pub struct Share<T> {
    /// How much was ahead of it when it was queued.
    pub ahead: usize,
    result: watch::Receiver<Option<T>>,
}

impl<T: Clone> Share<T> {
    /// `None` if the work panicked.
    pub async fn result(mut self) -> Option<T> {
        self.result.wait_for(Option::is_some).await.ok()?.clone()
    }
}

impl<T> Default for SharedWork<T> {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Results {
            pending: HashMap::new(),
            done: LruCache::new(KEPT),
        })))
    }
}

fn lock<T>(results: &Mutex<Results<T>>) -> MutexGuard<'_, Results<T>> {
    results.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Clone + Send + Sync + 'static> SharedWork<T> {
    /// `key` stands for all that the result depends on.
    pub fn ask(
        &self,
        lanes: &Lanes,
        key: u64,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Share<T>, Full> {
        let mut results = lock(&self.0);
        if let Some(share) = results
            .done
            .get(&key)
            .cloned()
            .or_else(|| results.pending.get(&key).cloned())
        {
            return Ok(share);
        }
        let (queued, (sender, result)) = (lanes.queue(Lane::Extras, work)?, watch::channel(None));
        let share = Share {
            ahead: queued.ahead,
            result,
        };
        results.pending.insert(key, share.clone());
        let results = self.0.clone();
        tokio::spawn(async move {
            let value = queued.result().await;
            let mut results = lock(&results);
            if let (Some(share), Some(_)) = (results.pending.remove(&key), &value) {
                results.done.put(key, Share { ahead: 0, ..share });
                sender.send_replace(value);
            }
        });
        Ok(share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn all_who_ask_for_one_thing_get_the_first_result_and_a_failure_is_tried_again() {
        let (lanes, shared) = (Lanes::new().unwrap(), SharedWork::default());
        let [first, second, other] = [(1, "a"), (1, "b"), (2, "c")]
            .map(|(key, value)| shared.ask(&lanes, key, move || value).unwrap());
        assert_eq!(
            [
                first.result().await,
                second.result().await,
                other.result().await
            ],
            ["a", "a", "c"].map(Some)
        );
        assert_eq!(
            shared.ask(&lanes, 1, || "d").unwrap().result().await,
            Some("a")
        );
        assert_eq!(
            shared
                .ask(&lanes, 3, || panic!("on purpose"))
                .unwrap()
                .result()
                .await,
            None
        );
        assert_eq!(
            shared.ask(&lanes, 3, || "e").unwrap().result().await,
            Some("e")
        );
    }
}
