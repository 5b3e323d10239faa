//! The host's settings: flags, then the environment, then the file, then defaults.

mod shards;

use std::fmt;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use jiff::SignedDuration;
use reqwest::Url;
use serde::{Deserialize, Deserializer, de};
use tracing::level_filters::LevelFilter;

use crate::app::Limits;
use crate::formats::{self, Lenient, Spelled};
use crate::store::Backups;
use shards::ShardRange;
pub use shards::Shards;

const DEFAULT_FILE: &str = "config.toml";

#[derive(clap::Args, Clone, Default)]
pub struct Flags {
    /// The settings file [default: config.toml, if it exists]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where the store lives [default: chartagon-data]
    #[arg(long, env = "CHARTAGON_DATA_DIR", global = true, value_name = "FOLDER")]
    data_dir: Option<String>,
    /// Another base address for Discord's API
    #[arg(
        long,
        env = "CHARTAGON_API_URL",
        hide_env_values = true,
        global = true,
        value_name = "URL"
    )]
    api_url: Option<String>,
    /// Where to serve /health and /metrics
    #[arg(
        long,
        env = "CHARTAGON_HEALTH_ADDRESS",
        global = true,
        value_name = "ADDRESS"
    )]
    health_address: Option<String>,
    /// The shards that this process serves or restores, like 0-3
    #[arg(long, global = true, value_name = "RANGE")]
    shards: Option<String>,
    /// How many shards there are in all [default: as Discord advises]
    #[arg(long, global = true, value_name = "N")]
    shard_count: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct Config {
    pub token: Option<Token>,
    /// The settings file, if a token is in it.
    pub token_file: Option<PathBuf>,
    pub data_dir: PathBuf,
    pub api_url: Option<Url>,
    pub log_level: LevelFilter,
    pub log_format: LogFormat,
    pub health_address: Option<SocketAddr>,
    pub privacy_url: Option<String>,
    pub editor_url: Option<String>,
    pub backups: Backups,
    pub limits: Limits,
    pub island_stock: usize,
    pub shards: Option<Shards>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum LogFormat {
    Text,
    Json,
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
    log_format: Option<Lenient<LogFormat>>,
    health_address: Option<Lenient<SocketAddr>>,
    privacy_url: Option<Lenient<Page>>,
    editor_url: Option<Lenient<Page>>,
    backup_hours: Option<Lenient<Hours>>,
    backup_keep: Option<Lenient<usize>>,
    backup_dir: Option<Lenient<String>>,
    games_per_user: Option<Lenient<usize>>,
    games_per_server: Option<Lenient<usize>>,
    island_stock: Option<Lenient<usize>>,
    shards: Option<Lenient<ShardRange>>,
    shard_count: Option<Lenient<usize>>,
}

impl Config {
    /// The bot's. The console has its own.
    pub fn store(&self) -> PathBuf {
        self.data_dir.join("store")
    }

    /// `token` is the one in the environment. It has no flag, as other users can see those.
    pub fn load(flags: &Flags, token: &str) -> Result<Self, ConfigError> {
        let usual = Path::new(DEFAULT_FILE);
        let path = flags.config.as_deref().or(usual.exists().then_some(usual));
        let file = path.map(File::read).transpose()?.unwrap_or_default();
        let token_file = path.filter(|_| file.token.is_some()).map(Path::to_owned);

        let token = Token::read(token)
            .map_err(|cause| ConfigError {
                place: "DISCORD_TOKEN".into(),
                cause: cause.into(),
            })?
            .or(file.token);
        let data_dir: Option<String> = choose("--data-dir", &flags.data_dir, file.data_dir)?;
        let data_dir = PathBuf::from(
            data_dir
                .filter(|folder| !folder.is_empty())
                .as_deref()
                .unwrap_or("chartagon-data"),
        );
        let range = choose("--shards", &flags.shards, file.shards)?;
        let count = choose("--shard-count", &flags.shard_count, file.shard_count)?;
        let or =
            |value: Option<Lenient<usize>>, default: usize| value.map_or(default, |value| value.0);
        Ok(Self {
            token,
            token_file,
            log_format: file.log_format.map_or(LogFormat::Text, |format| format.0),
            health_address: choose(
                "--health-address or CHARTAGON_HEALTH_ADDRESS",
                &flags.health_address,
                file.health_address,
            )?,
            privacy_url: file.privacy_url.map(|Lenient(Page(url))| url.into()),
            editor_url: file.editor_url.map(|Lenient(Page(url))| url.into()),
            backups: Backups {
                folder: file
                    .backup_dir
                    .map_or(data_dir.join("backups"), |folder| folder.0.into()),
                every: SignedDuration::from_hours(
                    file.backup_hours.map_or(6, |Lenient(Hours(hours))| hours),
                ),
                keep: or(file.backup_keep, 28),
            },
            limits: Limits {
                per_user: or(file.games_per_user, Limits::default().per_user),
                per_server: or(file.games_per_server, Limits::default().per_server),
            },
            island_stock: or(file.island_stock, 24),
            shards: Shards::new(range, count).map_err(|cause| ConfigError {
                place: "shards".into(),
                cause: cause.into(),
            })?,
            data_dir,
            api_url: choose(
                "--api-url or CHARTAGON_API_URL",
                &flags.api_url,
                file.api_url,
            )?,
            log_level: file.log_level.map_or(LevelFilter::INFO, |level| level.0),
        })
    }
}

fn choose<T: Spelled>(
    place: &str,
    given: &Option<String>,
    file: Option<Lenient<T>>,
) -> Result<Option<T>, ConfigError> {
    let Some(text) = given.as_ref().filter(|text| !text.trim().is_empty()) else {
        return Ok(file.map(|value| value.0));
    };
    let bad = || ConfigError {
        place: place.into(),
        cause: format!("expected {}, found {text:?}", T::EXPECTED),
    };
    T::read(text.trim()).map(Some).ok_or_else(bad)
}

impl File {
    fn read(path: &Path) -> Result<Self, ConfigError> {
        let bad = |place: String, cause: String| ConfigError {
            place: format!("{}{place}", path.display()),
            cause,
        };
        let bytes = formats::read(path).map_err(|error| bad(String::new(), error.to_string()))?;
        let text = formats::text(&bytes).map_err(|error| bad(String::new(), error.to_string()))?;
        // toml's own message quotes the line, which may hold the token.
        toml::from_str(&text).map_err(|error| {
            let before = text
                .get(..error.span().unwrap_or_default().start)
                .unwrap_or_default();
            let key = before
                .rsplit('\n')
                .next()
                .and_then(|line| line.split_once('='))
                .map(|(key, _)| format!(" ({:.20})", key.trim()));
            let line = format!(
                ", line {}{}",
                before.split('\n').count(),
                key.unwrap_or_default()
            );
            let written = text.lines().nth(before.split('\n').count() - 1).unwrap_or_default();
let is_odd = |letter: char| (letter.is_whitespace() && !letter.is_ascii()) || letter == '\u{200b}';
let cause = if written.trim_start().starts_with("```") {
    "a code fence (```) is not a setting; keep only what is between the fences"
} else if written.split(['"', '\'']).next().is_some_and(|start| start.contains(is_odd)) || written.ends_with(is_odd) {
    "there is a no-break or invisible space, as comes from a web page; type a plain space in its place"
} else {
    error.message()
};
bad(line, cause.to_owned())
        })
    }
}

impl Spelled for Url {
    const EXPECTED: &str = "an address like http://127.0.0.1:3000";
    fn read(text: &str) -> Option<Self> {
        Self::parse(text)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https") && url.query().is_none())
    }
}

impl Spelled for LevelFilter {
    const EXPECTED: &str = "error, warn, info or debug";
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Spelled for LogFormat {
    const EXPECTED: &str = "text or json";
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Spelled for SocketAddr {
    const EXPECTED: &str = "a port, or an address like 127.0.0.1:9184";
    fn read(text: &str) -> Option<Self> {
        text.replace("localhost", "127.0.0.1")
            .parse()
            .or_else(|_| format!("127.0.0.1:{text}").parse())
            .ok()
    }
}

/// Short enough to fit in `/help`.
struct Page(Url);

impl Spelled for Page {
    const EXPECTED: &str = "a web address of up to 300 characters, like https://example.org/page";
    fn read(text: &str) -> Option<Self> {
        Url::parse(text)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= 300)
            .map(Self)
    }
}

struct Hours(i64);

impl Spelled for Hours {
    const EXPECTED: &str = "a whole number of hours from 1 to 8760";
    fn read(text: &str) -> Option<Self> {
        usize::read(text)
            .filter(|hours| (1..=8760).contains(hours))
            .map(|hours| Self(hours as i64))
    }
}

/// The bot's password. It has no printable form.
#[derive(Clone, PartialEq)]
pub struct Token(String);

impl Token {
    /// Takes it as pasted: with spaces, quotes or `Bot ` around it. Blank is no token.
    fn read(text: &str) -> Result<Option<Self>, &'static str> {
        let wrapping =
            |letter: char| letter.is_whitespace() || "\"'\u{feff}\u{200b}".contains(letter);
        let text = text.trim_matches(wrapping);
        let text = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => {
                rest.trim_matches(wrapping)
            }
            _ => text,
        };
        if !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(
                "the token has a space or an odd character inside it; copy it again from the Developer Portal",
            );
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
    let text = String::deserialize(deserializer)
        .map_err(|_| de::Error::custom("expected the token, in quotes"))?;
    Token::read(&text).map_err(de::Error::custom)
}

#[cfg(test)]
mod tests;
