//! Distances to an outline on a coarse grid, painted with smooth edges at full size.

use std::sync::LazyLock;

use fastnoise_lite::{FastNoiseLite, FractalType};
use glam::{Vec2, vec2};
use image::{GrayImage, ImageBuffer, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::canvas::{Canvas, WIDTH};
use super::theme::{Ink, blends, coverage};
use crate::geometry::distance_to_segment;

/// Pixels between samples.
const STEP: usize = 6;
const NOISE_SIDE: usize = 400;

/// In pixels; negative inside the outline.
#[derive(Clone)]
pub struct Field(ImageBuffer<Luma<f32>, Vec<f32>>);

impl Field {
    /// No outline yet: every sample is `far`, beyond which distances are not kept.
    pub fn new(height: f32, far: f32) -> Self {
        let samples = |pixels: f32| pixels as u32 / STEP as u32 + 2;
        Self(ImageBuffer::from_pixel(
            samples(WIDTH),
            samples(height),
            Luma([far]),
        ))
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let cell = (point / STEP as f32 + 0.5).as_uvec2();
        self.0.get_pixel(
            cell.x.min(self.0.width() - 1),
            cell.y.min(self.0.height() - 1),
        )[0]
    }

    /// Calls `change` with each sample within `range` of a segment, and its distance from it.
    pub fn near(&mut self, [a, b]: [Vec2; 2], range: f32, change: impl Fn(&mut f32, f32)) {
        let low = ((a.min(b) - range) / STEP as f32).as_uvec2();
        let high = ((a.max(b) + range) / STEP as f32 + 2.0).as_uvec2();
        let width = self.0.width() as usize;
        for (y, row) in self
            .0
            .chunks_mut(width)
            .enumerate()
            .take(high.y as usize)
            .skip(low.y as usize)
        {
            let end = width.min(high.x as usize);
            let start = end.min(low.x as usize);
            for (x, sample) in (start as i32..).zip(&mut row[start..end]) {
                change(
                    sample,
                    distance_to_segment(vec2(x as f32, y as f32) * STEP as f32, a, b),
                );
            }
        }
    }

    /// Adds all within `radius` of a segment to the inside.
    pub fn add(&mut self, segment: [Vec2; 2], radius: f32, far: f32) {
        self.near(segment, radius + far, |sample, distance| {
            *sample = sample.min(distance - radius)
        });
    }

    pub fn merge(&mut self, other: &Self, merge: impl Fn(f32, f32) -> f32) {
        self.0
            .iter_mut()
            .zip(other.0.iter())
            .for_each(|(own, &other)| *own = merge(*own, other));
    }

    /// Averages each sample with those up to `range` pixels away.
    pub fn smooth(&mut self, range: f32) {
        let (width, reach) = (
            self.0.width() as usize,
            (range / STEP as f32).round() as usize,
        );
        for stride in [1, width] {
            let (before, span) = (self.0.to_vec(), reach * stride);
            let end = before.len() - span;
            let inner = &mut (*self.0)[span..end];
            inner.fill(0.0);
            for tap in 0..=2 * reach {
                inner
                    .iter_mut()
                    .zip(&before[tap * stride..])
                    .for_each(|(sum, add)| *sum += add / (2 * reach + 1) as f32);
            }
        }
    }

    /// Makes the outline irregular, by up to about `amount` pixels.
    pub fn roughen(&mut self, seed: u64, amount: f32) {
        static NOISE: LazyLock<Vec<f32>> = LazyLock::new(|| {
            let mut noise = FastNoiseLite::new();
            noise.set_fractal_type(Some(FractalType::FBm));
            noise.set_fractal_gain(Some(0.42));
            noise.set_frequency(Some(0.04));
            (0..NOISE_SIDE.pow(2))
                .map(|at| noise.get_noise_2d((at % NOISE_SIDE) as f32, (at / NOISE_SIDE) as f32))
                .collect()
        });
        let (width, left, top) = (
            self.0.width() as usize,
            (seed % 190) as usize,
            (seed / 190 % 100) as usize,
        );
        for (row, noise) in self
            .0
            .chunks_mut(width)
            .zip(NOISE.chunks(NOISE_SIDE).skip(top))
        {
            row.iter_mut()
                .zip(&noise[left..])
                .for_each(|(sample, noise)| *sample += amount * noise);
        }
    }

    /// Fills the enclosed holes that are nowhere `depth` deep. `rim` is how far inside their banks reach.
    pub fn fill_puddles(&mut self, depth: f32, rim: f32) {
        let wet = GrayImage::from_fn(self.0.width(), self.0.height(), |x, y| {
            Luma([u8::from(self.0[(x, y)][0] > -rim)])
        });
        let pools = connected_components(&wet, Connectivity::Four, Luma([0]));
        let mut deep = vec![false; pools.iter().max().map_or(0, |&last| last as usize) + 1];
        pools
            .iter()
            .zip(self.0.iter())
            .for_each(|(&pool, &sample)| deep[pool as usize] |= sample > depth);
        for (&pool, sample) in pools.iter().zip(self.0.iter_mut()) {
            if pool != 0 && !deep[pool as usize] {
                *sample = -depth;
            }
        }
    }

    /// Paints all that lies below `level`, moved `drop` pixels down.
    pub fn paint(&self, canvas: &mut Canvas, level: f32, drop: usize, ink: Ink) {
        let (width, blends) = (self.0.width() as usize, blends(ink));
        let sides: Vec<i8> = self
            .0
            .iter()
            .map(|&sample| i8::from(sample > level + 0.4) - i8::from(sample < level - 0.4))
            .collect();
        // By cell: -1 if all four corners are inside, 1 if all are outside, and 0 along the outline.
        let corners = sides
            .iter()
            .zip(&sides[1..])
            .zip(sides[width..].iter().zip(&sides[width + 1..]));
        let kinds: Vec<i8> = corners
            .map(|((a, b), (c, d))| (a + b + c + d) / 4)
            .collect();
        let shares: [f32; STEP] = std::array::from_fn(|pixel| (pixel as f32 + 0.5) / STEP as f32);
        let cells = WIDTH as usize / STEP;
        for ((row, kinds), strip) in kinds
            .chunks(width)
            .enumerate()
            .zip(canvas.strips(drop, STEP))
        {
            let mut first = 0;
            for stretch in kinds[..cells].chunk_by(|a, b| a == b) {
                let (samples, pixels) = (
                    &self.0.as_raw()[row * width + first..],
                    first * STEP..(first + stretch.len()) * STEP,
                );
                first += stretch.len();
                for (line, down) in strip
                    .chunks_mut(WIDTH as usize)
                    .zip(shares)
                    .filter(|_| stretch[0] <= 0)
                {
                    if stretch[0] < 0 {
                        line[pixels.clone()].fill(ink as u8);
                        continue;
                    }
                    let depth =
                        |x: usize| level - samples[x] - (samples[x + width] - samples[x]) * down;
                    for (cell, pixels) in line[pixels.clone()].chunks_exact_mut(STEP).enumerate() {
                        let (left, right) = (depth(cell), depth(cell + 1));
                        for (pixel, across) in pixels.iter_mut().zip(&shares) {
                            *pixel = blends[coverage(left + (right - left) * across)]
                                [usize::from(*pixel)];
                        }
                    }
                }
            }
        }
    }
}
