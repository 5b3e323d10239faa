use std::cmp::Ordering;

use crate::rules::{Game, Seat};

/// Who did better than whom. Results, ratings, leagues and profiles all go by this.
///
/// By seat: the score, or `None` for one that was given up, which ranks below any score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking(pub Vec<Option<Score>>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub points: usize,
    /// Between equal points, the higher wins.
    pub precedence: usize,
}

impl From<usize> for Score {
    fn from(points: usize) -> Self {
        Self {
            points,
            precedence: 0,
        }
    }
}

impl Ranking {
    pub fn of(game: &Game) -> Self {
        let position = game.position();
        let score = |seat: Seat| {
            let (points, precedence) = position.result(seat);
            (!game.ranks_last(seat)).then_some(Score { points, precedence })
        };
        Self(position.seats().map(score).collect())
    }

    /// Nobody scores.
    pub fn void(seats: usize) -> Self {
        Self(vec![None; seats])
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.0.len()).map(Seat::at)
    }

    pub fn score(&self, seat: Seat) -> Option<usize> {
        self.0[seat.index()].map(|score| score.points)
    }

    pub fn forfeit(&mut self, seat: Seat) {
        self.0[seat.index()] = None;
    }

    /// `Greater` if `seat` did better than `other`.
    pub fn compare(&self, seat: Seat, other: Seat) -> Ordering {
        self.0[seat.index()].cmp(&self.0[other.index()])
    }

    /// How many of the other seats `seat` compares to in this way.
    pub fn count(&self, seat: Seat, ordering: Ordering) -> usize {
        self.seats()
            .filter(|&other| other != seat && self.compare(seat, other) == ordering)
            .count()
    }

    /// 1 for the best. Equals share a rank.
    pub fn rank(&self, seat: Seat) -> usize {
        1 + self.count(seat, Ordering::Less)
    }

    pub fn is_winner(&self, seat: Seat) -> bool {
        self.rank(seat) == 1 && self.score(seat).is_some()
    }

    /// Whether somebody with the best score has not won.
    pub fn is_tie_broken(&self) -> bool {
        let best = self.seats().filter_map(|seat| self.score(seat)).max();
        self.seats()
            .any(|seat| best.is_some() && self.score(seat) == best && !self.is_winner(seat))
    }

    /// There are none if every seat was given up.
    pub fn winners(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| self.is_winner(seat)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_share_a_rank_and_a_forfeit_is_below_no_posts() {
        let ranking = Ranking(vec![Some(0.into()), Some(7.into()), None, Some(7.into())]);
        let ranks: Vec<_> = ranking.seats().map(|seat| ranking.rank(seat)).collect();
        assert_eq!(ranks, [3, 1, 4, 1]);
        assert!(!Ranking::void(2).is_winner(Seat::at(0)));
    }
}
