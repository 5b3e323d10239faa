//! How fair a map is, by the computer's games against itself, and the head starts that make it fairer.

use std::ops::RangeInclusive;

use crate::computer::{self, Budget, Style};
use crate::rules::{Game, Map, Seat, Setup, Ties};

/// Games for a verdict, and for each try at evening. Long ones make do with fewer.
const GAMES: RangeInclusive<usize> = 24..=100;
const TRIES: usize = 6;

/// A try whose shares are so near to even ones is the last.
const NEAR_ENOUGH: f64 = 0.05;

/// For so many games, in the unit of [`computer::iterations`].
const EFFORT: usize = 8_000_000;

/// Each game's depth, in turn: as for a move of a middle level, and of a high one.
const DEPTHS: [usize; 4] = [500, 1000, 2000, 4000];

const POSTS_A_PLAYER: usize = 10;

/// What the seats get, in place of the swap.
#[derive(Clone, Debug, PartialEq)]
pub struct Evening {
    /// By seat.
    pub head_start: Vec<u8>,
    pub ties: Ties,
}

/// For one number of players.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    /// Of the wins, by the seats as they were before a swap.
    pub shares: Vec<f64>,
    pub games: usize,
    pub evening: Option<Evening>,
    /// Whether each game had an opening of its own. Stored ones with the swap may not have.
    pub is_independent: bool,
}

impl Evening {
    pub fn players(&self) -> usize {
        self.head_start.len()
    }

    pub fn setup(&self) -> Setup {
        let head_start =
            std::array::from_fn(|seat| self.head_start.get(seat).copied().unwrap_or(0));
        Setup {
            ties: self.ties,
            head_start,
            ..Setup::new(self.players())
        }
    }

    /// By seat: its share of the wins, had games ended with these `holdings`.
    fn shares(&self, holdings: &[Holdings]) -> Vec<f64> {
        let mut shares = vec![0.0; self.players()];
        for Holdings { held, is_swapped } in holdings {
            let score = |seat: usize| {
                (
                    held[seat] + usize::from(self.head_start[seat]),
                    if self.ties == Ties::Later { seat } else { 0 },
                )
            };
            let best = (0..self.players()).map(score).max();
            let winners =
                Vec::from_iter((0..self.players()).filter(|&seat| Some(score(seat)) == best));
            for &seat in &winners {
                shares[seat ^ usize::from(*is_swapped)] +=
                    1.0 / (winners.len() * holdings.len()) as f64;
            }
        }
        shares
    }

    /// The one that would have shared these games most evenly, of the `allowed`, with at `most` so many points.
    fn fitted(
        mut self,
        holdings: &[Holdings],
        most: u8,
        allowed: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        // Each pass settles one seat's points, and then the others' may have to follow.
        for _ in 1..self.players() * 2 {
            let distance = |other: &Self| -> u32 {
                self.head_start
                    .iter()
                    .zip(&other.head_start)
                    .map(|(a, &b)| u32::from(a.abs_diff(b)))
                    .sum()
            };
            let mut all = self.variations(most);
            all.retain(&allowed);
            self = all.into_iter().min_by_key(|other| {
                (
                    (1e6 * spread(&other.shares(holdings))).round() as u32,
                    distance(other),
                )
            })?;
        }
        Some(self)
    }

    /// Those that differ in one seat's points, or in the ties.
    fn variations(&self, most: u8) -> Vec<Self> {
        let mut all = Vec::new();
        for (points, seat) in
            (0..=most).flat_map(|points| (0..self.players()).map(move |seat| (points, seat)))
        {
            let mut head_start = self.head_start.clone();
            head_start[seat] = points;
            let least = head_start.iter().copied().min().unwrap_or(0);
            head_start.iter_mut().for_each(|points| *points -= least);
            all.extend([Ties::Later, Ties::Shared].map(|ties| Self {
                head_start: head_start.clone(),
                ties,
            }));
        }
        all
    }
}

