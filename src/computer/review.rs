//! Looking back on a game.

use super::{BySeat, Network, Search, iterations};
use crate::rules::{Game, Move, Position};

/// For the whole game, in the unit of `STRONG_EFFORT`.
const EFFORT: usize = 3_200_000;
/// A smaller loss of winning chances is within the search's own noise.
const WORTH_MENTIONING: f32 = 0.03;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Each seat's chance of winning, at the start and after every move.
    pub prospects: Vec<BySeat>,
    /// Up to three, in the order played.
    pub slips: Vec<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// Its index in the record.
    pub turn: usize,
    pub better: Move,
    /// The mover's chance of winning after their move, and after the better one.
    pub chances: [f32; 2],
}

pub fn review(game: &Game) -> Review {
    let effort = iterations(game, EFFORT / (game.turns().len() + 1));
    let search = |position: Position, iterations: usize| {
        let mut search = Search::new(Network::trained(), game.map(), position, 0);
        search.run(iterations);
        (search.prospects(), search.best())
    };
    let positions = game
        .turns()
        .iter()
        .map(|turn| turn.before)
        .chain([*game.position()]);
    let (prospects, best): (Vec<BySeat>, Vec<Option<Move>>) =
        positions.map(|position| search(position, effort)).unzip();

    let choices = game
        .turns()
        .iter()
        .enumerate()
        .filter(|(_, turn)| !matches!(turn.played, Move::Resign(_)));
    let mut suspects: Vec<Slip> = choices
        .filter_map(|(index, turn)| {
            let better = best[index].filter(|&better| better != turn.played)?;
            Some(Slip {
                turn: index,
                better,
                chances: [index + 1, index].map(|at| prospects[at][turn.seat.index()]),
            })
        })
        .collect();
    let keep_worst = |slips: &mut Vec<Slip>, count: usize| {
        slips.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        slips.truncate(count);
    };
    keep_worst(&mut suspects, 8);
    // The better move gets the same scrutiny as the one played, so that the two compare fairly.
    for slip in &mut suspects {
        let turn = &game.turns()[slip.turn];
        let mut instead = turn.before;
        instead.play(game.map(), slip.better);
        slip.chances[1] = search(instead, effort).0[turn.seat.index()];
    }
    suspects.retain(|slip| slip.loss() >= WORTH_MENTIONING);
    keep_worst(&mut suspects, 3);
    suspects.sort_by_key(|slip| slip.turn);
    Review {
        prospects,
        slips: suspects,
    }
}

impl Slip {
    fn loss(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }
}
