//! A person's time zone.

use std::fmt;

use jiff::tz::{Offset, TimeZone};

/// An IANA zone or a fixed offset. The default is UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(Kind);

impl serde::Serialize for Zone {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Zone {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|name| Self::from_name(&name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Named(String),
    /// Always whole minutes.
    Fixed(Offset),
}

impl Zone {
    /// The zone that is always this many minutes ahead of UTC, within the range of the world's clocks.
    pub fn fixed(minutes: i32) -> Option<Self> {
        if !(-12 * 60..=14 * 60).contains(&minutes) {
            return None;
        }
        let offset = Offset::from_seconds(minutes * 60).ok()?;
        Some(Self(Kind::Fixed(offset)))
    }

    /// Reads what `Display` wrote, or an IANA name. An unknown name keeps its text and acts as UTC.
    pub fn from_name(name: &str) -> Self {
        if let Some(zone) = minutes_ahead(name).and_then(Self::fixed) {
            return zone;
        }
        match name.strip_prefix("Etc/").unwrap_or(name) {
            "UTC" | "UCT" | "Universal" | "Zulu" | "Greenwich" => Self::default(),
            "GMT" | "GMT0" | "GMT+0" | "GMT-0" => Self::default(),
            _ => Self(Kind::Named(name.to_owned())),
        }
    }

    pub fn time_zone(&self) -> TimeZone {
        match &self.0 {
            Kind::Named(name) => TimeZone::get(name).unwrap_or(TimeZone::UTC),
            Kind::Fixed(offset) => TimeZone::fixed(*offset),
        }
    }
}

fn minutes_ahead(name: &str) -> Option<i32> {
    if let Some(hours) = name.strip_prefix("Etc/GMT") {
        // These names count westward.
        return Some(i32::from(hours.parse::<i8>().ok()?) * -60);
    }
    let (sign, size) = match name.strip_prefix("UTC+") {
        Some(size) => (1, size),
        None => (-1, name.strip_prefix("UTC-")?),
    };
    let (hours, minutes) = size.split_once(':').unwrap_or((size, "0"));
    let hours: u8 = hours.parse().ok()?;
    let minutes: u8 = minutes.parse().ok()?;
    (minutes < 60).then_some(sign * (i32::from(hours) * 60 + i32::from(minutes)))
}

impl Default for Zone {
    fn default() -> Self {
        Self(Kind::Fixed(Offset::UTC))
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ahead = match &self.0 {
            Kind::Named(name) => return f.write_str(name),
            Kind::Fixed(offset) => offset.seconds() / 60,
        };
        let sign = if ahead < 0 { '-' } else { '+' };
        match (ahead.abs() / 60, ahead.abs() % 60) {
            (0, 0) => f.write_str("UTC"),
            (hours, 0) => write!(f, "UTC{sign}{hours}"),
            (hours, minutes) => write!(f, "UTC{sign}{hours}:{minutes:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;

    #[test]
    fn stored_names_are_read_back() {
        for (name, shown, minutes) in [
            ("Europe/Stockholm", "Europe/Stockholm", 60),
            ("UTC", "UTC", 0),
            ("Etc/UTC", "UTC", 0),
            ("Etc/GMT+0", "UTC", 0),
            ("Etc/GMT-2", "UTC+2", 120),
            ("Etc/GMT+12", "UTC-12", -720),
            ("UTC+5:30", "UTC+5:30", 330),
            ("UTC-0:30", "UTC-0:30", -30),
            ("UTC-5", "UTC-5", -300),
            ("UTC+99", "UTC+99", 0),
            ("Lost/Atlantis", "Lost/Atlantis", 0),
        ] {
            let zone = Zone::from_name(name);
            assert_eq!(zone.to_string(), shown);
            assert_eq!(Zone::from_name(shown), zone);
            let offset = zone.time_zone().to_offset(Timestamp::UNIX_EPOCH);
            assert_eq!(offset.seconds(), minutes * 60, "{name}");
        }
        assert_eq!(Zone::from_name("UTC"), Zone::default());
    }
}
