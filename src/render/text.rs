use glam::{Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Canvas, EDGE, WIDTH};
use super::font::Font;
use super::stencil::{Figure, quarters};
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

    /// Writes a title across a picture that is no board.
    pub fn heading(size: f32, canvas: &mut Canvas, y: f32, text: &str) {
        Self::title(size).fit(canvas, vec2(EDGE, y), text, WIDTH - 2.0 * EDGE);
    }

    pub fn width(self, text: &str) -> f32 {
        self.font.shape(text).width * self.size
    }

    /// Writes rightward from `at`, which is halfway up the capitals. Returns the width.
    pub fn write(self, canvas: &mut Canvas, at: Vec2, text: &str) -> f32 {
        let line = self.font.shape(text);
        let size = quarters(self.size);
        for &(glyph, offset) in &line.glyphs {
            canvas.stamp(
                Figure::Glyph(glyph, size),
                at + (offset + vec2(0.0, 0.36)) * self.size,
                self.ink,
            );
        }
        #[cfg(test)]
        if !line.is_whole()
            || at.x < 0.0
            || at.x + line.width * self.size > canvas.size().0 as f32
            || text.ends_with('…')
        {
            MISFITS.with_borrow_mut(|misfits| misfits.insert(text.to_owned()));
        }
        line.width * self.size
    }

    pub fn center(self, canvas: &mut Canvas, at: Vec2, text: &str) {
        self.write(canvas, at - vec2(self.width(text) / 2.0, 0.0), text);
    }

    /// Writes within `room`: a little smaller if that helps, and then cut short.
    pub fn fit(self, canvas: &mut Canvas, at: Vec2, text: &str, room: f32) {
        let pen = Self {
            size: (self.size * (room / self.width(text)).clamp(0.75, 1.0)).floor(),
            ..self
        };
        if pen.width(text) <= room {
            pen.write(canvas, at, text);
            return;
        }
        let shortened = |end: usize| format!("{}…", text[..end].trim_end());
        let ends: Vec<usize> = text
            .grapheme_indices(true)
            .map(|(start, _)| start)
            .collect();
        let fitting = ends.partition_point(|&end| pen.width(&shortened(end)) <= room);
        pen.write(
            canvas,
            at,
            &shortened(ends[..fitting].last().copied().unwrap_or(0)),
        );
    }
}

#[cfg(test)]
thread_local! {
    /// What has been cut short, drawn past an edge or drawn with a box for a letter.
    pub static MISFITS: std::cell::RefCell<std::collections::BTreeSet<String>> = Default::default();
}
