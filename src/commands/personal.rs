//! Commands about oneself, across games.

use jiff::SignedDuration;

use super::wording::personal as wording;
use super::{Answer, Reply, Request, times};
use crate::app::App;
use crate::play::Profile;

pub fn games(app: &App, Request { call, .. }: &Request) -> Answer {
    let mut tables = app.games(call)?;
    tables.sort_by_key(|table| {
        (
            table.on_turn(call.who.id).is_err(),
            table.clock.deadline.is_none(),
            table.clock.deadline,
        )
    });
    Ok(Reply::private(wording::games(&tables, call.who.id)))
}

pub fn settings(app: &App, request: &Request) -> Answer {
    let (zone, quiet) = (
        request.switchable("timezone", times::zone)?,
        request.switchable("quiet", times::quiet_hours)?,
    );
    let profile = app.configure(&request.call, |profile| {
        profile.zone = zone.unwrap_or(profile.zone.take());
        profile.quiet = quiet.unwrap_or(profile.quiet);
        profile.direct = request.args.flag("dm").unwrap_or(profile.direct);
    })?;
    Ok(Reply::private(wording::settings(
        &profile,
        request.call.now,
    )))
}

pub fn away(app: &App, request: &Request) -> Answer {
    let allowed = SignedDuration::from_secs(10)..=Profile::LONGEST_ABSENCE;
    let Some(length) = request.switchable("for", |text| times::length(text, allowed.clone()))?
    else {
        return Ok(Reply::private(wording::HOW_TO_LEAVE));
    };
    let profile = app.go_away(&request.call, length.unwrap_or_default())?;
    Ok(Reply::private(wording::away(
        profile.away_until(request.call.now),
    )))
}

pub fn forget(app: &App, request: &Request) -> Answer {
    if !request.confirmed {
        return Ok(request.ask_first(wording::FORGET));
    }
    app.forget(&request.call)?;
    Ok(Reply::private(wording::FORGOTTEN))
}
