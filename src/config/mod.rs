//! The host's settings: flags, then the environment and `.env`, then the file, then defaults.

mod environment;
mod error;
mod shards;
mod token;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use jiff::SignedDuration;
use reqwest::Url;
use serde::Deserialize;
use tracing::level_filters::LevelFilter;

use crate::app::Limits;
use crate::formats::{Lenient, Spelled, spelled};
use crate::store::Backups;
pub use environment::Environment;
use environment::read_text;
pub use error::ConfigError;
use shards::ShardRange;
pub use shards::Shards;
pub use token::Token;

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
    /// Where to serve /health and /metrics [env: CHARTAGON_HEALTH_ADDRESS]
    #[arg(long, global = true, value_name = "ADDRESS")]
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

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, deserialize_with = "token::deserialize")]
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

    pub fn load(flags: &Flags, environment: &Environment) -> Result<Self, ConfigError> {
        let usual = Path::new(DEFAULT_FILE);
        let path = flags.config.as_deref().or(usual.exists().then_some(usual));
        let file = path.map(File::read).transpose()?.unwrap_or_default();
        let variable = |name| {
            Some(Given {
                place: name,
                text: environment.get(name)?,
            })
        };
        let folder = |given: Option<Given>| {
            given
                .map(|given| environment.path(given.place, given.text))
                .transpose()
        };

        let data_dir = Given::of("--data-dir", flags.data_dir.as_ref())
            .or(variable("CHARTAGON_DATA_DIR"))
            .or(Given::of(
                "data_dir",
                file.data_dir.as_ref().map(|written| &written.0),
            ));
        let data_dir = folder(data_dir)?.unwrap_or("chartagon-data".into());
        let backup_dir = folder(Given::of(
            "backup_dir",
            file.backup_dir.as_ref().map(|written| &written.0),
        ))?;
        let api_url =
            Given::of("--api-url", flags.api_url.as_ref()).or(variable("CHARTAGON_API_URL"));
        let health_address = Given::of("--health-address", flags.health_address.as_ref())
            .or(variable("CHARTAGON_HEALTH_ADDRESS"));
        // An image sets this one, which a host's own setting overrules.
        let usual_address = choose(variable("CHARTAGON_DEFAULT_HEALTH_ADDRESS"), None)?;
        let range = choose(Given::of("--shards", flags.shards.as_ref()), file.shards)?;
        let count = choose(
            Given::of("--shard-count", flags.shard_count.as_ref()),
            file.shard_count,
        )?;
        let or =
            |value: Option<Lenient<usize>>, default: usize| value.map_or(default, |value| value.0);
        Ok(Self {
            token_file: path.filter(|_| file.token.is_some()).map(Path::to_owned),
            token: given_token(environment)?.or(file.token),
            log_level: file.log_level.map_or(LevelFilter::INFO, |level| level.0),
            log_format: file.log_format.map_or(LogFormat::Text, |format| format.0),
            api_url: choose(api_url, file.api_url)?,
            health_address: choose(health_address, file.health_address)?.or(usual_address),
            privacy_url: file.privacy_url.map(|Lenient(Page(url))| url.into()),
            editor_url: file.editor_url.map(|Lenient(Page(url))| url.into()),
            backups: Backups {
                folder: backup_dir.unwrap_or(data_dir.join("backups")),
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
            shards: Shards::new(range, count).map_err(|cause| ConfigError::new("shards", cause))?,
            data_dir,
        })
    }
}

/// A setting that is not blank, and where it was given.
struct Given<'a> {
    place: &'a str,
    text: &'a str,
}

impl<'a> Given<'a> {
    fn of(place: &'a str, text: Option<&'a String>) -> Option<Self> {
        let text = text?.trim();
        (!text.is_empty()).then_some(Self { place, text })
    }
}

