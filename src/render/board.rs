use glam::vec2;

use super::backdrop::Backdrop;
use super::canvas::Canvas;
use super::labels::{Labels, Words};
use super::panel;
use super::piece::{self, Badge, Halo, Piece, Safety};
use super::plot::Plot;
use super::text::Pen;
use super::theme::Ink;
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
    /// Where this seat could go, whoever is to move.
    Reach(Seat),
    /// Who gets to each empty post first.
    Race,
    /// What each seat could charm or scatter next turn, and from where.
    Threats,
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
    let caption = match focus {
        Focus::Reach(seat) => (labels.reach_of)(&labels.name(*seat)),
        Focus::Race => labels.words.race.clone(),
        Focus::Threats => labels.words.threats.clone(),
        _ => (labels.moves_made)(game.turns().len()),
    };
    Pen::label(36.0, Ink::Black).write(&mut canvas, vec2(28.0, 124.0), &caption);
    if let Some(banner) = &labels.banner {
        canvas.band(0.0, 88.0, Ink::Black);
        Pen::label(60.0, Ink::White).fit(&mut canvas, vec2(28.0, 44.0), banner, 1144.0);
    }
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
    for post in game.one_match_from_scattering().iter() {
        pieces[post.index()].marker = position.owner(post).map(|seat| (seat, Safety::LastGap));
    }
    match focus {
        Focus::Reach(seat) => (position.placements(map, *seat).iter())
            .for_each(|post| pieces[post.index()].halo = Some(Halo::Reach(*seat))),
        Focus::Race => {
            for (post, seats) in game.race() {
                pieces[post.index()].halo = seats.first().copied().map(Halo::Reach);
            }
        }
        Focus::Threats => {
            for threat in game.threats() {
                for post in threat.scattered.iter() {
                    pieces[post.index()].badge = Some(Badge::Scattered(threat.by));
                }
                if let Some(post) = threat.charmed {
                    pieces[post.index()].badge = Some(Badge::Charmed(threat.by));
                }
            }
        }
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
