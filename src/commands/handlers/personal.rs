//! Commands about oneself, across games.

use crate::app::App;
use crate::commands::argument::{Absence, QuietHours};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::Zone;
use crate::typed;
use crate::view::control::Choice;
use crate::view::{self, question, say};

options! {
    struct Settings {
        timezone: Option<Zone> = option_timezone,
        quiet: Option<QuietHours> = option_quiet,
        dm: Option<bool> = option_dm,
        confirm: Option<bool> = option_confirm,
        forced: Option<bool> = option_forced,
    }
    struct Away { r#for: Option<Absence> = option_absence }
}

pub fn games(app: &App, request: &Request, (): ()) -> Answer {
    let (games, damaged) = app.games(&request.call)?;
    Ok(Reply::private(view::personal::games(
        request.language,
        games,
        damaged,
        request.call.who.id,
    )))
}

pub fn settings(app: &App, request: &Request, options: Settings) -> Answer {
    let profile = app.configure(&request.call, |profile| {
        if let Some(zone) = options.timezone {
            profile.zone = zone;
        }
        profile.quiet = options.quiet.map_or(profile.quiet, |quiet| quiet.0);
        profile.direct = options.dm.unwrap_or(profile.direct);
        profile.confirms = options.confirm.unwrap_or(profile.confirms);
        profile.plays_forced = options.forced.unwrap_or(profile.plays_forced);
    })?;
    Ok(Reply::private(view::personal::settings(
        request.language,
        &profile,
        request.call.now,
    )))
}

pub fn zones(_: &App, _: &Request, typed: &str) -> Vec<Choice> {
    let choice = |zone: Zone| Choice {
        label: zone.to_string(),
        value: zone.to_string(),
    };
    typed::zones(typed).into_iter().map(choice).collect()
}

pub fn away(app: &App, request: &Request, options: Away) -> Answer {
    let Some(Absence(length)) = options.r#for else {
        return Ok(Reply::private(say!(request.language, away_how)));
    };
    let until = app.go_away(&request.call, length.unwrap_or_default())?;
    Ok(Reply::private(view::personal::away(
        request.language,
        until,
        request.call.now,
    )))
}

pub fn forget(app: &App, request: &Request, (): ()) -> Answer {
    request.confirm(question::forget(request.language))?;
    Ok(Reply::private(match app.forget(&request.call)? {
        0 => say!(request.language, forget_done),
        missed => say!(request.language, forget_partly, missed),
    }))
}
