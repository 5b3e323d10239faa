//! Channels, threads and their members.

use serde_json::{Value, json};

use super::limits::{self, Checked, ensure};
use super::{APPLICATION, World};

pub struct Thread {
    pub id: u64,
    pub parent: u64,
    pub name: String,
    pub members: Vec<u64>,
}

impl World {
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
        };
        self.threads.push(thread);
        Ok(self.channel(self.last_id()))
    }

    pub(super) fn add_to_thread(&mut self, thread: u64, user: u64) -> Checked {
        let thread = self
            .threads
            .iter_mut()
            .find(|known| known.id == thread)
            .ok_or("not a thread")?;
        thread.members.push(user);
        Ok(())
    }

    pub(super) fn active_threads(&self) -> Value {
        json!({"threads": self.threads.iter().rev().map(|thread| self.channel(thread.id)).collect::<Value>(), "members": []})
    }

    pub(super) fn channel(&self, id: u64) -> Value {
        match self.threads.iter().find(|thread| thread.id == id) {
            Some(thread) => {
                json!({"id": id.to_string(), "type": 11, "guild_id": "1", "name": thread.name,
                "parent_id": thread.parent.to_string(), "owner_id": APPLICATION.to_string(), "thread_metadata": {"archived": false}})
            }
            None => {
                json!({"id": id.to_string(), "type": 0, "guild_id": "1", "permission_overwrites": self.overwrites})
            }
        }
    }
}
