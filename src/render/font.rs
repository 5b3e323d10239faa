//! The embedded fonts, and what they can draw.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, PxScaleFont, ScaleFont};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Font {
    Label,
    Title,
}

impl Font {
    /// `size` is the em, in pixels.
    pub fn at(self, size: f32) -> PxScaleFont<&'static FontRef<'static>> {
        static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            let files: [&[u8]; 2] = [
                include_bytes!("../../fonts/Inter-SemiBold.otf"),
                include_bytes!("../../fonts/EBGaramond12-Regular.otf"),
            ];
            files.map(|file| FontRef::try_from_slice(file).expect("the embedded fonts are valid"))
        });
        let face = &FACES[self as usize];
        face.into_scaled(size * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0))
    }

    /// `text` without what the font would draw as a box, or `fallback` if that is most of it.
    /// Decorative letters such as 𝓐 become their plain forms.
    pub fn legible(self, text: &str, fallback: &str) -> String {
        let face = self.at(1.0);
        let plain: String = text
            .nfkc()
            .take(200)
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .collect();
        let drawable = |&letter: &char| {
            face.glyph_id(letter).0 != 0 && !letter.is_control() && !is_combining_mark(letter)
        };
        let kept: String = plain.chars().filter(drawable).collect();
        if kept.chars().any(char::is_alphanumeric) {
            kept.split_whitespace().collect::<Vec<_>>().join(" ")
        } else {
            fallback.to_owned()
        }
    }
}
