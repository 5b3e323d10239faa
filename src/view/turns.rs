//! Stepping through a game's turns.

use super::board::Board;
use super::catalog::say;
use super::control::Press;
use super::message::{Block, Message};
use super::turn;
use crate::app::Anchor;
use crate::play::TableId;
use crate::render::Focus;

/// How many moves are listed before and after the one that is shown.
const AROUND: usize = 4;

/// The board after `shown` moves.
pub fn history(board: &Board, table: TableId, shown: usize) -> Message {
    let Board {
        language,
        game,
        ref names,
    } = *board;
    let (catalog, last) = (language.catalog(), game.turns().len());
    let mut blocks = vec![Block::Line(say!(language, history_heading, shown, last))];
    let listed = (1_usize..)
        .zip(game.turns())
        .skip(shown.saturating_sub(AROUND + 1))
        .take(2 * AROUND + 1);
    for (number, played) in listed {
        let line = say!(
            language,
            history_move,
            number,
            turn::story(language, played, |seat| board.name(seat))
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
        Press::History { turn: Some(turn) }
            .on(Anchor::Table(table))
            .quiet(label)
    });
    let then = Board {
        language,
        game: &game.rewound(shown),
        names: names.clone(),
    };
    Message::fitted(language, blocks)
        .attach([then.aside(
            "history.png",
            Focus::LastMove,
            say!(language, history_banner),
        )])
        .buttons(buttons)
}
