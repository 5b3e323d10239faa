//! The promises, as checks on every table before and after a step, and on what people were shown.

use std::collections::{BTreeMap, BTreeSet};

use super::server::{Channel, MEMBERS, SERVER, Viewers};
use super::users::Request;
use super::world::{Shown, World};
use crate::play::delivery::{Thread, ThreadKind};
use crate::play::table::{Offer, Origin, Phase, Table};
use crate::play::{
    Blocklist, ChannelId, DAY, Ranking, Rating, ServerSettings, Settings, Student, TableId,
    Timeout, UserId,
};
use crate::rules::{Game, Map, Seat};
use crate::store::{LeagueRecord, TableRecord};
use crate::view::Language;
use crate::view::board::Board;

/// What the checks would say nothing about if it never happened.
pub const RARE: [&str; 14] = [
    "a regular",
    "new terms",
    "a waiter",
    "a rematch",
    "a rematch on the same island",
    "a league's game",
    "a post in the forum",
    "a carried game",
    "a lost seat",
    "a seat lost to time",
    "a rated game in a hidden channel",
    "a rated result of more than two",
    "a level",
    "practice",
];

#[derive(Default)]
pub struct Promises {
    pub broken: Vec<(&'static str, TableId)>,
    pub seen: BTreeSet<&'static str>,
    tables: BTreeMap<TableId, TableRecord>,
    /// What each player has agreed to, and the channels that they have chosen.
    agreed: BTreeMap<(TableId, UserId), Settings>,
    chosen: BTreeMap<(TableId, UserId), Vec<ChannelId>>,
    /// Where each last asked for a game, and the server's settings then.
    waits: BTreeMap<UserId, (ChannelId, ServerSettings)>,
    /// Where each has asked to be kept playing, and the timeout that they were shown.
    regulars: BTreeMap<UserId, (ChannelId, Timeout)>,
    /// As the manager last left them.
    settings: ServerSettings,
    rates_everywhere: bool,
    ratings: BTreeMap<UserId, Rating>,
    levels: BTreeMap<UserId, usize>,
}

/// One table's part in a step.
struct Change<'a> {
    world: &'a World,
    request: Option<&'a Request>,
    before: Option<&'a TableRecord>,
    after: &'a TableRecord,
}

impl Change<'_> {
    fn table(&self) -> &Table {
        &self.after.table
    }

    fn channel(&self) -> ChannelId {
        self.after.delivery.place.channel
    }

    fn is_by(&self, user: UserId) -> bool {
        self.request.is_some_and(|request| request.user == user)
    }

    fn has_started(&self) -> bool {
        self.table().game().is_some() && self.before.is_none_or(|old| old.table.game().is_none())
    }

    /// Those who have sat down, or agreed.
    fn newcomers(&self) -> Vec<UserId> {
        let earlier = self.before.map(|old| players(&old.table));
        let mut newcomers = players(self.table());
        newcomers.retain(|user| !earlier.iter().flatten().any(|old| old == user));
        newcomers.retain(|_| self.table().is_open() || self.has_started());
        newcomers
    }
}

pub fn players(table: &Table) -> Vec<UserId> {
    let seats = table.seats();
    let people = seats.people().filter(|user| user.is_known());
    people.filter(|&user| !seats.is_guest(user)).collect()
}

fn is_rated(table: &Table) -> bool {
    match &table.phase {
        Phase::Lobby(lobby) => lobby.is_rated(&table.settings),
        Phase::Running(running) => running.rated,
        Phase::Over(outcome) => outcome.rated,
    }
}

impl Promises {
    pub fn check(&mut self, world: &World, request: Option<&Request>) {
        if let Some(request) = request {
            self.follow(world, request);
        }
        for after in world.tables(&self.tables) {
            let before = self.tables.insert(after.table.id, after.clone());
            let change = Change {
                world,
                request,
                before: before.as_ref(),
                after: &after,
            };
            if after.table.origin.is_practice() {
                self.seen.insert("practice");
            }
            if after.delivery.place.server.is_some() {
                self.terms(&change);
                self.blocks(&change);
                self.seats(&change);
                self.sight(&change);
                self.venue(&change);
                self.results(&change);
            }
            self.islands(&change);
        }
        for user in MEMBERS {
            let rating = world.get((SERVER, user));
            self.ratings
                .insert(user, rating.unwrap_or(Rating::new(SERVER, user)));
            self.levels.insert(user, climbs(world, user));
        }
    }

