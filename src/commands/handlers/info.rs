//! Commands that only look.

use crate::app::{Anchor, App, Snapshot};
use crate::commands::argument::{Look, Page};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Audience, Reply};
use crate::commands::request::Request;
use crate::computer;
use crate::play::Refusal;
use crate::play::table::Swap;
use crate::rules::{Move, Seat};
use crate::view::board::Board;
use crate::view::control::{Press, View};
use crate::view::{self, Language, Message, Naming, Problem};

options! {
    struct Show {
        text: Option<bool> = option_text,
        view: Option<Look> = option_view,
        seat: Option<Seat> = option_reach,
        page: Option<Page>,
    }
    struct Sharing { share: Option<bool> }
}

pub(super) fn board_of<'a>(request: &Request, seen: &'a Snapshot) -> Result<Board<'a>, Refusal> {
    board_in(request.language, seen)
}

fn board_in(language: Language, seen: &Snapshot) -> Result<Board<'_>, Refusal> {
    Board::of(Naming::new(language, &seen.names), &seen.table).ok_or(Refusal::NotStarted)
}

pub fn board(app: &App, request: &Request, options: Show) -> Answer {
    let seen = app.table(&request.call)?;
    if let Some(look) = options.view.or(options.seat.map(|_| Look::Reach)) {
        let (running, board) = (seen.table.running()?, board_of(request, &seen)?);
        let seat = options
            .seat
            .or(running.turn())
            .filter(|seat| seat.index() < running.seats.chairs.len());
        let view = match look {
            Look::Board => View::Board,
            Look::Threats => View::Threats,
            Look::Race => View::Race,
            Look::Reach => View::Reach(seat.ok_or(Refusal::NoSuchSeat)?),
        };
        return Ok(Reply::step(view::outlook::outlook(
            &board,
            seen.table.id,
            view,
        )));
    }
    let (Ok(board), Some(true)) = (board_of(request, &seen), options.text) else {
        return Ok(Reply::private(view::table::status(request.language, &seen)));
    };
    let page = options.page.map_or(1, |page| page.0 as usize);
    Ok(Reply::step(board.in_words(
        seen.table.id,
        seen.table.is_open(),
        page,
    )))
}

pub fn export(app: &App, request: &Request, (): ()) -> Answer {
    let seen = app.game(&request.call)?;
    Ok(Reply::private(
        board_of(request, &seen)?.export(seen.table.id),
    ))
}

pub fn replay(app: &App, request: &Request, Sharing { share }: Sharing) -> Answer {
    let reply = slowly(
        request,
        request.language_if(share),
        &game_to_show(app, request, share)?,
        Press::Replay { share: true },
        |board| board.time_lapse(),
    )?;
    shared_if(share, app, request, reply)
}

pub fn review(app: &App, request: &Request, Sharing { share }: Sharing) -> Answer {
    let seen = game_to_show(app, request, share)?;
    if seen.table.is_open() {
        return Err(Refusal::StillRunning.into());
    }
    app.check_advice(&request.call, board_of(request, &seen)?.game.map())?;
    let (table, skipped) = (
        Anchor::Table(seen.table.id),
        usize::from(seen.table.seats().swap != Swap::Off),
    );
    let reply = slowly(
        request,
        request.language_if(share),
        &seen,
        Press::Review { share: true },
        move |board| view::review::review(board, &computer::review(board.game, skipped), table),
    )?;
    shared_if(share, app, request, reply)
}

fn game_to_show(app: &App, request: &Request, share: Option<bool>) -> Result<Snapshot, Problem> {
    let (call, seen) = (&request.call, app.game(&request.call)?);
    if share == Some(true) && !call.access.may_post(seen.delivery.room(), call.room()) {
        return Err(Refusal::NotForThisChannel.into());
    }
    Ok(seen)
}

fn slowly(
    request: &Request,
    language: Language,
    seen: &Snapshot,
    share: Press,
    make: impl FnOnce(&Board) -> Message + Send + Sync + 'static,
) -> Answer {
    let Board { game, names, .. } = board_in(language, seen)?;
    let moves: Vec<Move> = game.turns().iter().map(|turn| turn.played).collect();
    let subject = (request.path, seen.table.id, moves, names, language);
    let share = share
        .on(Anchor::Table(seen.table.id))
        .quiet(language.catalog().label_share());
    let seen = seen.clone();
    Ok(Reply::slow(subject, move || {
        board_in(language, &seen)
            .map(|board| make(&board).buttons([share]))
            .unwrap_or_default()
    }))
}

pub(super) fn shared_if(share: Option<bool>, app: &App, request: &Request, reply: Reply) -> Answer {
    if share != Some(true) {
        return Ok(reply);
    }
    request.check_place(false)?;
    app.spend_on_sharing(&request.call)?;
    Ok(Reply {
        audience: Audience::Shared,
        ..reply
    })
}

pub fn rules(_: &App, request: &Request, (): ()) -> Answer {
    Ok(Reply::private(view::guide::rules(request.language)))
}
