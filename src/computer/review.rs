//! Looking back on a game.

use super::reason::{Reason, reason};
use super::solver::{Goal, LATE, Solver, surest};
use super::{BySeat, Network, Search, iterations};
use crate::rules::{Game, Map, Move, Position, Seat};

/// For the whole game and for a closer look at one move, in the unit of `STRONG_EFFORT`.
const EFFORT: usize = 2_400_000;
const CLOSER_EFFORT: usize = 80_000;
/// In positions, for one proof.
const PROOF: usize = 40_000;
/// A smaller loss of winning chances is within the search's own noise.
const WORTH_MENTIONING: f32 = 0.04;
const SLIPS: usize = 6;
const SLIPS_A_SEAT: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Each seat's chance of winning, at the start and after every move.
    pub prospects: Vec<BySeat>,
    /// In the order played, each with why the other move was better. Everybody's worst is among them.
    pub slips: Vec<(Slip, Reason)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// Its index in the record.
    pub turn: usize,
    pub better: Move,
    /// The mover's chance of winning after their move, and after the better one.
    pub chances: [f32; 2],
    /// Whether both are proved.
    pub is_exact: bool,
}

/// What the computer makes of a position.
struct Appraisal {
    chances: BySeat,
    best: Option<Move>,
    is_exact: bool,
}

fn appraise(map: &Map, position: Position, iterations: usize) -> Appraisal {
    let mut search = Search::new(Network::trained(), map, position, 0);
    search.run(iterations);
    let proved = proved_chances(map, &position);
    let sure = proved.and_then(|_| surest(map, &position, &search.ranked(), 4 * PROOF));
    Appraisal {
        chances: proved.unwrap_or(search.prospects()),
        best: sure.or(search.best()),
        is_exact: proved.is_some(),
    }
}

/// If one seat can force a win, or neither of two.
fn proved_chances(map: &Map, position: &Position) -> Option<BySeat> {
    if position.empty().len() > LATE {
        return None;
    }
    let mut chances = BySeat::default();
    for seat in position.remaining() {
        if Solver::new(map, seat, Goal::Win, PROOF).forces(position)? {
            chances[seat.index()] = 1.0;
            return Some(chances);
        }
    }
    position
        .remaining()
        .for_each(|seat| chances[seat.index()] = 0.5);
    (position.remaining().count() == 2).then_some(chances)
}

/// The mover's chance after a legal move, and whether it is proved.
fn chance_after(game: &Game, played: Move) -> (f32, bool) {
    let Ok(turn) = game.preview(played) else {
        return (0.0, false);
    };
    let after = appraise(game.map(), turn.after, iterations(game, CLOSER_EFFORT));
    (after.chances[turn.seat.index()], after.is_exact)
}

/// Whether `tried` makes up for most of what `slip` lost against `better`.
pub fn is_about_as_good(game: &Game, tried: Move, better: Move, slip: Move) -> bool {
    let [tried, better, slip] = [tried, better, slip].map(|played| chance_after(game, played).0);
    better - tried <= ((better - slip) / 3.0).clamp(0.0, 0.1)
}

/// Finds the slips of `seats`. It passes over the first `skipped` moves, such as a landing that was meant to be no more than even.
pub fn review(game: &Game, skipped: usize, seats: &[Seat]) -> Review {
    let effort = iterations(game, EFFORT / (game.turns().len() + 1));
    let positions = game
        .turns()
        .iter()
        .map(|turn| turn.before)
        .chain([*game.position()]);
    let all: Vec<Appraisal> = positions
        .map(|position| appraise(game.map(), position, effort))
        .collect();
    let mut ranked = Vec::new();
    for &seat in seats {
        ranked.extend(slips_of(game, seat, &all, skipped).into_iter().enumerate());
    }
    ranked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.loss().total_cmp(&a.1.loss())));
    let mut slips: Vec<Slip> = ranked
        .into_iter()
        .map(|(_, slip)| slip)
        .take(SLIPS)
        .collect();
    slips.sort_by_key(|slip| slip.turn);
    let explain = |slip: Slip| {
        let played = game.turns()[slip.turn].played;
        let reason = reason(&game.rewound(slip.turn), slip.better, Some(played));
        (slip, reason)
    };
    Review {
        prospects: all.iter().map(|appraisal| appraisal.chances).collect(),
        slips: slips.into_iter().map(explain).collect(),
    }
}

/// Worst first.
fn slips_of(game: &Game, seat: Seat, all: &[Appraisal], skipped: usize) -> Vec<Slip> {
    let mut suspects = Vec::new();
    for (index, turn) in game.turns().iter().enumerate().skip(skipped) {
        if turn.seat == seat
            && !matches!(turn.played, Move::Resign(_))
            && let Some(better) = all[index].best.filter(|&better| better != turn.played)
        {
            let [before, after] = [index, index + 1].map(|at| all[at].chances[seat.index()]);
            suspects.push((before - after, index, better));
        }
    }
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut slips = Vec::new();
    for &(_, turn, better) in suspects.iter().take(SLIPS_A_SEAT + 1) {
        // Both moves get the same scrutiny, so that they compare fairly.
        let before = game.rewound(turn);
        let played = game.turns()[turn].played;
        let [after, instead] = [played, better].map(|played| chance_after(&before, played));
        slips.push(Slip {
            turn,
            better,
            chances: [after.0, instead.0],
            is_exact: after.1 && instead.1,
        });
    }
    slips.retain(|slip| slip.loss() >= WORTH_MENTIONING);
    slips.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    slips.truncate(SLIPS_A_SEAT);
    slips
}

impl Slip {
    /// In chances of winning.
    pub fn loss(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }
}
