//! Dividing a field among tables, so that those who sit together cost little.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

const TRIES_PER_PLAYER: usize = 400;

/// Uses as few tables as `size` allows, as even as can be.
pub fn group(
    field: Vec<usize>,
    size: usize,
    cost: impl Fn(usize, usize) -> usize,
    rng: &mut Pcg64Mcg,
) -> Vec<Vec<usize>> {
    let count = field.len().div_ceil(size);
    let start = |table: usize| table * field.len() / count;
    let mut tables: Vec<Vec<usize>> = (0..count)
        .map(|table| field[start(table)..start(table + 1)].to_vec())
        .collect();
    for _ in 0..TRIES_PER_PLAYER * field.len() {
        let a = Spot::random(&tables, rng);
        let b = Spot::random(&tables, rng);
        // Swaps among three tables get out of corners that swaps between two cannot.
        let c = if rng.random() {
            b
        } else {
            Spot::random(&tables, rng)
        };
        let before = cost_around(&tables, [a, b, c], &cost);
        swap(&mut tables, a, b);
        swap(&mut tables, b, c);
        if cost_around(&tables, [a, b, c], &cost) > before {
            swap(&mut tables, b, c);
            swap(&mut tables, a, b);
        }
    }
    tables
}

#[derive(Clone, Copy)]
struct Spot {
    table: usize,
    seat: usize,
}

impl Spot {
    fn random(tables: &[Vec<usize>], rng: &mut Pcg64Mcg) -> Self {
        let table = rng.random_range(0..tables.len());
        Self {
            table,
            seat: rng.random_range(0..tables[table].len()),
        }
    }
}

fn swap(tables: &mut [Vec<usize>], a: Spot, b: Spot) {
    let first = tables[a.table][a.seat];
    tables[a.table][a.seat] = std::mem::replace(&mut tables[b.table][b.seat], first);
}

/// The cost of the tables that `spots` are at, each counted once.
fn cost_around(
    tables: &[Vec<usize>],
    spots: [Spot; 3],
    cost: impl Fn(usize, usize) -> usize,
) -> usize {
    let mut total = 0;
    for (index, spot) in spots.iter().enumerate() {
        if spots[..index]
            .iter()
            .any(|earlier| earlier.table == spot.table)
        {
            continue;
        }
        let table = &tables[spot.table];
        for (seat, &a) in table.iter().enumerate() {
            total += table[..seat].iter().map(|&b| cost(a, b)).sum::<usize>();
        }
    }
    total
}

/// Every way to seat some of `field` in pairs.
pub fn matchings(field: &[usize]) -> Vec<Vec<[usize; 2]>> {
    let Some((&first, rest)) = field.split_first() else {
        return vec![Vec::new()];
    };
    let mut all = matchings(rest);
    for &partner in rest {
        let others: Vec<usize> = rest
            .iter()
            .copied()
            .filter(|&other| other != partner)
            .collect();
        for mut pairs in matchings(&others) {
            pairs.push([first, partner]);
            all.push(pairs);
        }
    }
    all
}
