//! The one policy for a message that fails.

use jiff::{SignedDuration, Timestamp};

use super::outgoing::{DeliveryError, SendResult};
use crate::play::{DAY, Outbox};

/// For how long a message is tried, at pauses that double from a second to five minutes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Patience {
    /// A quarter of a minute, for what has another way to go.
    Brief,
    /// A day, for what is worth little after that.
    Day,
    /// For news, which is owed.
    Endless,
}

/// An unknown refusal is believed after a quarter of an hour.
const REFUSALS: u32 = 11;
/// Discord bans those who keep being denied, so only news is tried again, and rarely.
const DENIALS: u32 = 4;
const FIRST_DENIAL: SignedDuration = SignedDuration::from_mins(10);
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(5);

impl Patience {
    /// The pause before the next try, or `None` to give up. It counts the `failures`.
    pub fn pause(self, error: DeliveryError, failures: &mut u32) -> Option<SignedDuration> {
        let (retries, longest_wait) = match self {
            Self::Brief => (4, SignedDuration::from_mins(10)),
            Self::Day => (296, DAY),
            Self::Endless => (u32::MAX, SignedDuration::MAX),
        };
        let retries = match error {
            DeliveryError::RateLimited(wait) => return Some(wait).filter(|_| wait <= longest_wait),
            DeliveryError::Failed => retries,
            DeliveryError::Refused => retries.min(REFUSALS),
            DeliveryError::Denied(_) if self == Self::Endless => DENIALS,
            DeliveryError::Denied(_) => 0,
        };
        (*failures < retries).then(|| back_off(error, failures))
    }

    /// When to try again, if at all.
    pub fn retry(
        self,
        outcome: SendResult,
        failures: &mut u32,
        now: Timestamp,
    ) -> Option<Timestamp> {
        Some(now + self.pause(outcome.err()?, failures)?)
    }

    /// Returns whether the `outbox` is tried again.
    pub fn retries<T>(self, error: DeliveryError, outbox: &mut Outbox<T>, now: Timestamp) -> bool {
        let retry = self.retry(Err(error), &mut outbox.failures, now);
        retry.inspect(|&at| outbox.retry_at(at)).is_some()
    }
}

/// Twice as long after each failure.
pub fn back_off(error: DeliveryError, failures: &mut u32) -> SignedDuration {
    let doubling = 1 << (*failures).min(12);
    *failures = failures.saturating_add(1);
    match error {
        DeliveryError::Denied(_) => DAY.min(FIRST_DENIAL * doubling),
        _ => LONGEST_PAUSE.min(SignedDuration::from_secs(1) * doubling),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::delivery::Barrier;

    #[test]
    fn each_patience_lasts_as_long_as_it_says() {
        let minutes = |patience: Patience, error| {
            let mut failures = 0;
            let pauses = std::iter::from_fn(|| patience.pause(error, &mut failures));
            pauses.take(1000).sum::<SignedDuration>().as_secs_f64() / 60.0
        };
        let denied = DeliveryError::Denied(Barrier::NoPermission);
        assert_eq!(minutes(Patience::Brief, DeliveryError::Failed), 0.25);
        assert_eq!(
            (minutes(Patience::Day, DeliveryError::Failed) / 60.0).round(),
            24.0
        );
        assert!(minutes(Patience::Endless, DeliveryError::Failed) > 4900.0);
        assert_eq!(
            minutes(Patience::Endless, DeliveryError::Refused).floor(),
            18.0
        );
        assert_eq!(
            [Patience::Day, Patience::Endless].map(|patience| minutes(patience, denied)),
            [0.0, 150.0]
        );
    }
}
