//! Commands that work on the bot's whole store.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Error;
use crate::config::Config;
use crate::store::{self, Store, StoreError};

#[derive(clap::Args)]
pub struct RestoreArgs {
    /// Several are merged. With shards configured, only their servers are taken
    #[arg(required = true)]
    backups: Vec<PathBuf>,
    /// Move a store that is in the way aside
    #[arg(long)]
    force: bool,
}

fn explain(config: &Config) -> impl Fn(StoreError) -> Error {
    move |error| match error {
        StoreError::Locked(store) => Error::InUse(store, config.backups.folder.clone()),
        error => error.into(),
    }
}

fn existing(config: &Config) -> Result<Store, Error> {
    config
        .store()
        .exists()
        .then_some(())
        .ok_or(Error::NoStore(config.store()))?;
    Store::open(&config.store()).map_err(explain(config))
}

fn report(done: &str, whole: usize, damaged: &[StoreError]) -> Result<(), Error> {
    damaged
        .iter()
        .try_for_each(|error| writeln!(io::stdout(), "{error}"))?;
    writeln!(io::stdout(), "{whole} records {done}")?;
    if damaged.is_empty() {
        Ok(())
    } else {
        Err(Error::Damage(damaged.len()))
    }
}

pub fn backup(config: &Config, file: &Path) -> Result<(), Error> {
    let tally = existing(config)?.back_up(file)?;
    report(
        &format!("written to {}", file.display()),
        tally.whole,
        &tally.damaged,
    )
}

pub fn check(config: &Config) -> Result<(), Error> {
    let tally = existing(config)?.check()?;
    report("are whole", tally.whole, &tally.damaged)
}

pub fn restore(config: &Config, args: RestoreArgs) -> Result<(), Error> {
    let wanted = |server| config.shards.is_none_or(|shards| shards.serve(server));
    let restored = store::restore(&config.store(), &args.backups, wanted, args.force)
        .map_err(explain(config))?;
    restored
        .old_store
        .iter()
        .try_for_each(|old| writeln!(io::stdout(), "the old store is now {}", old.display()))?;
    report(
        &format!("restored to {}", config.store().display()),
        restored.records,
        &[],
    )
}
