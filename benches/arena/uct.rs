//! The baseline: textbook UCT with uniformly random playouts, on the same engine.

use std::time::{Duration, Instant};

use chartagon::internals::{legal, play};
use chartagon::rules::{Game, Move, Seat};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

struct Node {
    /// The move into it, and by whom.
    entry: Option<(Move, Seat)>,
    visits: f32,
    wins: f32,
    children: std::ops::Range<usize>,
}

pub fn choose(game: &Game, time: Duration, exploration: f32, rng: &mut Pcg64Mcg) -> Move {
    let map = game.map();
    let deadline = Instant::now() + time;
    let node = |entry| Node {
        entry,
        visits: 0.0,
        wins: 0.0,
        children: 0..0,
    };
    let mut nodes = vec![node(None)];
    let mut moves = Vec::new();
    let mut trail = Vec::new();
    while nodes[0].visits < 16.0
        || (nodes[0].visits % 16.0 > 0.0 || Instant::now() < deadline)
            && nodes[0].children.len() > 1
    {
        let mut at = 0;
        let mut position = *game.position();
        trail.push(0);
        while let Some(mover) = position.turn().filter(|_| nodes[at].visits > 0.0) {
            if nodes[at].children.is_empty() {
                let start = nodes.len();
                nodes.extend(legal(map, &position).map(|legal| node(Some((legal, mover)))));
                nodes[start..].shuffle(rng);
                nodes[at].children = start..nodes.len();
            }
            let log = nodes[at].visits.ln();
            let bound = |node: &Node| {
                if node.visits == 0.0 {
                    f32::MAX
                } else {
                    node.wins / node.visits + exploration * (log / node.visits).sqrt()
                }
            };
            at = nodes[at]
                .children
                .clone()
                .map(|child| (bound(&nodes[child]), child))
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap()
                .1;
            play(map, &mut position, nodes[at].entry.unwrap().0);
            trail.push(at);
        }
        while position.turn().is_some() {
            moves.clear();
            legal(map, &position).for_each(|legal| moves.push(legal));
            play(map, &mut position, moves[rng.random_range(0..moves.len())]);
        }
        let winners = position.winners();
        for at in trail.drain(..) {
            nodes[at].visits += 1.0;
            if nodes[at]
                .entry
                .is_some_and(|(_, mover)| winners.contains(&mover))
            {
                nodes[at].wins += 1.0 / winners.len() as f32;
            }
        }
    }
    nodes[nodes[0].children.clone()]
        .iter()
        .max_by(|a, b| a.visits.total_cmp(&b.visits))
        .unwrap()
        .entry
        .unwrap()
        .0
}
