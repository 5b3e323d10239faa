//! Shapes and letters, rasterised once and kept as runs of equal coverage.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ab_glyph::Font as _;
use lru::LruCache;
use zeno::{Cap, Join, Mask, Stroke, Transform};

use super::font::Font;
use super::shapes::Shape;
use super::theme::SOLID;

/// The largest stencil takes about 8 KB.
const KEPT: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

static CACHE: LazyLock<Mutex<LruCache<Subject, Arc<[Run]>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(KEPT)));

/// Sizes are in quarter pixels, so that they can be keys.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Filled {
        shape: Shape,
        radius: u16,
    },
    Stroked {
        shape: Shape,
        radius: u16,
        width: u16,
        dash: u16,
    },
    Letter {
        font: Font,
        letter: char,
        size: u16,
    },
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

pub fn stencil(subject: Subject) -> Arc<[Run]> {
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    cache.get_or_insert(subject, || rasterize(subject)).clone()
}

pub fn clear_cache() {
    CACHE.lock().unwrap_or_else(PoisonError::into_inner).clear();
}

fn rasterize(subject: Subject) -> Arc<[Run]> {
    let pixels = |quarters: u16| f32::from(quarters) / 4.0;
    let scale = |radius: u16| {
        Some(Transform::scale(
            pixels(radius) / 100.0,
            pixels(radius) / 100.0,
        ))
    };
    let (coverage, place) = match subject {
        Subject::Filled { shape, radius } => Mask::new(shape).transform(scale(radius)).render(),
        Subject::Stroked {
            shape,
            radius,
            width,
            dash,
        } => {
            let mut stroke = Stroke::new(pixels(width));
            stroke.join(Join::Round).cap(Cap::Round).scale(false);
            let dashes = [pixels(dash); 2];
            if dash > 0 {
                stroke.cap(Cap::Butt).dash(&dashes, 0.0);
            }
            Mask::new(shape)
                .style(stroke)
                .transform(scale(radius))
                .render()
        }
        Subject::Letter { font, letter, size } => {
            glyph(font, letter, pixels(size)).unwrap_or_default()
        }
    };
    let levels: Vec<u8> = coverage
        .iter()
        .map(|&alpha| ((u16::from(alpha) * u16::from(SOLID) + 127) / 255) as u8)
        .collect();
    let mut runs = Vec::new();
    for (y, row) in (place.top..).zip(levels.chunks(place.width.max(1) as usize)) {
        let mut x = place.left;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] > 0 {
                runs.push(Run {
                    x: x as i16,
                    y: y as i16,
                    length: run.len() as u16,
                    level: run[0],
                });
            }
            x += run.len() as i32;
        }
    }
    runs.into()
}

fn glyph(font: Font, letter: char, size: f32) -> Option<(Vec<u8>, zeno::Placement)> {
    let face = font.at(size);
    let outline = face
        .font
        .outline_glyph(face.font.glyph_id(letter).with_scale(face.scale))?;
    let bounds = outline.px_bounds();
    let (width, height) = (bounds.width() as u32, bounds.height() as u32);
    let mut coverage = vec![0; (width * height) as usize];
    outline.draw(|x, y, alpha| coverage[(y * width + x) as usize] = (alpha * 255.0) as u8);
    Some((
        coverage,
        zeno::Placement {
            left: bounds.min.x as i32,
            top: bounds.min.y as i32,
            width,
            height,
        },
    ))
}