    /// Notes what a request says about its maker's wishes.
    fn follow(&mut self, world: &World, request: &Request) {
        let settings: ServerSettings = world.get(SERVER).unwrap_or_default();
        let answer = &world.shown[request.after..];
        let says = |words: &str| answer.iter().any(|shown| shown.text.contains(words));
        if says("Old turns:") {
            let was_restricted = !self.settings.channels.is_empty();
            let is_lifted = ["reset:channels", "reset:all", "Games ", "anywhere"]
                .iter()
                .any(|words| request.what.contains(words));
            let channels = match settings.channels.is_empty() && was_restricted && !is_lifted {
                true => self.settings.channels.clone(),
                false => settings.channels.clone(),
            };
            self.settings = ServerSettings {
                channels,
                ..settings.clone()
            };
            self.rates_everywhere |=
                request.what.contains("rated:true") || request.what.contains("hidden");
        }
        let here = request.place.channel;
        if says("You are waiting for a game: ") && !request.what.starts_with("/games") {
            self.waits.insert(request.user, (here, settings));
        }
        if says("You get a ping when a game starts") {
            self.regulars.insert(
                request.user,
                (
                    world.server.parent(here).unwrap_or(here),
                    self.settings.timeout,
                ),
            );
        }
        if says("I start no more games for you. Those") {
            self.regulars.remove(&request.user);
        }
        if request.what == "/game join" {
            for (&id, record) in &self.tables {
                if record.delivery.parked.is_some() {
                    self.chosen
                        .entry((id, request.user))
                        .or_default()
                        .push(here);
                }
            }
        }
    }

    fn expect(&mut self, change: &Change, holds: bool, promise: &'static str) {
        if !holds {
            self.broken.push((promise, change.table().id));
        }
    }

    /// Nobody is seated on terms that they were not shown.
    fn terms(&mut self, change: &Change) {
        let table = change.table();
        let settings = &table.settings;
        let old = change.before.map(|old| &old.table.settings);
        if let Some(request) = change
            .request
            .filter(|_| old.is_some_and(|old| old != settings))
        {
            self.agreed
                .insert((table.id, request.user), settings.clone());
        }
        for user in change.newcomers() {
            let known = self.agreed.insert((table.id, user), settings.clone());
            self.seen
                .extend(known.filter(|old| old != settings).map(|_| "new terms"));
            let request = change.request.filter(|_| change.is_by(user));
            let is_waiter = request.is_none_or(|request| {
                let answer = &change.world.shown[request.after..];
                answer
                    .iter()
                    .any(|shown| shown.text.starts_with("You have a"))
            });
            let seat_of = |user: UserId| table.seats().seat_of(user);
            let is_team_mate = !change.is_by(user)
                && change
                    .request
                    .is_some_and(|request| seat_of(request.user) == seat_of(user));
            match (request, table.origin) {
                _ if is_team_mate => {}
                (_, Origin::Paired) if change.before.is_none() => {
                    self.seen.insert("a regular");
                    let wish = self.regulars.get(&user).copied();
                    self.chosen
                        .insert((table.id, user), Vec::from_iter(wish.map(|wish| wish.0)));
                    self.expect(
                        change,
                        wish.is_some_and(|wish| wish.1 == settings.timeout),
                        "a game starts by itself only as its players have asked",
                    );
                }
                (_, Origin::Opened) if is_waiter => self.waiter(change, user, request),
                (Some(request), _) if change.before.is_some() => self.answer(change, request),
                _ => {}
            }
        }
        if change.has_started() {
            let has_agreed = |user: &UserId| self.agreed.get(&(table.id, *user)) == Some(settings);
            let mut chairs = table.seats().chairs.iter();
            let all =
                chairs.all(|chair| chair.people.is_empty() || chair.people.iter().any(has_agreed));
            self.expect(
                change,
                all,
                "a game starts on terms that every seat has agreed to",
            );
        }
    }

