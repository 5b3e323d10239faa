//! From a typed line or a tap to a request, and to who makes it.

use std::io::{self, Write};

use jiff::Timestamp;

use super::input;
use super::session::{DIRECT, Session};
use crate::app::Call;
use crate::bot::{Input, TableIntent};
use crate::play::{MessageId, Person};
use crate::rules::Move;
use crate::typed;
use crate::view::{Message, Text, say};

impl<W: Write> Session<W> {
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
            self.go_to(name);
            let here = match self.channel {
                Some(_) => say!(self.language, console_channel, Text::quote(name)),
                None => say!(self.language, console_own_direct),
            };
            self.screen.show(None, here.into(), now)?;
            return self.resume(now);
        }
        let mut call = self.call(speaker.clone().unwrap_or(self.speaker.clone()), now);
        match self.understand(&call, text) {
            Ok((input, is_move)) => {
                if speaker.is_none() && is_move {
                    self.pass_to_mover(&mut call);
                }
                self.carry_out(call, &input, None)?;
            }
            Err(error) => {
                let message = Message::from(error);
                self.record_private(None, message.clone(), now);
                self.screen.show(None, message, now)?;
            }
        }
        self.catch_up(now).map(drop)
    }

    pub fn tap(&mut self, message: MessageId, input: &Input, now: Timestamp) -> io::Result<()> {
        self.catch_up(now)?;
        let mut call = self.call(self.speaker.clone(), now);
        if input.is_move() && !self.is_private(message) {
            self.pass_to_mover(&mut call);
        }
        self.carry_out(call, input, Some(message))?;
        self.catch_up(now).map(drop)
    }

    pub fn go_to(&mut self, channel: &str) {
        self.channel = (!channel.eq_ignore_ascii_case(DIRECT)).then(|| input::channel(channel));
    }

    /// Also says whether it is a move in the channel's game.
    fn understand(&self, call: &Call, text: &str) -> Result<(Input, bool), Text> {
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
        let input = match (text.strip_prefix('/'), pressed, played) {
            (Some(command), ..) => input::command(self.language, command)?,
            (_, Some((private, true)), _) => return Ok((private, false)),
            (_, Some((public, false)), _) => public,
            (_, _, Some(played)) => Input::Intent(TableIntent::Play(played).into()),
            // On its own, the word opens the picker.
            _ if text.eq_ignore_ascii_case("move") => Input::Intent(TableIntent::PICK.into()),
            _ => input::command(self.language, text)
                .map_err(|_| say!(self.language, console_unknown, Text::name(text)))?,
        };
        let is_move = input.is_move();
        Ok((input, is_move))
    }

    /// A move without a name is made by whoever's turn it is.
    fn pass_to_mover(&self, call: &mut Call) {
        let mover = self.table(call).and_then(|seen| {
            let running = seen.table.running().ok()?;
            let id = *running.seats.chair(running.turn()?).people.first()?;
            Some(Person::new(id, seen.names.get(&id)?))
        });
        if let Some(mover) = mover {
            call.who = mover;
        }
    }
}
