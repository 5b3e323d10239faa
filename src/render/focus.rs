//! Which marks go on which posts.

use super::badge::Badge;
use super::piece::{Halo, Piece};
use super::plot::Plot;
use crate::rules::{Game, Post, PostSet, Seat, Threat, Turn};

/// What a board draws attention to.
#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    /// Where the player to move can go, and what happened since their last turn.
    NextTurn,
    /// The last move alone.
    LastMove,
    /// A good post and one that was played instead, with a tag for the player to move.
    Choice {
        tag: String,
        good: Option<Post>,
        played: Option<Post>,
        /// Where a seat threatens to play.
        threat: Option<(Seat, Post)>,
        /// Moves to number, and the posts that they are about.
        line: Vec<(Seat, Option<Post>)>,
        stakes: PostSet,
    },
    /// Where the player to move can go, a post where they cannot, and what is in the way.
    Refused {
        wanted: Post,
        obstacle: Option<Post>,
    },
    /// Where this seat could go, whoever is to move.
    Reach(Seat),
    /// Who gets to each empty post first.
    Race,
    /// What one seat, or else each, could charm or scatter next turn, and from where.
    Threats(Option<Seat>),
}

/// By post.
pub fn pieces(game: &Game, plot: &Plot, focus: &Focus) -> Vec<Piece> {
    let map = game.map();
    let position = game.position();
    let mut all: Vec<Piece> = (map.posts().iter())
        .map(|post| Piece {
            pier: plot.pier(post),
            post: Some(post),
            marker: position.owner(post),
            ..Piece::bare(plot.at(post), plot.radius(), map.site(post).terrain)
        })
        .collect();
    let pieces = &mut all[..];
    if !matches!(focus, Focus::Threats(_) | Focus::Choice { .. }) {
        mark_dangers(pieces, game);
    }
    match focus {
        Focus::NextTurn => {
            (game.recent_turns().iter()).for_each(|turn| mark_change(pieces, turn));
            (position.turn().into_iter()).for_each(|seat| mark_reach(pieces, game, seat));
        }
        Focus::Choice {
            good,
            played,
            threat,
            line,
            stakes,
            ..
        } => {
            for post in stakes.iter() {
                pieces[post.index()].halo = Some(Halo::Stake);
            }
            if let Some((seat, post)) = *threat {
                pin(&mut pieces[post.index()], Badge::FromHere(seat));
            }
            for (number, &(seat, post)) in (1..).zip(line) {
                if let Some(post) = post {
                    pin(&mut pieces[post.index()], Badge::Step(seat, number));
                }
            }
            for (post, halo, badge) in [
                (played, Halo::Played, Badge::Played),
                (good, Halo::Good, Badge::Good),
            ] {
                if let Some(post) = post {
                    pieces[post.index()].halo = Some(halo);
                    pin(&mut pieces[post.index()], badge);
                }
            }
        }
        Focus::Refused { wanted, obstacle } => {
            (position.turn().into_iter()).for_each(|seat| mark_reach(pieces, game, seat));
            if let Some(piece) = pieces.get_mut(wanted.index()) {
                piece.halo = Some(Halo::Played);
                pin(piece, Badge::Refused);
            }
            if let Some(post) = obstacle {
                pin(&mut pieces[post.index()], Badge::InTheWay);
            }
        }
        Focus::LastMove => {
            (game.turns().last().into_iter()).for_each(|turn| mark_change(pieces, turn));
        }
        Focus::Reach(seat) => mark_reach(pieces, game, *seat),
        Focus::Race => {
            for (seat, first) in position.seats().zip(position.race(map)) {
                for post in first.iter() {
                    pieces[post.index()].halo = Some(Halo::Reach(seat));
                    pieces[post.index()].badges.push(Badge::First(seat));
                }
            }
        }
        Focus::Threats(by) => {
            (game.threats().iter())
                .filter(|threat| by.is_none_or(|by| threat.by == by))
                .for_each(|threat| mark_threat(pieces, game, threat));
        }
    }
    all
}

/// A marker gets the gravest sign that applies.
fn mark_dangers(pieces: &mut [Piece], game: &Game) {
    let position = game.position();
    let mut no_harbor = PostSet::NONE;
    let mut last_gap = PostSet::NONE;
    for seat in position.seats().filter(|_| position.turn().is_some()) {
        for (group, gaps) in position.exposed_groups(game.map(), seat) {
            no_harbor |= group;
            if let Some(gap) = gaps.first().filter(|_| gaps.len() == 1) {
                last_gap |= group;
                pieces[gap.index()].scatters |= group;
            }
        }
    }
    for (posts, badge) in [
        (no_harbor, Badge::NoHarbor),
        (game.one_match_from_scattering(), Badge::CutOff),
        (last_gap, Badge::LastGap),
    ] {
        for post in posts.iter() {
            pieces[post.index()].exposed = true;
            pieces[post.index()].badges = vec![badge];
        }
    }
}

fn mark_reach(pieces: &mut [Piece], game: &Game, seat: Seat) {
    let position = game.position();
    if position.turn().is_some() && !position.has_resigned(seat) {
        for post in position.placements(game.map(), seat).iter() {
            pieces[post.index()].halo = Some(Halo::Reach(seat));
        }
    }
}

fn mark_change(pieces: &mut [Piece], turn: &Turn) {
    if let Some(post) = turn.played.post() {
        let piece = &mut pieces[post.index()];
        piece.halo = Some(Halo::New);
        piece.badges.extend(turn.charmed().map(Badge::Charmed));
    }
    for seat in turn.after.seats() {
        for post in turn.lost(seat).iter() {
            pin(&mut pieces[post.index()], Badge::Scattered(seat));
        }
    }
}

fn mark_threat(pieces: &mut [Piece], game: &Game, threat: &Threat) {
    let by = threat.by;
    if let Some(post) = threat.charmed {
        let at = pieces[post.index()].at;
        let charmers = game.map().neighbors(post) & game.position().held(by);
        // The longest path has most room for the heart.
        let way = (charmers.iter().map(|from| pieces[from.index()].at - at))
            .max_by(|a, b| a.length().total_cmp(&b.length()));
        let heart = Badge::CouldCharm(by, way.unwrap_or_default().normalize_or_zero());
        // Hearts have fixed places, so they come first and the other badges avoid them.
        pieces[post.index()].badges.insert(0, heart);
    }
    for post in threat.scattered.iter() {
        pieces[post.index()].exposed = true;
        pin(&mut pieces[post.index()], Badge::CouldScatter(by));
    }
    if let Some(post) = (threat.played.post()).filter(|_| !threat.scattered.is_empty()) {
        let piece = &mut pieces[post.index()];
        piece.halo = piece.marker.is_none().then_some(Halo::Reach(by));
        piece.scatters |= threat.scattered;
        pin(piece, Badge::FromHere(by));
    }
}

fn pin(piece: &mut Piece, badge: Badge) {
    if !piece.badges.contains(&badge) {
        piece.badges.push(badge);
    }
}
