//! The variables of the process and of `.env`, and the paths that are written with them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::error::ConfigError;
use crate::formats;

const FILE: &str = ".env";

#[derive(Default)]
pub struct Environment(pub(super) BTreeMap<String, String>);

impl Environment {
    /// The process's variables win over the file's.
    pub fn read() -> Result<Self, ConfigError> {
        let mut environment = match Path::new(FILE).is_file() {
            true => Self::parse(&read_text(FILE.as_ref())?)?,
            false => Self::default(),
        };
        let own = std::env::vars_os().filter(|(_, value)| !value.is_empty());
        environment.0.extend(own.map(|(name, value)| {
            (
                name.to_string_lossy().into(),
                value.to_string_lossy().into(),
            )
        }));
        Ok(environment)
    }

    pub(super) fn parse(text: &str) -> Result<Self, ConfigError> {
        let mut variables = BTreeMap::new();
        for item in dotenvy::from_read_iter(text.as_bytes()) {
            match item {
                Ok((name, value)) => _ = variables.insert(name, value),
                // Other programs read the file too, by other rules. dotenvy's message would quote the token.
                Err(dotenvy::Error::LineParse(..)) => {}
                Err(error) => return Err(ConfigError::new(FILE, error)),
            }
        }
        for (number, line) in (1..).zip(text.lines()) {
            let name = line
                .trim()
                .trim_start_matches("export ")
                .split(['=', ' ', ':'])
                .next()
                .unwrap_or_default();
            if (name.starts_with("DISCORD_TOKEN") || name.starts_with("CHARTAGON_"))
                && !variables.contains_key(name)
            {
                let cause = "expected NAME=value, with single quotes around a value that has a space or a backslash";
                return Err(ConfigError::new(format!("{FILE}, line {number}"), cause));
            }
        }
        Ok(Self(variables))
    }

    /// `None` if it is blank.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(|value| value.trim())
            .filter(|value| !value.is_empty())
    }

    /// With `~` and variables expanded, as a shell would. `place` is where it was `written`.
    pub(super) fn path(&self, place: &str, written: &str) -> Result<PathBuf, ConfigError> {
        let expanded = self.expand(written);
        let literal = Path::new(written);
        let is_in_use = literal
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_some());
        let cause = match expanded {
            Ok(path) if path == literal || !is_in_use => return Ok(path),
            Ok(path) => format!(
                "{written:?} means {}, but there are files in a folder of that very name",
                path.display()
            ),
            Err(cause) if is_in_use => {
                format!("{written:?} {cause}. There are files in a folder of that very name")
            }
            Err(cause) => return Err(ConfigError::new(place, format!("{written:?} {cause}"))),
        };
        let found = std::path::absolute(literal).unwrap_or_default();
        Err(ConfigError::new(
            place,
            format!("{cause}, {found:?}. Move them to the folder that you mean"),
        ))
    }

    fn expand(&self, written: &str) -> Result<PathBuf, String> {
        let home = || self.get("HOME").or(self.get("USERPROFILE"));
        let path = shellexpand::full_with_context(written, home, |name| {
            self.get(name).ok_or(()).map(Some)
        })
        .map_err(|error| format!("names the variable {}, which is not set", error.var_name))?;
        let quotes = ['"', '\'', '`', '“', '”', '‘', '’'];
        let cause = if path.contains(char::is_control) {
            r"has a control character, which \b, \n or \t make in double quotes; use single quotes, or / for \"
        } else if path.starts_with(quotes) || path.ends_with(quotes) {
            "has quotes that nothing has taken off; write it without them"
        } else if path.starts_with('~')
            || path.contains("$(")
            || path.contains("${")
            || path.matches('%').count() > 1
        {
            "cannot be expanded; write ~/, $NAME or the whole path"
        } else if cfg!(unix)
            && path
                .get(1..3)
                .is_some_and(|drive| [":\\", ":/"].contains(&drive))
        {
            "is a path on Windows, which this system is not"
        } else {
            return Ok(path.as_ref().into());
        };
        Err(cause.to_owned())
    }
}

pub(super) fn read_text(path: &Path) -> Result<String, ConfigError> {
    let bytes = formats::read(path).map_err(|error| ConfigError::new(path.display(), error))?;
    formats::text(&bytes).map_err(|error| ConfigError::new(path.display(), error))
}
