//! Messages, their edits, and an interaction's answers.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::limits::{self, Checked, ensure};
use super::{APPLICATION, Message, World};

pub type Uploads = Vec<(String, Vec<u8>)>;

/// An upload that large can miss an interaction's three seconds.
const LARGE: usize = 400_000;
const PRIVATE: u64 = 64;

impl World {
    /// What somebody who scrolls through the channel sees, private messages too.
    pub fn shown(&self, channel: u64) -> Vec<Message> {
        let all = self.standing.values().map(|&at| &self.messages[at]);
        all.filter(|message| message.channel == channel)
            .cloned()
            .collect()
    }

    /// The channel's newest public message, as it was posted.
    pub fn newest(&self, channel: u64) -> Message {
        self.messages[self.newest[&channel]].clone()
    }

    /// In server 1.
    pub fn pin(&mut self, message: &Message) {
        self.pins.insert(message.id);
        let update = json!({"guild_id": "1", "channel_id": message.channel.to_string(), "last_pin_timestamp": "2026-01-01T00:00:00Z"});
        self.dispatch(1, "CHANNEL_PINS_UPDATE", update);
    }

    /// A message from before the stand-in began. Returns its id.
    pub fn plant(&mut self, channel: u64) -> u64 {
        self.create(channel, Message::default())
    }

    fn create(&mut self, channel: u64, message: Message) -> u64 {
        // A mention adds somebody to a thread, also in a silent message.
        for thread in self
            .threads
            .iter_mut()
            .filter(|thread| thread.id == channel && !thread.private && !message.private)
        {
            thread.members.extend(&message.mentions);
        }
        let id = self.next_id();
        if !message.private {
            self.newest.insert(channel, self.messages.len());
            self.posted_at.insert(channel, Instant::now());
        }
        self.standing.insert(id, self.messages.len());
        self.messages.push(Message {
            id,
            channel,
            ..message
        });
        id
    }

    /// Returns whether there was such a message.
    pub(super) fn delete(&mut self, id: u64) -> Checked<bool> {
        let Some(at) = self.standing.remove(&id) else {
            return Ok(false);
        };
        let newest = self
            .newest
            .get(&self.messages[at].channel)
            .map(|&at| &self.messages[at]);
        ensure(
            self.has_twins || newest.is_none_or(|newest| newest.quotes != Some(id)),
            "the newest message is now headed \"Original message was deleted\"",
        )?;
        Ok(true)
    }

    /// `None` if there is no such message.
    pub(super) fn edit(
        &mut self,
        id: u64,
        body: &Value,
        uploads: &Uploads,
    ) -> Checked<Option<Value>> {
        let new = limits::message(body, uploads)?;
        ensure(
            body["flags"].as_u64().unwrap_or(0) == 0,
            "an edit cannot set these flags",
        )?;
        let Some(old) = self.standing.get(&id).map(|&at| self.messages[at].clone()) else {
            return Ok(None);
        };
        let files = if body["attachments"].is_null() {
            old.files
        } else {
            new.files.clone()
        };
        self.standing.insert(id, self.messages.len());
        // Edits notify nobody.
        self.messages.push(Message {
            id,
            channel: old.channel,
            private: old.private,
            edited: true,
            quotes: old.quotes,
            notifies: Vec::new(),
            notifies_roles: Vec::new(),
            files,
            ..new
        });
        Ok(Some(self.describe(old.channel, id)))
    }

    pub(super) fn edit_in(
        &mut self,
        channel: u64,
        id: u64,
        body: &Value,
        uploads: &Uploads,
    ) -> Checked<Option<Value>> {
        let old = self.standing.get(&id).map(|&at| &self.messages[at]);
        ensure(
            old.is_none_or(|old| old.channel == channel && !old.private),
            "not a public message of this channel",
        )?;
        self.edit(id, body, uploads)
    }

    pub(super) fn post(&mut self, channel: u64, body: &Value, uploads: &Uploads) -> Checked<Value> {
        let message = limits::message(body, uploads)?;
        limits::text(body, "nonce", 1, 25)?;
        ensure(
            !self.forums.contains(&channel),
            "a forum takes posts, not messages",
        )?;
        ensure(
            body["enforce_nonce"] == true && !message.private,
            "a post must be public, and enforce its nonce",
        )?;
        let nonce = (channel, body["nonce"].to_string());
        let id = self
            .nonces
            .get(&nonce)
            .copied()
            .unwrap_or_else(|| self.create(channel, message));
        self.nonces.insert(nonce, id);
        // To whoever has pressed, this is the answer.
        if let Some(press) = self.making_way.remove(&channel)
            && let Some(&at) = self.standing.get(&id)
        {
            let press = self.interactions.get_mut(&press).unwrap();
            press.answer.get_or_insert((at, press.sent.elapsed()));
        }
        Ok(self.describe(channel, id))
    }

