//! Shapes and letters, rasterised once and kept as runs of equal coverage.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock};

use lru::LruCache;
use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;
use zeno::{Cap, Join, Mask, Stroke, Transform};

use super::font::Glyph;
use super::shapes::{DISC, Shape};
use super::theme::{SOLID, coverage};

/// The largest stencil takes about 8 KB.
const KEPT: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

static CACHE: LazyLock<Mutex<Stencils>> =
    LazyLock::new(|| Mutex::new(LruCache::with_hasher(KEPT, FxBuildHasher)));

type Stencils = LruCache<Figure, Arc<[Run]>, FxBuildHasher>;

/// Sizes are in quarter pixels, so that they can be keys.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Figure {
    /// With its radius, and the width of its outline unless it is filled.
    Shape(Shape, u16, Option<u16>),
    /// With its size.
    Glyph(Glyph, u16),
}

pub fn quarters(pixels: f32) -> u16 {
    (pixels * 4.0).round() as u16
}

#[derive(Clone, Copy)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub level: u8,
}

impl Run {
    fn new(x: i32, y: i32, length: i32, level: u8) -> Self {
        Self {
            x: x as i16,
            y: y as i16,
            length: length as u16,
            level,
        }
    }
}

pub fn stencil(figure: Figure) -> Arc<[Run]> {
    let mut cache = CACHE.lock();
    cache.get_or_insert(figure, || rasterize(figure)).clone()
}

pub fn clear_cache() {
    CACHE.lock().clear();
}

fn rasterize(figure: Figure) -> Arc<[Run]> {
    let pixels = |quarters: u16| f32::from(quarters) / 4.0;
    let scale = |radius: u16| {
        Some(Transform::scale(
            pixels(radius) / 100.0,
            pixels(radius) / 100.0,
        ))
    };
    let (mut levels, place) = match figure {
        Figure::Shape(DISC, radius, None) => return disc(pixels(radius)),
        Figure::Shape(shape, radius, None) => Mask::new(shape).transform(scale(radius)).render(),
        Figure::Shape(shape, radius, Some(width)) => {
            let mut stroke = Stroke::new(pixels(width));
            stroke.join(Join::Round).cap(Cap::Round).scale(false);
            Mask::new(shape)
                .style(stroke)
                .transform(scale(radius))
                .render()
        }
        Figure::Glyph(glyph, size) => glyph.rasterize(pixels(size)).unwrap_or_default(),
    };
    for alpha in &mut levels {
        *alpha = ((u16::from(*alpha) * u16::from(SOLID) + 128) >> 8) as u8;
    }
    let mut runs = Vec::with_capacity(8 * place.height as usize);
    for (y, mut row) in (place.top..).zip(levels.chunks(place.width.max(1) as usize)) {
        let mut x = place.left;
        while let Some(&level) = row.first() {
            let length = leading(row, level);
            if level > 0 {
                runs.push(Run::new(x, y, length as i32, level));
            }
            x += length as i32;
            row = &row[length..];
        }
    }
    runs.into()
}

/// How many of the first bytes are `level`, counted eight at a time.
fn leading(row: &[u8], level: u8) -> usize {
    let (words, rest) = row.as_chunks::<8>();
    for (index, word) in words.iter().enumerate() {
        let differences = u64::from_le_bytes(*word) ^ u64::from_le_bytes([level; 8]);
        if differences != 0 {
            return 8 * index + differences.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().take_while(|&&byte| byte == level).count()
}

/// Most stencils are discs, and only their rims need any work.
fn disc(radius: f32) -> Arc<[Run]> {
    let mut runs = Vec::with_capacity(12 * radius as usize);
    for y in 0..radius.ceil() as i32 {
        let down = (y as f32 + 0.5).powi(2);
        let solid = ((radius - 0.5).powi(2) - down).max(0.0).sqrt().round() as i32;
        let mut both = |x, length, level| {
            runs.extend([y, -1 - y].map(|y| Run::new(x, y, length, level)));
        };
        both(-solid, 2 * solid, SOLID);
        for x in solid.. {
            let inside = radius - ((x as f32 + 0.5).powi(2) + down).sqrt();
            let level = coverage(inside) as u8;
            if level == 0 {
                break;
            }
            both(x, 1, level);
            both(-1 - x, 1, level);
        }
    }
    runs.into()
}
