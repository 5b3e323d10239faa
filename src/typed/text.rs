//! One spelling for what different keyboards write differently.

use icu_properties::props::{Dash, DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

const KEYCAP: char = '\u{20e3}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Trimmed, lower case and NFKC, with digits and punctuation in ASCII and nothing invisible.
///
/// Signs such as `½` and `²` stay as they are, since NFKC would make `12` of `1²`.
pub fn normalize(text: &str) -> String {
    let signs: Vec<char> = text.chars().filter(|&sign| !is_ignored(sign)).collect();
    let mut plain = String::new();
    for (at, &sign) in signs.iter().enumerate() {
        let touches_number = (at > 0 && is_number(signs[at - 1]))
            || signs.get(at + 1).is_some_and(|&next| is_number(next));
        if let Some(digit) = digit(sign) {
            plain.push(digit);
        } else if sign == '🔟' && !touches_number {
            plain.push_str("10");
        } else if is_circled(sign) && !touches_number {
            plain.extend(sign.nfkd());
        } else if sign.nfkd().any(|part| part.is_ascii_digit()) {
            plain.push(sign);
        } else {
            let lower = sign.nfkd().flat_map(char::to_lowercase);
            // Turkish capitals: `İ` leaves its dot behind in lower case.
            let lower = lower.collect::<String>().replace("i\u{307}", "i");
            plain.extend(lower.chars().map(punctuation));
        }
    }
    let words: Vec<&str> = plain.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

pub fn is_off(text: &str) -> bool {
    matches!(
        normalize(text).trim_end_matches(['.', '!']),
        "off" | "none" | "no" | "never" | "back"
    )
}

/// A number of nothing but digits, where `parse` would also take a sign.
pub fn whole_number(text: &str) -> Option<i32> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}

/// Drops the spaces, but one between two digits becomes a colon, so that `1 2` is never `12`.
pub fn clock_without_spaces(text: &str) -> String {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let mut joined = String::new();
    for word in text.split_whitespace() {
        if joined.ends_with(is_digit) && word.starts_with(is_digit) {
            joined.push(':');
        }
        joined.push_str(word);
    }
    joined
}

fn is_ignored(sign: char) -> bool {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(sign);
    sign == KEYCAP || (invisible && sign != ZERO_WIDTH_SPACE)
}

fn is_number(sign: char) -> bool {
    sign.is_numeric() || sign == '🔟'
}

fn is_circled(sign: char) -> bool {
    matches!(sign, '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿')
}

/// A decimal digit of any script, in ASCII.
fn digit(sign: char) -> Option<char> {
    if sign.is_ascii_digit() {
        return Some(sign);
    }
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |code| categories.get32(code) == GeneralCategory::DecimalNumber;
    let code = u32::from(sign);
    if !is_digit(code) {
        return None;
    }
    // Unicode keeps digits in runs from 0 to 9, and some runs touch.
    let mut first = code;
    while is_digit(first - 1) {
        first -= 1;
    }
    char::from_digit((code - first) % 10, 10)
}

fn punctuation(sign: char) -> char {
    match sign {
        '،' | '٬' | '、' | '՝' | '߸' | '၊' | '፣' | '᠂' | '᠈' | '‚' | '⹁' | '꓾' | '꘍' => {
            ','
        }
        '؛' | '፤' | '⁏' | '꛶' => ';',
        '٫' | '。' | '۔' | '।' => '.',
        '∶' | '꞉' | '։' => ':',
        '➕' => '+',
        // The minus key of a Japanese keyboard writes the second.
        '➖' | 'ー' | '˗' | '⁃' => '-',
        ZERO_WIDTH_SPACE => ' ',
        _ if CodePointSetData::new::<Dash>().contains(sign) => '-',
        _ => sign,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keyboards_agree() {
        for (text, plain) in [
            ("  ２Ｄ\u{a0}\u{3000}x\n", "2d x"),
            ("٠٩ ۴۵ १२ ๑๒ ৭ 𝟗𝟘𝟷", "09 45 12 12 7 901"),
            ("−–—‑－〜ー", "-------"),
            ("，،、；؛", ",,,;;"),
            ("\u{200f}1\u{fe0f}\u{20e3}2\u{fe0f}\u{20e3}\u{2069}", "12"),
            ("1\u{200b}2", "1 2"),
            ("5 MİN", "5 min"),
            ("SA\u{303}O", "são"),
            ("⑫ 🔟", "12 10"),
        ] {
            assert_eq!(normalize(text), plain, "{text}");
        }
    }

    #[test]
    fn no_number_becomes_another() {
        for text in ["1½", "1²", "1₂", "①②", "1②", "①2", "⒈5", "1㏠", "1🔟"] {
            assert_eq!(normalize(text), text);
        }
        assert_eq!(normalize("①\u{fe0f}②"), "①②");
    }

    #[test]
    fn off() {
        for text in ["off", " None ", "NO", "never", "back!", "ｏｆｆ"] {
            assert!(is_off(text), "{text}");
        }
        for text in ["", "on", "noon", "0"] {
            assert!(!is_off(text), "{text}");
        }
    }
}
