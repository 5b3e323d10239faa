use std::io::{self, Write};
use std::sync::Arc;

use futures_util::FutureExt;
use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::input::{self, InputError};
use super::output::Screen;
use super::scrollback::Scrollback;
use crate::app::{
    App, Audience, Body, Call, Form, Hearing, Job, Lane, Locales, Need, Outcome, Outgoing,
    Recipient, Save, Sent, Snapshot, Work,
};
use crate::bot::{self, FrontEnd, Input, Response, TableIntent};
use crate::play::access::{Access, Inquiry, Layout, Layouts, Membership};
use crate::play::{ChannelId, Locale, MessageId, Person, Place, ServerId, Shard, UserId};
use crate::rules::Move;
use crate::typed;
use crate::view::{Language, Message, Text, say};

const SERVER: ServerId = ServerId(1);
const MANAGER: &str = "admin";
/// The name that leads to direct messages.
const DIRECT: &str = "dm";

/// A pretend server, with everybody at one keyboard.
pub struct Session<W> {
    pub app: App,
    pub screen: Screen<W>,
    /// As Discord would report it, for everybody and for the server.
    locale: Option<Locale>,
    language: Language,
    /// `None` for direct messages.
    channel: Option<ChannelId>,
    /// Who typed last.
    speaker: Person,
    pub(super) scrollback: Scrollback,
    last_id: u64,
    rng: Pcg64Mcg,
}

