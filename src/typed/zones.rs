//! Time zones by name, and the suggestions for them.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::abbreviations::ABBREVIATIONS;
use super::error::ParseError;
use super::offset;
use super::text::normalize;
use crate::play::Zone;

struct Entry {
    key: String,
    zone: Zone,
}

impl Entry {
    fn city(&self) -> &str {
        self.key.rsplit('/').next().unwrap_or_default()
    }
}

/// The IANA zones in alphabetical order, without those whose name would be read as something else.
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    for name in jiff::tz::db().available() {
        let text = normalize(name.as_str());
        let key = key(&text);
        // A system's database has files that are no place's zone.
        let no_place = matches!(key.as_str(), "factory" | "localtime" | "posixrules");
        if !no_place && offset::read(&text).is_none() && abbreviated(|name| name == key).is_empty()
        {
            let zone = Zone::from_name(name.as_str());
            entries.push(Entry { key, zone });
        }
    }
    entries.sort_by(|a, b| a.key.cmp(&b.key));
    entries
});

/// `Europe/Stockholm`, `são paulo`, `EST` or `UTC+5:30`.
pub fn zone(text: &str) -> Result<Zone, ParseError> {
    let text = normalize(text);
    if let Some(reading) = offset::read(&text) {
        return reading;
    }
    let key = key(&text);
    let mut found = named(&key);
    for ending in ["standardtime", "daylighttime", "summertime", "time"] {
        if let Some(start) = key.strip_suffix(ending)
            && found.is_empty()
        {
            found = named(start);
        }
    }
    match &found[..] {
        [] => Err(ParseError::Unreadable),
        [only] => Ok(only.clone()),
        _ => Err(ParseError::Zones(found)),
    }
}

/// What to offer while `text` is being typed, with the reading of [`zone`] first.
pub fn zones(text: &str) -> Vec<Zone> {
    let mut found = match zone(text) {
        Ok(zone) => vec![zone],
        Err(ParseError::Zones(zones)) => zones,
        Err(_) => Vec::new(),
    };
    let text = normalize(text);
    let more = match offset::read(&text) {
        Some(_) => offset::completions(&text),
        None => completions(&key(&text)),
    };
    for zone in more {
        if !found.contains(&zone) {
            found.push(zone);
        }
    }
    found
}

fn completions(key: &str) -> Vec<Zone> {
    let mut entries: Vec<&Entry> = ENTRIES.iter().collect();
    entries.retain(|entry| entry.key.contains(key));
    entries.sort_by_key(|entry| !entry.city().starts_with(key));
    let mut found: Vec<Zone> = entries.iter().map(|entry| entry.zone.clone()).collect();
    found.extend(abbreviated(|name| name.starts_with(key)));
    found
}

/// Normalized text without accents, spaces and the like, so that `st. john's` finds `St_Johns`.
fn key(text: &str) -> String {
    let mut key = String::new();
    for sign in text.nfd() {
        match sign {
            ' ' | '_' | '-' | '.' | '\'' | '’' => {}
            'ı' => key.push('i'),
            '\\' => key.push('/'),
            _ if is_combining_mark(sign) => {}
            _ => key.push(sign),
        }
    }
    key
}

fn abbreviated(is_meant: impl Fn(&str) -> bool) -> Vec<Zone> {
    let meant = ABBREVIATIONS
        .iter()
        .filter(|(names, _)| names.split(' ').any(&is_meant));
    meant
        .flat_map(|(_, zones)| zones.split(' ').map(Zone::from_name))
        .collect()
}

/// One zone for each clock that `key` may mean.
fn named(key: &str) -> Vec<Zone> {
    let mut found = abbreviated(|name| name == key);
    if !found.is_empty() {
        return found;
    }
    if let Some(entry) = ENTRIES.iter().find(|entry| entry.key == key) {
        return vec![entry.zone.clone()];
    }
    for entry in ENTRIES.iter() {
        if entry.city() == key && !found.iter().any(|zone| are_aliases(zone, &entry.zone)) {
            found.push(entry.zone.clone());
        }
    }
    found
}

