//! Gradient descent, by AdamW.

use chartagon::internals::Network;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::gradient::retrace;
use crate::lesson::{Losses, grade, holders};
use crate::self_play::Played;

pub const BATCH: usize = 64;
/// Who gets each post is learned from the network's own opinion this many turns of each player later.
/// The last position alone would teach it the accidents of single games.
const FORESIGHT: usize = 3;
const DECAY: f32 = 0.02;

/// A game, and one of its turns.
pub type Sample<'a> = (&'a Played, usize);

pub struct Learner {
    pub network: Network,
    /// Running means of each weight's slope, and of its square.
    moments: [Network; 2],
    steps: i32,
}

pub fn untrained(rng: &mut Pcg64Mcg) -> Network {
    let mut network = Network::from_bytes(&[]);
    for (weights, range) in network
        .weights()
        .zip([0.1, 0.03].into_iter().chain(std::iter::repeat(0.1)))
    {
        weights.fill_with(|| rng.random_range(-range..range));
    }
    network
}

/// Summed over the samples.
pub fn gradient(network: &Network, samples: &[Sample]) -> Network {
    let mut gradient = Network::from_bytes(&[]);
    for &(played, turn) in samples {
        let activations = network.forward(played.game.map(), &played.game.turns()[turn].before);
        let holders = holders(
            network,
            &played.game,
            turn + FORESIGHT * played.game.setup().players,
        );
        retrace(
            network,
            &activations,
            &grade(played, turn, &holders, &activations.heads).1,
            &mut gradient,
        );
    }
    gradient
}

/// The means over the samples.
pub fn losses(network: &Network, samples: &[Sample]) -> Losses {
    let each = samples.par_iter().map(|&(played, turn)| {
        let activations = network.forward(played.game.map(), &played.game.turns()[turn].before);
        grade(
            played,
            turn,
            &holders(network, &played.game, usize::MAX),
            &activations.heads,
        )
        .0
    });
    let each: Vec<Losses> = each.collect();
    std::array::from_fn(|kind| {
        each.iter().map(|losses| losses[kind]).sum::<f32>() / samples.len() as f32
    })
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            moments: [Network::from_bytes(&[]), Network::from_bytes(&[])],
            steps: 0,
        }
    }

    pub fn step(&mut self, batch: &[Sample], rate: f32) {
        let (front, back) = batch.split_at(batch.len() / 2);
        let (mut front, mut back) = rayon::join(
            || gradient(&self.network, front),
            || gradient(&self.network, back),
        );
        self.steps += 1;
        // The running means need some steps before they can be trusted.
        let rate =
            rate * (self.steps as f32 / 200.0).min(1.0) * (1.0 - 0.995f32.powi(self.steps)).sqrt();
        let [means, squares] = &mut self.moments;
        let slopes = front.weights().zip(back.weights());
        for ((weights, (front, back)), (means, squares)) in self
            .network
            .weights()
            .zip(slopes)
            .zip(means.weights().zip(squares.weights()))
        {
            let moments = means.iter_mut().zip(squares);
            for ((weight, (front, back)), (mean, square)) in
                weights.iter_mut().zip(front.iter().zip(back)).zip(moments)
            {
                // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
                let slope = front + *back + 1e-15;
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-2) + DECAY * *weight);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::lesson::WEIGHTS;

    #[test]
    fn the_gradient_is_the_slope_of_the_losses() {
        for seed in 0..4 {
            let network = untrained(&mut Pcg64Mcg::seed_from_u64(seed));
            let played = Played::new(&network, 10, seed);
            // So near the end, the holders to learn do not depend on the network.
            let samples = [(&played, played.verdicts.len() - 2 * FORESIGHT)];
            for (block, slopes) in gradient(&network, &samples).weights().enumerate() {
                let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
                let loss = |step: f32| {
                    let mut moved = network.clone();
                    let weights = moved.weights().nth(block).unwrap();
                    weights
                        .iter_mut()
                        .zip(&*slopes)
                        .for_each(|(weight, slope)| *weight += step * slope / length);
                    losses(&moved, &samples)
                        .iter()
                        .zip(WEIGHTS)
                        .map(|(loss, weight)| loss * weight)
                        .sum::<f32>()
                };
                let measured = (loss(0.001) - loss(-0.001)) / 0.002;
                assert!(
                    (measured / length - 1.0).abs() < 0.05,
                    "seed {seed}, block {block}: {measured}, {length}"
                );
            }
        }
    }
}
