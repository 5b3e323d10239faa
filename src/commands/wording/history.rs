use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::{bold, clip, count, fit_lines, list, plain, when};
use crate::app::{Career, Ladder};
use crate::play::{Person, Rating, Table, UserId};
use crate::rules::Seat;

pub const RATING: &str = "Rating";
pub const UNIT: &str = "game";

fn points(rating: &Rating) -> String {
    format!(
        "{}{}",
        rating.points(),
        if rating.is_provisional() { "?" } else { "" }
    )
}

fn record(rating: &Rating) -> String {
    format!(
        "{} in {}",
        count(rating.wins, "win"),
        count(rating.games, "rated game")
    )
}

pub fn leaderboard(
    Ladder {
        page: [page, pages],
        rows,
    }: &Ladder,
) -> String {
    if rows.is_empty() {
        return "Nobody here has finished a rated game yet. `/game new` opens one.".to_owned();
    }
    let lines = rows.iter().map(|(rank, rating)| {
        format!(
            "`{rank}` {} {} · {} of {} won\n",
            bold(&rating.person.name),
            points(rating),
            rating.wins,
            rating.games
        )
    });
    format!(
        "**Ratings in this server**\n{}-# Page {page} of {pages}. A rating with ? is provisional, from under {} games.",
        lines.collect::<String>(),
        Rating::SETTLED_AFTER
    )
}

fn seats(table: &Table) -> impl Iterator<Item = Seat> + use<> {
    (0..table.chairs.len()).map(Seat::at)
}

fn own_seat(table: &Table, user: UserId) -> Option<Seat> {
    seats(table).find(|&seat| table.entrants(seat).any(|person| person.id == user))
}

/// In plain text, for a menu.
pub fn game(table: &Table, user: UserId) -> String {
    let (merits, own) = (table.merits(), own_seat(table, user));
    let merit = own.and_then(|seat| merits[seat.index()]);
    let outcome = match merits.iter().filter(|&&other| other >= merit).count() {
        _ if merit.is_none() => "Gave up",
        1 => "Won",
        _ if merits.iter().all(|&other| other <= merit) => "Tied",
        _ => "Lost",
    };
    let others = list(
        seats(table)
            .filter(|&seat| Some(seat) != own)
            .map(|seat| clip(&table.name(seat), 20)),
        "and",
    );
    plain(&format!(
        "{outcome} against {others} on {}",
        table.game().map_or("", |game| game.map().name())
    ))
}

pub fn profile(who: &Person, career: &Career) -> String {
    let mut lines = vec![match &career.rating {
        Some((rank, rating)) => {
            format!(
                "{} is rated {}, number {rank} here, with {}.",
                bold(&who.name),
                points(rating),
                record(rating)
            )
        }
        None => format!("{} has not finished a rated game here.", bold(&who.name)),
    }];
    // By opponent: their name, and how often ahead of them, behind and level.
    let mut rivals: BTreeMap<UserId, (&str, [usize; 3])> = BTreeMap::new();
    for (table, own) in career
        .games
        .iter()
        .filter_map(|table| Some((table, own_seat(table, who.id)?)))
    {
        let merits = table.merits();
        for seat in seats(table).filter(|&seat| seat != own) {
            let column = match merits[own.index()].cmp(&merits[seat.index()]) {
                Ordering::Greater => 0,
                Ordering::Less => 1,
                Ordering::Equal => 2,
            };
            table.entrants(seat).for_each(|rival| {
                rivals.entry(rival.id).or_insert((&rival.name, [0; 3])).1[column] += 1
            });
        }
    }
    let mut rivals: Vec<_> = rivals.into_values().collect();
    rivals.sort_by_key(|(_, tally)| Reverse(tally.iter().sum::<usize>()));
    lines.extend((!rivals.is_empty()).then(|| {
        format!(
            "**Head to head**, over {}",
            count(career.games.len(), "recent game")
        )
    }));
    lines.extend(rivals.iter().take(6).map(|(name, [ahead, behind, level])| {
        format!(
            "- Against {}: won {ahead}, lost {behind}, tied {level}",
            bold(name)
        )
    }));
    lines.extend((!career.games.is_empty()).then(|| "**Recent games**".to_owned()));
    lines.extend(career.games.iter().take(5).map(|table| {
        format!(
            "- {}, {}",
            super::escape(&game(table, who.id)),
            when(table.since)
        )
    }));
    fit_lines(lines)
}

pub fn alt_text(rating: &Rating, [low, high]: [i32; 2]) -> String {
    format!(
        "The rating over {}: between {low} and {high}, and now {}.",
        count(rating.history.len() - 1, "game"),
        rating.points()
    )
}
