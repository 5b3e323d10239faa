//! Everything that players read in messages.

pub mod board;
pub mod guide;
pub mod history;
pub mod label;
pub mod league;
pub mod news;
pub mod personal;
pub mod picture;
mod problem;
pub mod review;
pub mod standing;
pub mod turn;

use std::fmt::Display;

pub use problem::problem;

use crate::play::Person;
use crate::rules::PostSet;

/// Discord's limits, in UTF-16 units.
pub const MESSAGE_LIMIT: usize = 2000;
pub const ALT_LIMIT: usize = 1024;

pub const DONE: &str = "Done. Any news follows in the channel.";

/// Someone's own words, made safe to put in a message: no markup, mention, link or line break.
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    for letter in plain(text).chars() {
        if r"\*_~`|<>[]#:-".contains(letter) {
            safe.push('\\');
        }
        safe.push(letter);
        if letter == '@' {
            safe.push('\u{200b}');
        }
    }
    safe
}

/// Without the characters that break a line or turn it around.
fn plain(text: &str) -> String {
    let unruly = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(unruly, " ").trim().to_owned()
}

fn bold(name: &str) -> String {
    match escape(&clip(name, 40)) {
        name if name.is_empty() => "**?**".to_owned(),
        name => format!("**{name}**"),
    }
}

/// A mention for those who are pinged, and a plain name for everyone else.
fn address(person: &Person, pings: &[Person]) -> String {
    if pings.iter().any(|pinged| pinged.id == person.id) {
        format!("<@{}>", person.id)
    } else {
        bold(&person.name)
    }
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn clip(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used < limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// "4, 9 and 15".
pub fn list(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

fn posts(posts: PostSet) -> String {
    list(posts.iter(), "and")
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// Discord shows this as "in 2 days", in the reader's language.
fn when(time: jiff::Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// "1 day 12 hours".
pub fn span(length: jiff::SignedDuration) -> String {
    let seconds = length.as_secs().unsigned_abs() as usize;
    let parts = [
        (seconds / 86_400, "day"),
        (seconds / 3600 % 24, "hour"),
        (seconds / 60 % 60, "minute"),
        (seconds % 60, "second"),
    ];
    let parts: Vec<String> = parts
        .into_iter()
        .skip_while(|part| part.0 == 0)
        .take(2)
        .filter(|part| part.0 > 0)
        .map(|(number, unit)| count(number, unit))
        .collect();
    if parts.is_empty() {
        "no time".to_owned()
    } else {
        parts.join(" ")
    }
}

/// As many lines as fit a message, and how many did not.
fn fit_lines(mut lines: Vec<String>) -> String {
    let (all, mut used) = (lines.len(), 0);
    lines.retain(|line| {
        used += length(line) + 1;
        used < MESSAGE_LIMIT - 20
    });
    lines.extend((lines.len() < all).then(|| format!("and {} more", all - lines.len())));
    lines.join("\n")
}
