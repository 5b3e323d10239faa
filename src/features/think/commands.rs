use super::intent::{ThinkIntent, View};
use super::{advice, history, outlook, sandbox};
use crate::app::{Anchor, Context, Error, Reply, ReplyResult};
use crate::features::command::Command;
use crate::features::controls::pager;
use crate::features::intent::Intent;
use crate::features::line::play_out;
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::features::table::practice::beside;
use crate::features::table::view::status;
use crate::options::{Integer, Moves, choices, options};
use crate::rules::{Move, Seat};
use crate::view::board::Board;
use crate::view::{Catalog, Message, say};

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum WhichView {
    Board,
    Threats,
    Race,
    Reach,
}

choices!(WhichView);

options! {
    struct Show {
        text: Option<bool> = option_text,
        view: Option<WhichView> = option_view,
        seat: Option<Seat> = option_reach,
    }
    struct Tried { moves: Option<Moves> = option_moves }
    struct Moment { turn: Option<Integer<0, 20_000>> = option_turn }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use ThinkIntent::*;
    vec![
        Command::new("board", Catalog::command_board, board),
        Command::new("try", Catalog::command_try, |Tried { moves }| {
            Try(moves.map(|moves| moves.0).unwrap_or_default())
        }),
        Command::new("history", Catalog::command_history, |Moment { turn }| {
            History { turn: turn.map(Integer::get) }
        }),
        Command::new("hint", Catalog::command_hint, |()| Hint),
        Command::new("game replay", Catalog::command_replay, |()| Replay { share: false }),
        Command::new("game review", Catalog::command_review, |()| Review { share: false, page: None }),
        Command::new("game export", Catalog::command_export, |()| Export),
    ]
}

pub fn handle(cx: &mut Context, intent: ThinkIntent) -> ReplyResult {
    use ThinkIntent::*;
    match intent {
        View(view) => look(cx, view),
        InWords { page } => in_words(cx, page),
        Try(moves) => try_line(cx, &moves),
        ShowLine { turn, line } => try_from(cx, turn, &line).map(Reply::private),
        TryFrom { turn, line } => try_from(cx, turn, &line).map(Reply::step),
        History { turn } => step_through(cx, turn),
        Hint => advice::hint(cx),
        Review { share, page } => advice::review(cx, share, page),
        Replay { share } => advice::replay(cx, share),
        Export => {
            let seen = cx.game()?;
            Ok(Reply::private(
                seen.board(cx.language)?.export(seen.table.id),
            ))
        }
    }
}

fn board(Show { text, view, seat }: Show) -> Intent {
    let view = match (view, seat) {
        (None, None) if text == Some(true) => return ThinkIntent::InWords { page: 1 }.into(),
        (None, None) => return TableIntent::Status.into(),
        (None | Some(WhichView::Reach), seat) => View::Reach(seat),
        (Some(WhichView::Board), _) => View::Board,
        (Some(WhichView::Threats), seat) => View::Threats(seat),
        (Some(WhichView::Race), _) => View::Race,
    };
    ThinkIntent::View(view).into()
}

fn look(cx: &mut Context, view: View) -> ReplyResult {
    cx.charge(1)?;
    let seen = cx.table()?;
    seen.table.running()?;
    let message = outlook::outlook(&seen.board(cx.language)?, seen.table.id, view)?;
    Ok(beside(cx, &seen.table, message))
}

fn in_words(cx: &mut Context, page: usize) -> ReplyResult {
    cx.charge(1)?;
    let language = cx.language;
    let seen = cx.table()?;
    let Ok(board) = seen.board(language) else {
        return Ok(Reply::private(status(language, &seen)));
    };
    let (message, pages) = Message::page(board.in_words(), page);
    let table = Anchor::Table(seen.table.id);
    let pick = TableIntent::PICK
        .on(table)
        .main(language.catalog().label_move());
    let pager = pager(language, pages, |page| {
        ThinkIntent::InWords { page }.on(table)
    });
    Ok(beside(
        cx,
        &seen.table,
        message.buttons(
            seen.table
                .is_open()
                .then_some(pick)
                .into_iter()
                .chain(pager),
        ),
    ))
}

fn try_line(cx: &mut Context, line: &[Move]) -> ReplyResult {
    cx.charge(1)?;
    let seen = cx.table()?;
    let running = seen.table.running()?;
    let tried = play_out(cx.language, &running.game, line)?;
    let sandbox = sandbox::Sandbox {
        board: seen.board(cx.language)?.at(&tried),
        line,
        from: None,
        anchor: Anchor::Position(seen.table.id, running.revision),
        seat: running.playing_seat(cx.user()).ok(),
    };
    Ok(beside(cx, &seen.table, sandbox.message()))
}

fn try_from(cx: &mut Context, turn: usize, line: &[Move]) -> Result<Message, Error> {
    cx.charge(1)?;
    let seen = cx.game()?;
    let board = seen.board(cx.language)?;
    let tried = play_out(cx.language, &board.game.rewound(turn), line)?;
    let sandbox = sandbox::Sandbox {
        // The game's own result does not hold for it.
        board: Board {
            table: None,
            ..board.at(&tried)
        },
        line,
        from: Some(turn),
        anchor: Anchor::Table(seen.table.id),
        seat: None,
    };
    Ok(sandbox.message())
}

fn step_through(cx: &mut Context, turn: Option<usize>) -> ReplyResult {
    cx.charge(1)?;
    let seen = cx.game()?;
    let board = seen.board(cx.language)?;
    let last = board.game.turns().len();
    match turn.unwrap_or(last) {
        shown if shown > last => Err(say!(cx.language, history_no_turn, last).into()),
        shown => Ok(beside(
            cx,
            &seen.table,
            history::history(&board, seen.table.id, shown),
        )),
    }
}
