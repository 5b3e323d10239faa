//! Servers, with their roles and members, and who may see which channel.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::member::GRANTED;
use super::{APPLICATION, World};

pub const VIEW: u64 = 1 << 10;
pub const OWNER: u64 = 999;
const BOT_ROLE: u64 = 5;

/// All servers have the same people and roles.
#[derive(Default)]
pub struct People {
    /// By member.
    pub roles: BTreeMap<u64, Vec<u64>>,
    pub departed: BTreeSet<u64>,
    /// By role, where they have been set.
    permissions: BTreeMap<u64, u64>,
}

fn role(id: u64, permissions: u64) -> Value {
    json!({"id": id.to_string(), "name": "role", "permissions": permissions.to_string(), "color": 0,
        "colors": {"primary_color": 0}, "hoist": false, "managed": false, "mentionable": false, "position": 0, "flags": 0})
}

/// An overwrite of View Channel for a role.
pub fn view(role: u64, allowed: bool) -> Value {
    let [allow, deny] = [allowed, !allowed].map(|is_set| (VIEW * u64::from(is_set)).to_string());
    json!({"id": role.to_string(), "type": 0, "allow": allow, "deny": deny})
}

impl World {
    /// As `GUILD_CREATE` has it.
    pub(super) fn server(&self, id: u64) -> Value {
        let channels = self
            .channels
            .iter()
            .filter(|(_, channel)| channel.server == id);
        let channels: Value = channels
            .map(|(&channel, _)| self.channel(channel))
            .collect();
        let mut roles = BTreeMap::from([(id, VIEW), (BOT_ROLE, GRANTED)]);
        roles.extend(&self.people.permissions);
        let roles: Value = roles.into_iter().map(|(id, bits)| role(id, bits)).collect();
        json!({"id": id.to_string(), "name": "server", "owner_id": OWNER.to_string(), "unavailable": false,
            "roles": roles, "channels": channels, "threads": [],
            "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "emojis": [],
            "features": Vec::from_iter(self.communities.contains(&id).then_some("COMMUNITY")), "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "en-US",
            "nsfw_level": 0, "stickers": [], "premium_progress_bar_enabled": false, "joined_at": "2020-01-01T00:00:00Z",
            "large": false, "member_count": 2, "voice_states": [], "members": [self.member_of_server(APPLICATION)], "presences": [],
            "stage_instances": [], "guild_scheduled_events": []})
    }

    pub fn announce_server(&mut self, id: u64) {
        self.dispatch(id, "GUILD_CREATE", self.server(id));
    }

    pub(super) fn add_role(&mut self, server: u64, id: u64) {
        if id != server && !self.people.permissions.contains_key(&id) {
            self.set_role(server, id, 0);
        }
    }

    /// The bot hears of it only if it is connected.
    pub fn delete_role(&mut self, server: u64, id: u64) {
        self.people.permissions.remove(&id);
        self.dispatch(
            server,
            "GUILD_ROLE_DELETE",
            json!({"guild_id": server.to_string(), "role_id": id.to_string()}),
        );
    }

    pub fn set_role(&mut self, server: u64, id: u64, permissions: u64) {
        self.people.permissions.insert(id, permissions);
        self.dispatch(
            server,
            "GUILD_ROLE_UPDATE",
            json!({"guild_id": server.to_string(), "role": role(id, permissions)}),
        );
    }

    pub(super) fn roles_of(&self, user: u64) -> Vec<String> {
        let given = self.people.roles.get(&user).into_iter().flatten();
        given
            .chain((user == APPLICATION).then_some(&BOT_ROLE))
            .map(u64::to_string)
            .collect()
    }

    pub(super) fn member_of_server(&self, user: u64) -> Option<Value> {
        let member = json!({"user": {"id": user.to_string(), "username": "someone"}, "roles": self.roles_of(user),
            "deaf": false, "mute": false, "flags": 0});
        (!self.people.departed.contains(&user)).then_some(member)
    }
}
