use super::learn::welcoming;
use super::maps;
use super::table::{act, rehearse};
use crate::app::App;
use crate::commands::argument::{COLORS, HeadStartWish, Integer, Island, MapName, Pace, Upload};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::{Request, Source};
use crate::computer::Level;
use crate::island::Size;
use crate::play::table::Act;
use crate::play::{HeadStart, MapId, Order, Receiver, Refusal, Settings, Timeout, UserId};
use crate::rules::{Map, Seat, Setup, Ties};
use crate::typed::{self, Handicap};
use crate::view::{Language, Problem, question, say};

/// Up to the largest integer that Discord passes on.
type Seed = Integer<0, { (1 << 53) - 1 }>;
type Markers = Integer<1, { Setup::MARKER_LIMIT as i64 }>;

options! {
    struct New {
        players: Option<Integer<2, 4>> = option_players,
        opponent: Option<UserId> = option_opponent,
        computer: Option<Level> = option_computer,
        pace: Option<Pace> = option_pace,
        timeout: Option<Timeout> = option_timeout,
        thread: Option<bool> = option_thread,
        rated: Option<bool> = option_rated,
        size: Option<Size> = option_size,
        seed: Option<Seed> = option_seed,
        cards: Option<bool> = option_cards,
        markers: Option<Markers> = option_markers,
        order: Option<Order> = option_order,
        map: Option<Upload> = option_map,
        saved_map: Option<MapName> = option_saved_map,
        map_id: Option<u64>,
        swap: Option<bool> = option_swap,
        ties: Option<Ties> = option_ties,
        head_start: Option<HeadStartWish> = option_head_start,
    }
    struct AddComputer { level: Option<Level> = option_level, computers: Option<u64> }
    struct AskLevel { computers: u64 }
    struct Rematch { island: Option<Island> = option_island }
}

pub fn new(app: &App, request: &Request, options: New) -> Answer {
    let (thread, defaults) = (request.venue(options.thread)?, request.server.usual_game());
    let map = match (
        options.map,
        maps::named(app, request, options.saved_map)?,
        options.map_id,
    ) {
        (Some(_), Some(_), _) => return Err(Problem::Conflict("map", "saved-map")),
        (Some(Upload(file)), ..) => Some(Map::from_json(&file).map_err(Problem::BadMap)?),
        (.., Some(id)) => Some(app.atlas(&request.call)?.with_id(MapId(id))?.map.clone()),
        (_, saved, _) => saved,
    };
    if map.is_some() && options.size.is_some() {
        return Err(Problem::Conflict("map", "size"));
    }
    if map.is_some() && options.seed.is_some() {
        return Err(Problem::Conflict("map", "seed"));
    }
    let mut settings = Settings {
        players: options
            .players
            .map_or(defaults.players, |players| players.0 as usize),
        size: options.size,
        seed: options.seed.map(|seed| seed.0),
        map,
        cards: options.cards.unwrap_or(defaults.cards),
        markers: options.markers.map(|markers| markers.0 as u16),
        order: options.order.unwrap_or(defaults.order),
        pace: options.pace.map_or(defaults.pace, |pace| pace.0),
        timeout: options.timeout.unwrap_or(defaults.timeout),
        rated: options.rated.or(defaults.rated),
        swap: options.swap,
        ties: options.ties,
        head_start: None,
    };

    if let Some(HeadStartWish(Some(wish))) = options.head_start {
        // Any word reads as a name, so another language's are tried only now.
        let words = match &wish {
            Handicap::Points(who, points) => format!("{who} {points}"),
            Handicap::Auto => String::new(),
        };
        let translated = |language: Language| {
            head_start(
                request,
                typed::head_start(&language.to_english(&words)?).ok()?,
            )
            .ok()
        };
        let given = head_start(request, wish).or_else(|problem| {
            request
                .languages()
                .into_iter()
                .find_map(translated)
                .ok_or(problem)
        });
        settings.head_start = Some(given?);
    }
    let mut acts: Vec<Act> = options
        .opponent
        .map(Act::Reserve)
        .into_iter()
        .chain(options.computer.map(Act::AddComputer))
        .collect();
    if acts.len() >= settings.players {
        return Err(Problem::TooManyInvited);
    }
    if request.call.place.server.is_none() {
        // Nobody else can come here.
        if options.opponent.is_some() || request.source != Source::Typed {
            return Err(Refusal::NotInServer.into());
        }
        acts =
            vec![Act::AddComputer(options.computer.unwrap_or(Level::Normal)); settings.players - 1];
    } else if request.server.role.is_some()
        && acts.len() + 1 < settings.players
        && !request.call.access.has_inquired()
    {
        app.spend_on_sharing(&request.call)?;
    }
    let opened = app.open(&request.call, &settings, thread, &acts)?;
    let reply = if thread.is_some() {
        Reply::private(say!(request.language, thread_opening))
    } else {
        Reply::telling(request, opened)
    };
    Ok(welcoming(app, request, reply))
}

fn head_start(request: &Request, wish: Handicap) -> Result<HeadStart, Problem> {
    let Handicap::Points(who, points) = wish else {
        return Ok(HeadStart::Auto);
    };

    let call = &request.call;
    let mention = || {
        who.strip_prefix("<@")?
            .trim_start_matches('!')
            .strip_suffix('>')?
            .parse()
            .ok()
    };
    let mut people = call.mentioned.iter().chain([&call.who]);
    let named = people.find(|person| typed::normalize(&person.name) == who.trim_start_matches('@'));
    let is_seat = |index: &usize| who == COLORS[*index] || who == format!("seat {}", index + 1);
    let to = match (who.as_str(), (0..Seat::LIMIT).find(is_seat)) {
        ("me" | "myself" | "i", _) => Receiver::Member(call.who.id),
        ("opponent" | "opponents" | "others" | "them", _) => Receiver::AllBut(call.who.id),
        ("computer", _) => Receiver::Computer,
        (_, Some(index)) => Receiver::Seat(Seat::at(index)),
        _ => {
            let member = mention().map(UserId).or(named.map(|person| person.id));
            Receiver::Member(member.ok_or(Problem::NoSuchReceiver(who))?)
        }
    };
    Ok(HeadStart::Given { to, points })
}

pub fn add_computer(app: &App, request: &Request, options: AddComputer) -> Answer {
    act(app, request, |table| {
        if options
            .computers
            .is_some_and(|shown| shown != table.seats().computers() as u64)
        {
            return Err(Refusal::Stale.into());
        }
        Ok(Act::AddComputer(options.level.unwrap_or(Level::Normal)))
    })
}

pub fn ask_level(app: &App, request: &Request, AskLevel { computers }: AskLevel) -> Answer {
    let table = app.table(&request.call)?.table;
    rehearse(&table, request, &Act::AddComputer(Level::Normal))?;
    Ok(Reply::private(question::level(
        request.language,
        table.id,
        computers as usize,
    )))
}

pub fn start(app: &App, request: &Request, (): ()) -> Answer {
    act(app, request, |_| Ok(Act::Start))
}

pub fn rematch(app: &App, request: &Request, options: Rematch) -> Answer {
    request.check_place(false)?;
    let same_island = options.island.map(|island| island == Island::Same);
    Ok(Reply::telling(
        request,
        app.rematch(&request.call, same_island)?,
    ))
}
