//! When a shard may log in. Discord resets the token after 1,000 logins in a day.

use std::time::{Duration, Instant};

use crate::config::Shards;

/// At most 480 logins a day for each shard.
const MOST: usize = 5;
const WINDOW: Duration = Duration::from_secs(15 * 60);
/// Discord takes one login in this time, from all of the bot's processes together.
const SPACING: Duration = Duration::from_secs(5);
/// Of the day's logins, this many are left for other processes with the same token.
const RESERVE: u64 = 10;

pub struct Logins {
    /// With their shards, oldest first.
    recent: Vec<(u32, Instant)>,
    spacing: Duration,
    next_turn: Instant,
    remaining: u64,
    refilled: Instant,
}

impl Logins {
    /// A process takes its shards' share of the turns. Those that start together do so one by one.
    pub fn new(shards: Shards, now: Instant) -> Self {
        Self {
            recent: Vec::new(),
            spacing: SPACING.div_f64(shards.share()),
            next_turn: now + SPACING * shards.first,
            remaining: 0,
            refilled: now,
        }
    }

    /// Takes Discord's word for what is left of the day's logins.
    pub fn set_budget(&mut self, remaining: u64, reset_after: Duration, now: Instant) {
        self.remaining = remaining;
        self.refilled = now + reset_after.max(Duration::from_secs(60));
    }

    pub fn is_spent(&self, now: Instant) -> bool {
        self.remaining <= RESERVE && now < self.refilled
    }

    /// Lets `shard` connect now, or says how long to wait before asking again.
    pub fn take_turn(&mut self, shard: u32, now: Instant) -> Result<(), Duration> {
        self.recent.retain(|&(_, time)| now < time + WINDOW);
        let mut turn = self.next_turn;
        let mut own = self.recent.iter().filter(|login| login.0 == shard);
        if let Some(&(_, time)) = own.nth_back(MOST - 1) {
            turn = turn.max(time + WINDOW);
        }
        if self.is_spent(now) {
            turn = turn.max(self.refilled);
        }
        if now < turn {
            return Err(turn - now);
        }
        self.next_turn = now + self.spacing;
        Ok(())
    }

    /// A connect that never gets as far as this costs no login.
    pub fn count(&mut self, shard: u32, now: Instant) {
        self.recent.push((shard, now));
        self.remaining = self.remaining.saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Duration = Duration::from_secs(24 * 60 * 60);

    /// How often `shards` log in during a day in which every login fails at once.
    fn logins_in_a_day(shards: u32) -> usize {
        let start = Instant::now();
        let mut logins = Logins::new(Shards::all(shards), start);
        let mut count = 0;
        logins.set_budget(1000, DAY, start);
        for second in 0..DAY.as_secs() {
            let now = start + Duration::from_secs(second);
            for shard in 0..shards {
                if logins.take_turn(shard, now).is_ok() {
                    logins.count(shard, now);
                    count += 1;
                }
            }
        }
        count
    }

    #[test]
    fn endless_failure_stays_within_the_daily_limit() {
        assert_eq!([1, 2, 8].map(logins_in_a_day), [480, 960, 990]);
    }

    #[test]
    fn connects_that_stall_before_the_login_are_only_spaced() {
        let mut now = Instant::now();
        let mut logins = Logins::new(Shards::all(2), now);
        for _ in 0..100 {
            assert_eq!(logins.take_turn(0, now), Ok(()));
            assert_eq!(logins.take_turn(1, now), Err(SPACING));
            now += SPACING;
        }
    }

    #[test]
    fn a_process_with_half_of_the_shards_takes_half_of_the_turns() {
        let now = Instant::now();
        let mut logins = Logins::new(
            Shards {
                first: 2,
                last: 3,
                count: 4,
            },
            now,
        );
        assert_eq!(logins.take_turn(2, now), Err(2 * SPACING));
        assert_eq!(logins.take_turn(2, now + 2 * SPACING), Ok(()));
        assert_eq!(logins.take_turn(3, now + 2 * SPACING), Err(2 * SPACING));
    }

    #[test]
    fn one_failing_shard_does_not_hold_up_another() {
        let now = Instant::now();
        let mut logins = Logins::new(Shards::all(2), now);
        for _ in 0..MOST {
            logins.count(0, now);
        }
        assert_eq!(logins.take_turn(0, now), Err(WINDOW));
        assert_eq!(logins.take_turn(1, now + SPACING), Ok(()));
    }
}
