use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use reqwest::Url;
use reqwest::header::HeaderMap;
use serde_json::Value;

use super::error::RestError;
use super::rate_limit::{RateLimiter, RouteKey, retry_after};
use super::request::Request;
use crate::config::{Config, Shards, Token};

/// A longer wait is left to the caller, so that it takes no place from other channels' messages.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);
const ATTEMPTS: usize = 3;
const TIMEOUT: Duration = Duration::from_secs(10);
/// An upload gets a second more for each of these.
const SLOWEST_UPLOAD: usize = 50_000;

/// The one way in which the bot makes a request, whatever the address.
pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    base: Option<Url>,
    limiter: Mutex<RateLimiter>,
    /// Requests on one route take turns, as each answer says whether the next may go.
    turns: Mutex<HashMap<RouteKey, Weak<tokio::sync::Mutex<()>>>>,
}

impl Rest {
    pub fn new(client: reqwest::Client, token: &Token, config: &Config) -> Self {
        let authorization = format!("Bot {}", token.reveal());
        Self {
            client,
            authorization,
            base: config.api_url.clone(),
            limiter: Mutex::new(RateLimiter::new(
                config.shards.map_or(1.0, Shards::share),
                Instant::now(),
            )),
            turns: Mutex::default(),
        }
    }

    /// Any 2xx is a success. Its body is `Null` if that cannot be read.
    pub async fn send(&self, request: &Request<'_>) -> Result<Value, RestError> {
        let mut attempt = 1;
        loop {
            let outcome = if request.is_limited() {
                self.send_in_turn(request).await
            } else {
                self.exchange(request).await?.outcome()
            };
            match outcome {
                Err(RestError::RateLimited(wait))
                    if wait <= LONGEST_SLEEP && attempt < ATTEMPTS =>
                {
                    tokio::time::sleep(wait).await
                }
                outcome => return outcome,
            }
            attempt += 1;
        }
    }

    /// How long `request` would wait for the rate limits.
    pub fn delay(&self, request: &Request) -> Duration {
        let limiter = self.limiter.lock();
        let now = Instant::now();
        limiter
            .wait(&route_key(request), now)
            .max(limiter.backlog(now))
    }

    async fn send_in_turn(&self, request: &Request<'_>) -> Result<Value, RestError> {
        let key = route_key(request);
        let turn = self.turn(&key);
        let _turn = turn.lock().await;
        self.check_limits(&key)?;
        let slot = self.limiter.lock().slot(Instant::now());
        tokio::time::sleep_until(slot.into()).await;
        // Another request can have met the global limit meanwhile.
        self.check_limits(&key)?;
        let answer = self.exchange(request).await?;
        self.limiter.lock().note(
            &key,
            answer.status,
            &answer.headers,
            &answer.body,
            Instant::now(),
        );
        answer.outcome()
    }

    fn check_limits(&self, key: &RouteKey) -> Result<(), RestError> {
        let wait = self.limiter.lock().wait(key, Instant::now());
        if wait.is_zero() {
            Ok(())
        } else {
            Err(RestError::RateLimited(wait))
        }
    }

    fn turn(&self, key: &RouteKey) -> Arc<tokio::sync::Mutex<()>> {
        let mut turns = self.turns.lock();
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.get(key).and_then(Weak::upgrade).unwrap_or_default();
        turns.insert(key.clone(), Arc::downgrade(&turn));
        turn
    }

    async fn exchange(&self, request: &Request<'_>) -> Result<HttpResponse, RestError> {
        let query = request.query();
        let json = request.body.as_ref().filter(|_| request.files.is_empty());
        let plain = serenity::all::Request::new(request.route, request.method)
            .params(query)
            .body(json.map(|body| body.to_string().into_bytes()));
        let built = plain.build(
            &self.client,
            &self.authorization,
            self.base.as_ref().map(Url::as_str),
        );
        let builder = built.map_err(|_| RestError::Unreachable("the request cannot be made"))?;
        let failed = |error: reqwest::Error| RestError::of(&error);
        let mut built = builder.build().map_err(failed)?;
        if let Some(path) = request.path {
            built.url_mut().set_path(path);
        }
        if !request.files.is_empty() {
            // serenity has given it the length of an empty body.
            built.headers_mut().remove(reqwest::header::CONTENT_LENGTH);
        }
        let mut builder = reqwest::RequestBuilder::from_parts(self.client.clone(), built);
        if !request.files.is_empty() {
            builder = builder.multipart(request.form().map_err(failed)?);
        }
        let bytes: usize = request.files.iter().map(|file| file.bytes.len()).sum();
        let timeout = TIMEOUT + Duration::from_secs((bytes / SLOWEST_UPLOAD) as u64);
        let response = builder.timeout(timeout).send().await.map_err(failed)?;
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        let body = serde_json::from_slice(&response.bytes().await.unwrap_or_default());
        // What is garbled or cut short is as good as lost.
        if body.is_err() && status == 200 {
            return Err(RestError::Unreachable("the answer is not JSON"));
        }
        Ok(HttpResponse {
            status,
            headers,
            body: body.unwrap_or_default(),
        })
    }
}

fn route_key(request: &Request) -> RouteKey {
    RouteKey::new(
        request.method.reqwest_method().as_str(),
        &request.route.path(),
    )
}

struct HttpResponse {
    status: u16,
    headers: HeaderMap,
    body: Value,
}

impl HttpResponse {
    fn outcome(self) -> Result<Value, RestError> {
        match self.status {
            200..300 => Ok(self.body),
            429 => Err(RestError::RateLimited(retry_after(
                &self.headers,
                &self.body,
            ))),
            status => Err(RestError::refused(status, &self.body)),
        }
    }
}
