//! Spans of hours in the day.

use jiff::SignedDuration;
use jiff::civil::Time;

use super::error::ParseError;
use super::text::normalize;
use super::time_of_day::{DAY, Form, TimeOfDay};

const LONGEST: i32 = 16 * 60;

/// From and until, in minutes since midnight.
type Span = [i32; 2];

/// `22:00-8:00`, `9-11pm` or `between 10pm and 7am`, and at most 16 hours.
pub fn quiet_hours(text: &str) -> Result<[Time; 2], ParseError> {
    let (from, until) = ends(text).ok_or(ParseError::Unreadable)?;

    Ok(span(from, until)?.map(time))
}

/// One time of day. Without `am` or `pm`, it is by the 24-hour clock.
pub fn hour(text: &str) -> Result<Time, ParseError> {
    let read = TimeOfDay::read(&normalize(text)).ok_or(ParseError::Unreadable)?;
    Ok(time(read.minutes))
}

fn time(minutes: i32) -> Time {
    Time::midnight() + SignedDuration::from_mins(minutes.into())
}

fn ends(text: &str) -> Option<(TimeOfDay, TimeOfDay)> {
    let text = normalize(text);
    let mut text = match text.strip_prefix("between") {
        Some(rest) => rest.replace("and", "-"),
        None => text.replace("from", ""),
    };
    for word in ["until", "till", "til", "through", "thru", "to", "~", "→"] {
        text = text.replace(word, "-");
    }
    let (from, until) = text.split_once('-')?;
    let until = until.trim_start_matches(['-', '>']);
    Some((TimeOfDay::read(from)?, TimeOfDay::read(until)?))
}

fn span(from: TimeOfDay, until: TimeOfDay) -> Result<Span, ParseError> {
    let literal = [from.minutes, until.minutes];
    let mut possible = Vec::new();
    for start in from.readings() {
        for end in until.readings() {
            if fits([start, end]) {
                possible.push([start, end]);
            }
        }
    }
    possible.sort_by_key(|&span| minutes(span));

    // `09:00-11:00 pm` may have a padded 12-hour clock, or mix the two clocks.
    if (from.form, until.form) == (Form::Padded, Form::Marked) {
        let later = [from.other_half(), until.minutes];
        if fits(later) && minutes(later) < minutes(literal) {
            return if fits(literal) {
                Err(ParseError::HalfOfDay)
            } else {
                Ok(later)
            };
        }
    }
    match (from.form, until.form, &possible[..]) {
        (_, _, []) => Err(ParseError::OutOfRange),
        (_, Form::Marked, [shortest, ..]) => Ok(*shortest),
        (Form::Marked, _, [only]) => Ok(*only),
        (Form::Marked, _, _) => Err(ParseError::HalfOfDay),
        _ if fits(literal) => Ok(literal),
        _ => Err(ParseError::HalfOfDay),
    }
}

fn minutes([from, until]: Span) -> i32 {
    (until - from).rem_euclid(DAY)
}

fn fits(span: Span) -> bool {
    (1..=LONGEST).contains(&minutes(span))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, ParseError> {
        let [from, until] = quiet_hours(text)?.map(|time| time.strftime("%H:%M").to_string());
        Ok(format!("{from}-{until}"))
    }

    #[test]
    fn spans() {
        let table: &[(&str, &[&str])] = &[
            ("22:00-07:30", &["22:00-7:30", "10pm to 7:30 AM"]),
            ("22:00-07:30", &["from 22 until 0730", "10 p.m. – 7.30am"]),
            ("22:00-07:30", &["22 00 - 7 30", "22時〜7時30分"]),
            ("22:00-07:00", &["２２：００－７：００", "10:00 PM-7:00 AM"]),
            ("22:00-07:00", &["22~7", "10pm till 7", "٢٢-٧", "22to7"]),
            ("22:00-07:00", &["between 10 and 7am", "10p-7a", "22->7"]),
            ("22:30-07:00", &["22h30-7h", "22:30:00-07:00:00"]),
            ("00:00-12:00", &["12am-noon", "midnight-12 noon", "24-12"]),
            ("00:00-08:00", &["12 midnight-8am", "12-8am", "midnight-8"]),
            ("21:00-23:00", &["9-11pm", "21-11pm"]),
            ("09:00-17:00", &["9-5pm", "9am-5", "09:00-5pm"]),
            ("23:00-07:00", &["11-7am"]),
            ("21:00-07:00", &["09:00-07:00 am"]),
            ("20:00-00:00", &["8-midnight", "20-24"]),
            ("18:00-08:00", &["6pm-08:00"]),
            ("09:00-11:00", &["9-11"]),
            ("06:00-22:00", &["6-22"]),
        ];
        for &(span, texts) in table {
            for text in texts {
                assert_eq!(read(text).as_deref(), Ok(span), "{text}");
            }
        }
    }

    #[test]
    fn doubts() {
        use ParseError::*;
        let table: &[(ParseError, &[&str])] = &[
            (HalfOfDay, &["10pm-12", "9pm-10", "10-7", "8-8", "8-7"]),
            (HalfOfDay, &["09:00-11:00 pm"]),
            (OutOfRange, &["22-21", "8am-7am", "06:00-22:01", "0-24"]),
            (Unreadable, &["", "22:00", "25-7", "13pm-7", "7:5-9"]),
            (Unreadable, &["é-ééé", "2 2-7", "11 noon-3", "24:30-7"]),
            (Unreadable, &["22-7 CET", "22-7-9", "22 and 7", "2²-7"]),
        ];
        for (doubt, texts) in table {
            for text in *texts {
                assert_eq!(read(text), Err(doubt.clone()), "{text}");
            }
        }
    }
}
