//! Checking a whole set-up, and saying what to mend.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::Path;

use jiff::Timestamp;

use super::{Error, permissions};
use crate::config::Config;
use crate::discord::doctor::{self, CheckError, Finding};
use crate::store::{self, Backups};

#[derive(clap::Args)]
pub struct DoctorArgs {
    /// Also check the bot's permissions in the channel with this id, and post a test picture there
    #[arg(value_name = "CHANNEL")]
    id: Option<NonZeroU64>,
    /// The same
    #[arg(long, value_name = "CHANNEL", conflicts_with = "id")]
    channel: Option<NonZeroU64>,
}

pub fn doctor(config: &Config, args: DoctorArgs) -> Result<(), Error> {
    let mut findings = match &config.token {
        Some(token) => doctor::examine(config, token, args.id.or(args.channel))?,
        None => vec![("token", Err(CheckError::Mend(Error::NoToken.to_string())))],
    };
    findings.extend(exposed_tokens(config).map(|fault| ("token file", Err(fault))));
    findings.push(("store", examine_store(config)));
    findings.push((
        "backups",
        examine_backups(&config.backups, config.store().exists()),
    ));
    let mut to_mend = 0;
    let mut unsure = 0;
    for (subject, verdict) in findings {
        let (mark, words) = match verdict {
            Ok(words) => ("ok", words),
            Err(fault @ CheckError::Mend(_)) => {
                to_mend += 1;
                ("MEND", fault.to_string())
            }
            Err(fault @ CheckError::Unsure(_)) => {
                unsure += 1;
                ("?", fault.to_string())
            }
        };
        writeln!(io::stdout(), "{mark:<5}{subject}: {words}")?;
    }
    match (to_mend, unsure) {
        (0, 0) => Ok(()),
        (0, _) => Err(Error::Unchecked(unsure)),
        _ => Err(Error::ToMend(to_mend)),
    }
}

/// Where a service manager or a container usually gets the environment from.
const ENVIRONMENT_FILES: [&str; 2] = [".env", "/etc/chartagon.env"];

fn exposed_tokens(config: &Config) -> impl Iterator<Item = CheckError> {
    let holds_token = |path: &&Path| {
        let text = fs::read_to_string(path).unwrap_or_default();
        config
            .token
            .as_ref()
            .is_some_and(|token| text.contains(token.reveal()))
    };
    let files = ENVIRONMENT_FILES
        .map(Path::new)
        .into_iter()
        .filter(holds_token)
        .chain(config.token_file.as_deref());
    files.filter(|path| permissions::is_open(path)).map(|path| {
        CheckError::Mend(format!(
            "{0} holds the token, and is readable or writable by other users; run `chmod 600 {0}`",
            path.display()
        ))
    })
}

fn examine_store(config: &Config) -> Finding {
    let folder = config.store();
    if !folder.exists() {
        check_writable(&config.data_dir, "data_dir")?;
        return Ok(format!(
            "there is none yet; the bot will make it in {}",
            folder.display()
        ));
    }
    let report = store::verify(&folder).map_err(|error| CheckError::Mend(error.to_string()))?;
    match &report.problems()[..] {
        [] => Ok(format!("it is whole; records: {}", report.tally.whole)),
        [only] => Err(CheckError::Mend(only.clone())),
        [first, ..] => Err(CheckError::Mend(format!(
            "{first}; `chartagon check` tells the rest"
        ))),
    }
}

fn examine_backups(backups: &Backups, has_store: bool) -> Finding {
    if backups.keep == 0 {
        return Ok("they are turned off, by backup_keep".into());
    }
    check_writable(&backups.folder, "backup_dir")?;
    let now = Timestamp::now();
    let Some((made, newest)) = backups.existing(now).pop() else {
        let none = format!(
            "there is none in {}; the bot makes one as it starts",
            backups.folder.display()
        );
        return if has_store {
            Err(CheckError::Mend(none))
        } else {
            Ok(none)
        };
    };
    let records = store::verify_backup(&newest)
        .map_err(|error| CheckError::Mend(format!("{error}; `chartagon backup` writes another")))?;
    let age = now.duration_since(made);
    if age > backups.every * 2 {
        let hours = age.as_hours();
        return Err(CheckError::Mend(format!(
            "the newest is {hours} hours old; if the bot has been running, its log says why"
        )));
    }
    Ok(format!(
        "the newest is whole, at {}; records: {records}",
        newest.display()
    ))
}

/// Tries the nearest folder that exists, and so leaves nothing behind.
fn check_writable(folder: &Path, setting: &str) -> Result<(), CheckError> {
    let existing = folder
        .ancestors()
        .find(|folder| folder.exists())
        .unwrap_or(".".as_ref());
    let probe = existing.join(format!(".chartagon-doctor-{}", std::process::id()));
    let written = fs::write(&probe, "probe");
    let removed = fs::remove_file(&probe);
    written.and(removed).map_err(|error| {
        CheckError::Mend(format!(
            "cannot write in {}: {error}; give this user that folder, or set {setting}",
            existing.display()
        ))
    })
}
