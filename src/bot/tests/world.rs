//! A front end on the pretend server. It keeps every message, so that any button can be pressed again.

use std::collections::BTreeMap;

use futures_util::FutureExt;
use jiff::{SignedDuration, Timestamp};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;
use tempfile::TempDir;

use super::server::{Channel, MANAGER, MEMBERS, SERVER, Server};
use crate::app::{
    App, Audience, Body, Call, ChannelKind, DeliveryError, Form, Hearing, Job, Lane, Need,
    Outgoing, Save, SendResult, Sent, Work,
};
use crate::bot::{self, FrontEnd, Input, ServerEvent};
use crate::features::gate;
use crate::features::press::Press;
use crate::island::{Island, IslandKind, Size, draft};
use crate::play::access::{Access, Inquiry, Layouts, Membership};
use crate::play::delivery::{Barrier, ThreadKind};
use crate::play::table::Action;
use crate::play::{ChannelId, MessageId, Person, Place, Settings, Shard, TableId, UserId};
use crate::store::{Index, Queue, Record, Stocked, Store, TableRecord};
use crate::view::{Block, Message, Tone};

#[derive(Clone)]
pub struct Shown {
    pub place: Place,
    /// If it is private.
    pub reader: Option<UserId>,
    pub text: String,
    /// Each with its label.
    pub controls: Vec<(String, Input)>,
    /// The table that its buttons are about, with its settings at the time.
    pub about: Option<(TableId, Settings)>,
}

pub struct World {
    pub app: App,
    pub server: Server,
    pub now: Timestamp,
    pub shown: Vec<Shown>,
    /// Whether Discord fails to say who is a member.
    pub is_mute: bool,
    /// Whether all jobs have run since the last request.
    is_at_rest: bool,
    rng: Pcg64Mcg,
    folder: TempDir,
}

pub fn person(user: UserId) -> Person {
    Person::new(user, &format!("user{user}"))
}

pub fn direct(user: UserId) -> Place {
    Place {
        server: None,
        channel: ChannelId(user.0),
    }
}

