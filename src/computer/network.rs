//! For each post and seat, one hidden layer turns the survey's inputs into how likely that seat is
//! to hold the post at the end, and how good a move there looks.

use std::sync::LazyLock;

use super::{INPUTS, Survey};
use crate::rules::{Map, Move, Position, Post, Seat};

const WIDTH: usize = 32;
/// Holding, placing, the boat and the match.
pub const HEADS: usize = 4;
/// Weights are stored as 16-bit multiples of this.
const UNIT: f32 = 1.0 / 2048.0;

pub type Layer = [f32; WIDTH];
pub type BySeat = [f32; Seat::LIMIT];

#[derive(Clone)]
pub struct Network {
    /// One for each input, and then one for each head.
    pub rows: Vec<Layer>,
}

pub struct Judgement {
    /// Final scores.
    pub expected: BySeat,
    /// How many posts could still go either way.
    pub doubt: f32,
    /// For the mover, by post and head.
    appeal: [[f32; HEADS]; Post::LIMIT],
}

impl Judgement {
    /// As a logarithm of odds against passing.
    pub fn appeal(&self, legal: Move) -> f32 {
        legal.post().map_or(0.0, |post| self.appeal[post.index()][Network::head(legal)])
    }
}

impl Network {
    /// `cargo run --release --example train` makes these weights.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![[0.0; WIDTH]; INPUTS + HEADS];
        let stored = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * UNIT);
        rows.as_flattened_mut().iter_mut().zip(stored).for_each(|(weight, stored)| *weight = stored);
        Self { rows }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| ((weight / UNIT).round() as i16).to_le_bytes()).collect()
    }

    pub fn head(played: Move) -> usize {
        played.card().map_or(1, |card| 2 + card as usize)
    }

    #[inline]
    pub fn add(&self, mut sum: Layer, inputs: &[usize]) -> Layer {
        for &input in inputs {
            sum.iter_mut().zip(&self.rows[input]).for_each(|(sum, weight)| *sum += weight);
        }
        sum
    }

    #[inline]
    pub fn output(&self, hidden: &Layer, head: usize) -> f32 {
        // Four sums side by side, so that the compiler may use vector instructions.
        let mut sums = [0.0; 4];
        for (hidden, weights) in hidden.as_chunks::<4>().0.iter().zip(self.rows[INPUTS + head].as_chunks::<4>().0) {
            (0..4).for_each(|lane| sums[lane] += hidden[lane].max(0.0) * weights[lane]);
        }
        sums.iter().sum::<f32>().clamp(-30.0, 30.0)
    }

    pub(super) fn judge(&self, map: &Map, position: &Position) -> Judgement {
        let survey = Survey::new(map, position);
        let mut judgement = Judgement { expected: BySeat::default(), doubt: 0.0, appeal: [[0.0; HEADS]; Post::LIMIT] };
        let mut seats = [[0.0; WIDTH]; Seat::LIMIT];
        position.seats().for_each(|seat| seats[seat.index()] = self.add([0.0; WIDTH], &survey.seat_inputs(seat)));
        for post in map.posts().iter() {
            let (shared, nearby) = (self.add([0.0; WIDTH], &survey.post_inputs(post)), survey.nearby(post));
            let mut odds = BySeat::default();
            for seat in position.seats() {
                let mut hidden = self.add(shared, &survey.pair_inputs(post, nearby, seat));
                hidden.iter_mut().zip(&seats[seat.index()]).for_each(|(sum, part)| *sum += part);
                odds[seat.index()] = self.output(&hidden, 0).exp();
                if position.turn() == Some(seat) && !position.held(seat).contains(post) {
                    let heads =
                        if !position.empty().contains(post) { 3..4 } else { 1..2 + usize::from(map.site(post).harbor) };
                    heads.for_each(|head| judgement.appeal[post.index()][head] = self.output(&hidden, head));
                }
            }
            // The 1 is for a post that stays empty.
            let total = 1.0 + odds.iter().sum::<f32>();
            for (expected, odds) in judgement.expected.iter_mut().zip(odds) {
                let chance = odds / total;
                *expected += chance;
                judgement.doubt += chance * (1.0 - chance);
            }
        }
        judgement
    }
}
