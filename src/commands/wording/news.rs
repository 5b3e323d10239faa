//! What has happened at a table.

use super::standing::{name, people, standing};
use super::{MESSAGE_LIMIT, address, bold, clip, count, length, turn, when};
use crate::play::{By, Motion, News, Person, Stage, Table, Waiting};
use crate::rules::{Move, Seat};

/// The news, and then how things stand. The oldest news gives way if it is too much.
pub fn message(table: &Table, pings: &[Person], calls_mover: bool) -> String {
    let stands = table.has_new_turn() || calls_mover || table.stage == Stage::Lobby;
    let tail = if stands {
        standing(table, pings)
    } else {
        String::new()
    };
    let mut lines: Vec<String> = table
        .outbox
        .news()
        .filter_map(|news| line(table, news, pings))
        .collect();
    lines.dedup();
    let mut room = MESSAGE_LIMIT.saturating_sub(length(&tail) + 40);
    let fitting = lines.iter().rev().take_while(|line| {
        room.checked_sub(length(line) + 1)
            .inspect(|&left| room = left)
            .is_some()
    });
    let dropped = lines.len() - fitting.count();
    if dropped > 0 {
        lines.splice(
            ..dropped,
            [format!("-# {} not shown", count(dropped, "earlier event"))],
        );
    }
    lines.push(tail);
    match lines.join("\n").trim() {
        // All the news has been overtaken.
        "" => standing(table, pings),
        text => clip(text, MESSAGE_LIMIT),
    }
}

fn line(table: &Table, news: &News, pings: &[Person]) -> Option<String> {
    // A lobby's chairs come and go.
    let seat = |index: &usize| (*index < table.chairs.len()).then(|| Seat::at(*index));
    let waiting = |state: Waiting| table.turn().filter(|_| table.clock.state == state);
    Some(match news {
        News::Opened => format!(
            "{} opened a game of Chartagon.",
            bold(&table.people().next().filter(|_| table.game().is_none())?.name)
        ),
        News::InThread => format!(
            "This thread is for {}.",
            people(table, &(0..table.chairs.len()).map(Seat::at).collect::<Vec<_>>(), pings)
        ),
        News::NoThread => "I could not open a thread, so this game is played here.".to_owned(),
        News::Joined(who) if table.rematch_of.is_some() => format!("{} accepted.", bold(&who.name)),
        News::Joined(who) => format!("{} joined.", bold(&who.name)),
        News::ComputerJoined(level) => format!("The computer ({level}) takes a seat."),
        News::Left(who) => format!("{} left.", bold(&who.name)),
        News::Declined(who) => format!("{} declined.", bold(&who.name)),
        News::Started => {
            let seed = if table.settings.map.is_some() { String::new() } else { format!(" (seed {})", table.seed) };
            format!("The game begins on {}{seed}.", bold(table.game()?.map().name()))
        }
        News::Moved(index, by) => moved(table, *index, *by)?,
        News::FilledIn => "No choice could change the scores any more, so I filled in the rest.".to_owned(),
        News::Finishing => "Everyone agrees: the computer plays the game out.".to_owned(),
        News::Undone { seat: own, played, later } => {
            let later = if *later > 0 { format!(", and {} after it", count(*later, "move")) } else { String::new() };
            format!("{} took back their move ({played}){later}.", name(table, seat(own)?))
        }
        News::Proposed(motion, who) if table.is_pending(*motion) => {
            let is_maker = table.seat_of(who.id).is_ok_and(|own| table.open_motions().contains(&(*motion, own)));
            let verb = if is_maker { "would like" } else { "agrees" };
            format!("{} {verb} to {}", bold(&who.name), wish(table, *motion, pings))
        }
        News::Opposed(_, who) => format!("{} would rather play on.", bold(&who.name)),
        News::Reminder => "⏰ Time is running out.".to_owned(),
        News::Nudge { user, .. } if table.on_turn(*user).is_err() => {
            format!("{}, this game has news for you.", address(table.attendee(*user)?, pings))
        }
        News::Overdue => {
            let late = waiting(Waiting::Others)?;
            let others: Vec<Seat> = table
                .game()?
                .position()
                .remaining()
                .filter(|&other| other != late && table.chair(other).computer.is_none())
                .collect();
            let choice = if others.is_empty() {
                "The game waits".to_owned()
            } else {
                format!("{}, you can let the computer play this turn, or give more time", people(table, &others, pings))
            };
            format!("{} ran out of time. {choice}.", people(table, &[late], pings))
        }
        News::MoreTime(who) => format!("{} gave more time.", bold(&who.name)),
        News::KeptSeat(own) => format!(
            "{} missed three turns, so the computer keeps the seat. **I'm back** reclaims it.",
            people(table, &[seat(own)?], pings)
        ),
        News::Dormant => format!(
            "Nobody seems to be here, so the game sleeps. A move by {} wakes it, and so does **I'm back**.",
            name(table, waiting(Waiting::Anyone)?)
        ),
        News::Away(who, Some(until)) => {
            format!("{} is away, and back {}. Their clock waits.", bold(&who.name), when(*until))
        }
        News::Away(who, None) | News::Back(who) => format!("{} is back.", bold(&who.name)),
        News::Offered(own, offer) => {
            let verb = if offer.replaces { "take over from" } else { "team up with" };
            format!("{}, will you {verb} {}?", address(&offer.guest, pings), name(table, seat(own)?))
        }
        News::Teamed(own, who) => {
            format!("{} now plays with {}.", bold(&who.name), bold(&table.chair(seat(own)?).people.first()?.name))
        }
        News::HandedOver { seat: own, from } => {
            format!(
                "{} takes over from {}.",
                name(table, seat(own)?),
                from.first().map_or("the computer".to_owned(), |first| bold(&first.name))
            )
        }
        News::Unparked => "The game goes on here. Its clock stood still while I could not post.".to_owned(),
        News::Rematch(who) => format!("{} asks for a rematch.", bold(&who.name)),
        News::Adjourned => {
            "The league's organiser has ended this game. `/league standings` shows what it counts for.".to_owned()
        }
        News::Expired => "This lobby waited three days, so I closed it. `/game new` opens another.".to_owned(),
        News::Cancelled => "The game is cancelled. `/game new` opens another.".to_owned(),
        News::Proposed(..) | News::Nudge { .. } | News::Reopened => return None,
    })
}

