use glam::{Vec2, vec2};
use image::{GrayImage, Luma, Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::shapes::Shape;
use super::stencil::{Figure, quarters, stencil};
use super::theme::{Blends, Ink, PALETTE, SOLID, blends, shade};

/// The width and the margin of the pictures that are not boards.
pub const WIDTH: f32 = 1200.0;
pub const EDGE: f32 = 28.0;

/// A picture in palette indexes. Whatever is drawn beyond its edge is clipped.
#[derive(Clone)]
pub struct Canvas(GrayImage);

impl Canvas {
    pub(super) fn new(size: Vec2, ink: Ink) -> Self {
        let width = size.x as u32;
        let height = size.y as u32;
        Self(
            GrayImage::from_vec(width, height, vec![ink as u8; (width * height) as usize])
                .unwrap_or_default(),
        )
    }

    pub(super) fn down_to(&self, bottom: f32) -> Self {
        Self(imageops::crop_imm(&self.0, 0, 0, self.0.width(), bottom as u32).to_image())
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    pub(super) fn indexes(&self) -> &[u8] {
        &self.0
    }

    pub fn to_rgb(&self) -> RgbImage {
        RgbImage::from_fn(self.0.width(), self.0.height(), |x, y| {
            Rgb(PALETTE[usize::from(self.0[(x, y)][0])])
        })
    }

    pub(super) fn fill(&mut self, shape: Shape, at: Vec2, radius: f32, ink: Ink) {
        self.stamp(Figure::Shape(shape, quarters(radius), None), at, ink);
    }

    pub(super) fn stroke(&mut self, shape: Shape, at: Vec2, radius: f32, width: f32, ink: Ink) {
        let [radius, width] = [radius, width].map(quarters);
        self.stamp(Figure::Shape(shape, radius, Some(width)), at, ink);
    }

    pub(super) fn stamp(&mut self, figure: Figure, at: Vec2, ink: Ink) {
        let at = at.round().as_ivec2();
        let blends = blends(ink);
        let (width, height) = self.size();
        for run in stencil(figure).iter() {
            let x = at.x + i32::from(run.x);
            let y = at.y + i32::from(run.y);
            // Most runs are one pixel of an edge.
            if run.length == 1 && (x as u32) < width && (y as u32) < height {
                let pixel = &mut (*self.0)[(y as u32 * width + x as u32) as usize];
                *pixel = blends[usize::from(run.level)][usize::from(*pixel)];
            } else {
                self.run(x..x + i32::from(run.length), y, blends, run.level);
            }
        }
    }

    #[inline]
    fn run(&mut self, xs: std::ops::Range<i32>, y: i32, blends: &Blends, level: u8) {
        let width = self.0.width() as i32;
        let start = xs.start.max(0);
        let end = xs.end.min(width);
        if start >= end || !(0..self.0.height() as i32).contains(&y) {
            return;
        }
        let pixels = &mut (*self.0)[(y * width + start) as usize..(y * width + end) as usize];
        let blend = &blends[usize::from(level)];
        match level {
            0 => {}
            SOLID => pixels.fill(blend[0]),
            _ => pixels
                .iter_mut()
                .for_each(|pixel| *pixel = blend[usize::from(*pixel)]),
        }
    }

    /// The pixels from the top down, `height` rows at a time.
    pub(super) fn strips(&mut self, height: usize) -> impl Iterator<Item = &mut [u8]> {
        let width = self.0.width() as usize;
        self.0.chunks_mut(height * width)
    }

    /// A line with square ends.
    pub(super) fn line(&mut self, a: Vec2, b: Vec2, width: f32, ink: Ink) {
        let blends = blends(ink);
        let reach = width / 2.0 + 0.5;
        // Never quite level or upright, so that the divisions below are safe.
        let along = ((b - a).normalize_or(Vec2::X) + 1e-4).normalize();
        let across = along.perp();
        let middle = (a + b) / 2.0;
        let half = a.distance(b) / 2.0;
        let top = (a.y.min(b.y) - reach).max(0.0) as usize;
        let bottom = (a.y.max(b.y) + reach) as usize;
        // In any row, the pixels within `limit` of the middle along `axis`.
        let within = |axis: Vec2, limit: f32| {
            let shift = -axis.y / axis.x;
            let spread = limit / axis.x.abs();
            move |down: f32| {
                let center = middle.x + 0.5 + down * shift;
                [center - spread, center, center + spread]
            }
        };
        let sides = within(across, reach);
        let ends = within(along, half);
        for (y, row) in (top as i32..=bottom as i32).zip(self.strips(1).skip(top)) {
            let start = vec2(0.5, y as f32 + 0.5) - middle;
            let sides = sides(start.y);
            let ends = ends(start.y);
            let column = |x: f32| (x as i32).clamp(0, row.len() as i32) as usize;
            let [left, axis, right] =
                [sides[0].max(ends[0]), sides[1], sides[2].min(ends[2])].map(column);
            // Coverage rises up to the line's axis, and falls beyond it.
            let axis = axis.max(left).min(right);
            for (from, to, slope) in [(left, axis, across.x.abs()), (axis, right, -across.x.abs())]
            {
                let offset = start.dot(across) + from as i32 as f32 * across.x;
                let pixels = row.get_mut(from..to).unwrap_or_default();
                shade(pixels, blends, width / 2.0 - offset.abs(), slope);
            }
        }
    }

    pub(super) fn band(&mut self, top: f32, height: f32, ink: Ink) {
        self.rect(vec2(0.0, top), vec2(self.0.width() as f32, height), ink);
    }

    /// Broad diagonal stripes over everything.
    pub(super) fn hatch(&mut self, ink: Ink) {
        let (width, height) = self.size();
        let blends = blends(ink);
        for y in 0..height as i32 {
            for x in (-(y % 112)..width as i32).step_by(112) {
                self.run(x..x + 56, y, blends, SOLID);
            }
        }
    }

    pub(super) fn rect(&mut self, corner: Vec2, size: Vec2, ink: Ink) {
        let rect = Rect::at(corner.x as i32, corner.y as i32)
            .of_size(size.x.max(1.0) as u32, size.y.max(1.0) as u32);
        draw_filled_rect_mut(&mut self.0, rect, Luma([ink as u8]));
    }

    pub(super) fn rounded(&mut self, corner: Vec2, size: Vec2, radius: f32, ink: Ink) {
        let blends = blends(ink);
        let low = corner.round();
        let high = (corner + size).round();
        for y in [low.y + radius, high.y - radius] {
            for x in [low.x + radius, high.x - radius] {
                self.fill(super::shapes::DISC, vec2(x, y), radius, ink);
            }
        }
        for y in low.y as i32..high.y as i32 {
            let inset = if (low.y + radius..high.y - radius).contains(&(y as f32)) {
                0.0
            } else {
                radius
            };
            self.run(
                (low.x + inset) as i32..(high.x - inset) as i32,
                y,
                blends,
                SOLID,
            );
        }
    }
}