impl<W: Write> Session<W> {
    pub fn new(app: App, screen: Screen<W>, seed: u64) -> Self {
        Self {
            app,
            language: screen.language,
            screen,
            locale: None,
            channel: Some(input::channel("general")),
            speaker: input::person("you"),
            scrollback: Scrollback::default(),
            last_id: 0,
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub fn speak(&mut self, language: Language) {
        (self.locale, self.language, self.screen.language) =
            (Some(language.locale()), language, language);
    }

    /// Shows the game that was left open here, if any.
    pub fn resume(&mut self, now: Timestamp) -> io::Result<()> {
        let call = self.call(self.speaker.clone(), now);
        if !self.catch_up(now)?
            && let Some(seen) = self.table(&call)
            && seen.table.is_open()
        {
            self.post(call.place, bot::status(self.language, &seen), now)?;
        }
        Ok(())
    }

    pub fn enter(&mut self, line: &str, now: Timestamp) -> io::Result<()> {
        self.catch_up(now)?;
        let (speaker, text) = input::speaker(line);
        let text = input::bare(text);
        if text.is_empty() {
            return Ok(());
        }
        if let Some(name) = text
            .strip_prefix('#')
            .filter(|name| name.starts_with(char::is_alphabetic))
        {
            self.channel = (!name.eq_ignore_ascii_case(DIRECT)).then(|| input::channel(name));
            let here = self
                .channel
                .map_or(say!(self.language, console_own_direct), |_| {
                    say!(self.language, console_channel, Text::quote(name))
                });
            self.screen.show(None, here.into(), now)?;
            return self.resume(now);
        }
        match self.understand(speaker, text, now) {
            Ok((call, input)) => self.carry_out(call, &input)?,
            Err(error) => self
                .screen
                .show(None, error.text(self.language).into(), now)?,
        }
        self.catch_up(now).map(drop)
    }

    pub(super) fn carry_out(&mut self, mut call: Call, input: &Input) -> io::Result<()> {
        self.speaker = call.who.clone();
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
        while let Body::Search(search) = response.reply.body {
            response = bot::resume(&self.app, &call, (search.run)());
        }
        self.show(response, call.now)
    }

    fn show(
        &mut self,
        Response {
            reply,
            public_language,
            ..
        }: Response,
        now: Timestamp,
    ) -> io::Result<()> {
        let message = match reply.body {
            Body::News(notice, message) if notice.form != Form::Later => {
                self.drive(bot::post(*notice, message), now)?;
                None
            }
            Body::News(..) | Body::Search(_) => None,
            Body::Message(message) => Some(message),
            Body::Question(question) => Some(question.message),
            Body::Slow(slow) => Some((slow.make)()),
        };
        match (message, reply.audience) {
            (None, _) => {}
            (Some(message), Audience::Shared) => self.post(
                self.place(self.speaker.id),
                message.shared(public_language, &self.speaker.name),
                now,
            )?,
            (Some(message), _) => self.tell_speaker(message, now)?,
        }
        reply
            .aside
            .map_or(Ok(()), |aside| self.tell_speaker(aside, now))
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

    pub(super) fn drive(&mut self, job: Job, now: Timestamp) -> io::Result<()> {
        let mut terminal = Terminal {
            session: self,
            now,
            result: Ok(()),
        };
        // None of its steps waits.
        bot::drive(&mut terminal, job).now_or_never();
        terminal.result
    }

    fn next_id(&mut self, now: Timestamp) -> u64 {
        self.last_id = (self.last_id + 1).max((now.as_millisecond() as u64) << 12);
        self.last_id
    }

    pub(super) fn table(&self, call: &Call) -> Option<Snapshot> {
        self.app.with_context(call, |cx| cx.table()).ok()
    }

    fn place(&self, user: UserId) -> Place {
        self.channel.map_or(direct(user), in_server)
    }

    pub(super) fn call(&mut self, who: Person, now: Timestamp) -> Call {
        let (id, place) = (self.next_id(now), self.place(who.id));
        Call {
            manager: who.id == input::person(MANAGER).id,
            access: Access::new(
                layouts(),
                vec![(
                    Inquiry::Server(SERVER, who.id),
                    Membership::Member(Vec::new()),
                )],
            ),
            locales: Locales {
                own: self.locale.clone(),
                server: self.locale.clone(),
            },
            ..Call::new(id, who, place, now, self.rng.random())
        }
    }

    fn understand(
        &mut self,
        speaker: Option<Person>,
        text: &str,
        now: Timestamp,
    ) -> Result<(Call, Input), InputError> {
        let mut call = self.call(speaker.clone().unwrap_or(self.speaker.clone()), now);
        let english = self
            .language
            .to_english(text)
            .unwrap_or_else(|| typed::normalize(text));
        let played = english
            .parse()
            .ok()
            .filter(|played| !matches!(played, Move::Resign(_)));
        let pressed =
            self.scrollback
                .press(call.place.channel, call.who.id, text, played.is_some());
        let (input, is_move) = match (text.strip_prefix('/'), pressed, played) {
            (None, Some((pressed, is_private)), _) => {
                let is_move = !is_private && pressed.is_move();
                (pressed, is_move)
            }
            (None, None, Some(played)) => (Input::Intent(TableIntent::Play(played).into()), true),
            // On its own, the word opens the picker.
            (None, None, None) if text.eq_ignore_ascii_case("move") => (
                Input::Intent(
                    TableIntent::Pick {
                        card: None,
                        page: 1,
                    }
                    .into(),
                ),
                true,
            ),
            (slashed, ..) => {
                let command = match slashed {
                    Some(text) => input::command(text)?,
                    None => {
                        input::command(text).map_err(|_| InputError::Unknown(text.to_owned()))?
                    }
                };
                let is_move = command.is_move();
                (command, is_move)
            }
        };
        // A move without a name is made by whoever's turn it is.
        if speaker.is_none() && is_move {
            call.who = self.mover(&call).unwrap_or(call.who);
        }
        Ok((call, input))
    }

    fn mover(&self, call: &Call) -> Option<Person> {
        let seen = self.table(call)?;
        let running = seen.table.running().ok()?;
        let id = *running.seats.chair(running.turn()?).people.first()?;
        Some(Person::new(id, seen.names.get(&id)?))
    }

    fn tell_speaker(&mut self, message: Message, now: Timestamp) -> io::Result<()> {
        self.scrollback.add(
            self.place(self.speaker.id).channel,
            Some(self.speaker.id),
            &message,
        );
        let heading = say!(
            self.language,
            console_only_for,
            Text::quote(&self.speaker.name)
        );
        self.screen.show(Some(heading), message, now)
    }

    fn post(&mut self, place: Place, message: Message, now: Timestamp) -> io::Result<()> {
        self.scrollback.add(place.channel, None, &message);
        let elsewhere = || {
            let name = place
                .server
                .map_or(DIRECT.to_owned(), |_| input::channel_name(place.channel));
            say!(self.language, console_in, Text::words(name))
        };
        self.screen.show(
            (place != self.place(self.speaker.id)).then(elsewhere),
            message,
            now,
        )
    }
}

/// One job's way through the session.
struct Terminal<'a, W> {
    session: &'a mut Session<W>,
    now: Timestamp,
    result: io::Result<()>,
}

impl<W: Write> Terminal<'_, W> {
    fn print(&mut self, to: Recipient, message: Message) -> io::Result<()> {
        let Self { session, now, .. } = self;
        let Some(reader) = to.reader else {
            return session.post(to.place, message, *now);
        };
        session
            .scrollback
            .add(to.place.channel, Some(reader.id), &message);
        let heading = say!(session.language, console_direct, Text::name(&reader.name));
        session.screen.show(Some(heading), message, *now)
    }
}

impl<W: Write> FrontEnd for Terminal<'_, W> {
    async fn send(&mut self, outgoing: Outgoing) -> Outcome {
        let mut sent = Sent::default();
        match outgoing {
            // It only adds somebody to a thread.
            Outgoing::Post { message, .. }
                if message.silent
                    && message.blocks.len() == 1
                    && !message.mentions().is_empty() => {}
            // What is printed cannot be edited, so it is printed anew, without its picture.
            Outgoing::Post {
                to,
                mut message,
                over,
                ..
            } => {
                if over.is_some() {
                    message.take_attachments();
                }
                self.result = self.print(to, message);
                sent.message = over.or(Some(MessageId(self.session.next_id(self.now))));
            }
            Outgoing::OpenDirect(user) => sent.channel = Some(direct(user).channel),
            Outgoing::OpenThread(_) => {
                let number = self.session.rng.random_range(100_000..1_000_000);
                sent.channel = Some(input::channel(&format!("game{number}")));
            }
            _ => {}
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
    Place {
        server: Some(SERVER),
        channel,
    }
}

fn direct(user: UserId) -> Place {
    Place {
        server: None,
        channel: ChannelId(user.0),
    }
}
