//! Channels, threads and their members.

use serde_json::{Value, json};

use super::limits::{self, Checked, ensure};
use super::{APPLICATION, World};

pub struct Thread {
    pub id: u64,
    pub parent: u64,
    pub name: String,
    pub members: Vec<u64>,
    pub private: bool,
}

pub struct Channel {
    pub server: u64,
    pub overwrites: Vec<Value>,
}

impl World {
    /// Makes the server and the channel if they are new, and tells the bot.
    pub fn add_channel(&mut self, server: u64, id: u64) {
        if self.servers.insert(server) {
            self.announce_server(server);
        }
        if !self.channels.contains_key(&id) && self.threads.iter().all(|thread| thread.id != id) {
            self.channels.insert(
                id,
                Channel {
                    server,
                    overwrites: Vec::new(),
                },
            );
            self.dispatch(server, "CHANNEL_CREATE", self.channel(id));
        }
    }

    /// A server adds the bot. Its channels come with their overwrites.
    pub fn add_server(&mut self, server: u64, channels: &[(u64, &[Value])]) {
        for &(id, overwrites) in channels {
            self.channels.insert(
                id,
                Channel {
                    server,
                    overwrites: overwrites.to_vec(),
                },
            );
        }
        self.servers.insert(server);
        self.announce_server(server);
    }

    pub fn delete_channel(&mut self, id: u64) {
        let channel = self.channel(id);
        let server = self.channels.remove(&id).unwrap().server;
        self.dispatch(server, "CHANNEL_DELETE", channel);
    }

    /// In server 1.
    pub fn set_overwrites(&mut self, id: u64, overwrites: &[Value]) {
        self.add_channel(1, id);
        self.channels.get_mut(&id).unwrap().overwrites = overwrites.to_vec();
        self.dispatch(1, "CHANNEL_UPDATE", self.channel(id));
    }

    pub(super) fn member_of_thread(&self, thread: u64, user: u64) -> Option<Value> {
        self.threads
            .iter()
            .find(|known| known.id == thread && known.members.contains(&user))?;
        Some(json!({"id": thread.to_string(), "user_id": user.to_string(), "flags": 0}))
    }

    pub(super) fn open_thread(&mut self, parent: u64, body: &Value) -> Checked<Value> {
        limits::text(body, "name", 1, 100)?;
        let kind = if self.announcement_channels.contains(&parent) {
            10
        } else {
            11
        };
        if self.forums.contains(&parent) {
            limits::message(&body["message"], &[])?;
        } else {
            ensure(
                body["type"] == kind && body["message"].is_null(),
                "a thread's type does not suit its channel",
            )?;
        }
        let thread = Thread {
            id: self.next_id(),
            parent,
            name: body["name"].as_str().unwrap().to_owned(),
            members: Vec::new(),
            private: false,
        };
        self.threads.push(thread);
        Ok(self.channel(self.last_id()))
    }

    pub(super) fn active_threads(&self) -> Value {
        json!({"threads": self.threads.iter().rev().map(|thread| self.channel(thread.id)).collect::<Value>(), "members": []})
    }

    pub(super) fn channel(&self, id: u64) -> Value {
        match self.threads.iter().find(|thread| thread.id == id) {
            Some(thread) => {
                json!({"id": id.to_string(), "type": 11 + u8::from(thread.private), "guild_id": "1", "name": thread.name,
                "parent_id": thread.parent.to_string(), "owner_id": APPLICATION.to_string(), "thread_metadata": {"archived": false, "auto_archive_duration": 10080}})
            }
            None => {
                let (server, overwrites) = self
                    .channels
                    .get(&id)
                    .map_or((1, &[][..]), |own| (own.server, &own.overwrites));
                json!({"id": id.to_string(), "type": 0, "guild_id": server.to_string(), "name": "channel", "position": 0,
                    "permission_overwrites": overwrites, "available_tags": self.forum_tags.clone().unwrap_or(json!([]))})
            }
        }
    }
}
