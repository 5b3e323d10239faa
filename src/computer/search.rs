//! Best-first tree search (PUCT), in which every seat plays for itself.

use std::collections::HashMap;
use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{BySeat, Forecast, Judgement, Network};
use crate::rules::{Game, Map, Move, Position, Seat};

const EXPLORATION: f32 = 0.35;
/// The network is too sure of its favorite moves. Their odds are taken to this power.
const PRIOR_EXPONENT: f32 = 0.55;
/// How much worse than its siblings an untried move is taken to be.
const UNTRIED_PENALTY: f32 = 0.04;
/// The part of a result's worth that comes from the margin, and not from winning.
const MARGIN_SHARE: f32 = 0.3;
/// Bounds the memory of a search that runs by the clock.
const NODE_LIMIT: usize = 2_000_000;

struct Node {
    played: Move,
    prior: f32,
    visits: u32,
    /// Summed over the visits, for the seat that played the move.
    worth: f32,
    children: Range<u32>,
}

impl Node {
    fn mean(&self) -> f32 {
        self.worth / self.visits.max(1) as f32
    }
}

/// What the search makes of one legal move.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub first: Move,
    pub prior: f32,
    pub visits: u32,
    pub worth: f32,
}

pub struct Search<'a> {
    network: &'a Network,
    map: &'a Map,
    root: Position,
    nodes: Vec<Node>,
    /// The children of every position judged so far. Many orders of moves lead to the same one.
    known: HashMap<Position, Range<u32>>,
    /// Each seat's chance of winning, summed over the visits: for the root's own, then for each first move.
    prospects: Vec<BySeat>,
}

impl<'a> Search<'a> {
    /// The seed varies the choice among moves that look nearly alike.
    pub fn new(network: &'a Network, map: &'a Map, root: Position, seed: u64) -> Self {
        let start = Node {
            played: Move::Pass,
            prior: 1.0,
            visits: 1,
            worth: 0.0,
            children: 0..0,
        };
        let mut search = Self {
            network,
            map,
            root,
            nodes: vec![start],
            known: HashMap::new(),
            prospects: Vec::new(),
        };
        let chances = search.expand(0, &root).chances;
        search.prospects = vec![BySeat::default(); search.nodes.len()];
        search.prospects[0] = chances;
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        search.nodes[1..]
            .iter_mut()
            .for_each(|node| node.prior *= rng.random_range(0.8..1.25));
        search
    }

    /// From the game's position, with the trained network.
    pub fn of(game: &'a Game, seed: u64) -> Self {
        Self::new(Network::trained(), game.map(), *game.position(), seed)
    }

    /// Gives every first move some attention, however poor it looks.
    pub fn broaden(&mut self, share: f32) {
        let children = self.children(0);
        let even = share / children.len() as f32;
        self.nodes[children]
            .iter_mut()
            .for_each(|node| node.prior = node.prior * (1.0 - share) + even);
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= NODE_LIMIT || self.nodes[0].visits as usize >= NODE_LIMIT
    }

    pub fn run(&mut self, iterations: usize) {
        let mut trail: Vec<(usize, Seat)> = Vec::new();
        for _ in 0..iterations {
            let mut at = 0;
            let mut position = self.root;
            while let Some(mover) = position
                .turn()
                .filter(|_| !self.nodes[at].children.is_empty())
            {
                at = self.select(at);
                position.play(self.map, self.nodes[at].played);
                trail.push((at, mover));
                if self.nodes[at].visits == 0 {
                    self.nodes[at].children =
                        self.known.get(&position).cloned().unwrap_or_default();
                }
            }
            let Some(&(first, _)) = trail.first() else {
                return;
            };
            let forecast = self.expand(at, &position);

            for (at, mover) in trail.drain(..) {
                self.nodes[at].visits += 1;
                self.nodes[at].worth += worth(&position, &forecast, mover);
            }
            self.nodes[0].visits += 1;
            self.prospects[first]
                .iter_mut()
                .zip(forecast.chances)
                .for_each(|(sum, chance)| *sum += chance);
        }
    }

