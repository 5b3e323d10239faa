use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, PxScaleFont, ScaleFont};
use glam::{Vec2, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::canvas::Canvas;
use super::stencil::{Subject, quarters};
use super::theme::Ink;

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

#[derive(Clone, Copy)]
pub struct Pen {
    pub font: Font,
    pub size: f32,
    pub ink: Ink,
}

impl Pen {
    pub fn label(size: f32, ink: Ink) -> Self {
        Self {
            font: Font::Label,
            size,
            ink,
        }
    }

    pub fn title(size: f32) -> Self {
        Self {
            font: Font::Title,
            size,
            ink: Ink::Black,
        }
    }

    fn advance(self, letter: char) -> f32 {
        let face = self.font.at(self.size);
        // Tight figures let numbers be larger inside their posts.
        face.h_advance(face.glyph_id(letter))
            - if letter.is_ascii_digit() {
                self.size * 0.04
            } else {
                0.0
            }
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// Writes rightward from `at`, which is halfway up the capitals. Returns the width.
    pub fn write(self, canvas: &mut Canvas, at: Vec2, text: &str) -> f32 {
        let mut next = at + vec2(0.0, self.size * 0.36);
        for letter in text.chars() {
            canvas.stamp(
                Subject::Letter {
                    font: self.font,
                    letter,
                    size: quarters(self.size),
                },
                next,
                self.ink,
            );
            next.x += self.advance(letter);
        }
        next.x - at.x
    }

    pub fn center(self, canvas: &mut Canvas, at: Vec2, text: &str) {
        self.write(
            canvas,
            at - vec2(self.width(text) / 2.0 + self.size * 0.02, 0.0),
            text,
        );
    }

    /// Writes within `room`: a little smaller if that helps, and then cut short.
    pub fn fit(self, canvas: &mut Canvas, at: Vec2, text: &str, room: f32) {
        let pen = Self {
            size: (self.size * (room / self.width(text)).clamp(0.75, 1.0)).floor(),
            ..self
        };
        let mut shown = text.to_owned();
        if pen.width(text) > room {
            while pen.width(&shown) + pen.advance('…') > room && shown.pop().is_some() {}
            shown = format!("{}…", shown.trim_end());
        }
        pen.write(canvas, at, &shown);
    }
}
