//! Carrying errors back from the heads to every weight.

use chartagon::internals::{
    Activations, Heads, Layer, Matrix, Network, ROUNDS, WIDTH, add, multiply,
};
use multiversion::multiversion;

/// Adds to `gradient` the slope of the loss by each weight of `network`.
#[multiversion(targets("x86_64+avx2"))]
pub fn retrace(
    network: &Network,
    activations: &Activations,
    by_head: &[Heads],
    gradient: &mut Network,
) {
    let Activations {
        inputs,
        adjacency,
        views,
        ..
    } = activations;
    let players = inputs.seats.len();
    let blank = |count: usize| vec![Layer::default(); count];
    credit(&mut gradient.heads, &views[ROUNDS], by_head);
    let mut slopes = blank(by_head.len());
    let heads = transpose(&network.heads);
    for (slope, by_head) in slopes.iter_mut().zip(by_head) {
        for (row, &factor) in heads.iter().zip(by_head) {
            add(slope, row, factor);
        }
    }
    for (at, (round, gradient)) in network
        .rounds
        .iter()
        .zip(&mut gradient.rounds)
        .enumerate()
        .rev()
    {
        silence(&mut slopes, &views[at + 1]);
        let mut by_whole = blank(players);
        for (view, slope) in slopes.iter().enumerate() {
            add(&mut by_whole[view % players], slope, 1.0);
        }
        credit(&mut gradient.own, &views[at], &slopes);
        credit(
            &mut gradient.aggregated,
            &adjacency.aggregate(&views[at]),
            &slopes,
        );
        credit(&mut gradient.whole, &adjacency.means(&views[at]), &by_whole);

        let mut by_aggregated = blank(slopes.len());
        let mut by_mean = blank(players);
        multiply(&mut by_aggregated, &slopes, &transpose(&round.aggregated));
        multiply(&mut by_mean, &by_whole, &transpose(&round.whole));
        let mut earlier = adjacency.aggregate(&by_aggregated);
        multiply(&mut earlier, &slopes, &transpose(&round.own));
        for (view, (slope, earlier)) in slopes.iter_mut().zip(&earlier).enumerate() {
            add(slope, earlier, 1.0);
            add(
                slope,
                &by_mean[view % players],
                1.0 / inputs.posts.len() as f32,
            );
        }
    }
    silence(&mut slopes, &views[0]);
    for (view, slope) in slopes.iter().enumerate() {
        for rows in [
            &inputs.posts[view / players][..],
            &inputs.seats[view % players],
            &inputs.views[view],
        ] {
            for &row in rows {
                add(&mut gradient.inputs[usize::from(row)], slope, 1.0);
            }
        }
    }
}

/// A value that was cut off at zero passes nothing back.
#[inline(always)]
fn silence(slopes: &mut [Layer], views: &[Layer]) {
    for (slope, value) in slopes
        .as_flattened_mut()
        .iter_mut()
        .zip(views.as_flattened())
    {
        *slope = if *value > 0.0 { *slope } else { 0.0 };
    }
}

/// For a matrix that turned `layers` into values with these `slopes`.
#[multiversion(targets("x86_64+avx2"))]
fn credit<const N: usize>(gradient: &mut Matrix<N>, layers: &[Layer], slopes: &[[f32; N]]) {
    for (pair, rows) in gradient.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let [mut first, mut second] = *rows;
        for (layer, slope) in layers.iter().zip(slopes) {
            add(&mut first, slope, layer[2 * pair]);
            add(&mut second, slope, layer[2 * pair + 1]);
        }
        *rows = [first, second];
    }
}

fn transpose<const N: usize>(matrix: &Matrix<N>) -> [[f32; WIDTH]; N] {
    std::array::from_fn(|column| std::array::from_fn(|row| matrix[row][column]))
}
