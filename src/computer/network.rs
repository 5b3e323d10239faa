//! A graph network. It keeps a layer of numbers for every *view*: one post, as one seat sees it. Each
//! starts from the survey's inputs, and then in every round takes messages from the views around it.

use std::sync::LazyLock;

use multiversion::multiversion;

use super::{Adjacency, Heads, INPUTS, Inputs, Layer, Matrix, WIDTH, add, inputs, multiply};
use crate::rules::{Map, Position};

pub const ROUNDS: usize = 3;
/// Weights are stored as 16-bit multiples of this.
const UNIT: f32 = 1.0 / 4096.0;

#[derive(Clone)]
pub struct Network {
    pub inputs: Vec<Layer>,
    pub rounds: [Round; ROUNDS],
    pub heads: [Heads; WIDTH],
}

/// What a view makes of itself, of its messages, and of the mean of its seat's views.
#[derive(Clone, Copy)]
pub struct Round {
    pub own: Matrix,
    pub aggregated: Matrix,
    pub whole: Matrix,
}

/// Every step from a position to the heads. Training retraces them. Views go by post, and then by seat.
pub struct Activations {
    pub inputs: Inputs,
    pub adjacency: Adjacency,
    /// Before each round, and after the last.
    pub views: Vec<Vec<Layer>>,
    pub heads: Vec<Heads>,
}

impl Network {
    /// `examples/train` makes these weights.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    /// Weights that `bytes` has no room for are zero.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let blank = Matrix::default();
        let mut network = Self {
            inputs: vec![Layer::default(); INPUTS],
            rounds: [Round {
                own: blank,
                aggregated: blank,
                whole: blank,
            }; ROUNDS],
            heads: Default::default(),
        };
        let stored = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) * UNIT);
        network
            .weights()
            .flatten()
            .zip(stored)
            .for_each(|(weight, stored)| *weight = stored);
        network
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.weights()
            .flatten()
            .flat_map(|weight| ((*weight / UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    /// All of them, in the order of the file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let rounds = self
            .rounds
            .iter_mut()
            .flat_map(|round| [&mut round.own, &mut round.aggregated, &mut round.whole]);
        let rounds = rounds.map(|matrix| matrix.as_flattened_mut());
        [
            self.inputs.as_flattened_mut(),
            self.heads.as_flattened_mut(),
        ]
        .into_iter()
        .chain(rounds)
    }

    pub fn forward(&self, map: &Map, position: &Position) -> Activations {
        let inputs = inputs(map, position);
        let adjacency = Adjacency::new(map, position);
        let mut views = Vec::with_capacity(ROUNDS + 1);
        views.push(first_views(&self.inputs, &inputs));
        for (at, round) in self.rounds.iter().enumerate() {
            views.push(next_views(round, &adjacency, &views[at]));
        }
        let mut heads = vec![Heads::default(); inputs.views.len()];
        multiply(&mut heads, &views[ROUNDS], &self.heads);
        Activations {
            inputs,
            adjacency,
            views,
            heads,
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn first_views(rows: &[Layer], inputs: &Inputs) -> Vec<Layer> {
    let seats: Vec<Layer> = inputs
        .seats
        .iter()
        .map(|seat| sum_rows(Layer::default(), rows, seat))
        .collect();
    let mut views = Vec::with_capacity(inputs.views.len());
    for (post, own) in inputs.posts.iter().zip(inputs.views.chunks(seats.len())) {
        let shared = sum_rows(Layer::default(), rows, post);
        for (seat, own) in seats.iter().zip(own) {
            let mut view = sum_rows(shared, rows, own);
            add(&mut view, seat, 1.0);
            views.push(view);
        }
    }
    relu(&mut views);
    views
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn next_views(round: &Round, adjacency: &Adjacency, views: &[Layer]) -> Vec<Layer> {
    let mut next = views.to_vec();
    let mut wholes = vec![Layer::default(); adjacency.players];
    multiply(&mut next, views, &round.own);
    multiply(&mut next, &adjacency.aggregate(views), &round.aggregated);
    multiply(&mut wholes, &adjacency.means(views), &round.whole);
    for (view, whole) in next.iter_mut().zip(wholes.iter().cycle()) {
        add(view, whole, 1.0);
    }
    relu(&mut next);
    next
}

#[inline(always)]
fn sum_rows(mut sum: Layer, rows: &[Layer], chosen: &[u16]) -> Layer {
    for &row in chosen {
        add(&mut sum, &rows[usize::from(row)], 1.0);
    }
    sum
}

#[inline(always)]
fn relu(views: &mut [Layer]) {
    for value in views.as_flattened_mut() {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}
