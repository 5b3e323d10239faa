//! Lengths of time.

use std::ops::RangeInclusive;

use jiff::SignedDuration;

use super::error::ParseError;
use super::text::{normalize, whole_number};
use super::tokens::Token::{And, Article, Comma, Count, Digits, Fraction, Of, Part, Unit};
use super::tokens::{Token, tokens};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;

/// `2d`, `1,5 h`, `1h30`, `1 day and 12 hours`, `half an hour`, in whole seconds.
pub fn length(
    text: &str,
    allowed: RangeInclusive<SignedDuration>,
) -> Result<SignedDuration, ParseError> {
    let text = normalize(text);
    let tokens = tokens(text.strip_prefix("for ").unwrap_or(&text))?;
    // `1,5h` is one number, but `,5h` is a slip.
    if matches!(tokens[..], [] | [Comma, ..]) {
        return Err(ParseError::Unreadable);
    }
    let mut seconds = 0.0;
    let mut last_unit = None;
    for term in tokens.split_inclusive(|token| matches!(token, Unit(_))) {
        match without_joiners(term) {
            [words @ .., Unit(unit)] => {
                seconds += amount(words, *unit)? * unit;
                last_unit = Some(*unit);
            }
            words => seconds += remainder(words, last_unit)?,
        }
    }
    // Binary fractions can fall just short of a whole second.
    let seconds = (seconds + 1e-6).floor();
    match SignedDuration::try_from_secs_f64(seconds) {
        Ok(length) if allowed.contains(&length) => Ok(length),
        _ => Err(ParseError::OutOfRange),
    }
}

