//! Commands about oneself, across games.

use crate::app::App;
use crate::commands::argument::{Absence, LanguageWish, Page, QuietHours};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::{Fingerprint, UserId, Zone};
use crate::typed;
use crate::view::control::Choice;
use crate::view::{self, Language, question, say};

options! {
    struct Settings {
        timezone: Option<Zone> = option_timezone,
        quiet: Option<QuietHours> = option_quiet,
        dm: Option<bool> = option_dm,
        confirm: Option<bool> = option_confirm,
        forced: Option<bool> = option_forced,
        language: Option<LanguageWish> = option_language,
    }
    struct Block { member: Option<UserId> = option_block, lift: Option<u64>, page: Option<Page> }
    struct Games { page: Option<Page> }
    struct Away { r#for: Option<Absence> = option_absence }
}

pub fn games(app: &App, request: &Request, Games { page }: Games) -> Answer {
    let (agenda, page) = (
        app.agenda(&request.call)?,
        page.map_or(1, |page| page.0 as usize),
    );
    Ok(Reply::step(view::games::agenda(
        request.language,
        agenda,
        request.call.who.id,
        page,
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
        if let Some(LanguageWish(wish)) = options.language {
            profile.language = wish.map(Language::locale);
        }
    })?;
    Ok(Reply::private(view::personal::settings(
        Language::of(profile.reads()),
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

pub fn block(app: &App, request: &Request, Block { member, lift, page }: Block) -> Answer {
    let (call, page) = (&request.call, page.map_or(1, |page| page.0 as usize));
    let seen = match (member, lift) {
        (Some(member), _) => app.block(call, member)?,
        (None, Some(other)) => app.unblock(call, Fingerprint(other))?,
        (None, None) => app.blocklist(call)?,
    };
    Ok(Reply::step(view::blocks::list(
        request.language,
        &seen,
        page,
    )))
}

pub fn forget(app: &App, request: &Request, (): ()) -> Answer {
    request.confirm(question::forget(request.language))?;
    Ok(Reply::private(match app.forget(&request.call)? {
        0 => say!(request.language, forget_done),
        missed => say!(request.language, forget_partly, missed),
    }))
}
