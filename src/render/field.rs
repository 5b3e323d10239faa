//! Distances to an outline on a coarse grid, painted with smooth edges at full size.

use std::sync::LazyLock;

use fastnoise_lite::{FastNoiseLite, FractalType};
use glam::{Vec2, vec2};
use image::{GrayImage, ImageBuffer, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::canvas::Canvas;
use super::plot::WIDTH;
use super::theme::{Ink, blends, coverage};

/// Pixels between samples: a power of two.
const STEP: usize = 8;
const NOISE_SIDE: usize = 320;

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

    fn cell(&self, point: Vec2) -> (u32, u32) {
        let cell = (point / STEP as f32 + 0.5).as_uvec2();
        (
            cell.x.min(self.0.width() - 1),
            cell.y.min(self.0.height() - 1),
        )
    }

    pub fn at(&self, point: Vec2) -> f32 {
        self.0[self.cell(point)][0]
    }

    /// Calls `change` with each sample within `range` of a segment, and its distance from it.
    pub fn near(&mut self, [a, b]: [Vec2; 2], range: f32, change: impl Fn(&mut f32, f32)) {
        let low = ((a.min(b) - range) / STEP as f32).as_uvec2();
        let high = ((a.max(b) + range) / STEP as f32 + 2.0).as_uvec2();
        let width = self.0.width() as usize;
        let way = b - a;
        let share = way / way.length_squared().max(f32::EPSILON);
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
                let from = vec2(x as f32, y as f32) * STEP as f32 - a;
                change(sample, from.distance(way * from.dot(share).clamp(0.0, 1.0)));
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

    /// Averages each sample with those up to `range` pixels away. The filters of image and imageproc
    /// take about three times as long.
    pub fn smooth(&mut self, range: f32) {
        let width = self.0.width() as usize;
        let reach = (range / STEP as f32).round() as usize;
        for stride in [1, width] {
            let before = self.0.to_vec();
            let span = reach * stride;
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
            noise.set_frequency(Some(0.06));
            (0..NOISE_SIDE.pow(2))
                .map(|at| noise.get_noise_2d((at % NOISE_SIDE) as f32, (at / NOISE_SIDE) as f32))
                .collect()
        });
        let width = self.0.width() as usize;
        let left = (seed % 190) as usize;
        let top = (seed / 190 % 100) as usize;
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

    /// Changes each sample, given its place.
    pub fn change(&mut self, change: impl Fn(Vec2, f32) -> f32) {
        let width = self.0.width() as usize;
        for (y, row) in (0..).zip(self.0.chunks_mut(width)) {
            for (x, sample) in (0..).zip(row) {
                *sample = change(vec2(x as f32, y as f32) * STEP as f32, *sample);
            }
        }
    }

    /// Takes away the specks: patches of inside or outside that are nowhere `depth` from their
    /// outline and hold no point of `keep`.
    pub fn drop_specks(&mut self, depth: f32, keep: impl Iterator<Item = Vec2>) {
        let (width, height) = self.0.dimensions();
        // Only the shallow parts are labelled, which saves most of the work.
        let side = |&sample: &f32| u8::from(sample.abs() <= depth) << u8::from(sample > 0.0);
        let sides = GrayImage::from_vec(width, height, self.0.iter().map(side).collect());
        let patches =
            connected_components(&sides.unwrap_or_default(), Connectivity::Four, Luma([0]));
        let mut kept = vec![false; patches.iter().max().map_or(0, |&last| last as usize) + 1];
        let samples = self.0.to_vec();
        let row = width as usize;
        let beside = |at: usize| [at + 1, at + row, at.wrapping_sub(1), at.wrapping_sub(row)];
        kept[0] = true;
        for (at, &patch) in patches.iter().enumerate() {
            let deep = |other: usize| {
                samples
                    .get(other)
                    .is_some_and(|other| other * samples[at].signum() > depth)
            };
            kept[patch as usize] = kept[patch as usize] || beside(at).into_iter().any(deep);
        }
        keep.for_each(|point| kept[patches[self.cell(point)][0] as usize] = true);
        for (at, _) in (0..)
            .zip(patches.iter())
            .filter(|(_, patch)| !kept[**patch as usize])
        {
            // The banks go too, or they would still be outlined.
            for near in beside(at)
                .into_iter()
                .chain([at])
                .filter(|&near| near < samples.len())
            {
                (*self.0)[near] = -depth.copysign(samples[at]);
            }
        }
    }

    /// Paints each ink over all that lies below its level, the highest level first. The outermost
    /// edge is blended with `ground`, whatever is there, so that one table gives every pixel.
    pub fn paint(&self, canvas: &mut Canvas, ground: Ink, layers: &[(f32, Ink)]) {
        let (Some(outer), Some(inner)) = (layers.first(), layers.last()) else {
            return;
        };
        let low = inner.0 - 0.5;
        let high = outer.0 + 0.5;
        let scale = 255.0 / (high - low);
        let table: [u8; 256] = std::array::from_fn(|entry| {
            layers.iter().fold(ground as u8, |under, &(level, ink)| {
                blends(ink)[coverage(level - low - entry as f32 / scale)][usize::from(under)]
            })
        });
        let entries: Vec<i32> =
            (self.0.iter().map(|sample| ((sample - low) * scale) as i32)).collect();
        let width = self.0.width() as usize;
        let rows = entries.chunks(width).zip(entries.chunks(width).skip(1));
        for ((above, below), strip) in rows.zip(canvas.strips(STEP)) {
            for cell in 0..WIDTH as usize / STEP {
                let corners = [above[cell], above[cell + 1], below[cell], below[cell + 1]];
                if corners.iter().all(|&entry| entry >= 255) {
                    continue;
                }
                let lines = (strip.chunks_exact_mut(WIDTH as usize))
                    .map(|line| &mut line.as_chunks_mut::<STEP>().0[cell]);
                if corners.iter().all(|&entry| entry <= 0) {
                    lines.for_each(|line| *line = [inner.1 as u8; STEP]);
                } else {
                    paint_cell(lines, corners, &table);
                }
            }
        }
    }
}

/// Interpolates between the table's entries at the corners. Beyond its last one, nothing is painted.
fn paint_cell<'a>(
    lines: impl Iterator<Item = &'a mut [u8; STEP]>,
    corners: [i32; 4],
    table: &[u8; 256],
) {
    const SIDE: i32 = STEP as i32;
    let [a, b, c, d] = corners;
    for (down, line) in (0..).zip(lines) {
        let left = a * SIDE + (c - a) * down;
        let right = b * SIDE + (d - b) * down;
        for (across, pixel) in (0..).zip(line) {
            let entry = (left * SIDE + (right - left) * across) >> (2 * SIDE.ilog2());
            *pixel = if entry < 255 {
                table[entry.max(0) as usize]
            } else {
                *pixel
            };
        }
    }
}
