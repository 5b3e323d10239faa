//! Who meets whom, and in which seats.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::League;

/// The largest field in which everybody meets everybody.
const ROUND_ROBIN: usize = 8;
/// More than any difference in points.
const REPEAT: usize = 100_000;

/// Tables in seat order, and byes.
type Pairing = (Vec<Vec<usize>>, Vec<usize>);

impl League {
    pub fn is_swiss(&self) -> bool {
        self.entrants.len() > ROUND_ROBIN
    }

    /// For larger tables in a round robin, this is the least: it goes on until all have met.
    pub fn planned_rounds(&self) -> usize {
        let field = self.entrants.len();
        match self.settings.players {
            _ if self.is_swiss() => field.next_power_of_two().ilog2() as usize + 1,
            2 => (field - 1) | 1,
            size => size.min(field),
        }
    }

    /// By two entrants: how often they have shared a table.
    pub(super) fn meetings(&self) -> Vec<Vec<usize>> {
        let mut met = vec![vec![0; self.entrants.len()]; self.entrants.len()];
        for game in self.rounds.iter().flat_map(|round| &round.games) {
            for &a in &game.seats {
                game.seats
                    .iter()
                    .filter(|&&b| a != b)
                    .for_each(|&b| met[a][b] += 1);
            }
        }
        met
    }

    pub(super) fn times_in_seat(&self, entrant: usize, seat: usize) -> usize {
        self.rounds
            .iter()
            .flat_map(|round| &round.games)
            .filter(|game| game.seats.get(seat) == Some(&entrant))
            .count()
    }

    pub(super) fn byes(&self, entrant: usize) -> usize {
        self.rounds
            .iter()
            .filter(|round| round.byes.contains(&entrant))
            .count()
    }

    /// `None` when the season is over.
    pub(super) fn next_pairing(&self) -> Option<Pairing> {
        let (standings, met) = (self.standings(), self.meetings());
        let mut field: Vec<usize> = standings
            .iter()
            .map(|standing| standing.entrant)
            .filter(|&entrant| !self.entrants[entrant].withdrawn)
            .collect();
        let strangers = field
            .iter()
            .any(|&a| field.iter().any(|&b| a != b && met[a][b] == 0));
        let extends = !self.is_swiss()
            && self.settings.players > 2
            && strangers
            && self.rounds.len() < 2 * ROUND_ROBIN;
        if field.len() < 2 || (self.rounds.len() >= self.planned_rounds() && !extends) {
            return None;
        }
        if !self.is_swiss() && self.settings.players == 2 {
            return Some(self.circle(&field));
        }
        // Larger tables absorb an odd field. A bye goes to the lowest of those with the fewest.
        let odd = self.settings.players == 2 && field.len() % 2 == 1;
        let bye = field
            .iter()
            .rev()
            .copied()
            .min_by_key(|&entrant| self.byes(entrant))
            .filter(|_| odd);
        field.retain(|&entrant| Some(entrant) != bye);

        let mut points = vec![0; self.entrants.len()];
        standings
            .iter()
            .filter(|_| self.is_swiss())
            .for_each(|standing| points[standing.entrant] = standing.twelfths);
        let owed: Vec<isize> = (0..self.entrants.len())
            .map(|entrant| {
                self.times_in_seat(entrant, 0) as isize - self.times_in_seat(entrant, 1) as isize
            })
            .collect();
        let clash = |a: usize, b: usize| {
            if self.settings.players == 2 {
                200 * (owed[a] * owed[b]).max(0) as usize
            } else {
                0
            }
        };
        let cost = |a: usize, b: usize| {
            REPEAT * met[a][b]
                + REPEAT * met[a][b].min(1) * 4
                + points[a].abs_diff(points[b]).pow(2)
                + clash(a, b)
        };
        let mut rng = Pcg64Mcg::seed_from_u64(self.luck(usize::MAX - 1));
        let tables = group(field, self.settings.players, cost, &mut rng);
        Some((
            tables
                .into_iter()
                .map(|table| self.seat(table, &mut rng))
                .collect(),
            Vec::from_iter(bye),
        ))
    }

    /// The circle method. In round r, those whose numbers add up to r meet.
    fn circle(&self, field: &[usize]) -> Pairing {
        let (round, circle) = (self.rounds.len(), self.planned_rounds());
        let pairs = (0..circle).filter_map(|a| match (round + circle - a) % circle {
            // With an even field the odd one out meets the last entrant, who is outside the circle.
            b if a == b => Some(if round % 2 == 0 {
                vec![a, circle]
            } else {
                vec![circle, a]
            }),
            b => ((b + circle - a) % circle % 2 == 1).then(|| vec![a, b]),
        });
        let tables: Vec<Vec<usize>> = pairs
            .filter(|pair| pair.iter().all(|entrant| field.contains(entrant)))
            .collect();
        let byes = field
            .iter()
            .copied()
            .filter(|entrant| tables.iter().all(|table| !table.contains(entrant)))
            .collect();
        (tables, byes)
    }

    /// The order that gives each the seat that they have had least.
    fn seat(&self, mut table: Vec<usize>, rng: &mut Pcg64Mcg) -> Vec<usize> {
        let orders = std::iter::repeat_with(|| {
            table.shuffle(rng);
            table.clone()
        });
        let wear = |order: &Vec<usize>| {
            order
                .iter()
                .enumerate()
                .map(|(seat, &entrant)| self.times_in_seat(entrant, seat).pow(2))
                .sum::<usize>()
        };
        orders.take(100).min_by_key(wear).unwrap_or_default()
    }
}

/// Splits `field` into as few tables as `size` allows, as even as can be, and swaps people between
/// them for as long as that lowers the `cost` of those who sit together.
fn group(
    field: Vec<usize>,
    size: usize,
    cost: impl Fn(usize, usize) -> usize,
    rng: &mut Pcg64Mcg,
) -> Vec<Vec<usize>> {
    let count = field.len().div_ceil(size);
    let mut tables: Vec<Vec<usize>> = (0..count)
        .map(|table| field[table * field.len() / count..(table + 1) * field.len() / count].to_vec())
        .collect();
    let of_table = |table: &[usize]| {
        (0..table.len())
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .map(|(a, b)| cost(table[a], table[b]))
            .sum::<usize>()
    };
    // Swaps among three tables get out of corners that swaps between two cannot.
    for _ in 0..400 * field.len() {
        let mut places = [(); 3]
            .map(|()| rng.random_range(0..count))
            .map(|table| (table, rng.random_range(0..tables[table].len())));
        if rng.random() {
            places[2] = places[1];
        }
        let total = |tables: &[Vec<usize>]| {
            let distinct =
                (0..3).filter(|&at| places[..at].iter().all(|earlier| earlier.0 != places[at].0));
            distinct
                .map(|at| of_table(&tables[places[at].0]))
                .sum::<usize>()
        };
        let swap = |tables: &mut [Vec<usize>], at: usize| {
            let [a, b] = [places[at], places[at + 1]];
            (tables[a.0][a.1], tables[b.0][b.1]) = (tables[b.0][b.1], tables[a.0][a.1]);
        };
        let before = total(&tables);
        [0, 1].into_iter().for_each(|at| swap(&mut tables, at));
        if total(&tables) > before {
            [1, 0].into_iter().for_each(|at| swap(&mut tables, at));
        }
    }
    tables
}
