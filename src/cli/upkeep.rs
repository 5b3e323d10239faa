//! Commands that work on the bot's whole store.

use std::io::{self, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use super::{Error, permissions};
use crate::bot;
use crate::config::Config;
use crate::store::{self, Report, Store, StoreError};

#[derive(clap::Args)]
pub struct RestoreArgs {
    /// Several are merged. With shards configured, only their servers are taken
    #[arg(required = true)]
    backups: Vec<PathBuf>,
    /// Move a store that is in the way aside
    #[arg(long)]
    force: bool,
}

fn explain(error: StoreError) -> Error {
    match error {
        StoreError::Locked(store) => Error::InUse(store),
        error => error.into(),
    }
}

fn print(report: &Report, done: &str) -> Result<(), Error> {
    let problems = report.problems();
    for problem in &problems {
        writeln!(io::stdout(), "{problem}")?;
    }
    writeln!(io::stdout(), "{} records {done}", report.tally.whole)?;
    if problems.is_empty() {
        Ok(())
    } else {
        Err(Error::Damage)
    }
}

pub fn backup(config: &Config, file: &Path) -> Result<(), Error> {
    let report = store::back_up(&config.store(), file).map_err(explain)?;
    print(&report, &format!("written to {}", file.display()))
}

pub fn check(config: &Config) -> Result<(), Error> {
    let report = store::verify(&config.store()).map_err(explain)?;
    if report.is_running {
        let note =
            "the bot is running, so its checkpoint and journal were read, and not its database";
        writeln!(io::stdout(), "{note}")?;
    }
    print(&report, "can be read")
}

pub fn restore(config: &Config, args: RestoreArgs) -> Result<(), Error> {
    let wanted = |server| config.shards.is_none_or(|shards| shards.serve(server));
    let folder = config.store();
    permissions::tighten(config);
    let mut forgotten = 0;
    let amend = |store: &Store| {
        bot::repeat_erasures(store, Timestamp::now()).map(|count| forgotten = count)
    };
    let restored =
        store::restore(&folder, &args.backups, wanted, args.force, amend).map_err(explain)?;
    if forgotten > 0 {
        writeln!(
            io::stdout(),
            "people who have used /forget since, and are left out: {forgotten}"
        )?;
    }
    if let Some(old) = restored.old_store {
        writeln!(
            io::stdout(),
            "the old store is now {}, and is deleted after 7 days",
            old.display()
        )?;
    }
    let records = restored.records;
    let folder = folder.display();
    Ok(writeln!(
        io::stdout(),
        "{records} records restored to {folder}"
    )?)
}

/// For a container, which has no other program to ask with.
pub fn health(config: &Config) -> Result<(), Error> {
    const PATIENCE: Duration = Duration::from_secs(5);
    let mut stream = TcpStream::connect_timeout(
        &config.health_address.ok_or(Error::NoHealthAddress)?,
        PATIENCE,
    )?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n")?;
    let answer = io::read_to_string(stream)?;
    let verdict = answer.lines().last().unwrap_or_default();
    if answer.split(' ').nth(1) == Some("200") {
        Ok(writeln!(io::stdout(), "{verdict}")?)
    } else {
        Err(io::Error::other(verdict).into())
    }
}
