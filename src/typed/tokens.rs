//! The numbers and units that a length of time is made of.

use super::error::ParseError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// As typed, with any separators.
    Digits(&'a str),
    /// A whole number in words.
    Count(u8),
    /// `half`, `quarter`.
    Part(f64),
    /// `½`, `3/4`.
    Fraction(f64),
    /// In seconds.
    Unit(f64),
    Article,
    And,
    Of,
    Comma,
}

/// Splits normalized text.
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, ParseError> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (piece, after) = rest.split_at(piece_length(rest, first));
        tokens.push(token(piece)?);
        rest = after;
        if first.is_alphabetic() {
            rest = skip_word_ending(rest)?;
        }
        rest = rest.trim_start();
    }
    Ok(tokens)
}

fn piece_length(text: &str, first: char) -> usize {
    if first.is_alphabetic() {
        let end = text.find(|sign: char| !sign.is_alphabetic());
        return end.unwrap_or(text.len());
    }
    if !first.is_ascii_digit() && first != '.' {
        return first.len_utf8();
    }
    // A separator belongs to the number only if a digit follows it.
    let bytes = text.as_bytes();
    let mut end = 1;
    loop {
        match bytes[end..] {
            [b'0'..=b'9', ..] | [b'.' | b',' | b':' | b'/', b'0'..=b'9', ..] => end += 1,
            [b' ', ..] if starts_with_thousands(&bytes[end + 1..]) => end += 1,
            _ => return end,
        }
    }
}

/// The second part of `1 440`.
fn starts_with_thousands(bytes: &[u8]) -> bool {
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit());
    digits.count() == 3
}

/// Skips the point of `min.` and the hyphen of `half-hour`.
fn skip_word_ending(rest: &str) -> Result<&str, ParseError> {
    match rest.as_bytes() {
        [b'.'] | [b'.', b' ' | b',', ..] | [b'-', b'a'..=b'z', ..] => Ok(&rest[1..]),
        // `1d.5h` may be five hours more, or half of one.
        [b'.', ..] => Err(ParseError::Unreadable),
        _ => Ok(rest),
    }
}

fn token(piece: &str) -> Result<Token<'_>, ParseError> {
    Ok(match piece {
        "a" | "an" => Token::Article,
        "and" | "&" | "+" => Token::And,
        "of" => Token::Of,
        "," | ";" => Token::Comma,
        "half" => Token::Part(0.5),
        "quarter" | "quarters" => Token::Part(0.25),
        "½" | "1/2" => Token::Fraction(0.5),
        "¼" | "1/4" => Token::Fraction(0.25),
        "¾" | "3/4" => Token::Fraction(0.75),
        _ if piece.ends_with(|sign: char| sign.is_ascii_digit()) => Token::Digits(piece),
        _ => match count(piece) {
            Some(count) => Token::Count(count),
            None => Token::Unit(unit(piece).ok_or(ParseError::Unreadable)?),
        },
    })
}

fn count(word: &str) -> Option<u8> {
    const SMALL: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
        fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let small = SMALL.split(' ').zip(1..20);
    let tens = TENS.split(' ').zip((20..100).step_by(10));
    let (_, count) = small.chain(tens).find(|&(name, _)| name == word)?;
    Some(count)
}

/// In seconds. jiff gets one unit at a time, as people put them together in more ways than it knows.
fn unit(word: &str) -> Option<f64> {
    let unit: jiff::Span = format!("1{word}").parse().ok()?;
    Some(
        unit.to_duration(jiff::civil::Date::default())
            .ok()?
            .as_secs_f64(),
    )
}