    fn waiter(&mut self, change: &Change, user: UserId, request: Option<&Request>) {
        self.seen.insert("a waiter");
        let now = || change.world.get(SERVER).unwrap_or_default();
        let wait = request.map(|request| (request.place.channel, now()));
        let Some((channel, usual)) = wait.or(self.waits.get(&user).cloned()) else {
            return self.expect(change, false, "nobody is seated who has not asked");
        };
        self.chosen.insert((change.table().id, user), vec![channel]);
        let settings = &change.table().settings;
        let is_usual = (settings.timeout == usual.timeout || settings.pace.is_none())
            && (usual.rated || !is_rated(change.table()));
        self.expect(
            change,
            is_usual,
            "/play seats people only in the server's usual game",
        );
    }

    /// Somebody has joined a table that was there.
    fn answer(&mut self, change: &Change, request: &Request) {
        let table = change.table();
        let is_about = |shown: &&Shown| shown.about.as_ref().is_some_and(|on| on.0 == table.id);
        if request.what.starts_with("Rematch") || request.what.starts_with("/game rematch") {
            let wants_same = request.what.contains("this island") || request.what.contains(":same");
            let is_same = self.is_on_known_island(table);
            let is_as_asked = table.settings.map.is_some() || wants_same == is_same;
            return self.expect(
                change,
                is_as_asked,
                "a rematch is on the island that was asked for",
            );
        }
        let mut earlier = change.world.shown[..request.after].iter().rev();
        let in_channel = earlier.find(|shown| is_about(shown) && shown.reader.is_none());
        let Some(shown) = request.pressed.as_ref().or(in_channel) else {
            return;
        };
        let is_current = shown.about == Some((table.id, table.settings.clone()));
        self.expect(change, is_current, "a stale message seats nobody");
        let is_told = shown.text.contains("a turn") || shown.text.contains("no time limit");
        self.expect(change, is_told, "an invitation states the terms");
    }

    fn blocks(&mut self, change: &Change) {
        let table = change.table();
        let is_lobby = matches!(table.phase, Phase::Lobby(_));
        if table.origin.league().is_some() || !(is_lobby || change.has_started()) {
            return;
        }
        for user in players(table) {
            let list: Option<Blocklist> = change.world.get(user);
            let is_apart =
                list.is_some_and(|list| table.seats().people().any(|other| list.has(other)));
            self.expect(
                change,
                !is_apart,
                "no game begins between two of whom one has blocked the other",
            );
        }
    }

    /// No opponent decides a result.
    fn seats(&mut self, change: &Change) {
        let Some(old) = change.before.and_then(|old| old.table.running().ok()) else {
            return;
        };
        let table = change.table();
        let Some(ranking) = table.ranking() else {
            return;
        };
        let was = change.before.unwrap().table.ranking().unwrap();
        for seat in old.seats.all() {
            let chair = old.seats.chair(seat);
            let now = table.seats().find(chair.id).unwrap();
            let new = table.seats().chair(now);
            let is_forgotten = new.entrants.contains(&UserId::FORGOTTEN);
            let is_ousted = !chair.people.is_empty()
                && !chair.people.iter().any(|user| new.people.contains(user));
            let is_lost = was.score(seat).is_some() && ranking.score(now).is_none();
            if is_forgotten || !(is_lost || is_ousted) {
                continue;
            }
            self.seen.insert("a lost seat");
            let is_offered = old.seats.invitations.iter().any(|open| {
                matches!(open.offer, Offer::Takeover { chair: id, by: None, .. } if id == chair.id)
            });
            let is_own = is_offered || chair.people.iter().any(|&user| change.is_by(user));
            let misses = chair.missed.max(new.missed);
            let is_as_stated = match (table.settings.pace, table.settings.timeout) {
                (None, _) => {
                    old.turn() == Some(seat) && change.world.now > old.clock.began + DAY * 7
                }
                (_, Timeout::Resign) => misses >= 1,
                (_, Timeout::Computer | Timeout::Wait) => misses >= 3,
            };
            self.seen
                .extend(is_as_stated.then_some("a seat lost to time"));
            if is_own || is_as_stated {
                continue;
            }
            let offerer = old
                .seats
                .invitations
                .iter()
                .find_map(|open| match open.offer {
                    Offer::Takeover { chair: id, by, .. } if id == chair.id => {
                        by.filter(|_| change.is_by(open.guest))
                    }
                    _ => None,
                });
            let by = offerer.or(change.request.map(|request| request.user));
            let is_by_opponent = by.is_some_and(|user| old.seats.has_player(user));
            self.expect(
                change,
                !is_by_opponent,
                "no opponent takes a seat before the lobby's terms do",
            );
            let is_harmless = !is_lost || (!is_rated(table) && table.origin.league().is_some());
            self.expect(
                change,
                is_by_opponent || is_harmless,
                "whoever is put out of a seat loses no game or rating by it",
            );
        }
    }

