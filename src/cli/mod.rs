//! The command line.

mod doctor;
mod maps;
mod permissions;
mod tools;
mod upkeep;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use jiff::Timestamp;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::app::App;
use crate::bot;
use crate::config::{Config, ConfigError, Environment, Flags, LogFormat};
use crate::console::Mode;
use crate::discord::{self, FatalError};
use crate::store::{self, Store, StoreError};
use crate::view::Language;
use crate::{console, formats};

const NO_TOKEN: &str = "there is no bot token. Create an application at https://discord.com/developers/applications, \
    choose Bot and Reset Token, and put the token in DISCORD_TOKEN, in .env or in config.toml";

/// Chartagon Competition for Discord and the terminal. With no command, runs the bot if it has a
/// token, and the console if not.
#[derive(Parser)]
#[command(name = "chartagon", version)]
struct Cli {
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run the Discord bot
    Run {
        /// Wait to be stopped in place of exiting with 2, for a supervisor that restarts whatever exits
        #[arg(long)]
        stand_by: bool,
    },
    /// Play in the terminal
    Console {
        /// Play in a browser instead, at the address that is printed
        #[arg(long)]
        web: bool,
        /// A tag like sv or pt-BR [default: the system's]
        #[arg(long, value_parser = language)]
        language: Option<Language>,
    },
    /// Print a new island as a map file
    Map(tools::MapArgs),
    /// Check a game record and show its last position
    Replay(tools::ReplayArgs),
    /// Print the computer's move in a game record's last position
    Hint(tools::HintArgs),
    /// Print a puzzle as JSON: a record, its solution and its themes
    Puzzle(tools::PuzzleArgs),
    /// Write the island editor, as one web page
    Editor(maps::EditorArgs),
    /// Say how fair a map is, by the computer's games against itself
    Verdict(maps::VerdictArgs),
    /// Write the bot's whole store to a file
    Backup { file: PathBuf },
    /// Make a new store from backups
    Restore(upkeep::RestoreArgs),
    /// Verify every record in the bot's store
    Check,
    /// Ask the running bot whether it is well, and exit with 1 if not
    Health,
    /// Check the token, the gateway, the commands, the store and the backups, and say what to mend
    Doctor(doctor::DoctorArgs),
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{NO_TOKEN}")]
    NoToken,
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("{0}: {1}")]
    Path(PathBuf, io::Error),
    #[error("{0}: {1}")]
    File(PathBuf, formats::FileError),
    #[error("{0}: the game is over, so there is no move to make")]
    Over(PathBuf),
    #[error("the running bot holds {0}. Stop it, run this again, and start it")]
    InUse(PathBuf),
    #[error("set health_address, for the bot and for this command")]
    NoHealthAddress,
    #[error("the store is not whole")]
    Damage,
    #[error("things to mend: {0}")]
    ToMend(usize),
    #[error("things that could not be checked: {0}")]
    Unchecked(usize),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] FatalError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// Whether trying again cannot help. It can on a full disk, and a start mends a damaged store.
    fn needs_a_person(&self) -> bool {
        match self {
            Self::Io(_) | Self::Damage | Self::Unchecked(_) => false,
            Self::Path(_, error) => store::is_wrong_path(error),
            Self::Store(error) => error.needs_a_person(),
            _ => true,
        }
    }
}

/// Runs the `chartagon` program with the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let stands_by = matches!(cli.command, Some(Command::Run { stand_by: true }));
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "chartagon: {error}");
            if stands_by && error.needs_a_person() {
                let _ = writeln!(io::stderr(), "Mend that, and start it again.");
                let _ = discord::stand_by();
            }
            // 2 is for what the host has to mend, so that a service manager does not retry it.
            ExitCode::from(if error.needs_a_person() { 2 } else { 1 })
        }
    }
}

fn run(Cli { flags, command }: Cli) -> Result<(), Error> {
    let config = || -> Result<Config, Error> {
        let config = Config::load(&flags, &Environment::read()?)?;
        // Other lines of libraries can hold tokens. These say why a connection failed or was closed.
        let warnings = LevelFilter::WARN.min(config.log_level);
        let ours = Targets::new()
            .with_target("chartagon", config.log_level)
            .with_target("serenity::gateway::shard", warnings)
            .with_target("serenity::gateway::bridge::shard_queuer", warnings);
        // A log that cannot be written, as on a full disk, must not stop the bot.
        let lines = tracing_subscriber::fmt::layer()
            .with_target(false)
            .with_writer(io::stderr)
            .log_internal_errors(false);
        let lines = if config.log_format == LogFormat::Json {
            lines.json().boxed()
        } else {
            lines.boxed()
        };
        tracing_subscriber::registry()
            .with(lines.with_filter(ours))
            .init();
        permissions::create_privately();
        Ok(config)
    };
    match command {
        Some(Command::Run { .. }) => bot(&config()?),
        Some(Command::Console { language, web }) => play_here(
            &config()?,
            language,
            if web { Mode::Page } else { Mode::Terminal },
        ),
        Some(Command::Map(args)) => tools::map(args),
        Some(Command::Replay(args)) => tools::replay(args),
        Some(Command::Hint(args)) => tools::hint(args),
        Some(Command::Puzzle(args)) => tools::puzzle(args),
        Some(Command::Editor(args)) => maps::editor(args),
        Some(Command::Verdict(args)) => maps::verdict(args),
        Some(Command::Backup { file }) => upkeep::backup(&config()?, &file),
        Some(Command::Restore(args)) => upkeep::restore(&config()?, args),
        Some(Command::Health) => upkeep::health(&config()?),
        Some(Command::Check) => upkeep::check(&config()?),
        Some(Command::Doctor(args)) => doctor::doctor(&config()?, args),
        None => match config()? {
            config if config.token.is_some() => bot(&config),
            config => {
                writeln!(
                    io::stderr(),
                    "{}\n",
                    textwrap::fill(&format!("Opening the console, as {NO_TOKEN}."), 80)
                )?;
                play_here(
                    &config,
                    None,
                    if io::stdin().is_terminal() {
                        Mode::Both
                    } else {
                        Mode::Terminal
                    },
                )
            }
        },
    }
}

fn bot(config: &Config) -> Result<(), Error> {
    let token = config.token.as_ref().ok_or(Error::NoToken)?;
    let backups = Some(config.backups.clone()).filter(|backups| backups.keep > 0);
    permissions::tighten(config);
    let store = Store::open_with_backups(&config.store(), Some(&config.backups.folder))?;
    bot::repeat_erasures(&store, Timestamp::now())?;
    Ok(discord::run(
        App {
            island_stock: config.island_stock,
            ..app(config, store, backups)
        },
        config,
        token,
    )?)
}

fn app(config: &Config, store: Store, backups: Option<store::Backups>) -> App {
    App {
        privacy_url: config.privacy_url.clone(),
        editor_url: config.editor_url.clone(),
        ..App::new(store, config.limits, backups)
    }
}

fn language(tag: &str) -> Result<Language, String> {
    let known = || Vec::from_iter(Language::all().map(|language| language.locale().0)).join(", ");
    Language::near(tag).ok_or_else(|| format!("the languages are {}", known()))
}

fn play_here(config: &Config, language: Option<Language>, mode: Mode) -> Result<(), Error> {
    let language = language
        .or_else(|| Language::near(&sys_locale::get_locale()?))
        .unwrap_or_default();
    permissions::tighten(config);
    let folder = config.data_dir.join("console");
    Ok(console::run(
        app(config, Store::open(&folder.join("store"))?, None),
        &folder,
        language,
        mode,
    )?)
}