fn without_joiners<'a>(mut term: &'a [Token<'a>]) -> &'a [Token<'a>] {
    while let [And | Comma, rest @ ..] = term {
        term = rest;
    }
    term
}

/// The number that stands before a unit.
fn amount(words: &[Token], unit: f64) -> Result<f64, ParseError> {
    // `half a`, `a quarter of an`
    let words = match words {
        [start @ .., Of, Article] | [start @ .., Article]
            if matches!(start, [.., Part(_) | Fraction(_)]) =>
        {
            start
        }
        _ => words,
    };
    match words {
        [Part(part) | Fraction(part)] | [Article | Count(1), Part(part)] => Ok(*part),
        [Count(3) | Digits("3"), Part(0.25)] => Ok(0.75),
        [whole @ .., And, Article, Part(part)] | [whole @ .., And, Part(part) | Fraction(part)] => {
            Ok(number(whole, unit)? + part)
        }
        // `1½`, `1 1/2`
        [Digits(digits), Fraction(part)] => match whole_number(digits) {
            Some(whole) => Ok(f64::from(whole) + part),
            None => Err(ParseError::Unreadable),
        },
        _ => number(words, unit),
    }
}

fn number(words: &[Token], unit: f64) -> Result<f64, ParseError> {
    match *words {
        [Article] => Ok(1.0),
        [Count(count)] => Ok(f64::from(count)),
        [Count(tens @ 20..), Count(ones @ ..10)] => Ok(f64::from(tens + ones)),
        [Digits(digits)] => decimal(digits, unit),
        [Digits(_), Comma, Digits(_)] => Err(ParseError::Separator),
        [Digits(_) | Count(_), .., Digits(_) | Count(_)] => Err(ParseError::MissingUnit),
        _ => Err(ParseError::Unreadable),
    }
}

fn decimal(digits: &str, unit: f64) -> Result<f64, ParseError> {
    if digits.contains(':') {
        return Err(ParseError::MissingUnit);
    }
    if let Some((whole, decimals)) = digits.split_once(['.', ',']) {
        if decimals.contains(['.', ',', ' ']) {
            return Err(ParseError::Separator);
        }
        let like_thousands = decimals.len() == 3 && matches!(whole_number(whole), Some(1..1000));
        // Nobody means 1125 days by `1.125d`.
        let eighths = unit >= HOUR && matches!(decimals, "125" | "375" | "625" | "875");
        if like_thousands && !eighths {
            return Err(ParseError::Separator);
        }
        // `1.30h` is as often 90 minutes as 78.
        if matches!(unit, HOUR | MINUTE) && matches!(decimals, "15" | "30" | "45") {
            return Err(ParseError::MissingUnit);
        }
    }
    let plain = digits.replace(',', ".").replace(' ', "");
    plain.parse().map_err(|_| ParseError::Unreadable)
}

/// The seconds in what follows the last unit: `a day and a half`, `1h30`.
fn remainder(words: &[Token], last_unit: Option<f64>) -> Result<f64, ParseError> {
    match (words, last_unit) {
        ([], Some(_)) => Ok(0.0),
        ([Part(part) | Fraction(part)] | [Article, Part(part)], Some(unit)) => Ok(part * unit),
        // Two digits only, since `1h5` may be 65 or 90 minutes.
        ([Digits(digits)], Some(unit @ (HOUR | MINUTE))) if digits.len() == 2 => {
            match whole_number(digits) {
                Some(sixtieths @ ..60) => Ok(f64::from(sixtieths) * unit / 60.0),
                _ => Err(ParseError::MissingUnit),
            }
        }
        ([.., Digits(_) | Count(_) | Part(_) | Fraction(_)], _) => Err(ParseError::MissingUnit),
        _ => Err(ParseError::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<i64, ParseError> {
        let allowed = SignedDuration::from_secs(10)..=SignedDuration::from_hours(720);
        length(text, allowed).map(|length| length.as_secs())
    }

    #[test]
    fn lengths() {
        let table: &[(i64, &[&str])] = &[
            (90, &["90s", "1m30", "1.5 min."]),
            (600, &["10M", "ten minutes"]),
            (900, &["a quarter of an hour", "quarter hour", "¼h"]),
            (1800, &["half an hour", "a half-hour", ".5h", "1/2 hour"]),
            (
                2700,
                &[
                    "three quarters of an hour",
                    "3 quarters of an hour",
                    "0,750h",
                ],
            ),
            (4140, &["1h09", "69m"]),
            (14_760, &["4.1h"]),
            (5400, &["1.5h", "1,5h", "1h30", "1 h 30", "1h30m", "30m 1h"]),
            (5400, &["1½h", "1 1/2 hours", "١٫٥h", "1 hr. 30 min."]),
            (5400, &["one and a half hours", "an hour and a half"]),
            (43_200, &["12 hours", "half a day"]),
            (86_400, &["1 440 minutes", "twenty-four hours", "for a day"]),
            (88_200, &["1 day and 30 min", "a day and half an hour"]),
            (97_200, &["1.125d"]),
            (129_600, &["1,5 d", "1d,12h", "a day and a half"]),
            (129_600, &["1 day, 12 hours", "1 day, and 12 hours"]),
            (172_800, &["2d", "2 Days", "２d", "two days", "२ days"]),
            (604_800, &["a week"]),
        ];
        for &(seconds, texts) in table {
            for text in texts {
                assert_eq!(read(text), Ok(seconds), "{text}");
            }
        }
    }

    #[test]
    fn doubts() {
        use ParseError::*;
        let table: &[(ParseError, &[&str])] = &[
            (Separator, &["1,440 minutes", "1.440m", "1,000h", "1, 5h"]),
            (MissingUnit, &["2", "1 30m", "1 2 days", "1 and 30m"]),
            (
                MissingUnit,
                &["1:30", "1.30h", "1,30m", "1h5", "1h75", "1d12"],
            ),
            (OutOfRange, &["9s", "31d", "99999999999999999999y"]),
            (OutOfRange, &["18446744073709551615s 1000ms"]),
            (Unreadable, &["", "-1h", "soon", "1-2 days", ",5h", "h"]),
            (Unreadable, &["1²h", "①②h", "11/2h", "1e3s", "1d.5h"]),
            (Unreadable, &["2 half days", "1.5½h"]),
        ];
        for (doubt, texts) in table {
            for text in *texts {
                assert_eq!(read(text), Err(doubt.clone()), "{text}");
            }
        }
    }
}
