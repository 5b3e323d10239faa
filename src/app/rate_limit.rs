//! Rate limits on what one person can make the bot do, or say to others.

use std::hash::Hash;

use jiff::{SignedDuration, Timestamp};

use crate::cache::Cache;
use crate::play::table::{Event, Offer, Table};
use crate::play::{ChannelId, Refusal, UserId};

pub struct RateLimits {
    /// Commands that take the processor's time.
    pub commands: RateLimiter<UserId>,
    /// Messages that move no game on. See [`noise`].
    pub noise: RateLimiter<(UserId, ChannelId)>,
    /// Absences, each of which is told in every game.
    pub absences: RateLimiter<UserId>,
}

impl Default for RateLimits {
    fn default() -> Self {
        Self {
            commands: RateLimiter::new(60, SignedDuration::from_secs(1)),
            noise: RateLimiter::new(60, SignedDuration::from_secs(30)),
            absences: RateLimiter::new(4, SignedDuration::from_hours(1)),
        }
    }
}

/// What `events` cost the one who caused them. Answering and leaving are free, as they need
/// something to answer or leave.
pub fn noise(events: &[Event], table: &Table, by: UserId) -> u8 {
    let pings = events
        .iter()
        .any(|event| matches!(event, Event::Called { who } if *who != by));
    let is_for_team = |id| {
        table
            .seats()
            .invitations
            .iter()
            .any(|open| open.id == id && matches!(open.offer, Offer::Team { .. }))
    };
    match events.first() {
        // A whole team can be invited at once.
        Some(&Event::Invited { invitation }) if is_for_team(invitation) => 3,
        Some(Event::Joined { .. }) if table.game().is_none() => 3,
        Some(
            Event::Opened { .. }
            | Event::Rematch { .. }
            | Event::Invited { .. }
            | Event::Changed { .. },
        ) if pings => 6,
        Some(&Event::Voted { motion, .. })
            if pings
                && table
                    .running()
                    .is_ok_and(|running| running.vote(motion).is_some()) =>
        {
            6
        }
        _ => 0,
    }
}

/// A token bucket for each key.
pub struct RateLimiter<K> {
    burst: u8,
    /// The time in which one point comes back.
    refill: SignedDuration,
    /// When each bucket is full again.
    full_at: Cache<K, Timestamp, 10_000>,
}

impl<K: Hash + Eq> RateLimiter<K> {
    fn new(burst: u8, refill: SignedDuration) -> Self {
        Self {
            burst,
            refill,
            full_at: Cache::default(),
        }
    }

    /// For work that is done already. It may leave the bucket owing as much as that holds.
    pub fn overdraw(&self, key: K, points: usize, now: Timestamp) {
        let mut buckets = self.full_at.lock();
        let full_at = buckets.get_or_insert_mut(key, || now);
        let most = now + self.refill * 2 * i32::from(self.burst);
        *full_at = most.min((*full_at).max(now) + self.refill * points.min(u8::MAX.into()) as i32);
    }

    /// For a request that is going to be made again.
    pub fn refund(&self, key: &K, points: u8) {
        if let Some(full_at) = self.full_at.lock().get_mut(key) {
            *full_at -= self.refill * i32::from(points);
        }
    }

    pub fn spend(&self, key: K, points: u8, now: Timestamp) -> Result<(), Refusal> {
        if points == 0 {
            return Ok(());
        }
        let allowance = self.refill * i32::from(self.burst);
        let mut buckets = self.full_at.lock();
        let full_at = buckets.get_or_insert_mut(key, || now);
        // Far more than the allowance is owed only if the wall clock has been set back.
        let start = if (now..=now + allowance * 2).contains(full_at) {
            *full_at
        } else {
            now
        };
        let end = start + self.refill * i32::from(points);
        if end > now + allowance {
            return Err(Refusal::TooFast(
                end - allowance + SignedDuration::from_secs(1),
            ));
        }
        *full_at = end;
        Ok(())
    }
}
