//! Discord's rate limits: a bucket for each route and channel, and one for all.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

const BUCKET: usize = 5;
/// Discord's is five seconds. This keeps tests short.
const WINDOW: Duration = Duration::from_secs(1);
const GLOBAL: usize = 50;

#[derive(Default)]
pub struct RateLimits {
    /// When each resets, and how much of it is used.
    buckets: HashMap<(String, String), (Instant, usize)>,
    recent: VecDeque<Instant>,
    /// How many requests have come too soon.
    pub exceeded: usize,
}

pub fn too_many(seconds: f64, global: bool) -> Response {
    let scope = if global {
        [
            ("x-ratelimit-global", "true"),
            ("x-ratelimit-scope", "global"),
        ]
    } else {
        [
            ("x-ratelimit-remaining", "0"),
            ("x-ratelimit-scope", "user"),
        ]
    };
    let body =
        json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global});
    (
        StatusCode::TOO_MANY_REQUESTS,
        scope,
        [("retry-after", seconds.ceil().to_string())],
        Json(body),
    )
        .into_response()
}

impl RateLimits {
    /// The headers for a request that may pass, or else the 429.
    pub fn admit(&mut self, line: &str) -> Result<HeaderMap, Box<Response>> {
        let now = Instant::now();
        let parts = line.split('/').collect::<Vec<_>>();
        // A bot that restarts knows nothing of its last life, and these are all that it asks at once.
        if !["channels", "users", "guilds"].contains(&parts[1]) {
            return Ok(HeaderMap::new());
        }
        self.recent
            .retain(|&sent| now - sent < Duration::from_secs(1));
        self.recent.push_back(now);
        let name: String = parts
            .iter()
            .filter(|part| part.parse::<u64>().is_err())
            .map(|part| part.trim())
            .collect();
        let (reset, used) = self
            .buckets
            .entry((name.clone(), parts[2].to_owned()))
            .or_insert((now, 0));
        if *reset <= now {
            *reset = now + WINDOW;
            *used = 0;
        }
        *used += 1;
        let left = (*reset - now).as_secs_f64() + 0.001;
        let global = self.recent.len() > GLOBAL;
        if global || *used > BUCKET {
            self.exceeded += 1;
            return Err(too_many(if global { 1.0 } else { left }, global).into());
        }
        let epoch = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
        let headers = [
            ("x-ratelimit-limit", BUCKET.to_string()),
            ("x-ratelimit-remaining", (BUCKET - *used).to_string()),
            ("x-ratelimit-reset", format!("{:.3}", epoch + left)),
            ("x-ratelimit-reset-after", format!("{left:.3}")),
            ("x-ratelimit-bucket", name),
        ];
        Ok(headers
            .into_iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect())
    }
}
