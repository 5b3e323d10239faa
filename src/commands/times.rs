//! Lengths of time, hours of the day and time zones, as people type them.

use std::ops::RangeInclusive;

use jiff::SignedDuration;
use jiff::civil::Time;

pub fn is_off(text: &str) -> bool {
    matches!(
        text.trim().to_lowercase().as_str(),
        "off" | "none" | "no" | "never" | "back"
    )
}

/// `2d`, `2 Days`, `1.5h`, `1 day and 12 hours`.
pub fn length(text: &str, allowed: RangeInclusive<SignedDuration>) -> Option<SignedDuration> {
    let text = text
        .trim()
        .to_lowercase()
        .replace(" and ", " ")
        .replace(", ", " ")
        .replace(',', ".");
    let text = text
        .strip_prefix("an ")
        .or(text.strip_prefix("a "))
        .map_or(text.clone(), |unit| format!("1 {unit}"));
    let length = humantime::parse_duration(Some(&text).filter(|text| text.len() < 40)?).ok()?;
    Some(SignedDuration::from_secs(length.as_secs().try_into().ok()?))
        .filter(|length| allowed.contains(length))
}

/// `22:00`, `22`, `2200`, `10pm`, `7.30 a.m.`, `midnight`.
fn time_of_day(text: &str) -> Option<Time> {
    let text = text
        .replace(' ', "")
        .replace("a.m.", "am")
        .replace("p.m.", "pm")
        .replace("midnight", "0")
        .replace("noon", "12");
    let (digits, half) = match (text.strip_suffix("am"), text.strip_suffix("pm")) {
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(12)),
        _ => (text.as_str(), None),
    };
    let compact = || digits.split_at_checked(digits.len().checked_sub(2).filter(|&at| at > 0)?);
    let (hour, minute) = digits
        .split_once([':', '.'])
        .or_else(compact)
        .unwrap_or((digits, "00"));
    let (hour, minute): (u8, u8) = (
        hour.parse().ok()?,
        minute.parse().ok().filter(|_| minute.len() == 2)?,
    );
    let hour = match half {
        Some(half) => Some(hour % 12 + half).filter(|_| (1..=12).contains(&hour))?,
        None if (hour, minute) == (24, 0) => 0,
        None => hour,
    };
    Time::new(hour.try_into().ok()?, minute.try_into().ok()?, 0, 0).ok()
}

/// `22:00-8:00` or `10pm to 7am`, and at most 16 hours.
pub fn quiet_hours(text: &str) -> Option<[Time; 2]> {
    let text = text
        .to_lowercase()
        .replace("from", "")
        .replace("until", "-")
        .replace("to", "-")
        .replace(['–', '—'], "-");
    let (from, until) = text.split_once('-')?;
    let (from, until) = (time_of_day(from)?, time_of_day(until)?);
    let minutes = until.duration_since(from).as_mins().rem_euclid(24 * 60);
    (1..=16 * 60).contains(&minutes).then_some([from, until])
}

/// The IANA zones whose name has `typed` in it.
pub fn zones(typed: &str) -> Vec<String> {
    let typed = typed.trim().to_lowercase().replace(' ', "_");
    let names = jiff::tz::db().available().map(|name| name.to_string());
    names
        .filter(|name| name.to_lowercase().contains(&typed))
        .collect()
}

/// `Europe/Stockholm`, `new york` or `UTC+2`, as an IANA name.
pub fn zone(text: &str) -> Option<String> {
    let text = text.trim().to_lowercase().replace(' ', "_");
    let offset = text
        .trim_start_matches("utc")
        .trim_start_matches("gmt")
        .replace('_', "");
    let wanted = match offset.trim_end_matches(":00").parse::<i8>() {
        // These names count westward.
        Ok(hours) if offset.starts_with(['+', '-']) => format!("etc/gmt{:+}", -i16::from(hours)),
        _ => text,
    };
    let found = zones(&wanted);
    let named = |test: &dyn Fn(&str) -> bool| {
        found
            .iter()
            .find(|name| test(&name.to_lowercase()))
            .cloned()
    };
    named(&|name| name == wanted)
        .or_else(|| named(&|name| name.rsplit('/').next() == Some(&wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths() {
        let read = |text| {
            length(
                text,
                SignedDuration::from_secs(10)..=SignedDuration::from_hours(720),
            )
            .map(|length| length.as_secs())
        };
        for (text, seconds) in [
            ("2d", 172_800),
            ("2 Days", 172_800),
            ("1.5h", 5400),
            ("1,5 d", 129_600),
            ("90s", 90),
            ("12 hours", 43_200),
            ("a week", 604_800),
            ("1 day and 30 min", 88_200),
            ("10M", 600),
        ] {
            assert_eq!(read(text), Some(seconds), "{text}");
        }
        for text in ["", "2", "9s", "31d", "-1h", "soon", "99999999999999999999y"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn hours() {
        let read = |text| quiet_hours(text).map(|[from, until]| format!("{from:.0} {until:.0}"));
        for text in [
            "22:00-7:30",
            "10pm to 7:30 AM",
            "from 22 until 0730",
            "10 p.m. – 7.30am",
        ] {
            assert_eq!(read(text).as_deref(), Some("22:00:00 07:30:00"), "{text}");
        }
        assert_eq!(read("12am-noon").as_deref(), Some("00:00:00 12:00:00"));
        for text in ["22:00", "25-7", "13pm-7", "8-8", "8-7", "7:5-9", "é-ééé"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn time_zones() {
        for (text, name) in [
            ("europe/stockholm", "Europe/Stockholm"),
            ("New York", "America/New_York"),
            ("UTC+2", "Etc/GMT-2"),
            ("utc", "UTC"),
        ] {
            assert_eq!(zone(text).as_deref(), Some(name));
        }
        assert_eq!(
            [zone("Atlantis"), zone(""), zone("../etc/passwd")],
            [None, None, None]
        );
    }
}
