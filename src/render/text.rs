use ab_glyph::ScaleFont;
use glam::{Vec2, vec2};

use super::canvas::Canvas;
use super::font::Font;
use super::stencil::{Subject, quarters};
use super::theme::Ink;

/// For the small print of a board.
pub const KEY: Pen = Pen {
    font: Font::Label,
    size: 24.0,
    ink: Ink::Black,
};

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