fn moved(table: &Table, index: usize, by: By) -> Option<String> {
    let played = table.game()?.turns().get(index)?;
    let story = turn::story(played, |seat| name(table, seat));
    Some(match by {
        By::Plan => format!("As planned, {story}"),
        By::Clock if matches!(played.played, Move::Resign(_)) => format!("Out of time, {story}"),
        By::Clock => format!("The computer stood in: {story}"),
        // Only what is worth a look, so that a whole ending fits one message.
        By::Finisher if played.played.card().is_none() && played.scattered.is_empty() => {
            return None;
        }
        By::Player | By::Finisher | By::Filler => story,
    })
}

/// How things stand, with the motions that wait for an answer.
pub fn status(table: &Table, motions: &[(Motion, Seat)]) -> String {
    let open = |&(motion, seat): &(Motion, Seat)| {
        format!(
            "{} would like to {}\n",
            name(table, seat),
            wish(table, motion, &[])
        )
    };
    motions
        .iter()
        .map(open)
        .chain([standing(table, &[])])
        .collect()
}

fn wish(table: &Table, motion: Motion, pings: &[Person]) -> String {
    let wish = match motion {
        Motion::Cancel => "cancel the game".to_owned(),
        Motion::Finish => "let the computer finish the game".to_owned(),
        Motion::Undo(index) => {
            format!(
                "take back the last {}",
                count(
                    table.game().map_or(0, |game| game.turns().len() - index),
                    "move"
                )
            )
        }
    };
    format!(
        "{wish}. That needs a yes from {}.",
        people(table, &table.undecided(motion), pings)
    )
}
