//! Making any name drawable, so that its owner knows it.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::font::Font;

/// No script puts more on a letter. A higher pile would cover the next line.
const MARKS: usize = 3;

impl Font {
    /// Styled letters such as 𝓐 become plain ones, and letters that no font has are spelled in Latin
    /// ones. Symbols that none has are left out, unless there are no letters: then they go by their
    /// names. `fallback` is for a name that has nothing visible.
    pub fn legible(self, text: &str, fallback: &str) -> String {
        let plain = plain(text);
        let spelled = |symbols_too: bool| -> String {
            let spell = |sign: &str| match self.shape(sign).is_whole() {
                true => sign.to_owned(),
                false if symbols_too || sign.contains(char::is_alphanumeric) => {
                    any_ascii::any_ascii(sign)
                }
                false => String::new(),
            };
            plain.graphemes(true).map(spell).collect()
        };
        let drawable = match self.shape(&plain).is_whole() {
            true => plain.clone(),
            false => Some(spelled(false))
                .filter(|kept| kept.contains(char::is_alphabetic))
                .unwrap_or_else(|| spelled(true)),
        };
        match drawable.split_whitespace().collect::<Vec<_>>()[..] {
            [] => fallback.to_owned(),
            ref words => words.join(" "),
        }
    }
}

fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut marks = 0;
    for sign in text.nfkc().take(200) {
        let is_mark =
            CodePointMapData::<GeneralCategory>::new().get(sign) == GeneralCategory::NonspacingMark;
        // These two are part of the spelling in Persian and Hindi.
        let is_invisible = !matches!(sign, '\u{200c}' | '\u{200d}')
            && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(sign);
        if !is_invisible {
            marks = if is_mark { marks + 1 } else { 0 };
            let is_blank = sign.is_whitespace() || sign.is_control();
            plain.extend((marks <= MARKS).then_some(if is_blank { ' ' } else { sign }));
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_drawn_or_spelled() {
        for name in [
            "林小雨",
            "さくら2",
            "김민준",
            "ليلى",
            "נועה",
            "प्रिया",
            "สมชาย",
            "Иван",
            "Łucja",
        ] {
            for font in [Font::Label, Font::Title] {
                assert_eq!(font.legible(name, "Blue"), name);
            }
        }
        for (name, shown) in [
            ("Åsa 🎲", "Åsa"),
            ("𝓐𝓷𝓷", "Ann"),
            ("꧁🅰🅽🅽꧂", "ANN"),
            ("a\u{202e}\nb\0", "a b"),
            ("ნინო", "nino"),
            ("🎲2", ":game_die:2"),
            ("\u{3164}", "Blue"),
        ] {
            assert_eq!(Font::Label.legible(name, "Blue"), shown);
        }
        assert_eq!(
            Font::Label
                .legible(&format!("x{}", "\u{302}".repeat(30)), "")
                .chars()
                .count(),
            4
        );
    }

    #[test]
    fn arabic_is_joined_and_hebrew_runs_leftward() {
        let glyphs = |text: &str| {
            let mut glyphs = Font::Label.shape(text).glyphs.clone();
            glyphs.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
            Vec::from_iter(glyphs.into_iter().map(|(glyph, _)| glyph))
        };
        assert!(glyphs("נה") == [glyphs("ה"), glyphs("נ")].concat());
        assert!(!glyphs("لم").contains(&glyphs("ل")[0]));
    }
}
