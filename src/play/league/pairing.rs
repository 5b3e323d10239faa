//! Who meets whom, and in which seats.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::grouping::{group, matchings};
use super::season::League;

/// The largest field in which everybody meets everybody.
const ROUND_ROBIN: usize = 8;
/// The costs of meeting again, which is more than any difference in points, and of two who are
/// both owed the same seat.
const REPEAT: usize = 100_000;
const SEAT_CLASH: usize = 200;

pub struct Pairing {
    /// Each in seat order.
    pub tables: Vec<Vec<usize>>,
    pub byes: Vec<usize>,
}

impl Pairing {
    fn new(tables: Vec<Vec<usize>>, field: &[usize]) -> Self {
        let rests = |entrant: &usize| tables.iter().all(|table| !table.contains(entrant));
        Self {
            byes: field.iter().copied().filter(rests).collect(),
            tables,
        }
    }
}

impl League {
    pub fn is_swiss(&self) -> bool {
        self.entrants.len() > ROUND_ROBIN
    }

    /// `None` for a round robin that goes on until all have met.
    pub fn planned_rounds(&self) -> Option<usize> {
        let field = self.entrants.len();
        if self.is_swiss() {
            Some(field.next_power_of_two().ilog2() as usize + 1)
        } else if self.settings.players == 2
            && self.entrants.iter().all(|entrant| !entrant.withdrawn)
        {
            Some(field.saturating_sub(1) | 1)
        } else {
            None
        }
    }

    pub(super) fn times_in_seat(&self, entrant: usize, seat: usize) -> usize {
        let games = self.fixtures();
        games
            .filter(|game| game.seats.get(seat) == Some(&entrant))
            .count()
    }

    /// `None` when the season is over.
    pub(super) fn next_pairing(&self) -> Option<Pairing> {
        let by_rank = self
            .standings()
            .into_iter()
            .map(|standing| standing.entrant);
        let field: Vec<usize> = by_rank
            .filter(|&entrant| !self.entrants[entrant].withdrawn)
            .collect();
        if field.len() < 2 || self.is_complete(&field) {
            return None;
        }
        let mut rng = Pcg64Mcg::seed_from_u64(self.random(usize::MAX - 1));
        let tables = if self.is_swiss() || self.settings.players > 2 {
            self.by_cost(field.clone(), &mut rng)
        } else if let Some(rounds) = self.planned_rounds() {
            return Some(Pairing::new(self.circle(rounds), &field));
        } else {
            self.rest_of_round_robin(&field)
        };
        let seated = tables.into_iter().map(|table| self.seat(table, &mut rng));
        Some(Pairing::new(seated.collect(), &field))
    }

    fn is_complete(&self, field: &[usize]) -> bool {
        let played = self.rounds.len();
        if let Some(planned) = self.planned_rounds() {
            return played >= planned;
        }
        let met = self.meetings();
        let all_met = field
            .iter()
            .all(|&a| field.iter().all(|&b| a == b || met[a][b] > 0));
        // At larger tables, everybody should also have had every seat.
        let least = if self.settings.players > 2 {
            self.settings.players.min(self.entrants.len())
        } else {
            0
        };
        (all_met && played >= least) || played >= 2 * ROUND_ROBIN
    }

    /// The circle method. In round r, those whose numbers add up to r meet.
    fn circle(&self, rounds: usize) -> Vec<Vec<usize>> {
        let round = self.rounds.len();
        let mut tables = Vec::new();
        for a in 0..rounds {
            let b = (round + rounds - a) % rounds;
            if (b + rounds - a) % rounds % 2 == 1 {
                tables.push(vec![a, b]);
            }
            // With an even field the odd one out meets the last entrant, who is outside the circle.
            if a == b && rounds < self.entrants.len() {
                tables.push(if round.is_multiple_of(2) {
                    vec![a, rounds]
                } else {
                    vec![rounds, a]
                });
            }
        }
        tables
    }

    /// After a withdrawal the circle would give some two byes and others none, so each round is
    /// chosen afresh. Two meet again only if the byes cannot be fair otherwise.
    fn rest_of_round_robin(&self, field: &[usize]) -> Vec<Vec<usize>> {
        let met = self.meetings();
        let strangers = |a: usize| field.iter().filter(|&&b| a != b && met[a][b] == 0).count();
        let is_fair = |pairs: &Vec<[usize; 2]>| {
            let plays = |entrant: usize| pairs.as_flattened().contains(&entrant);
            let rests_again = field
                .iter()
                .any(|&entrant| !plays(entrant) && self.byes(entrant) > 0);
            let never_rests = field
                .iter()
                .any(|&entrant| plays(entrant) && self.byes(entrant) == 0);
            !(pairs.is_empty() || (rests_again && never_rests))
        };
        let flaws = |pairs: &Vec<[usize; 2]>| {
            let new: Vec<&[usize; 2]> = pairs.iter().filter(|&&[a, b]| met[a][b] == 0).collect();
            let urgency: usize = new.iter().map(|&&[a, b]| strangers(a) + strangers(b)).sum();
            (
                new.is_empty(),
                pairs.len() - new.len(),
                Reverse(new.len()),
                Reverse(urgency),
            )
        };
        let best = matchings(field)
            .into_iter()
            .filter(is_fair)
            .min_by_key(flaws);
        best.unwrap_or_default()
            .into_iter()
            .map(Vec::from)
            .collect()
    }

    /// Avoids repeats, and in a Swiss season brings similar points together.
    fn by_cost(&self, mut field: Vec<usize>, rng: &mut Pcg64Mcg) -> Vec<Vec<usize>> {
        let in_pairs = self.settings.players == 2;
        // Larger tables absorb an odd field. A bye goes to the lowest of those with the fewest.
        if in_pairs && field.len() % 2 == 1 {
            let bye = field
                .iter()
                .rev()
                .copied()
                .min_by_key(|&entrant| self.byes(entrant));
            field.retain(|&entrant| Some(entrant) != bye);
        }
        let met = self.meetings();
        let mut points = vec![0; met.len()];
        let mut firsts = vec![0; met.len()];
        for standing in self.standings() {
            let entrant = standing.entrant;
            if self.is_swiss() {
                points[entrant] = standing.twelfths;
            }
            if in_pairs {
                firsts[entrant] = self.times_in_seat(entrant, 0) as isize
                    - self.times_in_seat(entrant, 1) as isize;
            }
        }
        let cost = |a: usize, b: usize| {
            let repeats = met[a][b] + 4 * met[a][b].min(1);
            let clash = (firsts[a] * firsts[b]).max(0) as usize;
            REPEAT * repeats + points[a].abs_diff(points[b]).pow(2) + SEAT_CLASH * clash
        };
        group(field, self.settings.players, cost, rng)
    }

    /// The order that gives each the seat that they have had least.
    fn seat(&self, mut table: Vec<usize>, rng: &mut Pcg64Mcg) -> Vec<usize> {
        let wear = |order: &[usize]| -> usize {
            let seats = order.iter().enumerate();
            seats
                .map(|(seat, &entrant)| self.times_in_seat(entrant, seat).pow(2))
                .sum()
        };
        table.shuffle(rng);
        let mut best = table.clone();
        for _ in 0..100 {
            table.shuffle(rng);
            if wear(&table) < wear(&best) {
                best.clone_from(&table);
            }
        }
        best
    }
}
