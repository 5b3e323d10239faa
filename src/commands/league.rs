use super::wording::{label, league as wording};
use super::{Answer, Attachment, Audience, Control, Problem, Reply, Request, Tone};
use crate::app::App;
use crate::play::{League, LeagueNews, Order, Person, Settings, Stage};
use crate::render::Sheet;

pub fn new(app: &App, request @ Request { call, args, .. }: &Request) -> Answer {
    request.check_place(true)?;
    let settings = Settings {
        players: args.get("players").unwrap_or(2),
        size: args.get("size"),
        order: Order::Joined,
        pace: Some(request.pace()?.ok_or(Problem::LeagueNeedsPace)?),
        rated: Some(args.flag("rated").unwrap_or(true)),
        ..Settings::default()
    };
    app.open_league(
        call,
        args.text("name")
            .filter(|name| !name.trim().is_empty())
            .unwrap_or(wording::UNNAMED),
        settings,
    )?;
    Ok(Reply::private(wording::OPENED))
}

pub fn join(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(Reply::private(wording::signed_up(
        &app.change_league(call, |league| league.join(&call.who, call.now))?,
    )))
}

pub fn leave(app: &App, request @ Request { call, .. }: &Request) -> Answer {
    if app.league(call)?.stage == Stage::Running && !request.confirmed {
        return Ok(request.ask_first(wording::SURE_TO_LEAVE));
    }
    app.leave_league(call, call.who.id)?;
    Ok(Reply::private(wording::LEFT))
}

pub fn start(app: &App, Request { call, .. }: &Request) -> Answer {
    app.change_league(call, |league| {
        league
            .check_authority(call.who.id, call.manager)
            .and_then(|()| league.start(call.now))
    })?;
    Ok(Reply::private(super::wording::DONE))
}

pub fn remove(app: &App, request: &Request) -> Answer {
    app.leave_league(&request.call, request.member()?.id)?;
    Ok(Reply::private(super::wording::DONE))
}

pub fn settle(app: &App, request: &Request) -> Answer {
    app.settle_league_game(
        &request.call,
        request.member()?.id,
        request.args.get("result").unwrap_or_default(),
    )?;
    Ok(Reply::private(super::wording::DONE))
}

pub fn cancel(app: &App, request @ Request { call, .. }: &Request) -> Answer {
    app.league(call)?
        .check_authority(call.who.id, call.manager)?;
    if !request.confirmed {
        return Ok(request.ask_first(wording::SURE_TO_CANCEL));
    }
    app.cancel_league(call)?;
    Ok(Reply::private(super::wording::DONE))
}

pub fn standings(app: &App, request: &Request) -> Answer {
    let league = app.league(&request.call)?;
    Ok(illustrated(
        &league,
        wording::state(&league, &[]),
        !league.entrants.is_empty(),
    ))
}

/// A league's public message. Only the champion is pinged: the players are, in their own threads.
pub fn bulletin(league: &League) -> Reply {
    let ended = league.stage == Stage::Finished
        && league.outbox.news().any(|news| *news == LeagueNews::Ended);
    let champion = league
        .standings()
        .first()
        .filter(|_| ended)
        .map(|best| league.entrants[best.entrant].person.clone());
    let pings: Vec<Person> = champion.into_iter().filter(Person::is_somebody).collect();
    let has_results = ended
        || (league.rounds.len() > 1 && league.outbox.news().any(|news| *news == LeagueNews::Round));
    let reply = illustrated(league, wording::bulletin(league, &pings), has_results);
    Reply {
        audience: Audience::Public,
        pings,
        ..reply
    }
}

fn illustrated(league: &League, text: String, with_picture: bool) -> Reply {
    let button = |path: &'static str, label: &str| {
        Control::new(path).button(
            label,
            if path == "league join" {
                Tone::Main
            } else {
                Tone::Quiet
            },
        )
    };
    let buttons = match league.stage {
        Stage::Lobby => vec![
            button("league join", label::SIGN_UP),
            button("league leave", label::WITHDRAW),
            button("league start", label::START_SEASON),
        ],
        _ => vec![button("league standings", label::STANDINGS)],
    };
    let picture = with_picture.then(|| {
        let sheet = Sheet {
            title: league.name.clone(),
            heads: wording::HEADS.map(String::from),
            note: wording::TIE_BREAKS.to_owned(),
            untitled: "League".to_owned(),
            rows: wording::rows(league),
            crowned: league.stage == Stage::Finished,
        };
        Attachment::new(
            "standings.png",
            Some(wording::alt_text(&sheet.rows)),
            move || sheet.draw().to_png(),
        )
    });
    Reply {
        attachments: picture.into_iter().collect(),
        ..Reply::private(text)
    }
    .buttons(buttons)
}
