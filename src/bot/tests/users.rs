//! What happens at random: members type and press, time passes, and the server changes.

use jiff::SignedDuration;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::promises::players;
use super::server::{Channel, MANAGER, MEMBERS, SERVER, Viewers, place};
use super::world::{Shown, World, direct, person};
use crate::app::Anchor;
use crate::bot::{self, Command, Input};
use crate::features::intent::Intent;
use crate::features::press::{Press, Pressable};
use crate::features::seek::intent::SeekIntent;
use crate::features::table::intent::TableIntent;
use crate::options::{ChannelUse, Kind, Param, Value};
use crate::play::{ChannelId, Place, RoleId, TableId, UserId};
use crate::rules::testing::row;
use crate::store::{Index, TableRecord};

/// Any command is tried, and these more often, as they lead somewhere. An option without a value gets one at random.
const OPENINGS: [&str; 19] = [
    "game new",
    "game new",
    "game new thread:true",
    "game new opponent",
    "game new opponent rated:false",
    "game new players:3",
    "game new players:4",
    "game new players timeout pace",
    "game new map computer:auto",
    "game new computer:auto",
    "game new map rated",
    "game join",
    "play",
    "play",
    "play players",
    "league new",
    "league new players",
    "block member",
    "settings dm:true",
];
const AT_A_TABLE: [&str; 10] = [
    "game join",
    "game join",
    "game join",
    "game resign",
    "game substitute seat",
    "game substitute seat",
    "game substitute seat member",
    "game substitute member",
    "game invite member",
    "block member",
];
const BY_THE_MANAGER: [&str; 6] = [
    "server settings forum",
    "server settings channel",
    "server settings channel remove-channel",
    "server settings reset",
    "server settings reset:channels",
    "server settings rated timeout",
];
/// A chosen seed's island takes a second to make, and the checks read English.
const LEFT_OUT: [&str; 3] = ["seed", "language", "puzzle-channel"];

pub struct Request {
    pub user: UserId,
    pub place: Place,
    /// The command with its options, or the button's label.
    pub what: String,
    pub pressed: Option<Shown>,
    /// How many messages there were before it.
    pub after: usize,
}

pub struct Users {
    rng: Pcg64Mcg,
}

