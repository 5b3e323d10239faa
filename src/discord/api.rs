//! What the bot needs of Discord's API, apart from messages.

use std::time::Duration;

use reqwest::Url;
use serde_json::Value;
use serenity::all::{Attachment, BotGateway, Route};

use super::fatal::FatalError;
use super::rest::{Class, Request, Rest, RestError};
use crate::config::{Config, Token};
use crate::formats::{FILE_LIMIT, FileError};
use crate::view::{Language, Text, say, unusable_map};

const TIMEOUT: Duration = Duration::from_secs(10);
/// How often a refusal that looks lasting is met before it is believed.
const REFUSALS: u32 = 3;

pub struct Api {
    pub rest: Rest,
    client: reqwest::Client,
    pub token: Token,
    base: Option<Url>,
}

impl Api {
    pub fn new(token: &Token, config: &Config) -> Result<Self, FatalError> {
        let base = config.api_url.clone();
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
            .map_err(|error| FatalError::Start(error.to_string()))?;
        Ok(Self {
            rest: Rest::new(client.clone(), token, config),
            client,
            token: token.clone(),
            base,
        })
    }

    pub async fn gateway(&self) -> Result<BotGateway, FatalError> {
        let doing = "asking for the gateway";
        let answer = self
            .until_done(doing, &Request::get(Route::GatewayBot))
            .await?;
        serde_json::from_value(answer)
            .map_err(|error| FatalError::Refused(doing, error.to_string()))
    }

    /// Repeats a request that the bot cannot do without, ever more slowly, until it works or only
    /// its host can help.
    pub async fn until_done(
        &self,
        doing: &'static str,
        request: &Request<'_>,
    ) -> Result<Value, FatalError> {
        let mut pause = Duration::from_secs(1);
        let mut refusals = 0;
        loop {
            let error = match self.rest.send(request).await {
                Ok(answer) => return Ok(answer),
                Err(error) if error.class() == Class::BadToken => return Err(FatalError::Token),
                Err(error) => error,
            };
            refusals = if error.is_lasting() { refusals + 1 } else { 0 };
            if refusals == REFUSALS {
                return Err(FatalError::Refused(doing, error.to_string()));
            }
            let wait = if let RestError::RateLimited(wait) = error {
                wait
            } else {
                pause
            };
            tracing::warn!(%error, "{doing} failed; trying again in {wait:.0?}");
            tokio::time::sleep(wait).await;
            pause = Duration::from_secs(300).min(pause * 2);
        }
    }

    /// Checks the size that Discord states, and then the size that arrives.
    pub async fn download(
        &self,
        attachment: &Attachment,
        language: Language,
    ) -> Result<Vec<u8>, Text> {
        let failed = || say!(language, problem_download);
        let within_limit = |size: usize| {
            if size <= FILE_LIMIT {
                Ok(())
            } else {
                Err(unusable_map(language, &FileError::TooLarge))
            }
        };
        within_limit(attachment.size as usize)?;
        let mut url = Url::parse(&attachment.url).map_err(|_| failed())?;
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
        let mut response = response.map_err(|_| failed())?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|_| failed())? {
            bytes.extend(chunk);
            within_limit(bytes.len())?;
        }
        Ok(bytes)
    }
}
