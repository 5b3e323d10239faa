//! The text of a table's public message.

use super::{MESSAGE_LIMIT, address, bold, clip, count, escape, length, list, turn};
use crate::formats::Embedded;
use crate::island::Size;
use crate::play::{Motion, News, Person, Stage, Table};
use crate::rules::{Game, Seat};

/// The news, and then how things stand. The oldest news gives way if it is too much.
pub fn message(table: &Table, pings: &[Person], new_turn: bool) -> String {
    let tail = if new_turn || table.stage == Stage::Lobby { standing(table, pings) } else { String::new() };
    let mut lines: Vec<String> = table.outbox.news().filter_map(|news| line(table, news, pings)).collect();
    let mut room = MESSAGE_LIMIT.saturating_sub(length(&tail) + 40);
    let fitting =
        lines.iter().rev().take_while(|line| room.checked_sub(length(line) + 1).inspect(|&left| room = left).is_some());
    let dropped = lines.len() - fitting.count();
    if dropped > 0 {
        lines.splice(..dropped, [format!("-# {} not shown", count(dropped, "earlier event"))]);
    }
    lines.push(tail);
    clip(lines.join("\n").trim(), MESSAGE_LIMIT)
}

fn name(table: &Table, seat: Seat) -> String {
    bold(&table.name(seat))
}

/// The people of some seats, as mentions if they are pinged.
fn people(table: &Table, seats: &[Seat], pings: &[Person]) -> String {
    list(seats.iter().flat_map(|&seat| &table.chair(seat).people).map(|person| address(person, pings)), "and")
}

fn token(seat: Seat) -> &'static str {
    ["🔵", "🟡", "🔴", "🟢"][seat.index()]
}

fn line(table: &Table, news: &News, pings: &[Person]) -> Option<String> {
    Some(match news {
        News::Opened => format!(
            "{} opened a game of Chartagon.",
            bold(&table.people().next().filter(|_| table.game().is_none())?.name)
        ),
        News::Joined(who) => format!("{} joined.", bold(&who.name)),
        News::ComputerJoined(level) => format!("The computer ({level}) takes a seat."),
        News::Left(who) => format!("{} left.", bold(&who.name)),
        News::Declined(who) => format!("{} declined, so the seat is open to anyone.", bold(&who.name)),
        News::Started => {
            let seed = if table.settings.map.is_some() { String::new() } else { format!(" (seed {})", table.seed) };
            format!("The game begins on {}{seed}.", bold(table.game()?.map().name()))
        }
        News::Moved(index) => turn::story(table.game()?.turns().get(*index)?, |seat| name(table, seat)),
        News::Proposed(motion @ Motion::Cancel, who) => {
            let asked = people(table, &table.undecided(*motion), pings);
            table
                .is_open()
                .then(|| format!("{} would like to cancel the game. That takes {asked} too.", bold(&who.name)))?
        }
        News::Cancelled => "The game is cancelled. `/game new` opens another.".to_owned(),
    })
}

pub fn standing(table: &Table, pings: &[Person]) -> String {
    let Some(game) = table.game() else { return lobby(table, pings) };
    let position = game.position();
    let score =
        |seat: Seat| format!("{} {} {}", token(seat), escape(&clip(&table.name(seat), 40)), position.score(seat));
    let scores = position.seats().map(score).collect::<Vec<_>>().join(" · ");
    match table.turn() {
        Some(seat) if table.computer_to_move().is_some() => {
            format!("{scores}\n{} The computer is thinking.", token(seat))
        }
        Some(seat) => format!(
            "{scores}\n{} {}, your turn. {}",
            token(seat),
            people(table, &[seat], pings),
            turn::options(game, seat)
        ),
        None if table.stage == Stage::Cancelled => format!("{scores}\nThis game was cancelled."),
        None => result(table, game),
    }
}

fn result(table: &Table, game: &Game) -> String {
    let position = game.position();
    let winners = position.winners();
    let verb = if winners.len() == 1 { "wins" } else { "share the win" };
    let mut lines =
        vec![format!("🏆 Game over: {} {verb}!", list(winners.iter().map(|&seat| name(table, seat)), "and"))];
    let mut seats: Vec<Seat> = position.seats().collect();
    seats.sort_by_key(|&seat| position.rank(seat));
    lines.extend(seats.into_iter().map(|seat| {
        let place = ["1st", "2nd", "3rd", "4th"][position.rank(seat) - 1];
        let resigned = if position.has_resigned(seat) { ", resigned" } else { "" };
        format!("{place} {} {}: {}{resigned}", token(seat), name(table, seat), count(position.score(seat), "post"))
    }));
    lines.join("\n")
}

fn lobby(table: &Table, pings: &[Person]) -> String {
    if !table.is_open() {
        return "This lobby is closed. `/game new` opens another.".to_owned();
    }
    let settings = &table.settings;
    let island = match &settings.map {
        Some(Embedded(map)) => format!("{}, {} posts", bold(map.name()), map.posts().len()),
        None => {
            let size = settings.size.unwrap_or(Size::for_players(settings.players));
            format!("A {size} island of {} posts", size.posts())
        }
    };
    let terms = [
        Some(island),
        (!settings.cards).then(|| "no cards".to_owned()),
        settings.markers.map(|markers| format!("{} each", count(markers.into(), "marker"))),
    ];
    let seated = list(table.names().iter().map(|name| bold(name)), "and");
    let call = match &table.invited {
        Some(guest) => format!("{}, you are invited: **Join** accepts, **Leave** declines.", address(guest, pings)),
        None => "Press **Join** to play. A full table starts by itself.".to_owned(),
    };
    let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    format!("{terms}\n{} of {} seats: {seated}\n{call}", table.chairs.len(), settings.players)
}
