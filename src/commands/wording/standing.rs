//! How things stand at a table.

use super::{address, bold, clip, count, escape, list, posts, span, turn, when};
use crate::formats::Embedded;
use crate::island::Size;
use crate::play::{Change, Person, Stage, Table, Timeout, Waiting};
use crate::rules::{Game, PostSet, Seat};

pub fn name(table: &Table, seat: Seat) -> String {
    bold(&table.name(seat))
}

/// Each seat by its name, or by the mentions of those in it who are pinged.
pub fn people(table: &Table, seats: &[Seat], pings: &[Person]) -> String {
    let of_seat = |&seat: &Seat| {
        let pinged = pings
            .iter()
            .filter(|person| table.chair(seat).seats(person.id));
        let mentions: Vec<String> = pinged.map(|person| address(person, pings)).collect();
        if mentions.is_empty() {
            name(table, seat)
        } else {
            mentions.join(" ")
        }
    };
    list(seats.iter().map(of_seat), "and")
}

fn token(seat: Seat) -> &'static str {
    ["🔵", "🟡", "🔴", "🟢"][seat.index()]
}

pub fn standing(table: &Table, pings: &[Person]) -> String {
    let Some(game) = table.game() else {
        return lobby(table, pings);
    };
    let position = game.position();
    let score = |seat: Seat| {
        format!(
            "{} {} {}",
            token(seat),
            escape(&clip(&table.name(seat), 40)),
            position.score(seat)
        )
    };
    let scores = position.seats().map(score).collect::<Vec<_>>().join(" · ");
    match table.turn() {
        Some(seat) if table.computer_to_move().is_some() => {
            format!("{scores}\n{} The computer is thinking.", token(seat))
        }
        Some(seat) => {
            let deadline = table
                .clock
                .deadline
                .filter(|_| table.clock.state == Waiting::Player);
            let deadline = deadline
                .map(|deadline| format!(", due {}", when(deadline)))
                .unwrap_or_default();
            let offer = if table.can_finish() {
                "\n-# No post is contested any more. If everyone presses Finish, the computer plays the rest."
            } else {
                ""
            };
            format!(
                "{scores}\n{}{} {}, your turn{deadline}. {}{offer}",
                last_gaps(table, game, seat),
                token(seat),
                people(table, &[seat], pings),
                turn::options(game, seat)
            )
        }
        None if table.stage == Stage::Cancelled => format!("{scores}\nThis game was cancelled."),
        None => result(table, game),
    }
}

/// A notification shows no picture, so the player to move is warned in words too.
fn last_gaps(table: &Table, game: &Game, seat: Seat) -> String {
    let cornered = game
        .position()
        .exposed_groups(game.map(), seat)
        .filter(|(_, gaps)| gaps.len() == 1);
    let warning = |(group, gap): (PostSet, PostSet)| {
        format!(
            "⚠ {} has {} with no harbor and one gap left, at {}.\n",
            name(table, seat),
            count(group.len(), "marker"),
            posts(gap)
        )
    };
    cornered.take(2).map(warning).collect()
}

fn result(table: &Table, game: &Game) -> String {
    let position = game.position();
    let winners = position.winners();
    let verb = if winners.len() == 1 {
        "wins"
    } else {
        "share the win"
    };
    let mut lines = vec![format!(
        "🏆 Game over: {} {verb}!",
        list(winners.iter().map(|&seat| name(table, seat)), "and")
    )];
    let mut seats: Vec<Seat> = position.seats().collect();
    seats.sort_by_key(|&seat| position.rank(seat));
    lines.extend(seats.into_iter().map(|seat| {
        let place = ["1st", "2nd", "3rd", "4th"][position.rank(seat) - 1];
        let resigned = if position.has_resigned(seat) {
            ", resigned"
        } else {
            ""
        };
        format!(
            "{place} {} {}: {}{resigned}",
            token(seat),
            name(table, seat),
            count(position.score(seat), "post")
        )
    }));
    let mut changes = table.changes.clone().unwrap_or_default();
    changes.sort_by_key(
        |Change {
             points: [before, after],
             ..
         }| before - after,
    );
    let change =
        |Change {
             person,
             points: [before, after],
         }: &Change| { format!("{} {after} ({:+})", escape(&person.name), after - before) };
    // Large teams can look theirs up.
    let shown = changes
        .iter()
        .take(12)
        .map(change)
        .chain((changes.len() > 12).then(|| "more in `/leaderboard`".to_owned()));
    lines.extend(
        (!changes.is_empty())
            .then(|| format!("Ratings: {}", shown.collect::<Vec<_>>().join(" · "))),
    );
    lines.join("\n")
}

fn lobby(table: &Table, pings: &[Person]) -> String {
    if !table.is_open() {
        return "This lobby is closed. `/game new` opens another.".to_owned();
    }
    let settings = &table.settings;
    let island = match settings.map.as_ref().or(table.island.as_ref()) {
        Some(Embedded(map)) => format!("{}, {} posts", bold(map.name()), map.posts().len()),
        None => {
            let size = settings.size.unwrap_or(Size::for_players(settings.players));
            format!("A {size} island of {} posts", size.posts())
        }
    };
    let then = match settings.timeout {
        Timeout::Computer => "the computer stands in",
        Timeout::Wait => "the others decide",
        Timeout::Resign => "you resign",
    };
    let terms = [
        Some(island),
        Some(if table.is_rated() { "rated" } else { "unrated" }.to_owned()),
        Some(settings.pace.map_or("no time limit".to_owned(), |pace| {
            format!("{} a turn, then {then}", span(pace))
        })),
        (!settings.cards).then(|| "no cards".to_owned()),
        settings
            .markers
            .map(|markers| format!("{} each", count(markers.into(), "marker"))),
    ];
    let seated = list(table.names().iter().map(|name| bold(name)), "and");
    let pending: Vec<Seat> = (0..table.chairs.len())
        .map(Seat::at)
        .filter(|&seat| table.chair(seat).pending)
        .collect();
    let call = match &table.invited {
        _ if table.awaits_rematch() => format!(
            "It starts when {} accept{}.",
            people(table, &pending, pings),
            if pending.len() == 1 { "s" } else { "" }
        ),
        Some(guest) => format!(
            "{}, you are invited: **Join** accepts, **Leave** declines.",
            address(guest, pings)
        ),
        None => "Press **Join** to play. A full table starts by itself.".to_owned(),
    };
    let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    format!(
        "{terms}\n{} of {} seats: {seated}\n{call}",
        table.chairs.len() - pending.len(),
        settings.players
    )
}