    /// A game is never more visible than where its players chose to play, and nobody is seated where they cannot see.
    fn sight(&mut self, change: &Change) {
        let server = &change.world.server;
        let table = change.table();
        let channel = change.channel();
        let was = change.before.map(|old| old.delivery.place.channel);
        let league = table.origin.league();
        let league = league.and_then(|id| change.world.get::<LeagueRecord>(id));
        self.seen.extend(league.as_ref().map(|_| "a league's game"));
        let home = league.map(|league| league.place.channel);
        let is_carried = was.is_some_and(|was| was != channel) && change.request.is_some();
        self.seen.extend(is_carried.then_some("a carried game"));
        let is_in_forum = server
            .parent(channel)
            .is_some_and(|parent| matches!(server.channels[&parent], Channel::Forum(_)));
        self.seen
            .extend(is_in_forum.then_some("a post in the forum"));

        let newcomers = change.newcomers();
        for user in players(table).into_iter().filter(|_| table.is_open()) {
            let is_new = newcomers.contains(&user);
            if !is_new && was == Some(channel) {
                continue;
            }
            let chosen = self.chosen.entry((table.id, user)).or_default();
            chosen.extend(home);
            if chosen.is_empty()
                || (was == Some(channel)
                    && change.is_by(user)
                    && table.game().is_some()
                    && !change.has_started())
            {
                chosen.push(channel);
            }
            let is_within = chosen
                .iter()
                .any(|&there| server.is_as_open(there, channel));
            chosen.push(channel);
            let promise = match (is_carried, is_new) {
                (true, _) => "a game is carried to a more open channel only if all its players ask",
                (_, true) => "nobody is seated in a more open channel than they asked in",
                _ => "a game's thread is no more open than its channel",
            };
            self.expect(change, is_within, promise);
            let was_seeing = was.is_some_and(|was| server.sees(user, was));
            if is_new || ((is_carried || was_seeing) && !server.departed.contains(&user)) {
                let promise = match home {
                    Some(_) => "a league seats nobody where they cannot see",
                    None => "nobody is seated where they cannot see",
                };
                self.expect(change, server.sees(user, channel), promise);
            }
        }
    }

    /// A game opens only where the manager lets it, and is rated by default only where all can see it.
    fn venue(&mut self, change: &Change) {
        let server = &change.world.server;
        let table = change.table();
        let channel = change.channel();
        let is_new = change.before.is_none() && table.origin.league().is_none();
        if !is_new {
            return;
        }
        let settings = &self.settings;
        let base = server.parent(channel).unwrap_or(channel);
        let is_named = settings.channels.contains(&base) || settings.forum == Some(base);
        let is_allowed = settings.channels.is_empty() || is_named;
        let forum = match change.after.delivery.thread {
            Thread::Wanted {
                kind: ThreadKind::Forum(forum),
                ..
            } => Some(forum),
            _ => None,
        };
        let is_hidden = server.viewers(channel) != Viewers::Everybody;
        let is_permitted = self.rates_everywhere
            || forum.is_some()
            || (is_named && server.viewers(channel) != Viewers::Few);
        let is_stale = forum.is_some() && forum != settings.forum;
        self.expect(
            change,
            is_allowed && !is_stale,
            "a game opens only in a channel that is allowed",
        );
        if is_hidden && is_rated(table) {
            self.seen.insert("a rated game in a hidden channel");
            let is_asked = table.settings.rated == Some(true);
            self.expect(
                change,
                is_asked || is_permitted,
                "a hidden game is rated only if somebody has said so",
            );
        }
    }