struct Holdings {
    /// How many posts each seat has ended a game with.
    held: Vec<usize>,
    is_swapped: bool,
}

impl Balance {
    pub fn players(&self) -> usize {
        self.shares.len()
    }

    /// How far the shares of a rerun differ at most, in over nine of ten. The difference has a standard
    /// deviation of up to 0.71 over the root of the games, and the furthest of three or four strays further.
    pub fn margin(&self) -> f64 {
        let factor = if self.players() == 2 { 1.25 } else { 1.45 };
        factor / (self.games as f64).sqrt()
    }

    /// Whether its margin can be trusted.
    pub fn is_sound(&self) -> bool {
        self.is_independent || self.players() > 2 || self.evening.is_some()
    }

    pub fn is_lopsided(&self) -> bool {
        tilt(&self.shares) > self.margin() + 1e-9
    }
}

/// How far the furthest of the `shares` is from an even one.
fn tilt(shares: &[f64]) -> f64 {
    shares
        .iter()
        .map(|share| (share - 1.0 / shares.len() as f64).abs())
        .fold(0.0, f64::max)
}

/// Least for even `shares`.
fn spread(shares: &[f64]) -> f64 {
    shares.iter().map(|share| share * share).sum()
}

/// Every map that can be saved suits two.
pub fn suited_players(map: &Map) -> RangeInclusive<usize> {
    let by_size = (map.posts().len() / POSTS_A_PLAYER).clamp(2, Seat::LIMIT);
    2..=by_size.min(map.harbors().len())
}

/// As people play it by default. `None` if it has too few harbors.
pub fn weigh(map: &Map, players: usize) -> Option<Balance> {
    let plain = plain(players);
    let start = Game::new(map.clone(), plain.setup()).ok()?;
    let holdings = self_play(&start, players == 2, 0, 1);
    Some(Balance {
        shares: plain.shares(&holdings),
        games: holdings.len(),
        evening: None,
        is_independent: true,
    })
}

/// The fairest evening that it finds. Its shares are from games that had no part in choosing it.
pub fn even(map: &Map, players: usize) -> Option<Balance> {
    let play = |evening: &Evening, round: usize, parts: usize| {
        Some(self_play(
            &Game::new(map.clone(), evening.setup()).ok()?,
            false,
            round,
            parts,
        ))
    };
    let mut evening = plain(players);
    let mut tried = Vec::new();
    // Whoever gets points plays differently, so only its own games tell how good an evening is.
    for round in 0..TRIES {
        let holdings = play(&evening, round, 2)?;
        let shares = evening.shares(&holdings);
        tried.push((evening.clone(), spread(&shares)));
        if tilt(&shares) <= NEAR_ENOUGH {
            break;
        }
        evening = evening.fitted(&holdings, map.posts().len() as u8 - 1, |new| {
            tried.iter().all(|(old, _)| old != new)
        })?;
    }
    let (evening, _) = tried.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let holdings = play(&evening, TRIES, 1)?;
    Some(Balance {
        shares: evening.shares(&holdings),
        games: holdings.len(),
        evening: Some(evening),
        is_independent: true,
    })
}

/// `balance`, evened if it is lopsided and that helps.
pub fn improve(map: &Map, balance: Balance) -> Balance {
    let evened =
        (balance.is_lopsided() && balance.evening.is_none()).then(|| even(map, balance.players()));
    evened
        .flatten()
        .filter(|evened| spread(&evened.shares) < spread(&balance.shares))
        .unwrap_or(balance)
}

/// For each number of players that it suits.
pub fn verdict(map: &Map) -> Vec<Balance> {
    suited_players(map)
        .filter_map(|players| weigh(map, players))
        .collect()
}

fn plain(players: usize) -> Evening {
    Evening {
        head_start: vec![0; players],
        ties: Ties::usual(players),
    }
}