/// Such as `Asia/Istanbul` and `Europe/Istanbul`.
fn are_aliases(a: &Zone, b: &Zone) -> bool {
    let a = a.time_zone();
    let b = b.time_zone();
    a.primary_iana_name().is_some() && a.primary_iana_name() == b.primary_iana_name()
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    fn names(zones: &[Zone]) -> Vec<String> {
        zones.iter().map(Zone::to_string).collect()
    }

    #[test]
    fn zones_are_read_and_suggested_alike() {
        let table: &[(&str, &[&str])] = &[
            ("Europe/Stockholm", &["europe/stockholm", "Stockholm time"]),
            ("America/New_York", &["New York", "EST", "Eastern Time"]),
            ("America/Sao_Paulo", &["São Paulo", "america / sao-paulo"]),
            ("America/St_Johns", &["St. John’s"]),
            ("Asia/Istanbul", &["İstanbul", "ıstanbul"]),
            ("Europe/Brussels", &["CEST", "cet"]),
            ("UTC", &["utc", "GMT", "GMT0", "utc-0", "UTC±0", "Etc/UTC"]),
            ("UTC+2", &["UTC+2", "GMT+2", "+02:00", "ｇｍｔ ＋ ２"]),
            ("UTC+2", &["Etc/GMT-2"]),
            ("UTC+5:30", &["UTC+5:30", "+0530", "gmt+5,5", "utc+5.30"]),
            ("UTC-5", &["UTC−5", "-5", "gmt – 05"]),
            ("UTC-3:30", &["UTC-3:30", "-3.5"]),
        ];
        for &(name, texts) in table {
            for text in texts {
                assert_eq!(zone(text), Ok(Zone::from_name(name)), "{text}");
                assert_eq!(zones(text)[0].to_string(), name, "{text}");
            }
        }
    }

    #[test]
    fn doubts() {
        for text in ["Atlantis", "", "../etc/passwd", "localtime", "time"] {
            assert_eq!(zone(text), Err(ParseError::Unreadable), "{text}");
        }
        for text in ["2", "UTC+1 2", "UTC+5.3", "EST+5", "UTC+1²", "utc+-2"] {
            assert_eq!(zone(text), Err(ParseError::Unreadable), "{text}");
        }
        for text in ["UTC+15", "-13"] {
            assert_eq!(zone(text), Err(ParseError::OutOfRange), "{text}");
        }
        for text in ["IST", "CST", "MST", "West", "Samoa", "UTC 2"] {
            let Err(ParseError::Zones(choices)) = zone(text) else {
                panic!("{text} was not doubted");
            };
            assert!(choices.len() > 1 && zones(text).starts_with(&choices));
        }
    }

    #[test]
    fn unfinished_text_is_completed() {
        assert_eq!(names(&zones("stockh")), ["Europe/Stockholm"]);
        assert_eq!(names(&zones("gmt+5")), ["UTC+5", "UTC+5:30", "UTC+5:45"]);
        assert_eq!(names(&zones("utc+5:4")), ["UTC+5:45"]);
        assert_eq!(names(&zones("Etc/GMT+2")), ["UTC-2"]);
    }

    #[test]
    fn every_suggestion_reads_back() {
        assert!(zones("").len() > 400);
        for text in ["", "+", "-", "etc", "gmt"] {
            for suggestion in zones(text) {
                let name = suggestion.to_string();
                assert!(!name.starts_with("Etc/GMT"), "{name}");
                assert_eq!(zone(&name), Ok(suggestion), "{name}");
            }
        }
    }

    #[test]
    fn every_city_is_read() {
        for entry in ENTRIES.iter() {
            let city = entry.city();
            assert!(
                zone(city).is_ok() || !abbreviated(|name| name == city).is_empty(),
                "{city}"
            );
        }
    }

    #[test]
    fn abbreviations_name_real_zones() {
        for (_, zones) in ABBREVIATIONS {
            for name in zones.split(' ') {
                assert!(TimeZone::get(name).is_ok(), "{name}");
            }
        }
    }
}