    fn is_on_known_island(&self, table: &Table) -> bool {
        let is_there = |map: &Map| {
            let mut others = self
                .tables
                .values()
                .filter(|other| other.table.id != table.id);
            others.any(|other| other.table.game().is_some_and(|game| game.map() == map))
        };
        table.settings.map.is_some() || table.island().is_some_and(is_there)
    }

    /// A rated game, or one that moves a level, is on an island that nobody has studied.
    fn islands(&mut self, change: &Change) {
        let table = change.table();
        if change.has_started() {
            let is_known = self.is_on_known_island(table);
            if table.origin.is_rematch() {
                self.seen.insert("a rematch");
                self.seen
                    .extend(is_known.then_some("a rematch on the same island"));
            }
            let is_asked = table.settings.map.is_some() && table.settings.rated == Some(true);
            let promise = match table.origin {
                Origin::League(_) => "each of a league's tables has its own island",
                _ => "a rated game is on a new island",
            };
            self.expect(change, !is_rated(table) || !is_known || is_asked, promise);
        }
        let has_ended = table.is_finished() && change.before.is_none_or(|old| old.table.is_open());
        if has_ended && table.seats().chairs.iter().any(|chair| chair.is_auto) {
            let mut people = table.seats().people();
            let has_climbed = people.any(|user| {
                self.levels
                    .get(&user)
                    .is_some_and(|&old| climbs(change.world, user) > old)
            });
            self.seen.extend(has_climbed.then_some("a level"));
            let could_end_too = |other: &Table| {
                other.seats().chairs.iter().any(|chair| chair.is_auto)
                    && (other.is_open() || other.since == table.since)
            };
            let is_alone = self
                .tables
                .values()
                .all(|other| other.table.id == table.id || !could_end_too(&other.table));
            self.expect(
                change,
                !(has_climbed && is_alone && self.is_on_known_island(table)),
                "only a new island moves a level",
            );
        }
    }

    /// A result is the same everywhere, and a game weighs one game.
    fn results(&mut self, change: &Change) {
        let table = change.table();
        let Phase::Over(outcome) = &table.phase else {
            return;
        };
        let Some(ranking) = table.ranking().filter(|_| outcome.finished) else {
            return;
        };
        let board = Board {
            table: Some(table),
            ..Board::new(Language::default(), table.game().unwrap(), Vec::new())
        };
        let file = board.export(table.id).take_attachments().remove(0).draw();
        let replayed = Game::from_json(&file.bytes).unwrap();
        self.expect(
            change,
            replayed.winners() == ranking.winners(),
            "an export has the same winners",
        );

        let is_alone = self
            .tables
            .values()
            .all(|other| other.table.id == table.id || other.table.since != table.since);
        for moved in outcome.changes.iter().flatten().filter(|_| is_alone) {
            self.seen
                .extend((ranking.0.len() > 2).then_some("a rated result of more than two"));
            let Some(own) = self.ratings.get(&moved.user) else {
                continue;
            };
            let rivals = outcome
                .changes
                .iter()
                .flatten()
                .filter(|other| other.user != moved.user);
            let rivals = rivals.filter_map(|other| self.ratings.get(&other.user).cloned());
            let newcomer = Rating::new(SERVER, UserId::FORGOTTEN);
            let most = rivals
                .chain([newcomer])
                .map(|rival| most_in_a_duel(&replayed, own, &rival))
                .max();
            let is_even = replayed.setup().head_start == [0; Seat::LIMIT];
            let is_within = Some(moved.after.abs_diff(moved.before)) <= most.map(|most| most + 1);
            self.expect(
                change,
                is_within || !is_even,
                "a game moves a rating no further than a game of two",
            );
        }
    }
}

fn climbs(world: &World, user: UserId) -> usize {
    let student: Option<Student> = world.get(user);
    student.map_or(0, |student| student.climb.heights.len())
}

/// How far a win or a loss against `rival` would move `own`.
fn most_in_a_duel(game: &Game, own: &Rating, rival: &Rating) -> u32 {
    let moved = |scores: [usize; 2]| {
        let ranking = Ranking(scores.map(|score| Some(score.into())).into());
        let change = crate::play::rate(
            game,
            &ranking,
            &mut [vec![own.clone()], vec![rival.clone()]],
        )[0];
        change.after.abs_diff(change.before)
    };
    moved([1, 0]).max(moved([0, 1]))
}
