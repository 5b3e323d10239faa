use super::{Answer, Problem, Reply, Request, Value, wording};
use crate::app::{App, Error};
use crate::formats::Embedded;
use crate::play::{Level, Refusal, Settings, Table};
use crate::rules::Map;

pub fn new(app: &App, request: &Request) -> Answer {
    let (args, call) = (&request.args, &request.call);
    let thread = args.flag("thread") == Some(true);
    request.check_place(thread)?;
    let map = match args.value("map") {
        Some(Value::File(bytes)) => Some(Embedded(Map::from_json(bytes).map_err(Problem::BadMap)?)),
        _ => None,
    };
    if let Some(other) = ["size", "seed"]
        .into_iter()
        .find(|name| map.is_some() && args.value(name).is_some())
    {
        return Err(Problem::Conflict("map", other));
    }
    let settings = Settings {
        players: args.get("players").unwrap_or(2),
        size: args.get("size"),
        seed: args.get("seed"),
        map,
        cards: args.flag("cards").unwrap_or(true),
        markers: args.get("markers"),
        order: args.get("order").unwrap_or_default(),
        pace: request.pace()?,
        timeout: args.get("timeout").unwrap_or_default(),
        rated: args.flag("rated"),
    };
    let (guest, computer) = (args.person("opponent")?, args.get::<Level>("computer"));
    if guest.is_some() && computer.is_some() && settings.players == 2 {
        return Err(Problem::TooManyInvited);
    }
    let prepare = |table: &mut Table| {
        table.wants_thread = thread;
        guest.map_or(Ok(()), |guest| table.reserve(guest.clone()))?;
        computer.map_or(Ok(()), |level| table.add_computer(call.who.id, level))
    };
    let opened = app.open(call, &settings, prepare)?;
    Ok(if thread {
        Reply::private(wording::personal::OPENING_THREAD)
    } else {
        opened.into()
    })
}

pub fn add_computer(app: &App, Request { call, args, .. }: &Request) -> Answer {
    Ok(app
        .change(call, |table| {
            table.add_computer(call.who.id, args.get("level").unwrap_or(Level::Normal))
        })?
        .into())
}

pub fn join(app: &App, Request { call, .. }: &Request) -> Answer {
    match app.change(call, |table| table.join(&call.who, call.now)) {
        Err(Error::Refused(Refusal::NoGame | Refusal::Over)) if call.anchor.table.is_none() => {
            Ok(app.rescue(call)?.into())
        }
        changed => Ok(changed?.into()),
    }
}

pub fn leave(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app
        .change(call, |table| table.leave(&call.who, call.now))?
        .into())
}

pub fn start(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app.change(call, |table| table.start(call.who.id))?.into())
}

pub fn rematch(app: &App, request @ Request { call, args, .. }: &Request) -> Answer {
    request.check_place(false)?;
    Ok(app
        .rematch(
            call,
            args.get::<String>("island").map(|island| island == "same"),
        )?
        .into())
}

pub fn cancel(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app
        .change(call, |table| {
            table.cancel(&call.who, call.manager, call.now)
        })?
        .into())
}
