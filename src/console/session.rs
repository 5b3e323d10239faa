use std::io::{self, Write};
use std::sync::Arc;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::input::{self, InputError};
use super::output::Screen;
use super::scrollback::Scrollback;
use crate::app::{Anchor, App, Call, Form, Hearing, Job, Locales, Notice, Sent};
use crate::commands::{self, Audience, Invocation, Reply, Request};
use crate::play::access::{Access, Inquiry, Layout, Membership};
use crate::play::delivery::Letter;
use crate::play::{ChannelId, Locale, MessageId, Person, Place, ServerId, UserId};
use crate::rules::Move;
use crate::typed;
use crate::view::{self, Language, Message, Naming, Text, say};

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
    scrollback: Scrollback,
    last_request: u64,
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
            last_request: 0,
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
            && let Ok(seen) = self.app.table(&call)
            && seen.table.is_open()
        {
            self.post(call.place, view::table::status(self.language, &seen), now)?;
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
            Ok(request) => self.carry_out(request)?,
            Err(error) => self
                .screen
                .show(None, error.text(self.language).into(), now)?,
        }
        self.catch_up(now).map(drop)
    }

    pub(super) fn carry_out(&mut self, request: Request) -> io::Result<()> {
        let request = &mut commands::prepare(&self.app, request);
        self.speaker = request.call.who.clone();
        let mut reply = commands::handle(&self.app, request);
        while let Some(inquiry) = reply.inquiry {
            // Nobody leaves a pretend server.
            request
                .call
                .access
                .learn(inquiry, Membership::Member(Vec::new()));
            reply = commands::handle(&self.app, request);
        }
        if reply.audience == Audience::Shared {
            let message = reply
                .slow
                .take()
                .map_or(reply.message, |slow| (slow.make)());
            reply.message = message.shared(request.public_language(), &self.speaker.name);
        }
        while let Some(search) = reply.search.take() {
            reply = commands::resume(&self.app, request, (search.run)());
        }
        self.show(reply, request.call.now)
    }

    /// Does all the work that is due, and returns whether there was any for the players.
    pub fn catch_up(&mut self, now: Timestamp) -> io::Result<bool> {
        let mut worked = false;
        loop {
            let jobs = self
                .app
                .tick(now, Some(&Hearing::perfect()))
                .map_err(io::Error::other)?;
            if jobs.is_empty() {
                return Ok(worked);
            }
            worked |= jobs.iter().any(|job| !matches!(job, Job::Scrub(_)));
            for job in jobs {
                self.work(job, now)?;
            }
        }
    }

    fn work(&mut self, job: Job, now: Timestamp) -> io::Result<()> {
        let language = self.language;
        let reported = match job {
            Job::Post(notice) => return self.show(Reply::announcing(notice), now),
            Job::Mail(mail) => {
                match (mail.letter, view::personal::letter(&mail, true)) {
                    (Letter::ThreadLink(parent), Some(link)) => {
                        self.post(in_server(parent), link, now)?
                    }
                    (Letter::Ping(user) | Letter::Parked(user), Some(letter)) => {
                        let to = Naming::new(language, &mail.snapshot.names).bold(user);
                        self.scrollback
                            .add(direct(user).channel, Some(user), &letter);
                        self.screen
                            .show(Some(say!(language, console_direct, to)), letter, now)?;
                    }
                    _ => {}
                }
                self.app.mailed(mail, Ok(()), now)
            }
            Job::OpenThread(opening) => {
                let thread = input::channel(&format!(
                    "game{}",
                    self.rng.random_range(100_000..1_000_000)
                ));
                self.app.opened(opening, Ok(thread), now)
            }
            Job::Bulletin(bulletin) => {
                self.post(bulletin.place, view::league::bulletin(&bulletin), now)?;
                self.app.bulletin_posted(bulletin, Ok(None), now)
            }
            Job::Daily(post) => {
                self.post(
                    in_server(post.channel),
                    view::puzzle::daily(
                        Language::of(post.locale.as_ref()),
                        &post,
                        &self.app.daily_puzzles.of(post.day),
                    ),
                    now,
                )?;
                self.app.daily_posted(post, Ok(()), now)
            }
            Job::Lapse(lapse) => {
                self.post(
                    in_server(lapse.record.channel),
                    view::seek::lapse(&lapse),
                    now,
                )?;
                self.app.lapse_told(lapse, Ok(()), now)
            }
            Job::Task(task) => self.app.finish_task(task.compute(), now),
            Job::Tidy(tidying) => self.app.tidied(tidying, Ok(()), now),
            Job::Scrub(duty) => self.app.scrub(duty, now),
            Job::Heartbeat(_) => Ok(()),
            Job::BackUp(duty) => self.app.back_up(duty, now),
        };
        reported.map_err(io::Error::other)
    }

    fn place(&self, user: UserId) -> Place {
        self.channel.map_or(direct(user), in_server)
    }

    pub(super) fn call(&mut self, who: Person, now: Timestamp) -> Call {
        self.last_request = (self.last_request + 1).max((now.as_millisecond() as u64) << 12);
        Call {
            id: self.last_request,
            manager: who.id == input::person(MANAGER).id,
            place: self.place(who.id),
            parent: None,
            private: false,
            access: Access::new(
                Arc::new([(SERVER, Arc::new(Layout::open(SERVER)))].into()),
                vec![(
                    Inquiry::Server(SERVER, who.id),
                    Membership::Member(Vec::new()),
                )],
            ),
            who,
            mentioned: Vec::new(),
            locales: Locales {
                own: self.locale.clone(),
                server: self.locale.clone(),
            },
            now,
            random: self.rng.random(),
            anchor: Anchor::Channel,
        }
    }

    fn understand(
        &mut self,
        speaker: Option<Person>,
        text: &str,
        now: Timestamp,
    ) -> Result<Request, InputError> {
        let mut call = self.call(speaker.clone().unwrap_or(self.speaker.clone()), now);
        let pressed = self.scrollback.press(call.place.channel, call.who.id, text);
        // On its own, the word opens the picker.
        let pressed = pressed.or_else(|| {
            text.eq_ignore_ascii_case("move")
                .then(|| Invocation::typed("pick", Vec::new()))
        });
        let english = self
            .language
            .to_english(text)
            .unwrap_or_else(|| typed::normalize(text));
        let invocation: Invocation = match (text.strip_prefix('/'), pressed, english.parse()) {
            (Some(text), ..) => input::command(text)?,
            (None, Some(pressed), _) => pressed,
            (None, None, Ok(Move::Place(post))) => input::command(&format!("move {post}"))?,
            (None, None, Ok(card @ (Move::Boat(_) | Move::Match(_)))) => {
                input::command(&format!("card {card}"))?
            }
            (None, None, Ok(Move::Pass)) => input::command("pass")?,
            _ => input::command(text).map_err(|_| InputError::Unknown(text.to_owned()))?,
        };
        // A move without a name is made by whoever's turn it is.
        if speaker.is_none()
            && ["move", "card boat", "card match", "pass", "pick"].contains(&invocation.path)
        {
            call.who = self.mover(&call).unwrap_or(call.who);
        }
        Ok(Request::new(call, invocation))
    }

    fn mover(&self, call: &Call) -> Option<Person> {
        let seen = self.app.table(call).ok()?;
        let running = seen.table.running().ok()?;
        let id = *running.seats.chair(running.turn()?).people.first()?;
        Some(Person::new(id, seen.names.get(&id)?))
    }

    fn show(&mut self, mut reply: Reply, now: Timestamp) -> io::Result<()> {
        if let Some(slow) = reply.slow {
            reply.message = (slow.make)();
        }
        match (reply.notice, reply.audience) {
            (Some(notice), _) => self.announce(notice, reply.message, now)?,
            (None, Audience::Public | Audience::Shared) => {
                self.post(self.place(self.speaker.id), reply.message, now)?
            }
            (None, Audience::Private | Audience::Replacing | Audience::Spending) => {
                self.tell_speaker(reply.message, now)?
            }
        }
        reply
            .aside
            .map_or(Ok(()), |aside| self.tell_speaker(aside, now))
    }

    /// What is printed cannot be edited, so an edit is printed anew, without the board.
    fn announce(&mut self, notice: Notice, mut message: Message, now: Timestamp) -> io::Result<()> {
        match notice.form {
            Form::Later => return Ok(()),
            Form::InPlace => drop(message.take_attachments()),
            Form::New => {}
        }
        let delivery = &notice.snapshot.delivery;
        self.post(delivery.place, message, now)?;
        let edited = delivery
            .live
            .as_ref()
            .filter(|_| notice.form == Form::InPlace);
        let id = edited.map_or(MessageId(delivery.outbox.last()), |live| live.message);
        self.app
            .posted(
                notice,
                Ok(Sent {
                    message: Some(id),
                    tidied: true,
                }),
                now,
            )
            .map_err(io::Error::other)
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
