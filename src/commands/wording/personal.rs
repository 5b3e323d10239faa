//! What only one person reads.

use jiff::Timestamp;

use super::{bold, fit_lines, list, when};
use crate::play::{Barrier, Hold, Letter, Plan, Profile, Table, UserId, Waiting};

pub const HOW_TO_LEAVE: &str = "Say for how long, like `/away for:5 days`, and your clocks wait in all your games. \
`/away for:off` ends it early. You can be away 14 days at a time, and 60 in a year.";

pub const FORGET: &str = "Remove your name, settings and ratings, in every server? The computer takes your seat in running games, \
and past games will show a “Former player”. This cannot be undone.";

pub const FORGOTTEN: &str = "Done. Your name, settings and ratings are gone, and will leave the backups as those are replaced.";

pub const OPENING_THREAD: &str = "I am opening a thread for the game, and will mention you there.";

pub fn thread_name(table: &Table) -> String {
    super::clip(
        &format!("Chartagon: {}", super::plain(&list(table.names(), "and"))),
        100,
    )
}

fn title(table: &Table) -> String {
    format!(
        "<#{}> {}",
        table.place.channel,
        table
            .game()
            .map_or("lobby".to_owned(), |game| bold(game.map().name()))
    )
}

fn state(table: &Table, user: UserId) -> String {
    let due = table
        .clock
        .deadline
        .map(|deadline| format!(", due {}", when(deadline)))
        .unwrap_or_default();
    match (table.turn(), table.clock.state) {
        _ if let Some(barrier) = table.parked => parked(barrier),
        (None, _) => "waiting for players".to_owned(),
        (_, Waiting::Anyone) => "asleep".to_owned(),
        _ if table.on_turn(user).is_ok() => format!("**your turn**{due}"),
        (Some(seat), _) => format!(
            "{}'s turn{due}",
            super::escape(&super::clip(&table.name(seat), 20))
        ),
    }
}

fn parked(barrier: Barrier) -> String {
    let why = match barrier {
        Barrier::ChannelGone => {
            "its channel was deleted. Use `/game join` in another channel of that server to carry on there"
        }
        Barrier::ThreadLocked => {
            "its thread is locked. It goes on when that is unlocked, or with `/game join` in another channel"
        }
        Barrier::NoPermission => {
            "I may not post in its channel. It goes on when I may, or with `/game join` in another channel"
        }
        Barrier::ServerGone => {
            "I was removed from its server. It goes on if I am invited back within 30 days"
        }
    };
    format!("paused, with its clock stopped: {why}.")
}

pub fn games(tables: &[Table], user: UserId) -> String {
    if tables.is_empty() {
        return "You are in no game. `/game new` opens one.".to_owned();
    }
    fit_lines(
        tables
            .iter()
            .map(|table| format!("{}: {}", title(table), state(table, user)))
            .collect(),
    )
}

pub fn letter(table: &Table, letter: Letter) -> String {
    match letter {
        Letter::Ping(user) if table.on_turn(user).is_ok() => {
            format!("{}: {}.", title(table), state(table, user))
        }
        Letter::Parked(_) => format!(
            "{} is {}",
            title(table),
            table.parked.map_or("on again.".to_owned(), parked)
        ),
        Letter::Ping(_) => format!("{} has news for you.", title(table)),
    }
}

pub fn settings(profile: &Profile, now: Timestamp) -> String {
    let zone = profile.zone.as_deref().unwrap_or("UTC");
    let clock = now
        .in_tz(zone)
        .map(|local| format!(", where it is {}", local.strftime("%H:%M")))
        .unwrap_or_default();
    let quiet = profile.quiet.map_or("none".to_owned(), |[from, until]| {
        format!("{} to {}", from.strftime("%H:%M"), until.strftime("%H:%M"))
    });
    let pings = if profile.direct {
        "by direct message, or in the channel if those are closed"
    } else {
        "in the game's channel"
    };
    let away = profile
        .away_until(now)
        .map(|until| format!("\nAway, and back {}", when(until)))
        .unwrap_or_default();
    format!(
        "Time zone: `{zone}`{clock}\nQuiet hours: {quiet}\nPings: {pings}{away}\n-# Change these with the options `timezone`, `quiet` and `dm`."
    )
}

pub fn away(until: Option<Timestamp>) -> String {
    match until {
        Some(until) => {
            format!(
                "Your clocks start again {}, and your games are told. `/away for:off` ends it early.",
                when(until)
            )
        }
        None => "Welcome back. Your clocks are running.".to_owned(),
    }
}

pub fn snoozed(table: &Table) -> String {
    format!(
        "I will remind you again {}. The deadline stays.",
        table.reminder().map_or("later".to_owned(), when)
    )
}

pub fn hold(hold: Hold) -> &'static str {
    match hold {
        Hold::Touched => "Your plan is on hold: a charm or a scatter has touched you.",
        Hold::WouldScatter => "Your plan is on hold: it would scatter your own group.",
        Hold::Undone => "Your plan is on hold: a move was taken back.",
    }
}

pub fn plan(plan: Option<&Plan>) -> String {
    let Some(plan) = plan else {
        return "You have no plan. With `/plan 12, 7, 30`, I play the first of those that is in reach as soon as it is your turn. Nobody else sees it.".to_owned();
    };
    let moment = if plan.fallback {
        "If your time runs out"
    } else {
        "On each of your turns"
    };
    let effect = plan.held.map_or(
        format!("{moment}, I play the first of these that is in reach."),
        |why| format!("{} Moving by hand drops it.", hold(why)),
    );
    format!(
        "Your secret plan, best first: {}.\n{effect}",
        list(plan.posts(), "or")
    )
}
