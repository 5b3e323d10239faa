//! One end of a span of hours.

use super::text::{clock_without_spaces, whole_number};

pub const DAY: i32 = 24 * 60;
const NOON: i32 = DAY / 2;

#[derive(Clone, Copy)]
pub struct TimeOfDay {
    /// Since midnight, by the 24-hour clock unless the text says otherwise.
    pub minutes: i32,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// `7pm`, `noon`.
    Marked,
    /// `19`, `0:30`: only the 24-hour clock has these.
    Full,
    /// `07:00`: most likely the 24-hour clock.
    Padded,
    /// `7`, `11:30`: either clock.
    Bare,
}

impl TimeOfDay {
    /// Reads normalized text: `22:00`, `22`, `2200`, `22h30`, `10pm`, `7.30 a.m.`, `12 midnight`.
    pub fn read(text: &str) -> Option<Self> {
        let mut text = clock_without_spaces(text).replace('時', "h");
        if text.contains('h')
            && text.ends_with('m')
            && text[..text.len() - 1].ends_with(|sign: char| sign.is_ascii_digit())
        {
            text.pop();
        }
        // Japanese names the half of the day first.
        if let Some((half @ ("am" | "pm"), time)) = text.split_at_checked(2) {
            text = format!("{}{half}", time.trim_end_matches('h'));
        }
        // The minutes of `22h30` come after a letter.
        let end = text.rfind(|sign: char| sign.is_ascii_digit());
        let (digits, suffix) = text.split_at(end.map_or(0, |last| last + 1));
        let suffix = suffix.replace(['.', '\'', '’'], "");
        let marked = |minutes| {
            let form = Form::Marked;
            Some(Self { minutes, form })
        };
        if digits.is_empty() || hour_and_minute(digits) == Some((12, 0)) {
            match suffix.as_str() {
                "midnight" => return marked(0),
                "noon" | "midday" => return marked(NOON),
                _ => {}
            }
        }
        let (hour, minute) = hour_and_minute(digits)?;
        let minutes = hour * 60 + minute;
        let form = match (suffix.as_str(), hour) {
            ("am" | "a", 1..=12) => return marked(minutes % NOON),
            ("pm" | "p", 1..=12) => return marked(minutes % NOON + NOON),
            ("" | "h" | "hrs" | "uhr" | "oclock" | "分", _) if minutes <= DAY => match hour {
                0 | 13.. => Form::Full,
                _ if digits.starts_with('0') => Form::Padded,
                _ => Form::Bare,
            },
            _ => return None,
        };
        let minutes = minutes % DAY;
        Some(Self { minutes, form })
    }

    /// The minutes that it may stand for: a bare time may be in the other half of the day.
    pub fn readings(self) -> Vec<i32> {
        if self.form == Form::Bare {
            vec![self.minutes, self.other_half()]
        } else {
            vec![self.minutes]
        }
    }

    pub fn other_half(self) -> i32 {
        (self.minutes + NOON) % DAY
    }
}

fn hour_and_minute(digits: &str) -> Option<(i32, i32)> {
    if !digits.is_ascii() {
        return None;
    }
    let parts: Vec<&str> = digits.split([':', '.', ',', 'h']).collect();
    let (hour, minute) = match parts[..] {
        [hour] if hour.len() <= 2 => (hour, "00"),
        [compact] => compact.split_at(compact.len() - 2),
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => (hour, minute),
        _ => return None,
    };
    let hour = whole_number(hour)?;
    let minute = whole_number(minute)?;
    (hour <= 24 && minute < 60).then_some((hour, minute))
}
