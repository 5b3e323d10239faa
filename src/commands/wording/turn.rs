//! Moves: before they are played, and after.

use super::{count, posts};
use crate::rules::{Card, Game, Map, Move, Seat, Turn};

/// Stands between a post's number and what there is to say about it.
pub const DETAIL: &str = " · ";

/// What happened, in sentences. `name` says how to call a seat.
pub fn story(turn: &Turn, name: impl Fn(Seat) -> String) -> String {
    let mover = name(turn.seat);
    let mut story = match (turn.played, turn.charmed()) {
        (Move::Match(post), Some(victim)) => {
            format!(
                "{mover} played the match and charmed {}'s marker at {post}.",
                name(victim)
            )
        }
        (Move::Boat(post), _) => format!("{mover} took the life boat to {post}."),
        (Move::Place(post), _) if turn.before.held(turn.seat).is_empty() => {
            format!("{mover} landed at {post}.")
        }
        (Move::Place(post) | Move::Match(post), _) => format!("{mover} placed a marker at {post}."),
        (Move::Pass, _) => format!("{mover} passed."),
        (Move::Resign(_), _) => format!("{mover} resigned."),
    };
    for seat in turn
        .after
        .seats()
        .filter(|&seat| !turn.lost(seat).is_empty())
    {
        let lost = turn.lost(seat);
        let (markers, were) = if lost.len() == 1 {
            ("marker", "was")
        } else {
            ("markers", "were")
        };
        story += &format!(
            " {}'s {markers} at {} {were} scattered!",
            name(seat),
            posts(lost)
        );
    }
    for seat in turn.skipped() {
        story += &format!(" {} had no move and was skipped.", name(seat));
    }
    story
}

/// A move in a menu.
pub fn choice(map: &Map, turn: &Turn) -> String {
    let Some(post) = turn.played.post() else {
        return turn.played.to_string();
    };
    let site = map.site(post);
    let own = turn.lost(turn.seat).len();
    let others = turn.scattered.len() - own;
    let details = [
        Some(post.to_string()),
        Some(format!(
            "{}{}",
            site.terrain,
            if site.harbor { " harbor" } else { "" }
        )),
        (others > 0).then(|| format!("scatters {}", count(others, "marker"))),
        (own > 0).then(|| format!("⚠ loses {own} of your own")),
    ];
    details
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(DETAIL)
}

pub fn confirmation(turn: &Turn) -> String {
    let question = match turn.played {
        Move::Resign(_) => {
            "Resign? You cannot win after that, and your markers stay on the island.".to_owned()
        }
        Move::Boat(post) => format!("Take the life boat to {post}? You have it only once."),
        Move::Match(post) => format!("Play the match on {post}? You have it only once."),
        played => format!("Play {played}?"),
    };
    match turn.lost(turn.seat) {
        lost if lost.is_empty() => question,
        lost => format!(
            "{question} **That scatters your own group at {}**: it would have no harbor and no gap.",
            posts(lost)
        ),
    }
}

pub fn picker(
    game: &Game,
    seat: Seat,
    card: Option<Card>,
    nothing: bool,
    [page, pages]: [usize; 2],
) -> String {
    let prompt = match (card, nothing) {
        (None, false) if game.position().held(seat).is_empty() => "Which harbor do you land at?",
        (None, false) => "Where does your marker go?",
        (None, true) => "You cannot place a marker. Play a card, or pass and keep it.",
        (Some(Card::Boat), false) => "Which harbor does the life boat go to?",
        (Some(Card::Boat), true) => {
            "The life boat needs a harbor of yours to leave from and an empty one to go to."
        }
        (Some(Card::Match), false) => "Which marker do you charm?",
        (Some(Card::Match), true) => "The match needs an opponent's marker next to one of yours.",
    };
    if pages > 1 {
        format!("{prompt} Page {page} of {pages}.")
    } else {
        prompt.to_owned()
    }
}

/// What the player to move can do.
pub fn options(game: &Game, seat: Seat) -> String {
    match game.position().placements(game.map(), seat) {
        reach if reach.is_empty() => "No post is in reach: play a card, or pass.".to_owned(),
        reach if game.position().held(seat).is_empty() => {
            format!("Land at a harbor: {}.", super::list(reach.iter(), "or"))
        }
        reach => format!("In reach: {}.", posts(reach)),
    }
}
