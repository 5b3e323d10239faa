use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// News that is not yet told. It is stored with the change that made it, so no crash can part them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outbox<T> {
    /// Each with a number that never repeats.
    waiting: Vec<(u64, T)>,
    last: u64,
    failures: u32,
    retry: Option<Timestamp>,
}

impl<T> Default for Outbox<T> {
    fn default() -> Self {
        Self {
            waiting: Vec::new(),
            last: 0,
            failures: 0,
            retry: None,
        }
    }
}

impl<T> Outbox<T> {
    pub fn push(&mut self, news: T) {
        self.last += 1;
        self.waiting.push((self.last, news));
    }

    pub fn news(&self) -> impl Iterator<Item = &T> + Clone {
        self.waiting.iter().map(|(_, news)| news)
    }

    pub fn first(&self) -> Option<(u64, T)>
    where
        T: Copy,
    {
        self.waiting.first().copied()
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.waiting.retain(|(_, news)| keep(news));
    }

    /// Whether it is time to find another way.
    pub fn is_hopeless(&self) -> bool {
        self.failures >= 4
    }

    /// The number of the newest item.
    pub fn last(&self) -> u64 {
        self.last
    }

    pub fn due(&self) -> Option<Timestamp> {
        (!self.waiting.is_empty()).then(|| self.retry.unwrap_or(Timestamp::UNIX_EPOCH))
    }

    pub fn delivered(&mut self, up_to: u64) {
        self.waiting.retain(|&(number, _)| number > up_to);
        (self.failures, self.retry) = (0, None);
    }

    pub fn failed(&mut self, now: Timestamp) {
        self.back_off(
            now,
            SignedDuration::from_secs(1),
            SignedDuration::from_mins(5),
        );
    }

    /// Rarely, because Discord bans those who keep being refused.
    pub fn denied(&mut self, now: Timestamp) {
        self.back_off(now, SignedDuration::from_mins(10), super::DAY);
    }

    /// Waits twice as long after each failure.
    fn back_off(&mut self, now: Timestamp, first: SignedDuration, longest: SignedDuration) {
        self.retry = Some(now + longest.min(first * (1 << self.failures.min(12))));
        self.failures = self.failures.saturating_add(1);
    }

    /// Tries sooner, but never quickly again and again.
    pub(super) fn hasten(&mut self, now: Timestamp) {
        let soon = now
            + SignedDuration::from_secs((1 << self.failures.min(10)) / 2 - 1)
                .max(SignedDuration::ZERO);
        self.retry = self.retry.min(Some(soon));
    }
}
