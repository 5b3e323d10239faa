//! The board in words.

use super::picture::color_name;
use super::{ALT_LIMIT, MESSAGE_LIMIT, clip, count, escape, length, list, plain, posts, turn};
use crate::rules::{Card, Game, Post, Seat};

fn name(names: &[String], seat: Seat) -> String {
    names
        .get(seat.index())
        .map_or(color_name(seat).to_owned(), |name| plain(&clip(name, 40)))
}

/// Whose turn it is, or who won; then the score. Most urgent first, as alt text may be cut short.
pub fn summary(game: &Game, names: &[String]) -> Vec<String> {
    let (map, position) = (game.map(), game.position());
    let name = |seat: Seat| name(names, seat);
    let state = match position.turn() {
        Some(seat) => format!("{} to move. {}", name(seat), turn::options(game, seat)),
        None => format!(
            "Game over, won by {}.",
            list(position.winners().into_iter().map(name), "and")
        ),
    };
    let scores = list(
        position
            .seats()
            .map(|seat| format!("{} {}", name(seat), position.score(seat))),
        "and",
    );
    let mut lines = vec![
        format!(
            "{} after {}. Score: {scores}.",
            plain(map.name()),
            count(game.turns().len(), "move")
        ),
        state,
    ];
    lines.extend(
        game.recent_turns()
            .iter()
            .map(|played| turn::story(played, name)),
    );
    for seat in position.seats() {
        let held = position.held(seat);
        let mut line = format!(
            "{} holds {}",
            name(seat),
            if held.is_empty() {
                "nothing".to_owned()
            } else {
                posts(held)
            }
        );
        if position.has_resigned(seat) {
            line += ", and has resigned";
        } else if position.turn().is_some() {
            let supply = position
                .markers_are_short(seat)
                .then(|| count(position.markers_left(seat), "marker"));
            let left = list(
                position
                    .cards(seat)
                    .map(|card| format!("the {card}"))
                    .chain(supply),
                "and",
            );
            line += &if left.is_empty() {
                left
            } else {
                format!("; has {left} left")
            };
        }
        lines.push(line + ".");
    }
    for seat in position.seats().filter(|_| position.turn().is_some()) {
        lines.extend(position.exposed_groups(map, seat).map(|(group, gaps)| {
            let gap = if gaps.len() == 1 {
                "its last gap is"
            } else {
                "its gaps are"
            };
            format!(
                "{}'s group at {} has no harbor; {gap} {}.",
                name(seat),
                posts(group),
                posts(gaps)
            )
        }));
    }
    lines
}

pub fn time_lapse(game: &Game) -> String {
    format!(
        "{}, in {}.",
        super::bold(game.map().name()),
        count(game.turns().len(), "move")
    )
}

pub fn alt_text(game: &Game, names: &[String]) -> String {
    clip(&summary(game, names).join(" "), ALT_LIMIT)
}

/// All that the picture shows, in pages that each fit a message.
pub fn in_words(game: &Game, names: &[String]) -> Vec<String> {
    let (map, position) = (game.map(), game.position());
    let mut lines = summary(game, names);
    for (seat, card) in position
        .turn()
        .into_iter()
        .flat_map(|seat| Card::ALL.map(|card| (seat, card)))
    {
        let targets = position.targets(map, seat, card);
        lines.extend((!targets.is_empty()).then(|| {
            format!(
                "The {card} can be played on {}.",
                list(targets.iter(), "or")
            )
        }));
    }
    lines.extend(map.posts().iter().map(|post| describe(game, names, post)));
    let mut pages = vec![String::new()];
    for line in lines.iter().map(|line| escape(line)) {
        match pages.last_mut() {
            Some(page) if length(page) + length(&line) < MESSAGE_LIMIT => *page += &(line + "\n"),
            _ => pages.push(line + "\n"),
        }
    }
    pages
}

fn describe(game: &Game, names: &[String], post: Post) -> String {
    let (site, neighbors) = (game.map().site(post), game.map().neighbors(post));
    let owner = game
        .position()
        .owner(post)
        .map_or("empty".to_owned(), |seat| {
            format!("{}'s", name(names, seat))
        });
    let paths = if neighbors.is_empty() {
        "No paths".to_owned()
    } else {
        format!("To {}", posts(neighbors))
    };
    format!(
        "{post}, {}{}, {owner}. {paths}.",
        site.terrain,
        if site.harbor { " harbor" } else { "" }
    )
}