    fn children(&self, at: usize) -> Range<usize> {
        self.nodes[at].children.start as usize..self.nodes[at].children.end as usize
    }

    fn select(&self, parent: usize) -> usize {
        let children = self.children(parent);
        let nodes = &self.nodes[children.clone()];
        let (visits, worth) = nodes.iter().fold((0, 0.0), |sum, node| {
            (sum.0 + node.visits, sum.1 + node.worth)
        });
        let untried = worth / visits.max(1) as f32 - UNTRIED_PENALTY;
        let exploration = EXPLORATION * (visits as f32 + 1.0).sqrt();
        let mut best = (f32::MIN, children.start);
        for (at, node) in children.zip(nodes) {
            let mean = if node.visits == 0 {
                untried
            } else {
                node.mean()
            };
            let score = mean + exploration * node.prior / (1.0 + node.visits as f32);
            if score > best.0 {
                best = (score, at);
            }
        }
        best.1
    }

    fn expand(&mut self, at: usize, position: &Position) -> Forecast {
        if position.turn().is_none() {
            return Forecast::certain(position);
        }
        let judgement = Judgement::new(position, self.network.forward(self.map, position).heads);
        let start = self.nodes.len();
        let child = |played: Move| Node {
            played,
            prior: (PRIOR_EXPONENT * judgement.appeal(played)).exp(),
            visits: 0,
            worth: 0.0,
            children: 0..0,
        };
        self.nodes.extend(position.legal(self.map).map(child));
        let children = &mut self.nodes[start..];
        let total = children.iter().map(|node| node.prior).sum::<f32>();
        let floor = 0.03 / children.len() as f32;
        children
            .iter_mut()
            .for_each(|node| node.prior = node.prior / total + floor);
        self.nodes[at].children = start as u32..self.nodes.len() as u32;
        self.known
            .insert(*position, self.nodes[at].children.clone());
        judgement.forecast
    }

    pub fn lines(&self) -> Vec<Line> {
        let line = |node: &Node| Line {
            first: node.played,
            prior: node.prior,
            visits: node.visits,
            worth: node.mean(),
        };
        self.nodes[self.children(0)].iter().map(line).collect()
    }

    pub fn iterations(&self) -> usize {
        self.nodes[0].visits as usize - 1
    }

    fn merit(&self, at: usize) -> f32 {
        let node = &self.nodes[at];
        node.visits as f32 + 0.9 * node.mean() + 0.01 * node.prior
    }

    /// The most visited first move.
    fn favorite(&self) -> Option<usize> {
        self.children(0)
            .max_by(|&a, &b| self.merit(a).total_cmp(&self.merit(b)))
    }

    /// Every first move, best first.
    pub fn ranked(&self) -> Vec<Move> {
        let mut all: Vec<usize> = self.children(0).collect();
        all.sort_by(|&a, &b| self.merit(a).total_cmp(&self.merit(b)));
        all.into_iter()
            .rev()
            .map(|at| self.nodes[at].played)
            .collect()
    }

    pub fn best(&self) -> Option<Move> {
        self.favorite().map(|at| self.nodes[at].played)
    }

    /// By seat: the chance of winning, with the best move.
    pub fn prospects(&self) -> BySeat {
        match self.favorite().filter(|&at| self.nodes[at].visits > 0) {
            Some(at) => self.prospects[at].map(|sum| sum / self.nodes[at].visits as f32),
            None => self.prospects[0],
        }
    }
}

fn worth(position: &Position, forecast: &Forecast, seat: Seat) -> f32 {
    let rivals = position.rivals(seat);
    let lead = forecast.scores[seat.index()]
        - rivals
            .map(|rival| forecast.scores[rival.index()])
            .fold(0.0, f32::max);
    let margin = 0.5 + lead / (lead.abs() + 10.0);
    (1.0 - MARGIN_SHARE) * forecast.chances[seat.index()] + MARGIN_SHARE * margin
}
