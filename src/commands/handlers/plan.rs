//! Making a secret plan: by typing, by buttons, or from a line in the sandbox.

use crate::app::{App, Snapshot};
use crate::commands::argument::{COLORS, Posts};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::Refusal;
use crate::play::table::{Act, Entry, Running, When};
use crate::rules::{Move, Post, Seat};
use crate::typed::{self, Wish};
use crate::view::control::{Line, Planning};
use crate::view::plan::Planner;
use crate::view::{Naming, Problem};

options! {
    struct Plan {
        posts: Posts = option_posts,
        fallback: Option<bool> = option_fallback,
        plan: Option<u64>,
    }
    struct Add { post: Option<Post>, kind: Planning, after: Option<Post>, menu: Option<u64> }
    struct Shorten { plan: u64 }
    struct Keep { line: Line }
}

fn planner<'a>(request: &Request, seen: &'a Snapshot) -> Result<Planner<'a>, Refusal> {
    let (language, running) = (request.language, seen.table.running()?);
    let names = Naming::new(language, &seen.names).seats(&running.seats);
    Ok(Planner {
        language,
        table: seen.table.id,
        running,
        seat: running.playing_seat(request.call.who.id)?,
        names,
    })
}

/// Changes the entries and the fallback of the caller's plan, if it is still the one that was `shown`.
fn change(
    app: &App,
    request: &Request,
    shown: Option<u64>,
    edit: impl Fn(&Running, Seat, &mut Vec<Entry>, &mut bool) -> Result<(), Problem>,
) -> Answer {
    let changed = app.act(&request.call, |table, _| {
        let running = table.running()?;
        let seat = running.playing_seat(request.call.who.id)?;
        let plan = running.seats.chair(seat).plan.as_ref();
        if shown.is_some_and(|shown| plan.is_none_or(|plan| plan.id.0 != shown)) {
            return Err(Problem::from(Refusal::Stale));
        }
        let (mut entries, mut fallback) = plan
            .map(|plan| (plan.entries.clone(), plan.fallback))
            .unwrap_or_default();
        edit(running, seat, &mut entries, &mut fallback)?;
        Ok(Act::Plan { entries, fallback })
    })?;
    // On one's own turn it may have moved at once.
    if changed.notice.is_some() || !changed.table.is_open() {
        return Ok(Reply::telling(request, changed));
    }
    let seen = app.table(
        &request
            .call
            .anchored(crate::app::Anchor::Table(changed.table.id)),
    )?;
    Ok(Reply::step(planner(request, &seen)?.show()))
}

pub fn plan(app: &App, request: &Request, options: Plan) -> Answer {
    let seen = app.table(&request.call)?;
    let planner = planner(request, &seen)?;
    let new = match &options.posts {
        Posts::Show if options.fallback.is_none() => return Ok(Reply::step(planner.show())),
        Posts::Show => None,
        Posts::Clear => Some(Vec::new()),
        Posts::These(wishes) => Some(
            wishes
                .iter()
                .map(|wish| entry(&planner, &seen, wish))
                .collect::<Result<_, _>>()?,
        ),
    };
    change(app, request, options.plan, |_, _, entries, fallback| {
        if let Some(new) = &new {
            entries.clone_from(new);
        }
        *fallback = options.fallback == Some(true);
        Ok(())
    })
}

fn entry(planner: &Planner, seen: &Snapshot, wish: &Wish) -> Result<Entry, Problem> {
    let Some((who, post)) = &wish.condition else {
        return Ok(Entry::always(wish.play));
    };
    let (seats, colors) = (&planner.running.seats, planner.language.colors());
    let is_meant = |&seat: &Seat| {
        let members = seats
            .chair(seat)
            .people
            .iter()
            .filter_map(|user| seen.names.get(user));
        let mut names = members
            .chain([&planner.names[seat.index()], &colors[seat.index()]])
            .map(|name| typed::normalize(name));
        seat != planner.seat
            && (COLORS[seat.index()] == who
                || names.any(|name| name == *who || name.split(' ').next() == Some(who)))
    };
    let by = match seats.all().filter(is_meant).collect::<Vec<_>>()[..] {
        _ if who.is_empty() => None,
        [rival] => Some(rival),
        _ => return Err(Problem::NoSuchRival(who.clone())),
    };
    Ok(Entry {
        when: When::Taken { by, post: *post },
        play: wish.play,
    })
}

pub fn add(
    app: &App,
    request: &Request,
    Add {
        post, kind, after, ..
    }: Add,
) -> Answer {
    let choose = |kind: Planning, after: Option<Post>| {
        Ok(Reply::step(
            planner(request, &app.table(&request.call)?)?.choose(kind, after),
        ))
    };
    let play = match (kind, post) {
        (_, None) => return choose(kind, after),
        (Planning::If, Some(taken)) => return choose(Planning::Place, Some(taken)),
        (Planning::Place, Some(post)) => Move::Place(post),
        (Planning::Boat, Some(post)) => Move::Boat(post),
        (Planning::Match, Some(post)) => Move::Match(post),
    };
    let entry = Entry {
        when: after.map_or(When::Always, |post| When::Taken { by: None, post }),
        play,
    };
    change(app, request, None, |_, _, entries, _| {
        if !entries.contains(&entry) {
            entries.push(entry.clone());
        }
        Ok(())
    })
}

pub fn shorten(app: &App, request: &Request, Shorten { plan }: Shorten) -> Answer {
    change(app, request, Some(plan), |_, _, entries, _| {
        entries.pop();
        Ok(())
    })
}

/// Lines for the same position are kept beside each other, so that a plan can answer several moves.
pub fn keep(app: &App, request: &Request, Keep { line }: Keep) -> Answer {
    change(app, request, None, |running, seat, entries, fallback| {
        let new = Entry::of_line(
            &running.game,
            &super::thinking::play_out(&running.game, line.moves())?,
            seat,
        );
        entries.retain(|old| new.iter().all(|entry| entry.when != old.when));
        entries.splice(0..0, new);
        *fallback = false;
        Ok(())
    })
}
