//! Stepping through a game's turns.

use super::intent::ThinkIntent;
use crate::app::Anchor;
use crate::features::press::Pressable;
use crate::play::TableId;
use crate::play::table::{Swap, Table};
use crate::render::Focus;
use crate::rules::Game;
use crate::view::board::Board;
use crate::view::{Block, Message, say};

/// How many moves are listed before and after the one that is shown.
const AROUND: usize = 4;

/// The board after `shown` moves.
pub fn history(board: &Board, table: TableId, shown: usize) -> Message {
    let Board { language, game, .. } = *board;
    let catalog = language.catalog();
    let last = game.turns().len();
    let mut blocks = vec![Block::Line(say!(language, history_heading, shown, last))];
    let listed = (1..=last)
        .skip(shown.saturating_sub(AROUND + 1))
        .take(2 * AROUND + 1);
    for number in listed {
        let line = say!(
            language,
            history_move,
            number,
            board.whole_story(number - 1)
        );
        blocks.push(Block::Line(if number == shown {
            line.bold()
        } else {
            line
        }));
    }
    let steps = [
        (shown > 1, 0, catalog.label_first()),
        (shown > 0, shown.saturating_sub(1), catalog.label_previous()),
        (shown < last, shown + 1, catalog.label_next()),
        (shown + 1 < last, last, catalog.label_last()),
    ];
    let buttons = steps.into_iter().filter(|(possible, ..)| *possible);
    let buttons = buttons.map(|(_, turn, label)| {
        ThinkIntent::History { turn: Some(turn) }
            .on(Anchor::Table(table))
            .quiet(label)
    });
    let mut rewound = game.rewound(shown);
    let mut names = board.names.clone();
    if let Some(table) = board.table.filter(|_| shown == 0) {
        (rewound, names) = before_swap(table, &rewound, &names);
    }
    let mut then = board.at(&rewound);
    then.names = names;
    Message::fitted(language, blocks)
        .attach([then.aside(
            "history.png",
            Focus::LastMove,
            say!(language, history_banner),
        )])
        .buttons(buttons)
}

/// The empty board, with everybody in the seat in which they began.
fn before_swap(table: &Table, empty: &Game, names: &[String]) -> (Game, Vec<String>) {
    let seats = table.seats();
    let mut head_starts = empty.setup().head_start;
    if seats.swap == Swap::Taken && seats.chairs.iter().any(|chair| chair.head_start > 0) {
        head_starts.swap(0, 1);
    }
    let names = seats
        .all()
        .map(|seat| names[seats.before_swap(seat).index()].clone());
    (empty.with_head_start(head_starts), names.collect())
}
