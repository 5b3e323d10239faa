//! A pretend server, with everybody at one keyboard: it makes requests and drives jobs, as Discord's front end does.

use std::io::{self, Write};
use std::sync::Arc;

use futures_util::FutureExt;
use jiff::Timestamp;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tokio::sync::watch;

use super::input;
use super::output::Screen;
use super::scrollback::Scrollback;
use super::transcript::Transcript;
use crate::app::{
    App, Audience, Body, Call, Fate, Form, Hearing, Job, Lane, Locales, Need, Outgoing, Save,
    SendResult, Sent, Snapshot, Work,
};
use crate::bot::{self, FrontEnd, Input, LocalizedReply};
use crate::play::access::{Access, Inquiry, Layout, Layouts, Membership};
use crate::play::{ChannelId, Locale, MessageId, Person, Place, ServerId, Shard, UserId};
use crate::view::{Language, Message, Text, say};

const SERVER: ServerId = ServerId(1);
pub const MANAGER: &str = "admin";
pub const FIRST_CHANNEL: &str = "general";
/// The name that leads to direct messages.
pub const DIRECT: &str = "dm";

pub type Output = Box<dyn Write + Send>;
pub type SharedSession = Arc<Mutex<Session<Output>>>;

pub struct Session<W> {
    pub app: App,
    pub screen: Screen<W>,
    pub transcript: watch::Sender<Transcript>,
    pub scrollback: Scrollback,
    pub language: Language,
    /// `None` for direct messages.
    pub channel: Option<ChannelId>,
    /// Who typed last.
    pub speaker: Person,
    /// As Discord would report it, for everybody and for the server.
    locale: Option<Locale>,
    last_id: u64,
    rng: Pcg64Mcg,
}

