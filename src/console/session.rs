use std::io::{self, Write};

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::input::{self, InputError};
use super::output::{self, Screen};
use crate::app::{Anchor, App, Call, Job};
use crate::commands::{self, Audience, Choice, Command, Control, Reply, Request, Row};
use crate::play::{ChannelId, Person, Place, ServerId, UserId};
use crate::rules::Move;

const SERVER: ServerId = ServerId(1);
const MANAGER: &str = "admin";
/// How many rows of buttons stay pressable.
const SCROLLBACK: usize = 200;

/// A pretend server, with everybody at one keyboard.
pub struct Session<W> {
    pub app: App,
    pub screen: Screen<W>,
    channel: ChannelId,
    /// Who typed last.
    speaker: Person,
    /// Oldest first: where each row was shown, and to whom if it was private.
    rows: Vec<(ChannelId, Option<UserId>, Row)>,
    last_request: u64,
    rng: Pcg64Mcg,
}

impl<W: Write> Session<W> {
    pub fn new(app: App, screen: Screen<W>, seed: u64) -> Self {
        let (channel, speaker) = (input::channel("general"), input::person("you"));
        Self {
            app,
            screen,
            channel,
            speaker,
            rows: Vec::new(),
            last_request: 0,
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    /// Shows the game that was left open here, if any.
    pub fn resume(&mut self, now: Timestamp) -> io::Result<()> {
        let call = self.call(self.speaker.clone(), now);
        if !self.catch_up(now)?
            && let Ok(table) = self.app.table(&call)
            && table.is_open()
        {
            self.show(
                Reply {
                    audience: Audience::Public,
                    ..commands::status(&table)
                },
                now,
            )?;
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
            self.channel = input::channel(name);
            writeln!(self.screen.out, "You are in #{name}.\n")?;
            return self.resume(now);
        }
        match self.understand(speaker, text, now) {
            Ok(request) => {
                self.speaker = request.call.who.clone();
                self.show(commands::handle(&self.app, &request), now)?;
            }
            Err(error) => writeln!(self.screen.out, "{error}\n")?,
        }
        self.catch_up(now).map(drop)
    }

    /// Does all the work that is due, and returns whether there was any.
    pub fn catch_up(&mut self, now: Timestamp) -> io::Result<bool> {
        let mut worked = false;
        loop {
            let jobs = self.app.tick(now, true).map_err(io::Error::other)?;
            if jobs.is_empty() {
                return Ok(worked);
            }
            worked = true;
            for job in jobs {
                match job {
                    Job::Post(notice) => self.show(commands::announcement(notice), now)?,
                    Job::Mail(mail) => {
                        let to = mail
                            .table
                            .attendee(mail.letter.to())
                            .map_or("a guest", |person| &person.name);
                        self.screen.show(
                            Some(format!("direct message to {to}")),
                            &mut commands::letter(&mail),
                            now,
                        )?;
                        self.app
                            .mailed(mail, Ok(()), now)
                            .map_err(io::Error::other)?;
                    }
                    Job::OpenThread(opening) => {
                        let thread = input::channel(&format!(
                            "game{}",
                            self.rng.random_range(100_000..1_000_000)
                        ));
                        self.app
                            .opened(opening, Ok(thread), now)
                            .map_err(io::Error::other)?;
                    }
                    Job::Bulletin(duty) => {
                        self.show_in(
                            duty.league.place.channel,
                            commands::bulletin(&duty.league),
                            now,
                        )?;
                        self.app
                            .bulletin_posted(duty, Ok(()), now)
                            .map_err(io::Error::other)?;
                    }
                    Job::NextRound(duty) => {
                        self.app.next_round(duty, now).map_err(io::Error::other)?
                    }
                    Job::BackUp(duty) => self.app.back_up(duty, now).map_err(io::Error::other)?,
                    Job::Think(thought) => {
                        self.app.think(thought, now).map_err(io::Error::other)?
                    }
                }
            }
        }
    }

    pub(super) fn call(&mut self, who: Person, now: Timestamp) -> Call {
        self.last_request = (self.last_request + 1).max((now.as_millisecond() as u64) << 12);
        let (manager, place) = (
            who.id == input::person(MANAGER).id,
            Place {
                server: SERVER,
                channel: self.channel,
            },
        );
        Call {
            id: self.last_request,
            who,
            manager,
            place,
            now,
            luck: self.rng.random(),
            anchor: Anchor::default(),
        }
    }

    fn understand(
        &mut self,
        speaker: Option<Person>,
        text: &str,
        now: Timestamp,
    ) -> Result<Request, InputError> {
        let mut call = self.call(speaker.clone().unwrap_or(self.speaker.clone()), now);
        let typed = |text: &str| {
            input::command(text).map(|(command, args)| {
                (
                    command,
                    Control {
                        args,
                        ..Control::new(command.path)
                    },
                )
            })
        };
        let (command, control) = match (
            text.strip_prefix('/'),
            self.press(call.who.id, text),
            text.parse(),
        ) {
            (Some(text), ..) => typed(text)?,
            (None, Some(pressed), _) => pressed,
            (None, None, Ok(Move::Place(post))) => typed(&format!("move {post}"))?,
            (None, None, Ok(card @ (Move::Boat(_) | Move::Match(_)))) => {
                typed(&format!("card {card}"))?
            }
            _ => typed(text).map_err(|_| InputError::Unknown(text.chars().take(40).collect()))?,
        };
        // A move without a name is made by whoever's turn it is.
        if speaker.is_none()
            && ["move", "card boat", "card match", "pass", "pick"].contains(&command.path)
        {
            let table = self.app.table(&call).ok();
            let mover = table.and_then(|table| table.chair(table.turn()?).people.first().cloned());
            call.who = mover.unwrap_or(call.who);
        }
        call.anchor = control.anchor;
        Ok(Request {
            call,
            command,
            args: control.args,
            confirmed: control.confirmed,
            withheld: Vec::new(),
            in_thread: false,
        })
    }

    /// The newest button with this label, or the entry with this key if a menu was shown last.
    fn press(&self, user: UserId, text: &str) -> Option<(&'static Command, Control)> {
        let visible = self.rows.iter().rev().filter(|(channel, owner, _)| {
            *channel == self.channel && owner.is_none_or(|owner| owner == user)
        });
        let mut menus_are_fresh = true;
        visible.into_iter().find_map(|(_, owner, row)| {
            menus_are_fresh &= owner.is_some();
            match row {
                Row::Buttons(buttons) => Control::read(
                    &buttons
                        .iter()
                        .find(|button| button.label.eq_ignore_ascii_case(text))?
                        .id,
                    None,
                ),
                Row::Menu { id, choices, .. } => {
                    let open = std::mem::take(&mut menus_are_fresh);
                    let named = |(place, choice): &(usize, &Choice)| {
                        open && output::menu_key(*place, choice) == text
                    };
                    Control::read(id, Some(&choices.iter().enumerate().find(named)?.1.value))
                }
            }
        })
    }

    fn show(&mut self, reply: Reply, now: Timestamp) -> io::Result<()> {
        let channel = reply
            .notice
            .as_ref()
            .map_or(self.channel, |notice| notice.table.place.channel);
        self.show_in(channel, reply, now)
    }

    fn show_in(&mut self, channel: ChannelId, mut reply: Reply, now: Timestamp) -> io::Result<()> {
        let owner = (reply.audience != Audience::Public).then_some(self.speaker.id);
        let heading = match owner {
            Some(_) => Some(format!("only for {}", self.speaker.name)),
            None => {
                (channel != self.channel).then(|| format!("in #{}", input::channel_name(channel)))
            }
        };
        self.screen.show(heading, &mut reply, now)?;
        self.rows
            .extend(reply.rows.into_iter().map(|row| (channel, owner, row)));
        self.rows
            .drain(..self.rows.len().saturating_sub(SCROLLBACK));
        reply.notice.map_or(Ok(()), |notice| {
            self.app
                .posted(notice, Ok(()), now)
                .map_err(io::Error::other)
        })
    }
}
