//! The host's settings: flags, then the environment, then the file, then defaults.

use std::fmt;
use std::path::{Path, PathBuf};

use reqwest::Url;
use serde::{Deserialize, Deserializer, de};
use tracing::level_filters::LevelFilter;

use crate::formats::{self, Lenient, Spelled};

const DEFAULT_FILE: &str = "config.toml";

#[derive(clap::Args, Clone, Default)]
pub struct Flags {
    /// The settings file [default: config.toml, if it exists]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where the store lives [env: CHARTAGON_DATA_DIR] [default: chartagon-data]
    #[arg(long, global = true, value_name = "FOLDER")]
    data_dir: Option<String>,
    /// Another base address for Discord's API [env: CHARTAGON_API_URL]
    #[arg(long, global = true, value_name = "URL")]
    api_url: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct Config {
    pub token: Option<Token>,
    pub data_dir: PathBuf,
    pub api_url: Option<Url>,
    pub log_level: LevelFilter,
}

/// Names the file or variable, and never quotes the token.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ConfigError {
    place: String,
    cause: String,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, deserialize_with = "token")]
    token: Option<Token>,
    data_dir: Option<Lenient<String>>,
    api_url: Option<Lenient<Url>>,
    log_level: Option<Lenient<LevelFilter>>,
}

impl Config {
    /// `variable` looks in the environment.
    pub fn load(flags: &Flags, variable: impl Fn(&str) -> Option<String>) -> Result<Self, ConfigError> {
        let file = match &flags.config {
            Some(path) => File::read(path)?,
            None if Path::new(DEFAULT_FILE).exists() => File::read(Path::new(DEFAULT_FILE))?,
            None => File::default(),
        };
        let variable = |name: &str| variable(name).filter(|value| !value.trim().is_empty());
        let given = |flag: &Option<String>, flag_name: &'static str, name: &'static str| {
            flag.clone().map(|value| (flag_name, value)).or_else(|| Some((name, variable(name)?)))
        };
        let token = match variable("DISCORD_TOKEN") {
            Some(text) => Token::read(&text)
                .map_err(|cause| ConfigError { place: "DISCORD_TOKEN".into(), cause: cause.into() })?,
            None => file.token,
        };
        let data_dir: Option<String> =
            choose(given(&flags.data_dir, "--data-dir", "CHARTAGON_DATA_DIR"), file.data_dir)?;
        Ok(Self {
            token,
            data_dir: data_dir.filter(|folder| !folder.is_empty()).as_deref().unwrap_or("chartagon-data").into(),
            api_url: choose(given(&flags.api_url, "--api-url", "CHARTAGON_API_URL"), file.api_url)?,
            log_level: file.log_level.map_or(LevelFilter::INFO, |level| level.0),
        })
    }
}

fn choose<T: Spelled>(given: Option<(&str, String)>, file: Option<Lenient<T>>) -> Result<Option<T>, ConfigError> {
    let Some((place, text)) = given else { return Ok(file.map(|value| value.0)) };
    let bad = || ConfigError { place: place.into(), cause: format!("expected {}, found {text:?}", T::EXPECTED) };
    T::read(text.trim()).map(Some).ok_or_else(bad)
}

impl File {
    fn read(path: &Path) -> Result<Self, ConfigError> {
        let bad = |place: String, cause: String| ConfigError { place: format!("{}{place}", path.display()), cause };
        let bytes = formats::read(path).map_err(|error| bad(String::new(), error.to_string()))?;
        let text = formats::text(&bytes).map_err(|error| bad(String::new(), error.to_string()))?;
        // toml's own message quotes the line, which may hold the token.
        toml::from_str(&text).map_err(|error| {
            let before = text.get(..error.span().unwrap_or_default().start).unwrap_or_default();
            let key = before
                .rsplit('\n')
                .next()
                .and_then(|line| line.split_once('='))
                .map(|(key, _)| format!(" ({:.20})", key.trim()));
            let line = format!(", line {}{}", before.split('\n').count(), key.unwrap_or_default());
            bad(line, error.message().to_owned())
        })
    }
}

impl Spelled for Url {
    const EXPECTED: &str = "an address like http://127.0.0.1:3000";
    fn read(text: &str) -> Option<Self> {
        Self::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.query().is_none())
    }
}

impl Spelled for LevelFilter {
    const EXPECTED: &str = "error, warn, info or debug";
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

/// The bot's password. It has no printable form.
#[derive(Clone, PartialEq)]
pub struct Token(String);

impl Token {
    /// Takes it as pasted: with spaces, quotes or `Bot ` around it. Blank is no token.
    fn read(text: &str) -> Result<Option<Self>, &'static str> {
        let wrapping = |letter: char| letter.is_whitespace() || "\"'\u{feff}\u{200b}".contains(letter);
        let text = text.trim_matches(wrapping);
        let text = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_matches(wrapping),
            _ => text,
        };
        if !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err("the token has a space or an odd character inside it; copy it again from the Developer Portal");
        }
        Ok((!text.is_empty()).then(|| Self(text.to_owned())))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

fn token<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Token>, D::Error> {
    let text = String::deserialize(deserializer).map_err(|_| de::Error::custom("expected the token, in quotes"))?;
    Token::read(&text).map_err(de::Error::custom)
}

#[cfg(test)]
mod tests;
