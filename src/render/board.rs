use super::backdrop::Backdrop;
use super::canvas::Canvas;
use super::labels::{Labels, Words};
use super::panel;
use super::piece::{self, Badge, Halo, Piece, Safety};
use super::plot::Plot;
use crate::rules::{Game, Post, Seat, Turn};

/// What a board draws attention to.
#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    /// Where the player to move can go, and what happened since their last turn.
    NextTurn,
    /// The last move alone.
    LastMove,
    /// The last move with the tag that a review gives it, and perhaps a better post for it.
    Slip { tag: String, better: Option<Post> },
}

pub fn board(game: &Game, labels: &Labels, focus: &Focus) -> Canvas {
    let backdrop = Backdrop::of(game.map(), &labels.words);
    let mut canvas = backdrop.canvas.clone();
    let pieces = pieces(game, &backdrop.plot, focus);
    piece::draw_all(
        &mut canvas,
        &pieces,
        game.map().paths().map(|(a, b)| [a.index(), b.index()]),
    );
    panel::players(
        &mut canvas,
        game,
        labels,
        highlight(game, &labels.words, focus),
        backdrop.plot.bottom,
    );
    panel::legend(&mut canvas, &pieces, &labels.words, backdrop.plot.bottom);
    canvas
}

/// The seats to point out, and why.
fn highlight<'a>(game: &Game, words: &'a Words, focus: &'a Focus) -> (Vec<Seat>, &'a str) {
    match (focus, game.turns().last(), game.position().turn()) {
        (Focus::Slip { tag, .. }, Some(turn), _) => (vec![turn.seat], tag),
        (.., Some(seat)) => (vec![seat], &words.to_move),
        (.., None) => (game.position().winners(), &words.winner),
    }
}

/// By post.
pub(super) fn pieces(game: &Game, plot: &Plot, focus: &Focus) -> Vec<Piece> {
    let (map, position) = (game.map(), game.position());
    let mut pieces: Vec<Piece> = (map.posts().iter())
        .map(|post| Piece {
            harbor: map.site(post).harbor,
            post: Some(post),
            marker: position.owner(post).map(|seat| (seat, Safety::Harbored)),
            ..Piece::bare(plot.at(post), plot.radius(), map.site(post).terrain)
        })
        .collect();
    for seat in position.seats().filter(|_| position.turn().is_some()) {
        for (group, gaps) in position.exposed_groups(map, seat) {
            let safety = if gaps.len() == 1 {
                Safety::LastGap
            } else {
                Safety::NoHarbor
            };
            group
                .iter()
                .for_each(|post| pieces[post.index()].marker = Some((seat, safety)));
        }
    }
    match focus {
        Focus::NextTurn => {
            game.recent_turns()
                .iter()
                .for_each(|turn| mark_change(&mut pieces, turn));
            if let Some(seat) = position.turn() {
                position
                    .placements(map, seat)
                    .iter()
                    .for_each(|post| pieces[post.index()].halo = Some(Halo::Reach(seat)));
            }
        }
        Focus::LastMove | Focus::Slip { .. } => game
            .turns()
            .last()
            .into_iter()
            .for_each(|turn| mark_change(&mut pieces, turn)),
    }
    if let Focus::Slip {
        better: Some(post), ..
    } = focus
    {
        pieces[post.index()].badge = Some(Badge::Better);
    }
    pieces
}

fn mark_change(pieces: &mut [Piece], turn: &Turn) {
    if let Some(post) = turn.played.post() {
        let piece = &mut pieces[post.index()];
        piece.halo = Some(Halo::New);
        piece.badge = turn.charmed().map(Badge::Charmed).or(piece.badge);
    }
    let lost = |seat: Seat| turn.lost(seat).iter().map(move |post| (seat, post));
    for (seat, post) in turn.after.seats().flat_map(lost) {
        pieces[post.index()].badge = Some(Badge::Scattered(seat));
    }
}
