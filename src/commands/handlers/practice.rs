//! Private games against the computer, and hints.

use super::info::board_of;
use crate::app::{Anchor, App, Lane};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::{Request, Source};
use crate::computer::{self, Level};
use crate::play::{Practice, Refusal};
use crate::rules::Move;
use crate::view::control::Press;
use crate::view::practice::Remark;
use crate::view::{self, Message};

options! {
    struct New { level: Option<Level> }
    struct Play {
        r#move: Option<Move>, id: u64, revision: u64, menu: Option<u64>, back: Option<bool>,
        hint: Option<bool>,
    }
    struct Retry { turn: u64, better: Move }
}

fn show(request: &Request, practice: &Practice, remark: Remark) -> Message {
    view::practice::practice(request.language, practice, &request.call.who.name, remark)
}

fn begin(app: &App, request: &Request, practice: Practice) -> Result<Message, view::Problem> {
    let message = show(request, &practice, Remark::None);
    app.study(&request.call, |student| {
        student.keep(practice);
        Ok(())
    })?;
    Ok(message)
}

pub fn new(app: &App, request: &Request, New { level }: New) -> Answer {
    let Some(level) = level else {
        let student = app.student(&request.call)?;
        return Ok(Reply::step(view::practice::ask_level(
            request.language,
            student.open_game(),
        )));
    };
    let (id, seed) = (request.call.id, request.call.random);
    Ok(Reply::after(
        Lane::Learning,
        move || Practice::new(id, level, seed),
        |app, request, practice| Ok(Reply::step(begin(app, request, practice?)?)),
    ))
}

/// The review stays, as it has more moments.
pub fn retry(app: &App, request: &Request, Retry { turn, better }: Retry) -> Answer {
    let table = app.game(&request.call)?.table;
    let game = table
        .game()
        .filter(|_| !table.is_open())
        .ok_or(Refusal::StillRunning)?;
    app.check_advice(&request.call, game.map())?;
    Ok(Reply::private(begin(
        app,
        request,
        Practice::retry(request.call.id, game, turn as usize, better)?,
    )?))
}

pub fn play(app: &App, request: &Request, options: Play) -> Answer {
    let mut practice = app.student(&request.call)?.practice(options.id)?.clone();
    app.check_advice(&request.call, practice.game.map())?;
    let revision = practice.revision;
    match (options.r#move, options.back, options.hint) {
        // An old message catches up.
        _ if options.revision != revision => {
            Ok(Reply::step(show(request, &practice, Remark::None)))
        }
        (Some(wanted), ..) => {
            let lane = if practice.level == Level::Strong {
                Lane::StrongMoves
            } else {
                Lane::Learning
            };
            Ok(Reply::after(
                lane,
                move || (answer(&mut practice, wanted), practice),
                move |app, request, (remark, practice)| {
                    save(app, request, practice, revision, remark?)
                },
            ))
        }
        (_, Some(true), _) => {
            practice.take_back()?;
            save(app, request, practice, revision, Remark::None)
        }
        (.., Some(true)) => Ok(practice_hint(practice)),
        _ => Ok(Reply::step(show(request, &practice, Remark::None))),
    }
}

/// At a review's moment, only a good move is played.
fn answer(practice: &mut Practice, wanted: Move) -> Result<Remark, Refusal> {
    let remark = match practice.question() {
        None => Remark::None,
        Some(retry)
            if computer::is_about_as_good(&practice.game, wanted, retry.better, retry.slip) =>
        {
            Remark::AsGood(wanted)
        }
        Some(_) => return Ok(Remark::NotAsGood(wanted)),
    };
    practice.play(wanted).map(|()| remark)
}

/// Unless another press has changed the game since it was at `revision`.
fn save(app: &App, request: &Request, practice: Practice, revision: u64, remark: Remark) -> Answer {
    let (practice, remark) = app.study(&request.call, |student| {
        let stored = student.practice(practice.id)?;
        if stored.revision != revision {
            return Ok((stored.clone(), Remark::None));
        }
        student.keep(practice.clone());
        Ok((practice, remark))
    })?;
    Ok(Reply::step(show(request, &practice, remark)))
}

fn practice_hint(practice: Practice) -> Reply {
    let think = move || {
        let hint = match practice.question() {
            Some(retry) => Some((
                retry.better,
                computer::reason(&practice.game, retry.better, Some(retry.slip)),
            )),
            None => computer::hint(&practice.game),
        };
        (
            hint.map_or(Remark::None, |(good, reason)| Remark::Hint(good, reason)),
            practice,
        )
    };
    Reply::after(Lane::Learning, think, |_, request, (remark, practice)| {
        Ok(Reply::step(show(request, &practice, remark)))
    })
}

/// For the caller's game in this channel, or else for their practice game.
pub fn hint(app: &App, request: &Request, (): ()) -> Answer {
    let (seen, who) = (app.table(&request.call), request.call.who.id);
    let is_playing = seen
        .as_ref()
        .is_ok_and(|seen| seen.table.is_open() && seen.table.seats().seat_of(who).is_ok());
    if !is_playing && request.source == Source::Typed {
        let student = app.student(&request.call)?;
        let practice = student.open_game().ok_or(Refusal::NoHint)?;
        app.check_advice(&request.call, practice.game.map())?;
        return Ok(practice_hint(practice.clone()));
    }
    let seen = seen?;
    let running = seen.table.running()?;
    if !running.allows_hints() {
        return Err(Refusal::NoHint.into());
    }
    running.on_turn(who)?;
    app.check_advice(&request.call, running.game.map())?;
    let (game, position) = (
        running.game.clone(),
        Anchor::Position(seen.table.id, running.revision),
    );
    Ok(Reply::after(
        Lane::Learning,
        move || computer::hint(&game),
        move |_, request, hint| {
            let hint = hint.ok_or(Refusal::Over)?;
            Ok(Reply::step(view::practice::hint(
                &board_of(request, &seen)?,
                hint,
                Press::Play(hint.0).on(position),
            )))
        },
    ))
}
