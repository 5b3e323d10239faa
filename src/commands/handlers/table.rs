//! The ways in which handlers change a table.

use crate::app::{Anchor, App};
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::table::{Act, Action, Table};
use crate::play::{Circumstances, Refusal};
use crate::view::Problem;

/// Does what `choose` makes of the table, and tells the news.
pub fn act(
    app: &App,
    request: &Request,
    choose: impl Fn(&Table) -> Result<Act, Problem>,
) -> Answer {
    Ok(Reply::telling(
        request,
        app.act(&request.call, |table, _| choose(table))?,
    ))
}

/// For an act that was judged on `seen`, and counts only if that has not changed since.
pub fn act_on(app: &App, request: &Request, seen: &Table, act: &Act) -> Answer {
    let anchor = seen.running().map_or(Anchor::Table(seen.id), |running| {
        Anchor::Position(seen.id, running.revision)
    });
    let changed = app.act(&request.call.anchored(anchor), |_, _| {
        Ok::<_, Problem>(act.clone())
    })?;
    Ok(Reply::telling(request, changed))
}

/// The table as it would be after `act`, so that nobody is asked about what would be refused.
pub fn rehearse(table: &Table, request: &Request, act: &Act) -> Result<Table, Refusal> {
    let (mut copy, now) = (table.clone(), request.call.now);
    copy.apply(
        Action::By(request.call.actor(), act.clone()),
        &Circumstances {
            now,
            ..Circumstances::default()
        },
    )?;
    Ok(copy)
}
