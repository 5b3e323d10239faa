//! Commands that only look.

use crate::app::{App, Snapshot};
use crate::commands::argument::Page;
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::computer;
use crate::play::Refusal;
use crate::rules::Move;
use crate::view::board::Board;
use crate::view::{self, Message, Naming};

options! {
    struct Look { text: Option<bool> = option_text, page: Option<Page> }
}

fn board_of<'a>(request: &Request, seen: &'a Snapshot) -> Result<Board<'a>, Refusal> {
    let (language, game) = (
        request.language,
        seen.table.game().ok_or(Refusal::NotStarted)?,
    );
    Ok(Board {
        language,
        game,
        names: Naming::new(language, &seen.names).seats(seen.table.seats()),
    })
}

pub fn board(app: &App, request: &Request, Look { text, page }: Look) -> Answer {
    let seen = app.table(&request.call)?;
    let (Ok(board), Some(true)) = (board_of(request, &seen), text) else {
        return Ok(Reply::private(view::table::status(request.language, &seen)));
    };
    let (turned, page) = (page.is_some(), page.map_or(1, |page| page.0 as usize));
    Ok(Reply::page(
        board.in_words(seen.table.id, seen.table.is_open(), page),
        turned,
    ))
}

pub fn export(app: &App, request: &Request, (): ()) -> Answer {
    let seen = app.game(&request.call)?;
    Ok(Reply::private(
        board_of(request, &seen)?.export(seen.table.id),
    ))
}

pub fn replay(app: &App, request: &Request, (): ()) -> Answer {
    slowly(request, &app.game(&request.call)?, |board| {
        board.time_lapse()
    })
}

pub fn review(app: &App, request: &Request, (): ()) -> Answer {
    let seen = app.game(&request.call)?;
    if seen.table.is_open() {
        return Err(Refusal::StillRunning.into());
    }
    slowly(request, &seen, |board| {
        view::review::review(board, &computer::review(board.game))
    })
}

fn slowly(request: &Request, seen: &Snapshot, make: fn(&Board) -> Message) -> Answer {
    let Board {
        language,
        game,
        names,
    } = board_of(request, seen)?;
    let moves: Vec<Move> = game.turns().iter().map(|turn| turn.played).collect();
    let (subject, game) = (
        (request.path, seen.table.id, moves, names.clone(), language),
        game.clone(),
    );
    Ok(Reply::slow(subject, move || {
        make(&Board {
            language,
            game: &game,
            names,
        })
    }))
}

pub fn rules(_: &App, request: &Request, (): ()) -> Answer {
    Ok(Reply::private(view::guide::rules(request.language)))
}
