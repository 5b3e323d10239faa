//! Tools to think with. All are private, and open to spectators.

use super::info::board_of;
use crate::app::{Anchor, App};
use crate::commands::argument::{Integer, Moves};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::rules::{Game, Move};

use crate::view::control::Line;
use crate::view::sandbox::Sandbox;
use crate::view::{self, Problem};

options! {
    struct Try { moves: Option<Moves> = option_moves, line: Option<Line>, menu: Option<u64> }
    struct History { turn: Option<Integer<0, 20_000>> = option_turn }
}

pub(super) fn play_out(game: &Game, moves: &[Move]) -> Result<Game, Problem> {
    let mut game = game.clone();
    for (number, &wanted) in (1..).zip(moves) {
        game.play(wanted).map_err(|reason| Problem::IllegalLine {
            number,
            wanted,
            reason,
            legal: game.legal_moves(),
        })?;
    }
    Ok(game)
}

pub fn sandbox(app: &App, request: &Request, options: Try) -> Answer {
    let seen = app.table(&request.call)?;
    let (running, mut line) = (seen.table.running()?, options.line.unwrap_or_default());
    for played in options.moves.into_iter().flat_map(|moves| moves.0) {
        line = line.then(played).ok_or(Problem::LongLine)?;
    }
    let tried = play_out(&running.game, line.moves())?;
    let sandbox = Sandbox {
        board: board_of(request, &seen)?.at(&tried),
        line,
        anchor: Anchor::Position(seen.table.id, running.revision),
        seat: running.playing_seat(request.call.who.id).ok(),
    };
    Ok(Reply::step(sandbox.message()))
}

pub fn history(app: &App, request: &Request, History { turn }: History) -> Answer {
    let seen = app.game(&request.call)?;
    let board = board_of(request, &seen)?;
    let last = board.game.turns().len();
    match turn.map_or(last, |turn| turn.0 as usize) {
        shown if shown > last => Err(Problem::NoSuchTurn(last)),
        shown => Ok(Reply::step(view::turns::history(
            &board,
            seen.table.id,
            shown,
        ))),
    }
}
