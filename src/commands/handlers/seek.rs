//! Finding a game.

use super::info::shared_if;
use super::learn::welcoming;
use crate::app::{App, Sought};
use crate::commands::argument::{Integer, Pace};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::SeekId;
use crate::play::seek::{PaceWish, Seek};
use crate::view::{self, Problem, say};

options! {
    struct Play { players: Option<Integer<2, 4>> = option_seek_players, pace: Option<Pace> = option_seek_pace }
    struct Stop { id: u64 }
}

pub fn play(app: &App, request: &Request, Play { players, pace }: Play) -> Answer {
    let (call, language) = (&request.call, request.language);
    call.server()?;
    let thread = request.venue(Some(true)).or_else(|_| request.venue(None))?;
    if call.private {
        return Err(Problem::SeekInPrivate);
    }
    let seek = Seek {
        user: call.who.id,
        players: players.map(|players| players.0 as usize),
        pace: pace.map_or(PaceWish::Any, |pace| PaceWish::exactly(pace.0)),
        since: call.now,
    };
    let waiting = match app.seek(call, seek, thread)? {
        Sought::Seated(table) => {
            return Ok(welcoming(
                app,
                request,
                Reply::step(view::seek::seated(language, &table).into()),
            ));
        }
        Sought::Waiting(waiting) => waiting,
    };
    let own = view::seek::waiting(language, &waiting);
    let appeal = request
        .server
        .role
        .filter(|_| waiting.is_new)
        .map(|role| view::seek::call_for_players(request.public_language(), role, &seek));
    // Whoever has pinged a lot lately waits without it.
    Ok(
        match appeal
            .and_then(|appeal| shared_if(Some(true), app, request, Reply::private(appeal)).ok())
        {
            Some(appeal) => Reply {
                aside: Some(own),
                ..appeal
            },
            None => Reply::step(own),
        },
    )
}

pub fn stop(app: &App, request: &Request, Stop { id }: Stop) -> Answer {
    app.stop_waiting(&request.call, SeekId(id))?;
    Ok(Reply::step(say!(request.language, seek_stopped).into()))
}
