use std::cmp::{Ordering, Reverse};

use super::season::{League, Stage};
use crate::play::{Ranking, UserId};

/// A win, so that halves of a third come out whole.
const WIN: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: usize,
    pub games: usize,
    /// The games that they won alone, did not win, and shared. A void one is none of these.
    pub wins: usize,
    pub losses: usize,
    pub ties: usize,
    /// Points, in twelfths.
    pub twelfths: usize,
    /// The tie-breaks: half points against those who are level, the opponents' average points in
    /// 1,200ths, and the posts held.
    pub head_to_head: usize,
    pub opposition: usize,
    pub posts: usize,
}

impl League {
    /// Best first, with those who withdrew last. A game's point is the share of its opponents that
    /// one beat, with ties counting half. A bye is half a point, and a forfeit none.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<Standing> = (0..self.entrants.len())
            .map(|entrant| Standing {
                entrant,
                twelfths: self.byes(entrant) * WIN / 2,
                ..Standing::default()
            })
            .collect();
        for game in self.fixtures() {
            let Some(ranking) = &game.result else {
                continue;
            };
            for (seat, &entrant) in ranking.seats().zip(&game.seats) {
                all[entrant].games += 1;
                match (
                    ranking.is_winner(seat),
                    ranking.count(seat, Ordering::Equal),
                ) {
                    (true, 0) => all[entrant].wins += 1,
                    (true, _) => all[entrant].ties += 1,
                    _ if *ranking == Ranking::void(game.seats.len()) => {}
                    _ => all[entrant].losses += 1,
                }
                let Some(posts) = ranking.score(seat) else {
                    continue;
                };
                let halves = 2 * ranking.count(seat, Ordering::Greater)
                    + ranking.count(seat, Ordering::Equal);
                all[entrant].twelfths += halves * WIN / 2 / (game.seats.len() - 1);
                all[entrant].posts += posts;
            }
        }
        for (entrant, met) in self.meetings().iter().enumerate() {
            let total: usize = met
                .iter()
                .zip(&all)
                .map(|(times, other)| times * other.twelfths)
                .sum();
            all[entrant].opposition = 100 * total / met.iter().sum::<usize>().max(1);
        }
        if self.goes_by_head_to_head() {
            let points: Vec<usize> = all.iter().map(|own| own.twelfths).collect();
            for (own, against) in all.iter_mut().zip(self.cross_table()) {
                let is_level = |&other: &usize| {
                    points[other] == own.twelfths && !self.entrants[other].withdrawn
                };
                own.head_to_head = (0..points.len())
                    .filter(is_level)
                    .filter_map(|other| against[other])
                    .sum();
            }
        }
        all.sort_by_key(|own| {
            (
                self.entrants[own.entrant].withdrawn,
                Reverse((own.twelfths, own.head_to_head, own.opposition, own.posts)),
            )
        });
        all
    }

    pub fn goes_by_head_to_head(&self) -> bool {
        self.head_to_head && !self.is_swiss()
    }

    /// By two entrants: the half points that the first has taken from the second, once they have a result.
    pub fn cross_table(&self) -> Vec<Vec<Option<usize>>> {
        let mut table = vec![vec![None; self.entrants.len()]; self.entrants.len()];
        for game in self.fixtures() {
            let Some(ranking) = &game.result else {
                continue;
            };
            let seats = || ranking.seats().zip(&game.seats);
            for (seat, &entrant) in seats() {
                for (rival, &other) in seats().filter(|&(rival, _)| rival != seat) {
                    *table[entrant][other].get_or_insert(0) += match ranking.compare(seat, rival) {
                        Ordering::Greater => 2,
                        Ordering::Equal => usize::from(ranking.score(seat).is_some()),
                        Ordering::Less => 0,
                    };
                }
            }
        }
        table
    }

    /// A season that everybody has left has none.
    pub fn champion(&self) -> Option<Standing> {
        let best = *self.standings().first()?;
        (self.stage == Stage::Finished && !self.entrants[best.entrant].withdrawn).then_some(best)
    }

    pub fn winner(&self) -> Option<UserId> {
        self.champion().map(|best| self.entrants[best.entrant].user)
    }

    /// By two entrants: how often they have shared a table.
    pub(super) fn meetings(&self) -> Vec<Vec<usize>> {
        let mut met = vec![vec![0; self.entrants.len()]; self.entrants.len()];
        for game in self.fixtures() {
            for &a in &game.seats {
                for &b in &game.seats {
                    met[a][b] += usize::from(a != b);
                }
            }
        }
        met
    }

    pub(super) fn byes(&self, entrant: usize) -> usize {
        self.rounds
            .iter()
            .filter(|round| round.byes.contains(&entrant))
            .count()
    }
}

impl Standing {
    pub fn points(&self) -> f32 {
        self.twelfths as f32 / WIN as f32
    }

    pub fn opponents_points(&self) -> f32 {
        self.opposition as f32 / (100 * WIN) as f32
    }
}
