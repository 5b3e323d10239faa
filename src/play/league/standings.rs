use std::cmp::Reverse;

use super::League;

/// A win, so that halves of a third come out whole.
const WIN: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: usize,
    pub games: usize,
    /// Points, in twelfths.
    pub twelfths: usize,
    /// The tie-breaks: the opponents' average points, in 1,200ths, and then the posts held.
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
        for game in self.rounds.iter().flat_map(|round| &round.games) {
            let Some(merits) = &game.result else { continue };
            for (&entrant, own) in game.seats.iter().zip(merits) {
                let halves = merits
                    .iter()
                    .map(|other| usize::from(own > other) + usize::from(own >= other))
                    .sum::<usize>()
                    - 1;
                all[entrant].games += 1;
                all[entrant].twelfths += own.map_or(0, |_| halves * WIN / 2 / (merits.len() - 1));
                all[entrant].posts += own.unwrap_or(0);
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
        all.sort_by_key(|own| {
            (
                self.entrants[own.entrant].withdrawn,
                Reverse((own.twelfths, own.opposition, own.posts)),
            )
        });
        all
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
