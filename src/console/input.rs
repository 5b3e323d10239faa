//! Reading what is typed.

use std::path::Path;

use crate::bot::{self, Command, Input};
use crate::formats;
use crate::options::{Args, Kind, Param, Value};
use crate::play::{ChannelId, Person, RoleId, UserId};
use crate::view::turn::DETAIL;
use crate::view::{Language, Text, say};

fn no_command(language: Language, typed: &str) -> Text {
    match near_commands(typed) {
        near if near.is_empty() => say!(language, console_no_command, Text::name(typed)),
        near => say!(
            language,
            console_near_command,
            Text::name(typed),
            language.or(near)
        ),
    }
}

fn no_option(language: Language, command: &Command, typed: &str) -> Text {
    let path = Text::words(command.path);
    let typed = Text::name(typed);
    match language.commas(command.params.iter().map(|param| Text::words(&param.name))) {
        options if options.0.is_empty() => say!(language, console_no_options, path, typed),
        options => say!(language, console_no_option, path, typed, options),
    }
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
    match line.split_once([':', '：']) {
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

fn near_commands(typed: &str) -> Vec<Text> {
    let wanted = typed.to_lowercase();
    let is_near = |path: &&str| {
        path.split(' ').next() == Some(&wanted) || strsim::damerau_levenshtein(path, &wanted) <= 2
    };
    let paths = bot::commands().iter().map(|command| command.path);
    paths
        .filter(is_near)
        .map(|path| Text::words(format!("/{path}")))
        .collect()
}

/// Reads `game new players:3 size:tiny`. Words before any `name:` go to the first option.
pub fn command(language: Language, text: &str) -> Result<Input, Text> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let named = |length: usize| bot::find(&words.get(..length)?.join(" ").to_lowercase());
    let command = named(2)
        .or(named(1))
        .ok_or_else(|| no_command(language, &words[..words.len().min(2)].join(" ")))?;
    let params = || command.params.iter();
    let no_option = |word: &str| no_option(language, command, word);
    let is_name = |name: &str| {
        name.len() > 1
            && name
                .chars()
                .all(|letter| letter.is_ascii_alphabetic() || letter == '-')
    };
    let mut given: Vec<(&Param, String)> = Vec::new();
    for &word in &words[command.path.split(' ').count()..] {
        if let Some((name, value)) = word
            .split_once([':', '=', '：'])
            .filter(|(name, _)| is_name(name))
        {
            let param = params()
                .find(|param| param.name.eq_ignore_ascii_case(name))
                .ok_or_else(|| no_option(name))?;
            if given.iter().any(|(earlier, _)| earlier.name == param.name) {
                return Err(say!(language, console_twice, Text::words(&param.name)));
            }
            given.push((param, value.to_owned()));
        } else if let Some((_, value)) = given.last_mut() {
            *value += &format!(" {word}");
        } else {
            given.push((
                params().next().ok_or_else(|| no_option(word))?,
                word.to_owned(),
            ));
        }
    }
    let mut args = Args::new();
    for (param, text) in given {
        let text = text.trim().trim_matches(['"', '\'']);
        let unreadable = |error| {
            say!(
                language,
                console_unreadable,
                Text::quote(text),
                Text::words(error)
            )
        };
        args.push((param.name.clone(), value(param, text).map_err(unreadable)?));
    }
    Ok(Input::Command {
        path: command.path.to_owned(),
        args,
    })
}

fn value(param: &Param, text: &str) -> std::io::Result<Value> {
    Ok(match param.kind {
        Kind::User if !text.is_empty() => Value::User {
            person: person(text),
            bot: false,
        },
        Kind::Channel(_) if !text.is_empty() => {
            let name = text.trim_start_matches('#');
            Value::Channel {
                id: channel(name),
                is_forum: name.starts_with("forum"),
                withheld: Vec::new(),
            }
        }
        Kind::Role if !text.is_empty() => Value::Role {
            id: RoleId(channel(text.trim_start_matches('@')).0),
            mute: false,
        },
        Kind::File => Value::File(formats::read_or_code(Path::new(text))?),
        _ => Value::Text(text.to_owned()),
    })
}