impl Users {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg64Mcg::seed_from_u64(!seed),
        }
    }

    pub fn let_jobs_run(&mut self) -> bool {
        self.rng.random_bool(0.9)
    }

    pub fn act(&mut self, world: &mut World) -> Option<Request> {
        world.stock_islands();
        world.is_mute = self.rng.random_bool(0.03);
        let user = *MEMBERS.choose(&mut self.rng)?;
        let table = world.open_tables().choose(&mut self.rng).cloned();
        let last = world.shown.last().cloned();
        match self.rng.random_range(0..100) {
            0..60 if last.as_ref().is_some_and(is_question) => self.press(world, last?, user),
            0..30
                if table
                    .as_ref()
                    .is_some_and(|at| at.table.seats().guests().count() > 0) =>
            {
                self.press_at(world, &table?, user)
            }
            0..10
                if table
                    .as_ref()
                    .is_some_and(|at| at.table.settings.players > 2) =>
            {
                self.type_at(world, &table?, user)
            }
            0..12 => self.press(world, last?, user),
            12..24 => {
                let recent = world.shown.iter().rev().take(12).choose(&mut self.rng);
                self.press(world, recent?.clone(), user)
            }
            24..28 => {
                let any = world.shown.choose(&mut self.rng)?.clone();
                self.press(world, any, user)
            }
            28..38 => self.press_at(world, &table?, user),
            38..41 => self.change_terms(world),
            41..49 => self.play(world, &table?),
            49..51 => self.play_on(world, table?),
            51..61 => self.type_at(world, &table?, user),
            61..64 => self.ask_for_rematch(world, user),
            64 => self.keep_playing(world, user),
            65..71 => self.type_in_league(world, user),
            71..81 => self.type_one_of(world, user, &OPENINGS),
            81..85 => self.type_one_of(world, MANAGER, &BY_THE_MANAGER),
            85..91 => self.type_anything(world, user),
            91..96 => {
                let hours = *[1, 30, 50, 50, 50, 180].choose(&mut self.rng)?;
                world.now += SignedDuration::from_hours(hours);
                None
            }
            // Not while a job waits, so that it is clear what the bot could know.
            96..99 if world.is_at_rest() => self.change_server(world, user),
            _ => {
                world.restart();
                None
            }
        }
    }

    fn change_server(&mut self, world: &mut World, user: UserId) -> Option<Request> {
        let server = &mut world.server;
        let mut live = server.channels.iter().filter(|(id, _)| server.exists(**id));
        let old = live.clone().take(8).choose(&mut self.rng);
        let (&id, &channel) = old.filter(|_| self.rng.random()).or(live.next_back())?;
        let viewers = *[Viewers::Staff, Viewers::Everybody].choose(&mut self.rng)?;
        match (self.rng.random_range(0..10), channel) {
            (0..3, _) if !server.staff.remove(&user) => _ = server.staff.insert(user),
            (0..3, _) => {}
            (3, _) if server.departed.is_empty() => _ = server.departed.insert(user),
            (3, _) => server.departed.clear(),
            (4, Channel::Text(_)) => _ = server.channels.insert(id, Channel::Text(viewers)),
            (4 | 5, Channel::Forum(_)) => _ = server.channels.insert(id, Channel::Forum(viewers)),
            _ => {
                if !matches!(channel, Channel::Thread(_)) {
                    server.add(channel);
                }
                world.delete(id);
            }
        }
        None
    }

    /// From the table's newest message or an older one, the reader's own if they have one.
    fn press_at(&mut self, world: &mut World, at: &TableRecord, user: UserId) -> Option<Request> {
        let is_about = |shown: &&Shown| shown.about.as_ref().is_some_and(|on| on.0 == at.table.id);
        let messages = world.shown.iter().rev().filter(is_about).take(3);
        let shown = messages.choose(&mut self.rng)?.clone();
        let seats = at.table.seats();
        let present = seats.people().chain(seats.guests()).chain([user]);
        let user = present.choose(&mut self.rng)?;
        self.press(world, shown, user)
    }

    fn press(&mut self, world: &mut World, shown: Shown, user: UserId) -> Option<Request> {
        let user = shown.reader.unwrap_or(user);
        // The first buttons are those that lead on.
        let choice = *[2, 2, 30].choose(&mut self.rng)?;
        let controls = shown.controls.iter().take(choice);
        let (label, input) = controls
            .filter(|(label, _)| !label.starts_with("Language"))
            .choose(&mut self.rng)?;
        let request = Request {
            user,
            place: shown.place,
            what: label.clone(),
            pressed: Some(shown.clone()),
            after: world.shown.len(),
        };
        make(world, request, input)
    }

    pub fn play(&mut self, world: &mut World, at: &TableRecord) -> Option<Request> {
        let running = at.table.running().ok()?;
        let mover = *running.seats.chair(running.turn()?).people.first()?;
        let line = match running.game.legal_moves()[0].post() {
            Some(post) => format!("move post:{post}"),
            None => "pass".to_owned(),
        };
        self.type_line(world, mover, at.delivery.place, &line)
    }

    fn play_on(&mut self, world: &mut World, mut at: TableRecord) -> Option<Request> {
        for _ in 0..self.rng.random_range(2..40) {
            self.play(world, &at)?;
            if world.shown.last().is_some_and(is_question) {
                let question = world.shown.last()?.clone();
                world.request(
                    question.reader?,
                    question.place,
                    &question.controls[0].1,
                    true,
                );
            }
            at = world.get(at.table.id)?;
        }
        None
    }

    /// The host opens the panel, and presses on until something has changed.
    fn change_terms(&mut self, world: &mut World) -> Option<Request> {
        let lobbies = world
            .open_tables()
            .into_iter()
            .filter(|at| at.table.game().is_none());
        let at = lobbies.max_by_key(|at| players(&at.table).len())?;
        let host = at.table.seats().people().next()?;
        let panel =
            TableIntent::Panel(Some(self.rng.random_range(0..10))).on(Anchor::Table(at.table.id));
        let input = Input::Button {
            id: panel.id(),
            chosen: None,
        };
        world.request(host, direct(host), &input, true);
        self.press(world, world.shown.last()?.clone(), host)
    }

    fn keep_playing(&mut self, world: &mut World, user: UserId) -> Option<Request> {
        let offer = Input::Intent(SeekIntent::Offer.into());
        let place = self.somewhere(world, user)?;
        world.request(user, place, &offer, true);
        self.press(world, world.shown.last()?.clone(), user)
    }

    fn ask_for_rematch(&mut self, world: &mut World, user: UserId) -> Option<Request> {
        let id = *world.list(Index::History(SERVER, user)).first()?;
        let old: TableRecord = world.get(TableId(id))?;
        let line = ["game rematch", "game rematch island:same"].choose(&mut self.rng)?;
        self.type_line(world, user, old.delivery.place, line)
    }

    fn type_in_league(&mut self, world: &mut World, user: UserId) -> Option<Request> {
        let has_one = |id: &&ChannelId| !world.list(Index::Leagues(**id)).is_empty();
        let channel = *world
            .server
            .channels
            .keys()
            .filter(has_one)
            .choose(&mut self.rng)?;
        let (user, line) = match self.rng.random_range(0..12) {
            0..7 => (user, "league join"),
            7..9 => (MANAGER, "league start"),
            9 => (MANAGER, "league remove member"),
            10 => (MANAGER, "league settle member"),
            _ => (MANAGER, "league cancel"),
        };
        self.type_line(world, user, place(channel), line)
    }

    fn type_at(&mut self, world: &mut World, at: &TableRecord, user: UserId) -> Option<Request> {
        let players = at.table.seats().people();
        let player = players.chain([user]).choose(&mut self.rng)?;
        if at.delivery.parked.is_some() {
            let place = self.somewhere(world, player)?;
            return self.type_line(world, player, place, "game join");
        }
        let line = *AT_A_TABLE.choose(&mut self.rng)?;
        let user = if line == "game join" { user } else { player };
        self.type_line(world, user, at.delivery.place, line)
    }

    fn type_one_of(&mut self, world: &mut World, user: UserId, lines: &[&str]) -> Option<Request> {
        let place = self.somewhere(world, user)?;
        let line = lines.choose(&mut self.rng)?;
        self.type_line(world, user, place, line)
    }

    fn type_anything(&mut self, world: &mut World, user: UserId) -> Option<Request> {
        let command = bot::commands().choose(&mut self.rng)?;
        let mut line = command.path.to_owned();
        for param in &command.params {
            if param.required || (self.rng.random_bool(0.2) && !LEFT_OUT.contains(&&*param.name)) {
                line += &format!(" {}", param.name);
            }
        }
        let place = match self.rng.random_bool(0.1) && !command.needs_server {
            true => direct(user),
            false => self.somewhere(world, user)?,
        };
        self.type_line(world, user, place, &line)
    }

    /// Mostly in the same few channels, so that people meet.
    fn somewhere(&mut self, world: &World, user: UserId) -> Option<Place> {
        let channels = world.server.channels.iter();
        let is_any = self.rng.random_bool(0.1);
        let open = channels.filter(|&(&id, channel)| match channel {
            Channel::Forum(_) => false,
            Channel::Thread(_) => is_any && world.server.sees(user, id),
            _ => world.server.sees(user, id),
        });
        Some(place(*open.choose(&mut self.rng)?.0))
    }

    pub fn type_line(
        &mut self,
        world: &mut World,
        user: UserId,
        place: Place,
        line: &str,
    ) -> Option<Request> {
        let begins =
            |command: &&Command| format!("{line} ").starts_with(&format!("{} ", command.path));
        let command = bot::commands().iter().find(begins).expect(line);
        let mut args = Vec::new();
        for word in line[command.path.len()..].split_whitespace() {
            let (name, given) = word.split_once(':').unwrap_or((word, ""));
            let param = command.params.iter().find(|param| param.name == name);
            let param = param.expect(name);
            let value = match (given, &param.kind) {
                ("", _) => self.value(world, param)?,
                (_, Kind::User) => Value::User {
                    person: person(UserId(given.parse().unwrap())),
                    bot: false,
                },
                _ => Value::Text(given.to_owned()),
            };
            args.push((name.to_owned(), value));
        }
        let values = args.iter().map(|(name, value)| match value {
            Value::Text(text) => format!(" {name}:{text}"),
            Value::User { person, .. } => format!(" {name}:{}", person.name),
            _ => format!(" {name}"),
        });
        let request = Request {
            user,
            place,
            what: format!("/{}{}", command.path, String::from_iter(values)),
            pressed: None,
            after: world.shown.len(),
        };
        let path = command.path.to_owned();
        make(world, request, &Input::Command { path, args })
    }

    fn value(&mut self, world: &World, param: &Param) -> Option<Value> {
        let rng = &mut self.rng;
        let server = &world.server;
        let text = |text: &str| Value::Text(text.to_owned());
        Some(match param.kind {
            Kind::Choice(choices) => text(choices.choose(rng)?),
            Kind::Integer(least, most) => {
                text(&rng.random_range(least..=most.min(least + 20)).to_string())
            }
            Kind::Flag => text(["true", "false"].choose(rng)?),
            Kind::Text | Kind::Suggested | Kind::Language => {
                text(["1d", "13h", "off", "3", "auto"].choose(rng)?)
            }
            Kind::User => Value::User {
                person: person(*MEMBERS.choose(rng)?),
                bot: false,
            },
            Kind::File => Value::File(row("PpPpPpP", &[]).to_json().into_bytes()),
            Kind::Role => Value::Role {
                id: RoleId(50),
                mute: false,
            },
            Kind::Channel(wanted) => {
                let is_forum = wanted == ChannelUse::Forum;
                let fits = |id: &&ChannelId| match server.channels[id] {
                    Channel::Forum(_) => is_forum && server.exists(**id),
                    Channel::Text(_) => !is_forum && server.exists(**id),
                    _ => false,
                };
                Value::Channel {
                    id: *server.channels.keys().filter(fits).choose(rng)?,
                    is_forum,
                    withheld: Vec::new(),
                }
            }
        })
    }
}

fn is_question(shown: &Shown) -> bool {
    shown.controls.iter().any(|(label, _)| label == "Confirm")
}

/// `None` if they cannot see the place. Of searches, only a table's are quick enough to run.
fn make(world: &mut World, request: Request, input: &Input) -> Option<Request> {
    let Request { user, place, .. } = request;
    if place.server.is_some() && !world.server.sees(user, place.channel) {
        return None;
    }
    let is_at_table = matches!(input, Input::Button { id, chosen }
        if Press::read(id, chosen.as_deref()).is_some_and(|press| matches!(press.intent, Intent::Table(_))));
    world.request(user, place, input, is_at_table);
    Some(request)
}
