//! Exact endings: proofs by trying every line.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Judgement, Network};
use crate::rules::{Map, Move, Position, Seat};

/// With more empty posts than this, no budget here is enough for a proof.
pub const LATE: usize = 16;
/// With this many, a good first try saves more than asking the network for it costs.
const ASK_NETWORK: usize = 9;
const NETWORK_COST: usize = 60;
/// Scatters can refill the island for as long as the markers last.
const DEEPEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Alone.
    Win,
    /// Alone or with others.
    Share,
}

/// Whether one seat can reach its goal, whatever all the others do.
pub struct Solver<'a> {
    map: &'a Map,
    seat: Seat,
    goal: Goal,
    /// How many more positions it may look at.
    pub budget: usize,
    known: FxHashMap<Position, bool>,
}

impl<'a> Solver<'a> {
    pub fn new(map: &'a Map, seat: Seat, goal: Goal, budget: usize) -> Self {
        Self {
            map,
            seat,
            goal,
            budget,
            known: FxHashMap::default(),
        }
    }

    /// `None` if the budget runs out. What was proved on the way is kept for the next question.
    pub fn forces(&mut self, position: &Position) -> Option<bool> {
        self.prove(position, 0)
    }

    fn prove(&mut self, position: &Position, depth: usize) -> Option<bool> {
        if let Some(known) = self.at_a_glance(position) {
            return Some(known);
        }
        if depth == DEEPEST {
            return None;
        }
        // The seat needs one move that works, and so do the others.
        let wanted = position.turn() == Some(self.seat);
        let mut result = !wanted;
        for next in self.successors(position)? {
            if self.prove(&next, depth + 1)? == wanted {
                result = wanted;
                break;
            }
        }
        self.known.insert(*position, result);
        Some(result)
    }

    fn at_a_glance(&self, position: &Position) -> Option<bool> {
        match position.certain_winners(self.map) {
            Some(winners) => Some(
                winners.contains(&self.seat) && (winners.len() == 1 || self.goal == Goal::Share),
            ),
            None => self.known.get(position).copied(),
        }
    }

    /// The most promising first.
    fn successors(&mut self, position: &Position) -> Option<Vec<Position>> {
        let map = self.map;
        let mover = position.turn()?;
        let asks = position.empty().len() >= ASK_NETWORK;
        let judgement =
            asks.then(|| Judgement::new(position, Network::trained().forward(map, position).heads));
        let contested = position.contested(map, mover);
        let ranked = |played: Move| {
            let mut next = *position;
            let scattered = next.play(map, played);
            let rank = match (&judgement, played.post()) {
                (Some(judgement), _) => (100.0 * judgement.appeal(played)) as i32,
                (None, None) => 0,
                (None, Some(post)) => {
                    let gain = next.score(mover) as i32 - position.score(mover) as i32;
                    let taken = (scattered - position.held(mover) - post).len() as i32;
                    let room = (map.neighbors(post) & next.empty()).len() as i32;
                    8 * gain + 6 * taken + room + 5 * i32::from(contested.contains(post))
                        - 7 * i32::from(played.card().is_some())
                }
            };
            (rank, next)
        };
        let mut all: Vec<(i32, Position)> = position.legal(map).map(ranked).collect();
        self.budget = self
            .budget
            .checked_sub(all.len() + NETWORK_COST * usize::from(asks))?;
        all.sort_by_key(|&(rank, _)| Reverse(rank));
        Some(all.into_iter().map(|(_, next)| next).collect())
    }
}

/// The first of `moves` that is proved to win, or else to share the win. Between two players, and
/// without such a proof, the first that is not proved to lose.
pub fn surest(map: &Map, position: &Position, moves: &[Move], budget: usize) -> Option<Move> {
    let seat = position.turn().filter(|_| position.empty().len() <= LATE)?;
    let mut left = budget;
    let mut unknown = None;
    for goal in [Goal::Win, Goal::Share] {
        let mut solver = Solver::new(map, seat, goal, 0);
        for &played in moves {
            // One hard move must not use up what the others need.
            let allowed = left / 2;
            solver.budget = allowed;
            match solver.forces(&position.after(map, played)) {
                Some(true) => return unknown.filter(|_| goal == Goal::Share).or(Some(played)),
                Some(false) => {}
                None => unknown = unknown.or(Some(played)),
            }
            left -= allowed - solver.budget;
        }
    }
    unknown.filter(|_| position.remaining().count() == 2)
}
