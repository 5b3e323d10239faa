//! A game as a picture.

use super::backdrop::{Backdrop, Look};
use super::canvas::Canvas;
use super::focus::{self, Focus};
use super::labels::Labels;
use super::piece::Piece;
use super::plot::{EDGE, WIDTH};
use super::{header, legend, piece, players};
use crate::rules::{Game, Seat};

pub fn board(game: &Game, labels: &Labels, focus: &Focus) -> Canvas {
    let look = match labels.banner {
        Some(_) => Look::Sketch,
        None => Look::Game,
    };
    let backdrop = Backdrop::of(game.map(), look);
    let mut canvas = backdrop.canvas.clone();
    let bottom = backdrop.plot.bottom;
    let pieces = draw_pieces(&mut canvas, game, &backdrop, focus);
    header::draw(&mut canvas, game, labels, focus);
    let highlight = highlight(game, labels, focus);
    players::draw(&mut canvas, game, labels, highlight, bottom);
    legend::draw(&mut canvas, &pieces, labels.catalog(), focus);
    canvas
}

/// Only the island of a game that has not begun.
pub fn island(game: &Game, labels: &Labels) -> Canvas {
    let backdrop = Backdrop::of(game.map(), Look::Game);
    let mut canvas = backdrop.canvas.down_to(backdrop.plot.bottom);
    draw_pieces(&mut canvas, game, &backdrop, &Focus::LastMove);
    header::of_island(&mut canvas, game, labels.catalog(), WIDTH - EDGE);
    canvas
}

fn draw_pieces(canvas: &mut Canvas, game: &Game, backdrop: &Backdrop, focus: &Focus) -> Vec<Piece> {
    let pieces = focus::pieces(game, &backdrop.plot, focus);
    let paths = game.map().paths().map(|(a, b)| [a.index(), b.index()]);
    piece::draw_all(canvas, &pieces, &paths.collect::<Vec<_>>());
    pieces
}

/// The seats to point out, and why.
fn highlight(game: &Game, labels: &Labels, focus: &Focus) -> (Vec<Seat>, String) {
    match (focus, game.position().turn()) {
        (Focus::Choice { tag, .. }, Some(seat)) => (vec![seat], tag.clone()),
        (_, Some(seat)) => (vec![seat], labels.catalog().picture_to_move()),
        (_, None) => (
            labels
                .result(game)
                .map(|result| result.winners())
                .unwrap_or_default(),
            labels.catalog().picture_winner(),
        ),
    }
}
