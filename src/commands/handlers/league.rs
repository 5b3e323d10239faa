use super::maps;
use crate::app::{Anchor, App, Call, LeagueSnapshot};
use crate::commands::argument::{Integer, MapName, Pace, Page};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::island::Size;
use crate::play::league::{LeagueAction, Stage, Verdict};
use crate::play::{Order, Settings, UserId};
use crate::rules::Ties;
use crate::view::league::Season;
use crate::view::{Problem, say};

options! {
    struct New {
        name: Option<String> = option_league_name,
        players: Option<Integer<2, 4>> = option_league_players,
        pace: Option<Pace> = option_pace,
        size: Option<Size> = option_size,
        rated: Option<bool> = option_league_rated,
        swap: Option<bool> = option_league_swap,
        ties: Option<Ties> = option_ties,
        saved_map: Option<MapName> = option_saved_map,
    }
    struct Standings { page: Option<Page> }
    struct Remove { member: UserId = option_league_remove }
    struct Settle {
        member: UserId = option_league_stuck,
        result: Option<Verdict> = option_league_result,
    }
}

pub fn new(app: &App, request: &Request, options: New) -> Answer {
    let (threads, defaults) = (request.league_threads()?, Settings::default());
    let pace = options
        .pace
        .map_or(request.server.pace.or(defaults.pace), |pace| pace.0)
        .ok_or(Problem::LeagueNeedsPace)?;
    let settings = Settings {
        players: options
            .players
            .map_or(defaults.players, |players| players.0 as usize),
        size: options.size,
        map: maps::named(app, request, options.saved_map)?,
        order: Order::Joined,
        pace: Some(pace),
        rated: options.rated.or(request.server.usual_game().rated),
        swap: options.swap,
        ties: options.ties,
        ..defaults
    };
    if settings.map.is_some() && settings.size.is_some() {
        return Err(Problem::Conflict("saved-map", "size"));
    }
    app.new_league(
        &request.call,
        &options.name.unwrap_or_default(),
        settings,
        threads,
    )?;
    Ok(Reply::private(say!(request.language, league_opening)))
}

pub fn join(app: &App, request: &Request, (): ()) -> Answer {
    let league = app.change_league(&request.call, LeagueAction::Join(request.call.who.id))?;
    Ok(Reply::private(say!(
        request.language,
        league_signed_up,
        league.entrants.len()
    )))
}

pub fn start(app: &App, request: &Request, (): ()) -> Answer {
    app.change_league(&request.call, LeagueAction::Start(request.call.actor()))?;
    Ok(Reply::done(request.language))
}

pub fn repeat(app: &App, request: &Request, (): ()) -> Answer {
    request.league_threads()?;
    app.spend_on_sharing(&request.call)?;
    app.repeat_league(&request.call)?;
    Ok(Reply::done(request.language))
}

pub fn standings(app: &App, request: &Request, Standings { page }: Standings) -> Answer {
    let page = page.map_or(1, |page| page.0 as usize);
    Ok(Reply::step(
        Season::new(request.language, &app.league(&request.call)?).standings(page),
    ))
}

pub fn leave(app: &App, request: &Request, (): ()) -> Answer {
    withdraw(app, request, request.call.who.id)?;
    Ok(Reply::private(say!(request.language, league_you_left)))
}

pub fn remove(app: &App, request: &Request, Remove { member }: Remove) -> Answer {
    withdraw(app, request, member)?;
    Ok(Reply::done(request.language))
}

fn withdraw(app: &App, request: &Request, who: UserId) -> Result<(), Problem> {
    let (seen, call) = open_league(app, request)?;
    let action = LeagueAction::Withdraw(call.actor(), who);
    if seen.league.stage == Stage::Running {
        seen.league.clone().apply(action.clone(), call.now)?;
        let stakes = app.league_stakes(&call, &seen.league, who)?;
        request.confirm(Season::new(request.language, &seen).ask_to_withdraw(
            call.who.id,
            who,
            stakes,
        ))?;
    }
    app.change_league(&call, action)?;
    Ok(())
}

pub fn settle(app: &App, request: &Request, options: Settle) -> Answer {
    let (seen, call) = open_league(app, request)?;
    let (player, verdict) = (options.member, options.result.unwrap_or_default());
    seen.league.check_authority_over(call.actor(), player)?;
    let (game, _) = seen.league.fixture_of(player)?;
    request.confirm(Season::new(request.language, &seen).ask_to_settle(game, player, verdict))?;
    app.settle_league_game(&call, game.table, player, verdict)?;
    Ok(Reply::done(request.language))
}

pub fn cancel(app: &App, request: &Request, (): ()) -> Answer {
    let (seen, call) = open_league(app, request)?;
    seen.league.check_authority(call.actor())?;
    request.confirm(Season::new(request.language, &seen).ask_to_cancel(call.who.id))?;
    app.change_league(&call, LeagueAction::Cancel(call.actor()))?;
    Ok(Reply::done(request.language))
}

/// The league, and a call that can reach no other.
fn open_league(app: &App, request: &Request) -> Result<(LeagueSnapshot, Call), Problem> {
    let seen = app.open_league(&request.call)?;
    let call = request.call.anchored(Anchor::League(seen.league.id));
    Ok((seen, call))
}