fn choose<T: Spelled>(
    given: Option<Given>,
    file: Option<Lenient<T>>,
) -> Result<Option<T>, ConfigError> {
    let Some(Given { place, text }) = given else {
        return Ok(file.map(|value| value.0));
    };
    let bad = || ConfigError::new(place, format!("expected {}, found {text:?}", T::EXPECTED));
    T::read(text).map(Some).ok_or_else(bad)
}

/// It has no flag, as other users can see those.
fn given_token(environment: &Environment) -> Result<Option<Token>, ConfigError> {
    const TOKEN: &str = "DISCORD_TOKEN";
    const FILE: &str = "DISCORD_TOKEN_FILE";
    match (environment.get(TOKEN), environment.get(FILE)) {
        (Some(_), Some(_)) => Err(ConfigError::new(
            FILE,
            format!("{TOKEN} is set too; keep one of them"),
        )),
        (token, None) => {
            Token::read(token.unwrap_or_default()).map_err(|cause| ConfigError::new(TOKEN, cause))
        }
        (None, Some(path)) => {
            // The value is not quoted, as it may be the token.
            let text = environment
                .path(FILE, path)
                .and_then(|path| read_text(&path));
            let text = text.map_err(|_| {
                ConfigError::new(
                    FILE,
                    "expected the path of a text file that this user can read",
                )
            })?;
            let token = Token::read(&text).and_then(|token| token.ok_or("the file is empty"));
            token
                .map(Some)
                .map_err(|cause| ConfigError::new(FILE, cause))
        }
    }
}

impl File {
    fn read(path: &Path) -> Result<Self, ConfigError> {
        let text = read_text(path)?;
        // toml's own message quotes the line, which may hold the token.
        toml::from_str(&text).map_err(|error| {
            let before = text
                .get(..error.span().unwrap_or_default().start)
                .unwrap_or_default();
            let number = before.split('\n').count();
            let key = before
                .rsplit('\n')
                .next()
                .and_then(|line| line.split_once('='));
            let key = key
                .map(|(key, _)| format!(" ({:.20})", key.trim()))
                .unwrap_or_default();
            let cause = pasting_slip(text.lines().nth(number - 1).unwrap_or_default());
            ConfigError::new(
                format!("{}, line {number}{key}", path.display()),
                cause.unwrap_or(error.message()),
            )
        })
    }
}

/// What comes along from a web page.
fn pasting_slip(line: &str) -> Option<&'static str> {
    let is_odd =
        |letter: char| (letter.is_whitespace() && !letter.is_ascii()) || letter == '\u{200b}';
    let unquoted = line.split(['"', '\'']).next().unwrap_or_default();
    if line.trim_start().starts_with("```") {
        Some("a code fence (```) is not a setting; keep only what is between the fences")
    } else if unquoted.contains(is_odd) || line.ends_with(is_odd) {
        Some(
            "there is a no-break or invisible space, as comes from a web page; type a plain space in its place",
        )
    } else {
        None
    }
}

/// Short enough to fit in `/help`.
struct Page(Url);

struct Hours(i64);

fn web_address(text: &str) -> Option<Url> {
    Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
}

spelled! {
    LevelFilter: "error, warn, info or debug", |text| text.parse().ok();
    LogFormat: "text or json", |text| text.parse().ok();
    Url: "an address like http://127.0.0.1:3000", |text| web_address(text).filter(|url| url.query().is_none());
    Page: "a web address of up to 300 characters, like https://example.org/page", |text| {
        web_address(text).filter(|url| url.as_str().len() <= 300).map(Self)
    };
    SocketAddr: "a port, or an address like 127.0.0.1:9184", |text| {
        let address = text.replace("localhost", "127.0.0.1").parse();
        address.or_else(|_| format!("127.0.0.1:{text}").parse()).ok()
    };
    Hours: "a whole number of hours from 1 to 8760", |text| {
        usize::read(text).filter(|hours| (1..=8760).contains(hours)).map(|hours| Self(hours as i64))
    };
}

#[cfg(test)]
mod tests;
