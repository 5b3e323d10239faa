//! Commands that keep a game moving, or end it early.

use super::table::act;
use crate::app::{Anchor, App};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::Refusal;
use crate::play::table::{Act, Motion};
use crate::view::{Naming, Problem, question, say};

options! {
    struct Vote { on: Motion, yes: bool }
    struct Overdue { wait: bool }
}

pub fn undo(app: &App, request: &Request, (): ()) -> Answer {
    act(app, request, |_| Ok(Act::Undo))
}

pub fn finish(app: &App, request: &Request, (): ()) -> Answer {
    act(app, request, |_| Ok(Act::Finish))
}

pub fn cancel(app: &App, request: &Request, (): ()) -> Answer {
    let (call, seen) = (&request.call, app.table(&request.call)?);
    // Whether it takes something from others without their consent.
    let is_manager = seen.table.seats().as_seen_here(call.actor()).manager;
    let by_authority = is_manager && seen.table.is_open();
    if by_authority {
        request.confirm(question::cancel(
            Naming::new(request.language, &seen.names),
            &seen.table,
        ))?;
    }
    let changed = app.act(&call.anchored(Anchor::Table(seen.table.id)), |table, _| {
        // It has started meanwhile.
        if table.game().is_some() != seen.table.game().is_some() {
            return Err(Problem::from(Refusal::Stale));
        }
        Ok(Act::Cancel)
    })?;
    Ok(Reply::telling(request, changed))
}

pub fn vote(app: &App, request: &Request, Vote { on, yes }: Vote) -> Answer {
    act(app, request, |_| {
        Ok(Act::Vote {
            motion: on,
            agrees: yes,
        })
    })
}

pub fn snooze(app: &App, request: &Request, (): ()) -> Answer {
    let changed = app.act(&request.call, |_, _| Ok::<_, Problem>(Act::Snooze))?;
    let reminder = changed
        .table
        .running()?
        .clock
        .reminder()
        .ok_or(Refusal::Stale)?;
    Ok(Reply::private(say!(request.language, snoozed, reminder)))
}

pub fn overdue(app: &App, request: &Request, Overdue { wait }: Overdue) -> Answer {
    act(app, request, |_| {
        Ok(if wait {
            Act::GiveTime
        } else {
            Act::LetComputerPlay
        })
    })
}
