//! Work that is done once for all who ask for the same thing.

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};

use super::lanes::{Lane, LaneFull, Lanes};
use crate::cache::Cache;
use crate::play::UserId;

/// What drops out of it goes on for those who already wait. The largest result, a replay, takes about 1.6 MB.
pub struct SharedWork<T>(Cache<u64, Share<T>, 24>);

#[derive(Clone)]
pub struct Share<T> {
    /// How much was ahead of it when it was queued.
    pub ahead: usize,
    /// `None` if the work panicked.
    pub result: Shared<BoxFuture<'static, Option<T>>>,
}

impl<T> Default for SharedWork<T> {
    fn default() -> Self {
        Self(Cache::default())
    }
}

impl<T: Clone + Send + 'static> SharedWork<T> {
    /// `key` stands for all that the result depends on.
    pub fn ask(
        &self,
        lanes: &Lanes,
        owner: UserId,
        key: u64,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Share<T>, LaneFull> {
        let mut shares = self.0.lock();
        if let Some(known) = shares.get(&key) {
            match known.result.peek() {
                None => return Ok(known.clone()),
                Some(Some(_)) => {
                    return Ok(Share {
                        ahead: 0,
                        ..known.clone()
                    });
                }
                Some(None) => {}
            }
        }
        let queued = lanes.queue(Lane::Extras, Some(owner), work)?;
        let share = Share {
            ahead: queued.ahead,
            result: queued.result().boxed().shared(),
        };
        shares.put(key, share.clone());
        Ok(share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn all_who_ask_for_one_thing_get_the_first_result_and_a_failure_is_tried_again() {
        let lanes = Lanes::new().unwrap();
        let shared = SharedWork::default();
        let [first, second, other] = [(1, "a"), (1, "b"), (2, "c")]
            .map(|(key, value)| shared.ask(&lanes, UserId(1), key, move || value).unwrap());
        assert_eq!(
            [first.result.await, second.result.await, other.result.await],
            ["a", "a", "c"].map(Some)
        );
        assert_eq!(
            shared
                .ask(&lanes, UserId(1), 1, || "d")
                .unwrap()
                .result
                .await,
            Some("a")
        );
        assert_eq!(
            shared
                .ask(&lanes, UserId(1), 3, || panic!("on purpose"))
                .unwrap()
                .result
                .await,
            None
        );
        assert_eq!(
            shared
                .ask(&lanes, UserId(1), 3, || "e")
                .unwrap()
                .result
                .await,
            Some("e")
        );
    }
}
