//! Time zones typed as a distance from UTC.

use super::error::ParseError;
use super::text::{clock_without_spaces, whole_number};
use crate::play::Zone;

/// The minutes ahead of UTC of the clocks that are not on a whole hour.
const UNEVEN: [i32; 13] = [
    -570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630, 765, 825,
];

/// Reads normalized text such as `gmt+2`, `-0500` or `utc+5.5`. `None` if it is no offset at all.
pub fn read(text: &str) -> Option<Result<Zone, ParseError>> {
    let text = clock_without_spaces(&text.replace('_', " "));
    let signed = without_prefix(&text);
    let (sign, size) = if let Some(size) = signed.strip_prefix('+') {
        (1, size)
    } else if let Some(size) = signed.strip_prefix('-') {
        (-1, size)
    } else if signed != text {
        return Some(unsigned(minutes(signed.trim_start_matches('±'))?));
    } else {
        return None;
    };
    let Some(minutes) = minutes(size) else {
        return Some(Err(ParseError::Unreadable));
    };
    // IANA's own names count westward.
    let sign = if text.starts_with("etc/") {
        -sign
    } else {
        sign
    };
    Some(Zone::fixed(sign * minutes).ok_or(ParseError::OutOfRange))
}

/// The offsets in use that normalized text is the beginning of.
pub fn completions(text: &str) -> Vec<Zone> {
    let text = clock_without_spaces(text);
    // These count the other way, so the digits would complete to the opposite offset.
    if text.starts_with("etc/") {
        return Vec::new();
    }
    let typed = format!("UTC{}", without_prefix(&text));
    let mut offsets: Vec<i32> = (-12..=14).map(|hours| hours * 60).chain(UNEVEN).collect();
    offsets.sort_by_key(|minutes| minutes.abs());
    let zones = offsets.into_iter().filter_map(Zone::fixed);
    zones
        .filter(|zone| zone.to_string().starts_with(&typed))
        .collect()
}

fn without_prefix(text: &str) -> &str {
    let rests = ["utc", "gmt", "etc/gmt"].map(|prefix| text.strip_prefix(prefix));
    rests.into_iter().flatten().next().unwrap_or(text)
}

/// `utc 2` does not say which way.
fn unsigned(minutes: i32) -> Result<Zone, ParseError> {
    match (Zone::fixed(minutes), Zone::fixed(-minutes)) {
        (Some(east), Some(west)) if east != west => Err(ParseError::Zones(vec![east, west])),
        (east, _) => east.ok_or(ParseError::OutOfRange),
    }
}

fn minutes(size: &str) -> Option<i32> {
    if !size.is_ascii() {
        return None;
    }
    let size = size.trim_end_matches('h').replace(',', ".");
    // Clocks differ by quarters of an hour, so `5.5` and `5.30` can only be the same.
    let (hours, minutes) = match size.split_once('.') {
        Some((hours, "0")) => (hours, "00"),
        Some((hours, "5" | "50")) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None => match size.split_once([':', 'h']) {
            Some(parts) => parts,
            None if size.len() > 2 => size.split_at(size.len() - 2),
            None => (size.as_str(), "00"),
        },
    };
    if hours.len() > 2 || !matches!(minutes, "00" | "15" | "30" | "45") {
        return None;
    }
    Some(whole_number(hours)? * 60 + whole_number(minutes)?)
}