    /// `None` if it is too late.
    pub(super) fn callback(
        &mut self,
        id: u64,
        body: &Value,
        uploads: &Uploads,
    ) -> Checked<Option<Value>> {
        let interaction = self
            .interactions
            .get_mut(&id)
            .ok_or("no such interaction")?;
        ensure(interaction.acknowledged.is_none(), "answered twice")?;
        ensure(
            uploads.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < LARGE,
            "a large upload was not deferred",
        )?;
        if interaction.sent.elapsed() > Duration::from_secs(3) {
            return Ok(None);
        }
        interaction.acknowledged = Some(interaction.sent.elapsed());
        let data = &body["data"];
        let channel = interaction.channel;
        let pressed = interaction.pressed;
        let original = match (
            interaction.kind,
            body["type"].as_u64().unwrap_or(0),
            pressed,
        ) {
            (2 | 3, 4, _) => self.answer_with(id, limits::message(data, uploads)?)?,
            (2 | 3, 5, _) => {
                interaction.deferred_privately = Some(data["flags"] == PRIVATE);
                return Ok(Some(json!({})));
            }
            (3, 6, Some(pressed)) => {
                interaction.deferred_privately = Some(true);
                interaction.original = Some(pressed);
                // The new board can have overtaken this.
                match self
                    .newest
                    .get(&channel)
                    .filter(|&&at| self.messages[at].id > id)
                {
                    _ if self
                        .standing
                        .get(&pressed)
                        .is_some_and(|&at| self.messages[at].private) => {}
                    Some(&at) => {
                        interaction.answer = Some((at, self.posted_at[&channel] - interaction.sent))
                    }
                    None => _ = self.making_way.insert(channel, id),
                }
                return Ok(Some(json!({})));
            }
            (3, 7, Some(pressed)) => {
                if self.edit(pressed, data, uploads)?.is_none() {
                    return Ok(None);
                }
                self.note_answer(id);
                pressed
            }
            (4, 8, _) => {
                let choices = limits::choices(&data["choices"], "name")?;
                self.messages.push(Message {
                    channel,
                    private: true,
                    choices,
                    ..Message::default()
                });
                self.note_answer(id);
                return Ok(Some(json!({})));
            }
            (kind, answer, _) => {
                return Err(format!("answer type {answer} to interaction type {kind}"));
            }
        };
        self.interactions.get_mut(&id).unwrap().original = Some(original);
        Ok(Some(
            json!({"resource": {"type": body["type"], "message": self.describe(channel, original)}}),
        ))
    }

    pub(super) fn edit_original(
        &mut self,
        id: u64,
        body: &Value,
        uploads: &Uploads,
    ) -> Checked<Option<Value>> {
        let interaction = &self.interactions[&id];
        let private = interaction
            .deferred_privately
            .ok_or("an edit without a deferral")?;
        let channel = interaction.channel;
        let original = interaction.original.unwrap_or_else(|| {
            self.create(
                channel,
                Message {
                    private,
                    ..Message::default()
                },
            )
        });
        let edited = self.edit(original, body, uploads)?;
        self.interactions.get_mut(&id).unwrap().original = Some(original);
        let answer = self.interactions[&id].answer;
        if answer.is_none_or(|(at, _)| self.messages[at].id == original) {
            self.note_answer(id);
        }
        Ok(edited)
    }

    pub(super) fn original(&self, id: u64) -> Checked<(u64, u64)> {
        let interaction = &self.interactions[&id];
        Ok((
            interaction.channel,
            interaction.original.ok_or("there is no answer yet")?,
        ))
    }

    pub(super) fn follow_up(&mut self, id: u64, body: &Value, uploads: &Uploads) -> Checked<Value> {
        let (channel, _) = self.original(id)?;
        let created = self.answer_with(id, limits::message(body, uploads)?)?;
        Ok(self.describe(channel, created))
    }

    fn answer_with(&mut self, id: u64, message: Message) -> Checked<u64> {
        let interaction = &self.interactions[&id];
        let channel = interaction.channel;
        let is_first = interaction.answer.is_none();
        ensure(
            message.private
                || !interaction
                    .pressed
                    .is_some_and(|pressed| self.is_private(pressed)),
            "a public message answers a private one",
        )?;
        let quotes = interaction.pressed;
        let created = self.create(channel, Message { quotes, ..message });
        if is_first {
            self.note_answer(id);
        }
        Ok(created)
    }

    /// The newest message answers the interaction, unless it only makes way for what does.
    fn note_answer(&mut self, id: u64) {
        let at = self.messages.len() - 1;
        let interaction = self.interactions.get_mut(&id).unwrap();
        if !self.messages[at].is_shrunk() {
            self.messages[at].answers = Some(id);
            interaction.answer = Some((at, interaction.sent.elapsed()));
        }
    }

    fn is_private(&self, id: u64) -> bool {
        self.standing
            .get(&id)
            .is_some_and(|&at| self.messages[at].private)
    }

    pub(super) fn describe(&self, channel: u64, id: u64) -> Value {
        json!({"id": id.to_string(), "channel_id": channel.to_string(), "content": "", "type": 0, "tts": false,
            "flags": if self.is_private(id) { PRIVATE } else { 0 },
            "author": {"id": APPLICATION.to_string(), "username": "Chartagon"}, "timestamp": "2026-01-01T00:00:00Z", "pinned": self.pins.contains(&id),
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": []})
    }
}
