//! What the network's heads say about a position.

use crate::rules::{Card, Move, Position, Seat, Ties};

pub type BySeat = [f32; Seat::LIMIT];
/// One view's outputs, by [`Head`]. The last two are spare, to fill a vector register.
pub type Heads = [f32; 8];

#[derive(Clone, Copy)]
pub enum Head {
    /// The logarithm of the odds that the seat ends up with the post, against its staying empty.
    Hold,
    /// What the post adds to the seat's chance of winning, beyond its score.
    Edge,
    /// How much the post can still change the result.
    Doubt,
    Place,
    Boat,
    Match,
}

impl Head {
    pub fn of(played: Move) -> Self {
        match played.card() {
            None => Self::Place,
            Some(Card::Boat) => Self::Boat,
            Some(Card::Match) => Self::Match,
        }
    }

    /// Bounded, so that the odds stay finite on any map.
    fn read(self, heads: &Heads) -> f32 {
        heads[self as usize].clamp(-30.0, 30.0)
    }
}

/// How the game will end.
#[derive(Clone, Copy, Default)]
pub struct Forecast {
    pub scores: BySeat,
    /// Of winning.
    pub chances: BySeat,
}

impl Forecast {
    /// For a game that is over.
    pub fn certain(end: &Position) -> Self {
        let mut forecast = Self::default();
        let winners = end.winners();
        end.seats()
            .for_each(|seat| forecast.scores[seat.index()] = end.score(seat) as f32);
        winners
            .iter()
            .for_each(|seat| forecast.chances[seat.index()] = 1.0 / winners.len() as f32);
        forecast
    }
}

pub struct Judgement {
    pub forecast: Forecast,
    /// Scores and edges together.
    pub standings: BySeat,
    /// A lead counts for less, the larger this is.
    pub spread: f32,
    heads: Vec<Heads>,
    players: usize,
    mover: usize,
}

impl Judgement {
    pub fn new(position: &Position, heads: Vec<Heads>) -> Self {
        let players = position.seats().count();
        let mover = position.turn().map_or(0, Seat::index);
        let mut scores = BySeat::default();
        let mut standings = BySeat::default();
        let mut doubt = 0.05;
        for post in heads.chunks(players) {
            for (seat, (view, hold)) in post.iter().zip(Self::holds(post)).enumerate() {
                scores[seat] += hold;
                standings[seat] += hold + Head::Edge.read(view);
                doubt += Head::Doubt.read(view).powi(2);
            }
        }
        for seat in position.seats() {
            let head_start = position.head_start(seat) as f32;
            scores[seat.index()] += head_start;
            standings[seat.index()] += head_start + tie_bonus(position, seat);
        }
        let spread = f32::sqrt(doubt);
        let mut odds = BySeat::default();
        let best = position
            .remaining()
            .map(|seat| standings[seat.index()])
            .fold(f32::MIN, f32::max);
        position.remaining().for_each(|seat| {
            odds[seat.index()] = ((standings[seat.index()] - best) / spread).exp()
        });
        let total: f32 = odds.iter().sum();
        let forecast = Forecast {
            scores,
            chances: odds.map(|odds| odds / total),
        };
        Self {
            forecast,
            standings,
            spread,
            heads,
            players,
            mover,
        }
    }

    /// From the views of one post: each seat's chance of holding it at the end.
    pub fn holds(post: &[Heads]) -> BySeat {
        let mut odds = BySeat::default();
        odds.iter_mut()
            .zip(post)
            .for_each(|(odds, view)| *odds = Head::Hold.read(view).exp());
        let share = 1.0 / (1.0 + odds.iter().sum::<f32>());
        odds.map(|odds| odds * share)
    }

    /// As a logarithm of odds against passing.
    pub fn appeal(&self, legal: Move) -> f32 {
        legal.post().map_or(0.0, |post| {
            Head::of(legal).read(&self.heads[post.index() * self.players + self.mover])
        })
    }
}

/// What winning a level score is worth, in points.
fn tie_bonus(position: &Position, seat: Seat) -> f32 {
    if position.ties() == Ties::Shared {
        return 0.0;
    }
    let players = position.seats().count();
    let points = position.empty().len()
        + position
            .seats()
            .map(|seat| position.score(seat))
            .sum::<usize>();
    // Two players who fill the island are level only if the points are even, and then the next margin is 2.
    let step = match (players, points % 2) {
        (2, 0) => 1.0,
        (2, _) => 0.0,
        _ => 0.5 / (players - 1) as f32,
    };
    step * seat.index() as f32
}
