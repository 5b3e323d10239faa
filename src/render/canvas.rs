use glam::{Vec2, vec2};
use image::{GrayImage, Luma, Rgb, RgbImage};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::shapes::Shape;
use super::stencil::{Subject, quarters, stencil};
use super::theme::{Blends, Ink, PALETTE, SOLID, blends};
use crate::geometry::distance_to_segment;

pub const WIDTH: f32 = 1200.0;

/// A picture in palette indexes. Whatever is drawn beyond its edge is clipped.
#[derive(Clone)]
pub struct Canvas(GrayImage);

impl Canvas {
    pub(super) fn new(height: f32, ink: Ink) -> Self {
        let (width, height) = (WIDTH as u32, height as u32);
        Self(GrayImage::from_vec(width, height, vec![ink as u8; (width * height) as usize]).unwrap_or_default())
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    pub(super) fn indexes(&self) -> &[u8] {
        &self.0
    }

    pub fn to_rgb(&self) -> RgbImage {
        imageproc::map::map_pixels(&self.0, |Luma([index])| Rgb(PALETTE[usize::from(index)]))
    }

    pub(super) fn fill(&mut self, shape: Shape, at: Vec2, radius: f32, ink: Ink) {
        self.stamp(Subject::Filled { shape, radius: quarters(radius) }, at, ink);
    }

    pub(super) fn stroke(&mut self, shape: Shape, at: Vec2, radius: f32, width: f32, ink: Ink) {
        self.dashed(shape, at, radius, [width, 0.0], ink);
    }

    pub(super) fn dashed(&mut self, shape: Shape, at: Vec2, radius: f32, [width, dash]: [f32; 2], ink: Ink) {
        let [radius, width, dash] = [radius, width, dash].map(quarters);
        self.stamp(Subject::Stroked { shape, radius, width, dash }, at, ink);
    }

    pub(super) fn stamp(&mut self, subject: Subject, at: Vec2, ink: Ink) {
        let (at, blends) = (at.round().as_ivec2(), blends(ink));
        for run in stencil(subject).iter() {
            let x = at.x + i32::from(run.x);
            self.run(x..x + i32::from(run.length), at.y + i32::from(run.y), blends, run.level);
        }
    }

    #[inline]
    pub(super) fn run(&mut self, xs: std::ops::Range<i32>, y: i32, blends: &Blends, level: u8) {
        let width = self.0.width() as i32;
        let (start, end) = (xs.start.max(0), xs.end.min(width));
        if start >= end || !(0..self.0.height() as i32).contains(&y) {
            return;
        }
        let pixels = &mut (*self.0)[(y * width + start) as usize..(y * width + end) as usize];
        let blend = &blends[usize::from(level)];
        match level {
            0 => {}
            SOLID => pixels.fill(blend[0]),
            _ => pixels.iter_mut().for_each(|pixel| *pixel = blend[usize::from(*pixel)]),
        }
    }

    /// `inside` is how far the pixel's middle lies within the shape.
    #[inline]
    pub(super) fn edge(&mut self, x: i32, y: i32, blends: &Blends, inside: f32) {
        let level = ((inside + 0.5).clamp(0.0, 1.0) * f32::from(SOLID) + 0.5) as u8;
        self.run(x..x + 1, y, blends, level);
    }

    /// A line with round ends.
    pub(super) fn line(&mut self, a: Vec2, b: Vec2, width: f32, ink: Ink) {
        let (blends, reach) = (blends(ink), width / 2.0 + 0.5);
        let (low, high, along) = (a.min(b) - reach, a.max(b) + reach, b - a);
        let (slope, spread) = match along.y.abs() {
            ..1.0 => (0.0, WIDTH),
            rise => (along.x / along.y, reach * along.length() / rise),
        };
        for y in low.y as i32..=high.y as i32 {
            let middle = a.x + (y as f32 + 0.5 - a.y) * slope;
            let inside = |x: i32| width / 2.0 - distance_to_segment(vec2(x as f32, y as f32) + 0.5, a, b);
            let mut xs = (middle - spread).max(low.x) as i32..(middle + spread).min(high.x) as i32 + 1;
            // Only the ends of a row are partly covered.
            while !xs.is_empty()
                && let depth @ ..0.5 = inside(xs.start)
            {
                self.edge(xs.start, y, blends, depth);
                xs.start += 1;
            }
            while !xs.is_empty()
                && let depth @ ..0.5 = inside(xs.end - 1)
            {
                self.edge(xs.end - 1, y, blends, depth);
                xs.end -= 1;
            }
            self.run(xs, y, blends, SOLID);
        }
    }

    pub(super) fn band(&mut self, top: f32, height: f32, ink: Ink) {
        let blends = blends(ink);
        (top as i32..(top + height) as i32).for_each(|y| self.run(0..WIDTH as i32, y, blends, SOLID));
    }

    pub(super) fn rect(&mut self, corner: Vec2, size: Vec2, ink: Ink) {
        let rect = Rect::at(corner.x as i32, corner.y as i32).of_size(size.x.max(1.0) as u32, size.y.max(1.0) as u32);
        draw_filled_rect_mut(&mut self.0, rect, Luma([ink as u8]));
    }

    pub(super) fn rounded(&mut self, corner: Vec2, size: Vec2, radius: f32, ink: Ink) {
        let (blends, low, high) = (blends(ink), corner.round(), (corner + size).round());
        for inset in [low + radius, high - radius] {
            self.fill(super::shapes::DISC, vec2(low.x + radius, inset.y), radius, ink);
            self.fill(super::shapes::DISC, vec2(high.x - radius, inset.y), radius, ink);
        }
        for y in low.y as i32..high.y as i32 {
            let inset = if (low.y + radius..high.y - radius).contains(&(y as f32)) { 0.0 } else { radius };
            self.run((low.x + inset) as i32..(high.x - inset) as i32, y, blends, SOLID);
        }
    }
}