impl<W: Write> Session<W> {
    pub fn new(app: App, screen: Screen<W>, seed: u64) -> Self {
        Self {
            app,
            language: screen.language,
            screen,
            transcript: watch::Sender::default(),
            scrollback: Scrollback::default(),
            channel: Some(input::channel(FIRST_CHANNEL)),
            speaker: input::person("you"),
            locale: None,
            last_id: 0,
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub fn speak(&mut self, language: Language) {
        self.locale = Some(language.locale());
        self.language = language;
        self.screen.language = language;
    }

    /// The screen gets its welcome, and the transcript the greeting and every game that was left open.
    pub fn begin(&mut self, now: Timestamp) -> io::Result<()> {
        let greeting = MessageId(self.next_id(now));
        let here = self.place();
        let open = bot::open_tables(&self.app, SERVER).map_err(io::Error::other)?;
        self.record(|transcript| {
            transcript.post(greeting, here, None, bot::greeting(self.language));
            for seen in &open {
                for user in seen.table.seats().people() {
                    seen.names
                        .get(&user)
                        .inspect(|name| transcript.meet(&Person::new(user, name)));
                }
                if let Some(live) = &seen.delivery.live {
                    transcript.post(
                        live.message,
                        seen.delivery.place,
                        None,
                        bot::live(self.language, seen),
                    );
                }
            }
        });
        self.screen
            .show(None, say!(self.language, console_welcome).into(), now)?;
        self.resume(now)
    }

    /// Prints the game that was left open here, if any.
    pub fn resume(&mut self, now: Timestamp) -> io::Result<()> {
        let call = self.call(self.speaker.clone(), now);
        if !self.catch_up(now)?
            && let Some(seen) = self.table(&call)
            && seen.table.is_open()
        {
            self.print(call.place, None, bot::live(self.language, &seen), now)?;
        }
        Ok(())
    }

    pub fn record(&self, change: impl FnOnce(&mut Transcript)) {
        self.transcript.send_modify(|transcript| {
            transcript.version += 1;
            change(transcript);
        });
    }

    /// `pressed` is the message that has the button.
    pub fn carry_out(
        &mut self,
        mut call: Call,
        input: &Input,
        pressed: Option<MessageId>,
    ) -> io::Result<()> {
        self.speaker = call.who.clone();
        self.record(|transcript| transcript.meet(&call.who));
        let mut response = loop {
            match bot::handle(&self.app, &call, input) {
                Ok(response) => break response,
                // Nobody leaves a pretend server.
                Err(Need::Membership(inquiry)) => {
                    call.access.learn(inquiry, Membership::Member(Vec::new()))
                }
                Err(Need::OwnEntry) => call.is_shut_out = Some(false),
                Err(Need::Delivery(_)) => call.has_waited = true,
            }
        };
        let mut meanwhile = None;
        while let Body::Search(search) = response.reply.body {
            if let Some(message) = search.meanwhile {
                let replaced = meanwhile.or(pressed.filter(|&id| self.is_private(id)));
                meanwhile = Some(self.record_private(replaced, message, call.now));
            }
            response = bot::resume(&self.app, &call, (search.run)());
        }
        if meanwhile.is_some() && response.reply.audience == Audience::Private {
            response.reply.audience = Audience::Replacing;
        }
        self.show(response, meanwhile.or(pressed), call.now)
    }

    fn show(
        &mut self,
        response: LocalizedReply,
        pressed: Option<MessageId>,
        now: Timestamp,
    ) -> io::Result<()> {
        let LocalizedReply {
            reply,
            public_language,
            ..
        } = response;
        let private = pressed.filter(|&id| self.is_private(id));
        let message = match reply.body {
            Body::News(pending, message) => {
                // A picker or a confirmation has done its work.
                private.inspect(|&id| self.record(|transcript| transcript.delete(id)));
                match &pending.snapshot.delivery.live {
                    _ if pending.form != Form::Later => {
                        self.drive(bot::post(*pending, message), now)?
                    }
                    Some(live) => self
                        .record(|transcript| transcript.edit_keeping_files(live.message, message)),
                    None => {}
                }
                None
            }
            Body::Search(_) => None,
            Body::Message(message) => Some(message),
            Body::Question(question) => Some(question.message),
            Body::Slow(slow) => Some((slow.make)()),
        };
        match (message, reply.audience) {
            (None, _) => {}
            (Some(message), Audience::Shared) => {
                let id = MessageId(self.next_id(now));
                self.post(
                    id,
                    self.place(),
                    None,
                    message.shared(public_language, &self.speaker.name),
                    now,
                )?
            }
            (Some(message), Audience::Replacing) => self.tell_speaker(private, message, now)?,
            (Some(message), Audience::ReplacingDirect) => {
                self.tell_speaker(pressed, message, now)?
            }
            (Some(message), Audience::Public | Audience::Private) => {
                self.tell_speaker(None, message, now)?
            }
        }
        reply
            .aside
            .map_or(Ok(()), |aside| self.tell_speaker(None, aside, now))
    }

    /// Does all the work that is due, and returns whether that has printed anything.
    pub fn catch_up(&mut self, now: Timestamp) -> io::Result<bool> {
        let before = self.screen.shown;
        loop {
            let jobs =
                bot::tick(&self.app, now, Some(&Hearing::perfect())).map_err(io::Error::other)?;
            if jobs.is_empty() {
                return Ok(self.screen.shown > before);
            }
            for job in jobs {
                self.drive(job, now)?;
            }
        }
    }

    pub fn drive(&mut self, job: Job, now: Timestamp) -> io::Result<()> {
        let mut worker = Worker {
            session: self,
            now,
            result: Ok(()),
        };
        // None of its steps waits.
        bot::drive(&mut worker, job).now_or_never();
        worker.result
    }

    fn next_id(&mut self, now: Timestamp) -> u64 {
        self.last_id = (self.last_id + 1).max((now.as_millisecond() as u64) << 12);
        self.last_id
    }

    pub fn table(&self, call: &Call) -> Option<Snapshot> {
        self.app.with_context(call, |cx| cx.table()).ok()
    }

    /// Where the speaker is.
    fn place(&self) -> Place {
        self.channel.map_or(direct(self.speaker.id), in_server)
    }

    pub fn call(&mut self, who: Person, now: Timestamp) -> Call {
        let id = self.next_id(now);
        let place = self.channel.map_or(direct(who.id), in_server);
        let membership = (
            Inquiry::Server(SERVER, who.id),
            Membership::Member(Vec::new()),
        );
        Call {
            manager: who.id == input::person(MANAGER).id,
            access: Access::new(layouts(), vec![membership]),
            locales: Locales {
                own: self.locale.clone(),
                server: self.locale.clone(),
            },
            ..Call::new(id, who, place, now, self.rng.random())
        }
    }

    pub fn is_private(&self, message: MessageId) -> bool {
        self.transcript
            .borrow()
            .find(message)
            .is_some_and(|entry| entry.reader.is_some())
    }

    /// Returns its id.
    pub fn record_private(
        &mut self,
        replaced: Option<MessageId>,
        message: Message,
        now: Timestamp,
    ) -> MessageId {
        let id = replaced.unwrap_or_else(|| MessageId(self.next_id(now)));
        self.record(|transcript| {
            transcript.post(id, self.place(), Some(self.speaker.clone()), message)
        });
        id
    }

    fn tell_speaker(
        &mut self,
        replaced: Option<MessageId>,
        message: Message,
        now: Timestamp,
    ) -> io::Result<()> {
        self.record_private(replaced, message.clone(), now);
        self.scrollback
            .add(self.place().channel, Some(self.speaker.id), &message);
        let heading = say!(
            self.language,
            console_only_for,
            Text::quote(&self.speaker.name)
        );
        self.screen.show(Some(heading), message, now)
    }

    fn post(
        &mut self,
        id: MessageId,
        place: Place,
        reader: Option<Person>,
        mut message: Message,
        now: Timestamp,
    ) -> io::Result<()> {
        let is_edit = self.transcript.borrow().find(id).is_some();
        self.record(|transcript| transcript.post(id, place, reader.clone(), message.clone()));
        // What is printed cannot be edited, so it is printed anew, without its picture.
        if is_edit {
            message.take_attachments();
        }
        self.print(place, reader, message, now)
    }

    fn print(
        &mut self,
        place: Place,
        reader: Option<Person>,
        message: Message,
        now: Timestamp,
    ) -> io::Result<()> {
        self.scrollback.add(
            place.channel,
            reader.as_ref().map(|reader| reader.id),
            &message,
        );
        let name = place
            .server
            .map_or(DIRECT.to_owned(), |_| input::channel_name(place.channel));
        let heading = match reader {
            Some(reader) => Some(say!(
                self.language,
                console_direct,
                Text::name(&reader.name)
            )),
            None => {
                (place != self.place()).then(|| say!(self.language, console_in, Text::words(name)))
            }
        };
        self.screen.show(heading, message, now)
    }
}

/// One job's way through the session.
struct Worker<'a, W> {
    session: &'a mut Session<W>,
    now: Timestamp,
    result: io::Result<()>,
}

impl<W: Write> FrontEnd for Worker<'_, W> {
    async fn send(&mut self, outgoing: Outgoing) -> SendResult {
        let session = &mut *self.session;
        let mut sent = Sent::default();
        match outgoing {
            // It only adds somebody to a thread.
            Outgoing::Post { message, .. }
                if message.silent
                    && message.blocks.len() == 1
                    && !message.mentions().is_empty() => {}
            Outgoing::Post {
                to, message, over, ..
            } => {
                let id = over.unwrap_or_else(|| MessageId(session.next_id(self.now)));
                self.result = session.post(id, to.place, to.reader, message, self.now);
                sent.message = Some(id);
            }
            Outgoing::Edit(_, id, message) => {
                session.record(|transcript| transcript.edit(id, message))
            }
            Outgoing::Tidy(_, id, remains) => session.record(|transcript| match remains.fate {
                Fate::Deleted => transcript.delete(id),
                Fate::Shrunk => transcript.edit(id, remains.line),
                Fate::Kept => transcript.edit_keeping_files(id, remains.line),
            }),
            Outgoing::Delete(_, id) => session.record(|transcript| transcript.delete(id)),
            Outgoing::FindSpare(..) => {}
            Outgoing::OpenDirect(user) => sent.channel = Some(direct(user).channel),
            Outgoing::OpenThread(thread) => {
                let number = session.rng.random_range(100_000..1_000_000);
                let channel = input::channel(&format!("game{number}"));
                session
                    .record(|transcript| _ = transcript.thread_names.insert(channel, thread.name));
                sent.channel = Some(channel);
            }
        }
        Ok(sent)
    }

    async fn compute(&mut self, _: Lane, work: Work) -> Option<Job> {
        Some(work())
    }

    fn layouts(&self) -> Layouts {
        layouts()
    }

    async fn look_up(&mut self, _: Inquiry) -> Membership {
        Membership::Member(Vec::new())
    }

    async fn save(&mut self, save: Save) {
        if self.result.is_ok() {
            self.result = save(&self.session.app, self.now).map_err(io::Error::other);
        }
    }

    fn ask_for_heartbeat(&self, _: Shard) {}
}

fn layouts() -> Layouts {
    Arc::new([(SERVER, Arc::new(Layout::open(SERVER)))].into())
}

fn in_server(channel: ChannelId) -> Place {
    SERVER.channel(channel)
}

pub fn direct(user: UserId) -> Place {
    Place {
        server: None,
        channel: ChannelId(user.0),
    }
}
