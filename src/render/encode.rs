use std::borrow::Cow;

use super::board::{Focus, board};
use super::canvas::Canvas;
use super::deflate;
use super::labels::Labels;
use super::theme::{PALETTE, TRANSPARENT};
use crate::rules::Game;

/// Longer games skip moves, which bounds the time and the size.
const FRAME_LIMIT: usize = 140;
const PNG_LIMIT: usize = 250_000;
const NO_FILTER: u8 = 0;

impl Canvas {
    /// Only the busiest boards need a general compressor to stay within the limit.
    pub fn to_png(&self) -> Vec<u8> {
        let width = self.size().0 as usize;
        let mut rows = Vec::with_capacity(self.indexes().len() + self.size().1 as usize);
        for row in self.indexes().chunks(width) {
            rows.push(NO_FILTER);
            rows.extend_from_slice(row);
        }
        let quick = self.png(|writer| {
            writer.write_chunk(png::chunk::IDAT, &deflate::compress(&rows, width + 1))
        });
        if quick.len() <= PNG_LIMIT {
            quick
        } else {
            self.png(|writer| writer.write_image_data(self.indexes()))
        }
    }

    fn png(
        &self,
        pixels: impl FnOnce(&mut png::Writer<&mut Vec<u8>>) -> Result<(), png::EncodingError>,
    ) -> Vec<u8> {
        let (width, height) = self.size();
        let mut file = Vec::with_capacity(PNG_LIMIT);
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_deflate_compression(png::DeflateCompression::Level(6));
        encoder.set_filter(png::Filter::NoFilter);
        (encoder
            .write_header()
            .and_then(|mut writer| pixels(&mut writer)))
        .expect("a canvas is a valid image, and memory takes any write");
        file
    }
}

/// The whole game as an animated GIF.
pub fn time_lapse(game: &Game, labels: &Labels) -> Vec<u8> {
    animate(game, labels).expect("canvases are valid frames, and memory takes any write")
}

fn animate(game: &Game, labels: &Labels) -> Result<Vec<u8>, gif::EncodingError> {
    let draw = |moves: usize| board(&game.rewound(moves), labels, &Focus::LastMove);
    let (moves, mut shown) = (game.turns().len(), draw(0));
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
