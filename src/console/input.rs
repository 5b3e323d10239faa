//! Reading what is typed.

use std::path::Path;

use crate::commands::wording::{list, turn::DETAIL};
use crate::commands::{Args, Command, Kind, Param, Value};
use crate::formats;
use crate::play::{ChannelId, Person, UserId};

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("There is no command /{0}. {1}")]
    Command(String, String),
    #[error("/{0} has no option {1:?}. {2}")]
    Option(&'static str, String, String),
    #[error("Cannot read {0}: {1}.")]
    File(String, std::io::Error),
    #[error("{0:?} is no command, button or post. Try something like: ann: /help")]
    Unknown(String),
}

/// A stable number for a name, whatever its case (FNV-1a).
fn id_of(name: &str) -> u64 {
    name.to_lowercase()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
}

const LETTERS: &[u8] = b"-abcdefghijklmnopqrstuvwxyz0123456789";

/// The id spells the name, up to twelve letters of it, so that no list of names need be kept.
pub fn channel(name: &str) -> ChannelId {
    let digit = |letter: u8| {
        LETTERS
            .iter()
            .position(|&known| known == letter.to_ascii_lowercase())
            .unwrap_or(0) as u64
    };
    ChannelId(
        name.bytes()
            .take(12)
            .fold(0, |id, letter| id * LETTERS.len() as u64 + digit(letter)),
    )
}

pub fn channel_name(ChannelId(id): ChannelId) -> String {
    let base = LETTERS.len() as u64;
    let rests: Vec<u64> = std::iter::successors(Some(id), |rest| Some(rest / base))
        .take_while(|&rest| rest > 0)
        .collect();
    rests
        .iter()
        .rev()
        .map(|rest| char::from(LETTERS[(rest % base) as usize]))
        .collect()
}

pub fn person(name: &str) -> Person {
    let name = name
        .trim()
        .strip_prefix('@')
        .filter(|rest| !rest.is_empty())
        .unwrap_or(name.trim());
    Person::new(UserId(id_of(name)), name)
}

/// Splits `ann: /move 12` into the speaker, if there is one, and the rest.
pub fn speaker(line: &str) -> (Option<Person>, &str) {
    match line.split_once(':') {
        Some((name, rest)) if !name.contains('/') && !name.trim().is_empty() => {
            (Some(person(name)), rest.trim())
        }
        _ => (None, line.trim()),
    }
}

/// A button or a menu's entry that was copied from the screen, without its brackets and details.
pub fn bare(text: &str) -> &str {
    if text.starts_with('/') {
        text
    } else {
        text.split(DETAIL)
            .next()
            .unwrap_or(text)
            .trim_matches(['[', ']', '(', ')'])
    }
}

fn no_command(typed: String) -> InputError {
    let wanted = typed.to_lowercase();
    let is_near = |path: &&str| {
        path.split(' ').next() == Some(&wanted) || strsim::damerau_levenshtein(path, &wanted) <= 2
    };
    let near = list(
        Command::listed()
            .map(|(command, _)| command.path)
            .filter(is_near)
            .map(|path| format!("/{path}")),
        "or",
    );
    InputError::Command(
        typed,
        if near.is_empty() {
            "/help lists them.".to_owned()
        } else {
            format!("Try {near}.")
        },
    )
}

/// Reads `game new players:3 size:tiny`. Words before any `name:` go to the first option.
pub fn command(text: &str) -> Result<(&'static Command, Args), InputError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let named = |length: usize| {
        Command::find(&words.get(..length)?.join(" ").to_lowercase())
            .filter(|command| command.help.is_some())
    };
    let command = named(2)
        .or(named(1))
        .ok_or_else(|| no_command(words[..words.len().min(2)].join(" ")))?;
    let no_option = |word: &str| {
        let names: Vec<&str> = command.params.iter().map(|param| param.name).collect();
        let hint = if names.is_empty() {
            "It takes none.".to_owned()
        } else {
            format!("It takes {}.", names.join(", "))
        };
        InputError::Option(command.path, word.to_owned(), hint)
    };
    let mut given: Vec<(&Param, String)> = Vec::new();
    for &word in &words[command.path.split(' ').count()..] {
        let is_name = |name: &str| {
            name.len() > 1
                && name
                    .chars()
                    .all(|letter| letter.is_ascii_alphabetic() || letter == '-')
        };
        match (
            word.split_once([':', '='])
                .filter(|(name, _)| is_name(name)),
            given.last_mut(),
        ) {
            (Some((name, value)), _) => {
                let param = command
                    .params
                    .iter()
                    .find(|param| param.name.eq_ignore_ascii_case(name));
                given.push((param.ok_or_else(|| no_option(name))?, value.to_owned()));
            }
            (None, Some((_, value))) => *value += &format!(" {word}"),
            (None, None) => given.push((
                command.params.first().ok_or_else(|| no_option(word))?,
                word.to_owned(),
            )),
        }
    }
    let args = given.into_iter().map(|(param, text)| {
        Ok((
            param.name.to_owned(),
            value(param, text.trim().trim_matches(['"', '\'']))?,
        ))
    });
    Ok((command, Args(args.collect::<Result<_, _>>()?)))
}

fn value(param: &Param, text: &str) -> Result<Value, InputError> {
    Ok(match param.kind {
        Kind::User if !text.is_empty() => Value::User {
            person: person(text),
            bot: false,
        },
        Kind::File => Value::File(
            formats::read(Path::new(text))
                .map_err(|error| InputError::File(text.to_owned(), error))?,
        ),
        _ => Value::Text(text.to_owned()),
    })
}
