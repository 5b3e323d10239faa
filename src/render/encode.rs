use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::board::board;
use super::canvas::Canvas;
use super::focus::Focus;
use super::labels::Labels;
use super::theme::{PALETTE, TRANSPARENT};
use crate::rules::Game;

/// Longer games skip moves, which bounds the time and the size.
const FRAME_LIMIT: usize = 140;
const NO_FILTER: u8 = 0;
/// On a slow link, the next faster one loses far more by its size than it saves.
const COMPRESSION: Compression = Compression::new(2);

impl Canvas {
    pub fn to_png(&self) -> Vec<u8> {
        let (width, height) = self.size();
        let pixels = self.compressed().expect("memory takes any write");
        let mut file = Vec::with_capacity(pixels.len() + 1024);
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.as_flattened());
        (encoder.write_header())
            .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &pixels))
            .expect("a canvas is a valid image, and memory takes any write");
        file
    }

    /// In large pieces, which is faster than the `png` crate's row by row.
    fn compressed(&self) -> io::Result<Vec<u8>> {
        let zlib = ZlibEncoder::new(Vec::with_capacity(160_000), COMPRESSION);
        let mut pieces = BufWriter::with_capacity(1 << 16, zlib);
        for row in self.indexes().chunks(self.size().0 as usize) {
            pieces.write_all(&[NO_FILTER])?;
            pieces.write_all(row)?;
        }
        pieces.into_inner()?.finish()
    }
}

/// The whole game as an animated GIF.
pub fn time_lapse(game: &Game, labels: &Labels) -> Vec<u8> {
    animate(game, labels).expect("canvases are valid frames, and memory takes any write")
}

fn animate(game: &Game, labels: &Labels) -> Result<Vec<u8>, gif::EncodingError> {
    let draw = |moves: usize| board(&game.rewound(moves), labels, &Focus::LastMove);
    let moves = game.turns().len();
    let mut shown = draw(0);
    let (width, height) = shown.size();
    let mut palette = PALETTE.as_flattened().to_vec();
    palette.resize(256 * 3, 0);
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let frame = |pixels: Vec<u8>, top: usize, delay: u16| gif::Frame {
        width: width as u16,
        height: (pixels.len() / width as usize) as u16,
        top: top as u16,
        delay,
        transparent: Some(TRANSPARENT),
        buffer: Cow::Owned(pixels),
        ..gif::Frame::default()
    };
    encoder.write_frame(&frame(shown.indexes().to_vec(), 0, 100))?;
    let frames = moves.min(FRAME_LIMIT);
    for step in 1..=frames {
        let next = draw(step * moves / frames);
        let (top, pixels) = changes(&shown, &next);
        let delay = if step == frames {
            400
        } else {
            (2400 / frames).clamp(25, 60) as u16
        };
        encoder.write_frame(&frame(pixels, top, delay))?;
        shown = next;
    }
    encoder.into_inner()
}

/// The first row that differs, and the pixels from there to the last, transparent where they agree.
fn changes(old: &Canvas, new: &Canvas) -> (usize, Vec<u8>) {
    let width = old.size().0 as usize;
    let mut differs = old
        .indexes()
        .chunks(width)
        .zip(new.indexes().chunks(width))
        .map(|(old, new)| old != new);
    let top = differs.clone().position(|differs| differs).unwrap_or(0);
    let rows = top * width..(differs.rposition(|differs| differs).unwrap_or(0) + 1) * width;
    let pairs = old.indexes()[rows.clone()].iter().zip(&new.indexes()[rows]);
    (
        top,
        pairs
            .map(|(old, &new)| if *old == new { TRANSPARENT } else { new })
            .collect(),
    )
}
