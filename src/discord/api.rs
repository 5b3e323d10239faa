//! Discord's HTTP side, and what its errors mean.

use std::time::Duration;

use reqwest::Url;
use serenity::all::{ApplicationId, Attachment, Http, HttpBuilder, HttpError};

use super::Fatal;
use crate::app::Undelivered;
use crate::config::Token;
use crate::formats::{FILE_LIMIT, FileError};
use crate::store::Barrier;
use crate::view::Problem;

pub const THREAD_ARCHIVED: isize = 50083;
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Api {
    /// For interactions, which are exempt from rate limits. serenity's limiter would put them all
    /// in one bucket, so that one 429 stalls everybody.
    pub answers: Http,
    pub channels: Http,
    client: reqwest::Client,
    token: Token,
    base: Option<Url>,
}

impl Api {
    pub fn new(token: &Token, base: Option<Url>) -> Result<Self, Fatal> {
        let builder = reqwest::Client::builder()
            .timeout(TIMEOUT)
            .redirect(reqwest::redirect::Policy::none());
        let builder = if base.is_some() {
            builder.no_proxy()
        } else {
            builder
        };
        let client = builder
            .build()
            .map_err(|error| Fatal::Start(error.to_string()))?;
        let http = |limited: bool| http(&client, token, base.as_ref(), limited);
        Ok(Self {
            answers: http(false),
            channels: http(true),
            client,
            token: token.clone(),
            base,
        })
    }

    pub fn unlimited(&self) -> Http {
        http(&self.client, &self.token, self.base.as_ref(), false)
    }

    pub fn set_application(&self, id: ApplicationId) {
        self.answers.set_application_id(id);
        self.channels.set_application_id(id);
    }

    /// Checks the size that Discord states, and then the size that arrives.
    pub async fn download(&self, attachment: &Attachment) -> Result<Vec<u8>, Problem> {
        let within_limit = |size: usize| {
            if size <= FILE_LIMIT {
                Ok(())
            } else {
                Err(Problem::BadMap(FileError::TooLarge))
            }
        };
        within_limit(attachment.size as usize)?;
        let mut url = Url::parse(&attachment.url).map_err(|_| Problem::Download)?;
        // With another base address, nothing else is ever contacted.
        if let Some(mut base) = self.base.clone() {
            base.set_path(url.path());
            base.set_query(url.query());
            url = base;
        }
        let response = self
            .client
            .get(url)
            .send()
            .await
            .and_then(reqwest::Response::error_for_status);
        let (mut response, mut bytes) = (response.map_err(|_| Problem::Download)?, Vec::new());
        while let Some(chunk) = response.chunk().await.map_err(|_| Problem::Download)? {
            bytes.extend(chunk);
            within_limit(bytes.len())?;
        }
        Ok(bytes)
    }
}

fn http(client: &reqwest::Client, token: &Token, base: Option<&Url>, limited: bool) -> Http {
    let builder = HttpBuilder::new(token.reveal()).client(client.clone());
    match base {
        // serenity ignores the address while its limiter is on.
        Some(base) => builder.proxy(base.as_str()).ratelimiter_disabled(true),
        None => builder.ratelimiter_disabled(!limited),
    }
    .build()
}

/// The HTTP status and Discord's own error code, if it answered.
pub fn refusal(error: &serenity::Error) -> Option<(u16, isize)> {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            Some((response.status_code.as_u16(), response.error.code))
        }
        _ => None,
    }
}

/// Whether trying again can help.
pub fn classify(error: &serenity::Error) -> Undelivered {
    Undelivered::Denied(match refusal(error) {
        Some((_, 10003)) => Barrier::ChannelGone,
        Some((_, 10004)) => Barrier::ServerGone,
        Some((_, 160_005 | THREAD_ARCHIVED)) => Barrier::ThreadLocked,
        Some((400 | 403 | 404, _)) => Barrier::NoPermission,
        _ => return Undelivered::Failed,
    })
}

/// For logs. The errors' own forms can include a URL, which holds an interaction's token.
pub fn describe(error: &serenity::Error) -> String {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            format!(
                "{}: {} ({})",
                response.status_code, response.error.message, response.error.code
            )
        }
        serenity::Error::Http(HttpError::Request(error)) if error.is_timeout() => {
            "no answer in time".to_owned()
        }
        serenity::Error::Http(HttpError::Request(error)) if error.is_connect() => {
            "cannot connect".to_owned()
        }
        serenity::Error::Http(_) => "the request broke off".to_owned(),
        error => error.to_string(),
    }
}

/// Repeats a request that the bot cannot do without, ever more slowly, until it works or is refused.
pub async fn retry<T, F: Future<Output = serenity::Result<T>>>(
    doing: &'static str,
    request: impl Fn() -> F,
) -> Result<T, Fatal> {
    let mut pause = Duration::from_secs(1);
    loop {
        let error = match request().await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        match refusal(&error) {
            Some((401, _)) => return Err(Fatal::Token),
            Some((400..=407, _)) => {
                return Err(Fatal::Refused(doing, describe(&error)));
            }
            _ => tracing::warn!(
                error = describe(&error),
                "{doing} failed; trying again in {pause:?}"
            ),
        }
        tokio::time::sleep(pause).await;
        pause = Duration::from_secs(300).min(pause * 2);
    }
}
