//! What the pretend server's channels show, as Discord would keep it.

use std::collections::{BTreeMap, VecDeque};

use super::input;
use crate::play::{ChannelId, MessageId, Person, Place};
use crate::view::Message;

/// How many messages are kept, in all channels.
const KEPT: usize = 300;

#[derive(Default)]
pub struct Transcript {
    /// It grows with every change.
    pub version: u64,
    /// Oldest first.
    pub entries: VecDeque<Entry>,
    pub people: Vec<Person>,
    pub thread_names: BTreeMap<ChannelId, String>,
}

pub struct Entry {
    pub id: MessageId,
    pub place: Place,
    /// Of a private or a direct message.
    pub reader: Option<Person>,
    pub message: Message,
    pub is_edited: bool,
    /// The version at which it got its files.
    pub attached: u64,
}

impl Transcript {
    pub fn find(&self, id: MessageId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// It takes the place of a message with its id.
    pub fn post(&mut self, id: MessageId, place: Place, reader: Option<Person>, message: Message) {
        if self.find(id).is_some() {
            return self.edit(id, message);
        }
        self.entries.push_back(Entry {
            id,
            place,
            reader,
            message,
            is_edited: false,
            attached: self.version,
        });
        self.entries
            .drain(..self.entries.len().saturating_sub(KEPT));
    }

    pub fn edit(&mut self, id: MessageId, message: Message) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            entry.message = message;
            entry.is_edited = true;
            entry.attached = self.version;
        }
    }

    pub fn edit_keeping_files(&mut self, id: MessageId, message: Message) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            entry.message = message.attach(entry.message.take_attachments());
            entry.is_edited = true;
        }
    }

    pub fn delete(&mut self, id: MessageId) {
        self.entries.retain(|entry| entry.id != id);
    }

    pub fn meet(&mut self, person: &Person) {
        if self.people.iter().all(|known| known.id != person.id) {
            self.people.push(person.clone());
        }
    }

    pub fn title(&self, channel: ChannelId) -> String {
        let name = self.thread_names.get(&channel).cloned();
        name.unwrap_or_else(|| format!("#{}", input::channel_name(channel)))
    }
}
