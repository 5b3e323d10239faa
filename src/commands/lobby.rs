use super::{Answer, Permission, Problem, Request, Value};
use crate::app::App;
use crate::formats::Embedded;
use crate::play::{Level, Settings, Table};
use crate::rules::Map;

pub fn new(app: &App, request: &Request) -> Answer {
    let (args, call) = (&request.args, &request.call);
    let send = if request.in_thread { Permission::SendInThreads } else { Permission::Send };
    request.needs(&[Permission::View, send, Permission::Attach])?;
    let map = match args.value("map") {
        Some(Value::File(bytes)) => Some(Embedded(Map::from_json(bytes).map_err(Problem::BadMap)?)),
        _ => None,
    };
    if let Some(other) = ["size", "seed"].into_iter().find(|name| map.is_some() && args.value(name).is_some()) {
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
    };
    let (guest, computer) = (args.person("opponent")?, args.get::<Level>("computer"));
    if guest.is_some() && computer.is_some() && settings.players == 2 {
        return Err(Problem::TooManyInvited);
    }
    let seat_others = |table: &mut Table| {
        guest.map_or(Ok(()), |guest| table.reserve(guest.clone()))?;
        computer.map_or(Ok(()), |level| table.add_computer(call.who.id, level))
    };
    Ok(app.open(call, &settings, seat_others)?.into())
}

pub fn add_computer(app: &App, Request { call, args, .. }: &Request) -> Answer {
    Ok(app.change(call, |table| table.add_computer(call.who.id, args.get("level").unwrap_or(Level::Normal)))?.into())
}

pub fn join(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app.change(call, |table| table.join(&call.who))?.into())
}

pub fn leave(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app.change(call, |table| table.leave(&call.who, call.now))?.into())
}

pub fn start(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app.change(call, |table| table.start(call.who.id))?.into())
}

pub fn cancel(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app.change(call, |table| table.cancel(&call.who, call.manager, call.now))?.into())
}

impl Request {
    pub(super) fn needs(&self, permissions: &[Permission]) -> Result<(), Problem> {
        let missing: Vec<Permission> =
            permissions.iter().copied().filter(|needed| self.withheld.contains(needed)).collect();
        if missing.is_empty() { Ok(()) } else { Err(Problem::Withheld(missing)) }
    }
}
