//! Discord's rate limits, as its headers tell them. Takes the time as a value.

use std::collections::{HashMap, VecDeque};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use lru::LruCache;
use reqwest::header::HeaderMap;
use serde_json::Value;

/// Discord allows a bot 50 requests a second, from all of its processes.
const SPACING: Duration = Duration::from_millis(22);
/// It bans an address for 10,000 answers of 401, 403 or 429 in ten minutes.
const REFUSALS: usize = 5000;
const REFUSAL_WINDOW: Duration = Duration::from_secs(600);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);
const REMEMBERED: NonZeroUsize = NonZeroUsize::new(4096).unwrap();

/// A route has a limit of its own for each channel or server.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RouteKey {
    /// The method and path, without ids.
    route: String,
    major: Option<u64>,
}

impl RouteKey {
    pub fn new(method: &str, path: &str) -> Self {
        let mut route = method.to_owned();
        let mut major = None;
        let mut previous = "";
        for part in path.split('/') {
            match part.parse() {
                Ok(id) if major.is_none() && ["channels", "guilds"].contains(&previous) => {
                    major = Some(id)
                }
                Ok(_) => {}
                Err(_) => route += &format!("/{part}"),
            }
            previous = part;
        }
        Self { route, major }
    }
}

pub struct RateLimiter {
    /// By route: Discord's name for its bucket. Several routes can share one.
    bucket_names: HashMap<String, String>,
    /// Until when a bucket is used up.
    exhausted: LruCache<(String, Option<u64>), Instant>,
    /// No request goes before the first, and the next one not before the second.
    paused_until: Instant,
    next_slot: Instant,
    spacing: Duration,
    refusals: VecDeque<Instant>,
}

impl RateLimiter {
    /// For a process with this `share` of the bot.
    pub fn new(share: f64, now: Instant) -> Self {
        Self {
            bucket_names: HashMap::new(),
            exhausted: LruCache::new(REMEMBERED),
            paused_until: now,
            next_slot: now,
            spacing: SPACING.div_f64(share),
            refusals: VecDeque::new(),
        }
    }

    fn bucket(&self, key: &RouteKey) -> (String, Option<u64>) {
        (
            self.bucket_names
                .get(&key.route)
                .unwrap_or(&key.route)
                .clone(),
            key.major,
        )
    }

    /// How long Discord wants this request to wait.
    pub fn wait(&self, key: &RouteKey, now: Instant) -> Duration {
        let own = self
            .exhausted
            .peek(&self.bucket(key))
            .copied()
            .unwrap_or(now);
        own.max(self.paused_until).saturating_duration_since(now)
    }

    /// How long until the global limit has room.
    pub fn backlog(&self, now: Instant) -> Duration {
        self.next_slot.saturating_duration_since(now)
    }

    /// Reserves the next moment at which the global limit has room.
    pub fn slot(&mut self, now: Instant) -> Instant {
        let slot = self.next_slot.max(now);
        self.next_slot = slot + self.spacing;
        slot
    }

    pub fn note(
        &mut self,
        key: &RouteKey,
        status: u16,
        headers: &HeaderMap,
        body: &Value,
        now: Instant,
    ) {
        if let Some(name) = header(headers, "x-ratelimit-bucket") {
            self.bucket_names.insert(key.route.clone(), name.to_owned());
        }
        let mut wait = Duration::ZERO;
        if header(headers, "x-ratelimit-remaining") == Some("0") {
            wait = header(headers, "x-ratelimit-reset-after")
                .and_then(seconds)
                .unwrap_or_default();
        }
        // One that is not JSON comes from Cloudflare, and is about the whole address.
        let is_global = header(headers, "x-ratelimit-global").is_some()
            || body["global"] == true
            || !body.is_object();
        if status == 429 && is_global {
            self.paused_until = self.paused_until.max(now + retry_after(headers, body));
        } else if status == 429 {
            wait = wait.max(retry_after(headers, body));
        }
        if !wait.is_zero() {
            self.exhausted.put(self.bucket(key), now + wait);
        }
        if matches!(status, 401 | 403 | 429) {
            self.count_refusal(now);
        }
    }

