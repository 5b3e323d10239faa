//! The bot's side of a puzzle.

use crate::computer::{Goal, Search, Solver};
use crate::rules::{Game, Move, Position, Seat};

/// In positions. A puzzle's own solution takes far fewer, or it would not have been chosen.
const BUDGET: usize = 1_000_000;
/// A solver has made the point after so many moves, at the latest.
const LONGEST: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Soundness {
    /// It still wins, and after these answers there is another move to find.
    GoesOn(Vec<Move>),
    /// It wins, and the rest is easy.
    Solved,
    /// With the moves that show it, to the end of the game.
    Refuted(Vec<Move>),
}

/// Of the last move of `line`, in a puzzle that began at the index `from`.
pub fn judge(line: &Game, from: usize) -> Soundness {
    let mut solver = Solver::new(line.map(), line.turns()[from].seat, Goal::Win, BUDGET);
    // A move that cannot be refuted gets the benefit of the doubt.
    match verdict(line, from, &mut solver).unwrap_or(Soundness::Solved) {
        Soundness::Refuted(_) => Soundness::Refuted(refutation(
            line.clone(),
            line.turns()[from].seat,
            &mut solver,
        )),
        verdict => verdict,
    }
}

/// `None` if the solver's budget runs out. A refutation is left empty.
pub(super) fn verdict(line: &Game, from: usize, solver: &mut Solver) -> Option<Soundness> {
    let seat = line.turns()[from].seat;
    let position = line.position();
    if !solver.forces(position)? {
        return Some(Soundness::Refuted(Vec::new()));
    }
    let made = line.turns()[from..]
        .iter()
        .filter(|turn| turn.seat == seat)
        .count();
    if made >= LONGEST {
        return Some(Soundness::Solved);
    }
    let (ease, answers) = toughest(line, seat, solver)?;
    Some(if ease <= 0.5 {
        Soundness::GoesOn(answers)
    } else {
        Soundness::Solved
    })
}

/// The legal moves, those that look best first.
pub(super) fn by_appeal(game: &Game) -> Vec<Move> {
    Search::of(game, 0).ranked()
}

pub(super) fn after(game: &Game, played: Move) -> Position {
    game.position().after(game.map(), played)
}

/// The rival keeps to moves that are proved, and `seat` plays what looks best.
fn refutation(mut game: Game, seat: Seat, solver: &mut Solver) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(mover) = game.position().turn() {
        let holds =
            |&played: &Move| mover == seat || solver.forces(&after(&game, played)) == Some(false);
        let Some(Ok(turn)) = by_appeal(&game)
            .into_iter()
            .find(holds)
            .map(|next| game.play(next))
        else {
            break;
        };
        moves.push(turn.played);
    }
    moves
}

/// The rival's moves that leave `seat` the smallest share of moves that win, with that share.
fn toughest(game: &Game, seat: Seat, solver: &mut Solver) -> Option<(f32, Vec<Move>)> {
    let moves = match game.position().turn() {
        None => return Some((1.0, Vec::new())),
        Some(mover) if mover == seat => {
            let legal = game.legal_moves();
            let mut winning = 0;
            for &played in &legal {
                winning += usize::from(solver.forces(&after(game, played))?);
            }
            return Some((winning as f32 / legal.len() as f32, Vec::new()));
        }
        Some(_) => by_appeal(game),
    };
    let mut best = (f32::MAX, Vec::new());
    for answer in moves {
        let mut next = game.clone();
        next.play(answer).ok()?;
        let (ease, rest) = toughest(&next, seat, solver)?;
        if ease < best.0 {
            best = (ease, [vec![answer], rest].concat());
        }
    }
    Some(best)
}
