use super::{Answer, Permission, Problem, Request, Value};
use crate::app::App;
use crate::formats::Embedded;
use crate::play::Settings;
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
    Ok(app.open(call, &settings, args.person("opponent")?)?.into())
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