    fn count_refusal(&mut self, now: Instant) {
        self.refusals.push_back(now);
        if self.refusals.len() >= REFUSALS
            && let Some(oldest) = self.refusals.pop_front()
        {
            self.paused_until = self.paused_until.max(oldest + REFUSAL_WINDOW);
        }
    }
}

/// Of a 429.
pub fn retry_after(headers: &HeaderMap, body: &Value) -> Duration {
    let stated = [
        header(headers, "retry-after").and_then(seconds),
        seconds(&body["retry_after"].to_string()),
    ];
    stated
        .into_iter()
        .flatten()
        .max()
        .unwrap_or(Duration::from_secs(1))
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn seconds(text: &str) -> Option<Duration> {
    Some(
        Duration::try_from_secs_f64(text.parse().ok()?)
            .ok()?
            .min(LONGEST_WAIT),
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs
            .iter()
            .map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect()
    }

    fn key(path: &str) -> RouteKey {
        RouteKey::new("POST", path)
    }

    #[test]
    fn a_bucket_is_shared_by_its_routes_but_not_by_channels() {
        let now = Instant::now();
        let mut limiter = RateLimiter::new(1.0, now - SPACING);
        let told = |left| {
            headers(&[
                ("x-ratelimit-bucket", "b"),
                ("x-ratelimit-remaining", left),
                ("x-ratelimit-reset-after", "2.5"),
            ])
        };
        limiter.note(
            &key("/channels/1/threads"),
            200,
            &told("1"),
            &json!({}),
            now,
        );
        assert!(limiter.wait(&key("/channels/1/threads"), now).is_zero());
        limiter.note(
            &key("/channels/1/thread-members/7"),
            204,
            &told("0"),
            &Value::Null,
            now,
        );
        let waits = [
            "/channels/1/thread-members/8",
            "/channels/1/threads",
            "/channels/2/threads",
            "/channels/1/messages",
        ];
        assert_eq!(
            waits.map(|path| limiter.wait(&key(path), now).as_millis()),
            [2500, 2500, 0, 0]
        );
    }

    #[test]
    fn a_429_holds_back_its_route_or_everything() {
        for (body, others) in [
            (json!({"retry_after": 899.5}), 0),
            (json!({"global": true}), 900),
            (Value::Null, 900),
        ] {
            let now = Instant::now();
            let mut limiter = RateLimiter::new(1.0, now);
            limiter.note(
                &key("/channels/1/messages"),
                429,
                &headers(&[("retry-after", "900")]),
                &body,
                now,
            );
            let waits = ["/channels/1/messages", "/channels/2/messages"]
                .map(|path| limiter.wait(&key(path), now).as_secs());
            assert_eq!(waits, [900, others]);
        }
    }

    #[test]
    fn it_stays_under_the_global_limit_and_clear_of_a_ban() {
        let now = Instant::now();
        let mut quarter = RateLimiter::new(0.25, now);
        assert_eq!(
            (0..100)
                .filter(|_| quarter.slot(now) < now + Duration::from_secs(1))
                .count(),
            12
        );
        let mut limiter = RateLimiter::new(1.0, now);
        assert_eq!(
            (0..100)
                .filter(|_| limiter.slot(now) < now + Duration::from_secs(1))
                .count(),
            46
        );
        for _ in 0..REFUSALS {
            assert!(limiter.wait(&key("/gateway"), now).is_zero());
            limiter.note(
                &key("/channels/1/messages"),
                403,
                &HeaderMap::new(),
                &json!({}),
                now,
            );
        }
        assert_eq!(limiter.wait(&key("/gateway"), now), REFUSAL_WINDOW);
    }
}