impl World {
    pub fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            app: App::new(Store::in_memory(folder.path()), Default::default(), None),
            server: Server::new(),
            now: "2030-01-07T12:00:00Z".parse().unwrap(),
            shown: Vec::new(),
            is_mute: false,
            is_at_rest: true,
            rng: Pcg64Mcg::seed_from_u64(seed),
            folder,
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.is_at_rest
    }

    pub fn restart(&mut self) {
        let spare = Store::in_memory(&self.folder.path().join("spare"));
        let store = std::mem::replace(&mut self.app.store, spare);
        self.app = App::new(store, Default::default(), None);
    }

    pub fn get<R: Record>(&self, id: R::Id) -> Option<R> {
        self.app.store.transact(|tx| tx.get(id)).unwrap()
    }

    pub fn list(&self, index: Index) -> Vec<u64> {
        let ids = self.app.store.transact(|tx| tx.all(index));
        ids.unwrap()
    }

    pub fn open_tables(&self) -> Vec<TableRecord> {
        let ids = self.list(Index::OpenIn(SERVER)).into_iter();
        ids.filter_map(|id| self.get(TableId(id))).collect()
    }

    /// All that are not among `known`, and those of them that can still change.
    pub fn tables(&self, known: &BTreeMap<TableId, TableRecord>) -> Vec<TableRecord> {
        let named = MEMBERS
            .into_iter()
            .flat_map(|user| self.list(Index::Named(user)));
        let mut ids = Vec::from_iter(named.map(TableId).chain(known.keys().copied()));
        ids.sort();
        ids.dedup();
        ids.retain(|id| known.get(id).is_none_or(|old| old.table.is_open()));
        ids.into_iter().filter_map(|id| self.get(id)).collect()
    }

    pub fn delete(&mut self, channel: ChannelId) {
        self.server.deleted.insert(channel);
        for event in [
            ServerEvent::Deleted(SERVER, channel.0),
            ServerEvent::Closed(channel, Barrier::ChannelGone),
        ] {
            bot::note(&self.app, event, self.now).unwrap();
        }
    }

    /// Tiny drafts stand for every size, as they are quick to make and to play.
    pub fn stock_islands(&mut self) {
        for &size in Size::VARIANTS {
            for players in 2..=4 {
                let kind = IslandKind { size, players };
                while self.list(Index::Stock(kind)).len() < 4 {
                    let island = Island {
                        seed: self.rng.random::<u32>().into(),
                        map: draft(Size::Tiny, &mut self.rng),
                    };
                    if island.map.harbors().len() >= players {
                        let stocked = Stocked { kind, island };
                        self.app.store.transact(|tx| tx.put(&stocked)).unwrap();
                    }
                }
            }
        }
    }

    fn call(&mut self, user: UserId, place: Place) -> Call {
        self.now += SignedDuration::from_secs(5);
        let id = self.now.as_millisecond() as u64;
        let mut call = Call::new(id, person(user), place, self.now, self.rng.random());
        let mut members = Vec::new();
        if place.server.is_some() {
            let inquiry = Inquiry::Server(SERVER, user);
            members.push((inquiry, self.server.answer(inquiry)));
            call.manager = user == MANAGER;
            call.parent = self.server.parent(place.channel);
            call.channel_kind = match self.server.channels[&place.channel] {
                Channel::Thread(_) => ChannelKind::Thread,
                Channel::PrivateThread(_) => ChannelKind::PrivateThread,
                Channel::Text(_) | Channel::Forum(_) => ChannelKind::Text,
            };
        }
        call.access = Access::new(self.server.layouts(), members);
        call
    }

    fn answer(&self, inquiry: Inquiry) -> Membership {
        match self.is_mute {
            true => Membership::Unknown,
            false => self.server.answer(inquiry),
        }
    }

    /// A search that is not `wanted` is dropped, as by a restart.
    pub fn request(&mut self, user: UserId, place: Place, input: &Input, is_wanted: bool) {
        self.is_at_rest = false;
        let mut call = self.call(user, place);
        let mut response = loop {
            match bot::handle(&self.app, &call, input) {
                Ok(response) => break response,
                Err(Need::Membership(inquiry)) => call.access.learn(inquiry, self.answer(inquiry)),
                Err(Need::OwnEntry) => call.is_shut_out = Some(false),
                Err(Need::Delivery(_)) => call.has_waited = true,
            }
        };
        while let Body::Search(search) = response.reply.body {
            if !is_wanted || !is_quick(search.lane) {
                return;
            }
            response = bot::resume(&self.app, &call, (search.run)());
        }
        let reply = response.reply;
        let reader = (reply.audience != Audience::Shared).then_some(user);
        match reply.body {
            Body::News(pending, message) if pending.form != Form::Later => {
                self.drive(bot::post(*pending, message))
            }
            Body::Message(message) => self.show(place, reader, &message),
            Body::Question(question) => self.show(place, reader, &question.message),
            Body::News(..) | Body::Slow(_) | Body::Search(_) => {}
        }
        if let Some(aside) = reply.aside {
            self.show(place, Some(user), &aside);
        }
    }

    pub fn catch_up(&mut self) {
        self.is_at_rest = true;
        for _ in 0..10_000 {
            if self.rng.random_bool(0.95) && self.move_for_computer() {
                continue;
            }
            let mut jobs = bot::tick(&self.app, self.now, Some(&Hearing::perfect())).unwrap();
            jobs.retain(|job| !matches!(job, Job::Compute(lane, _) if !is_quick(*lane)));
            if jobs.is_empty() {
                return;
            }
            for job in jobs {
                self.drive(job);
            }
        }
        panic!("the bot never comes to rest");
    }

    /// Its searches would take most of the test's time. Returns whether it had a move to make.
    fn move_for_computer(&mut self) -> bool {
        let due = self.list(Index::Due(Queue::QuickMove)).pop();
        let Some(TableRecord { table, .. }) = due.and_then(|id| self.get(TableId(id))) else {
            return false;
        };
        let action = Action::ComputerPlays(table.game().unwrap().legal_moves()[0]);
        self.app
            .store
            .transact(|tx| gate::send(tx, table.id, action, self.now))
            .unwrap();
        true
    }

    fn drive(&mut self, job: Job) {
        bot::drive(self, job).now_or_never().unwrap();
    }

    fn show(&mut self, place: Place, reader: Option<UserId>, message: &Message) {
        let mut controls = Vec::new();
        let mut table = None;
        let mut add = |label: &str, id: &str, chosen: Option<&String>| {
            let press = Press::read(id, chosen.map(String::as_str)).expect(label);
            table = table.or(press.anchor.table().filter(|_| chosen.is_none()));
            let input = Input::Button {
                id: id.to_owned(),
                chosen: chosen.cloned(),
            };
            controls.push((label.to_owned(), input));
        };
        for block in &message.blocks {
            match block {
                Block::Buttons(row) => {
                    for button in row.iter().filter(|button| button.tone != Tone::Link) {
                        add(&button.label, &button.id, None);
                    }
                }
                Block::Menu(menu) => {
                    for choice in menu.choices.iter().take(2) {
                        add(&choice.label, &menu.id, Some(&choice.value));
                    }
                }
                _ => {}
            }
        }
        let lines = message.blocks.iter().filter_map(Block::text);
        let text = Vec::from_iter(lines.map(|line| line.plain())).join("\n");
        assert!(!text.contains("went wrong"), "{text}");
        let about = table.and_then(|id| Some((id, self.get::<TableRecord>(id)?.table.settings)));
        self.shown.push(Shown {
            place,
            reader,
            text,
            controls,
            about,
        });
    }
}

fn is_quick(lane: Lane) -> bool {
    matches!(lane, Lane::QuickMoves | Lane::Islands | Lane::Learning)
}

impl FrontEnd for World {
    async fn send(&mut self, outgoing: Outgoing) -> SendResult {
        let gone = Err(DeliveryError::Denied(Barrier::ChannelGone));
        let mut sent = Sent::default();
        match outgoing {
            Outgoing::Post {
                to, message, over, ..
            } => {
                if to.place.server.is_some() && !self.server.exists(to.place.channel) {
                    return gone;
                }
                self.show(to.place, to.reader.map(|reader| reader.id), &message);
                sent.message = over.or(Some(MessageId(self.shown.len() as u64)));
            }
            Outgoing::OpenDirect(user) => sent.channel = Some(direct(user).channel),
            Outgoing::OpenThread(thread) => {
                let parent = match thread.kind {
                    ThreadKind::Forum(forum) => forum,
                    _ => thread.parent.channel,
                };
                // Now and then Discord refuses one.
                if !self.server.exists(parent)
                    || self.server.parent(parent).is_some()
                    || self.rng.random_bool(0.1)
                {
                    return gone;
                }
                sent.channel = Some(self.server.add(Channel::Thread(parent)));
            }
            _ => {}
        }
        Ok(sent)
    }

    async fn compute(&mut self, _: Lane, work: Work) -> Option<Job> {
        Some(work())
    }

    fn layouts(&self) -> Layouts {
        self.server.layouts()
    }

    async fn look_up(&mut self, inquiry: Inquiry) -> Membership {
        self.answer(inquiry)
    }

    async fn save(&mut self, save: Save) {
        save(&self.app, self.now).unwrap();
    }

    fn ask_for_heartbeat(&self, _: Shard) {}
}