/// One of so many `parts` of a verdict's games. Each `round` has other seeds, and each game its own
/// opening, or the games would err together.
fn self_play(start: &Game, has_swap: bool, round: usize, parts: usize) -> Vec<Holdings> {
    let budget = computer::iterations(start, EFFORT) / parts;
    let mut holdings = Vec::new();
    let mut spent = 0;
    while holdings.len() * parts < *GAMES.start()
        || (holdings.len() * parts < *GAMES.end() && spent < budget)
    {
        let effort = DEPTHS[holdings.len() % DEPTHS.len()];
        let depth = computer::iterations(start, effort);
        let seed = |game: &Game| (round << 32 | holdings.len() << 16 | game.turns().len()) as u64;
        let opening = has_swap.then(|| computer::open_evenly(start, 2 * effort, seed(start)));
        let (mut game, is_swapped) = opening.flatten().unwrap_or((start.clone(), false));
        while let Some(played) =
            computer::choose(&game, Style::Search(depth), Budget::Usual, seed(&game))
            && game.play(played).is_ok()
        {
            spent += depth + 1;
        }
        let end = game.position();
        let held = end.seats().map(|seat| end.held(seat).len()).collect();
        holdings.push(Holdings { held, is_swapped });
    }
    holdings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::row;

    #[test]
    fn a_map_with_one_good_harbor_is_lopsided_until_it_is_evened() {
        // The first landing settles it.
        let map = row("MMmmmmM", &[]);
        let [plain] = &verdict(&map)[..] else {
            panic!()
        };
        assert!(plain.is_lopsided() && plain.games >= 100, "{plain:?}");
        let evened = improve(&map, plain.clone());
        assert!(!evened.is_lopsided(), "{evened:?}");
        let head_start = &evened.evening.unwrap().head_start;
        assert!(head_start == &[0, 1], "{head_start:?}");
    }

    fn renumbered(map: &Map, rng: &mut impl rand::Rng) -> Map {
        let mut order = Vec::from_iter(map.posts().iter());
        rand::seq::SliceRandom::shuffle(&mut order[..], rng);
        let number = |post| order.iter().position(|&other| other == post).unwrap() + 1;
        let paths = Vec::from_iter(map.paths().map(|(a, b)| [number(a), number(b)]));
        Map::new(
            String::new(),
            order.iter().map(|&post| *map.site(post)).collect(),
            &paths,
        )
        .unwrap()
    }

    #[test]
    #[ignore = "it takes minutes"]
    fn the_margin_covers_a_rerun_under_another_numbering() {
        use crate::island::{Size, draft};
        use rand::SeedableRng;
        use rayon::prelude::*;
        let is_covered = |seed: &u64| {
            let rng = &mut rand_pcg::Pcg64Mcg::seed_from_u64(*seed);
            let (size, players) = [
                (Size::Tiny, 2),
                (Size::Small, 2),
                (Size::Tiny, 2),
                (Size::Small, 3),
            ][*seed as usize % 4];
            let map = draft(size, rng);
            let [first, second] =
                [&map, &renumbered(&map, rng)].map(|map| weigh(map, players).unwrap());
            println!(
                "{seed}: {:.2?} and {:.2?}, margin {:.2}",
                first.shares,
                second.shares,
                first.margin()
            );
            let mut pairs = first.shares.iter().zip(&second.shares);
            pairs.all(|(a, b)| (a - b).abs() <= first.margin())
        };
        let covered = (0..20_u64).into_par_iter().filter(is_covered).count();
        assert!(covered >= 18, "{covered} of 20");
    }

    #[test]
    fn shares_go_by_the_rules_for_ties_and_head_starts() {
        let holdings = [vec![5, 3, 4], vec![4, 4, 1]].map(|held| Holdings {
            held,
            is_swapped: false,
        });
        let shares = |ties| {
            Evening {
                head_start: vec![0, 0, 1],
                ties,
            }
            .shares(&holdings)
        };
        assert_eq!(shares(Ties::Shared), [0.5, 0.25, 0.25]);
        assert_eq!(shares(Ties::Later), [0.0, 0.5, 0.5]);
    }
}
