//! Every server's roles and channels, kept current by the gateway's events.

use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;

use super::json::{bits, id, items};
use crate::play::access::{Holder, Layout, Layouts, Overwrite, Room};
use crate::play::{ChannelId, Place, RoleId, ServerId, UserId};

const THREADS: [u64; 3] = [10, 11, PRIVATE_THREAD];
const PRIVATE_THREAD: u64 = 12;
const FORUMS: [u64; 2] = [15, 16];
const VOICE: [u64; 2] = [2, 13];
/// A channel that the bot cannot view comes with this flag and this name.
const OBFUSCATED: (u64, &str) = (1 << 17, "___hidden___");

#[derive(Default)]
pub struct LayoutCache(Mutex<Layouts>);

impl LayoutCache {
    pub fn current(&self) -> Layouts {
        self.0.lock().clone()
    }

    /// Whether `server` has this channel or role.
    pub fn knows(&self, server: ServerId, id: u64) -> bool {
        self.0.lock().get(&server).is_some_and(|layout| {
            let channel = ChannelId(id);
            (layout.channels.contains_key(&channel) && !layout.deleted.contains(&channel))
                || layout.roles.contains_key(&RoleId(id))
        })
    }

    /// Nothing tells of pins in direct messages.
    pub fn may_have_pins(&self, place: Place) -> bool {
        let layouts = self.0.lock();
        let layout = place.server.and_then(|server| layouts.get(&server));
        layout.is_none_or(|layout| layout.pinned.contains(&place.channel))
    }

    pub fn follow(&self, event: &str, data: &Value) {
        let mut layouts = self.0.lock();
        let layouts = Arc::make_mut(&mut layouts);

        let ids = [&data["guild_id"], &data["id"]];
        let server = ids
            .into_iter()
            .find_map(id)
            .map(ServerId)
            .unwrap_or_default();
        match event {
            // A new session has missed changes.
            "READY" => {
                for server in items(&data["guilds"]).filter_map(|server| id(&server["id"])) {
                    layouts.remove(&ServerId(server));
                }
            }
            "GUILD_CREATE" => _ = layouts.insert(server, Arc::new(read(data))),
            "GUILD_DELETE" => _ = layouts.remove(&server),
            _ => {
                if let Some(layout) = layouts.get_mut(&server) {
                    change(Arc::make_mut(layout), event, data);
                }
            }
        }
    }
}

/// Of a server as Discord gives it.
pub fn read(server: &Value) -> Layout {
    let mut layout = Layout {
        server: ServerId(id(&server["id"]).unwrap_or(0)),
        ..Layout::default()
    };
    change(&mut layout, "GUILD_UPDATE", server);
    for channel in items(&server["channels"]).chain(items(&server["threads"])) {
        set_channel(&mut layout, channel);
    }
    layout
}

fn change(layout: &mut Layout, event: &str, data: &Value) {
    match event {
        "GUILD_UPDATE" => {
            layout.owner = id(&data["owner_id"]).map(UserId);
            layout.is_community = items(&data["features"]).any(|feature| feature == "COMMUNITY");
            layout.roles = items(&data["roles"]).filter_map(role).collect();
        }
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => layout.roles.extend(role(&data["role"])),
        "GUILD_ROLE_DELETE" => layout
            .roles
            .retain(|role, _| Some(role.0) != id(&data["role_id"])),
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
            set_channel(layout, data)
        }
        "CHANNEL_DELETE" => layout.deleted.extend(id(&data["id"]).map(ChannelId)),
        "CHANNEL_PINS_UPDATE" => layout.pinned.extend(id(&data["channel_id"]).map(ChannelId)),
        "THREAD_DELETE" => remove_channel(layout, data),
        "THREAD_LIST_SYNC" => {
            items(&data["threads"]).for_each(|thread| set_channel(layout, thread))
        }
        _ => {}
    }
}

fn role(role: &Value) -> Option<(RoleId, u64)> {
    Some((RoleId(id(&role["id"])?), bits(&role["permissions"])?))
}

fn overwrite(given: &Value) -> Option<Overwrite> {
    let holder = match (given["type"].as_u64()?, id(&given["id"])?) {
        (0, role) => Holder::Role(RoleId(role)),
        (1, user) => Holder::Member(UserId(user)),
        _ => return None,
    };
    Some(Overwrite {
        holder,
        allow: bits(&given["allow"])?,
        deny: bits(&given["deny"])?,
    })
}

fn remove_channel(layout: &mut Layout, given: &Value) {
    if let Some(channel) = id(&given["id"]).map(ChannelId) {
        layout.channels.remove(&channel);
        layout.threads.remove(&channel);
        layout.voice.remove(&channel);
    }
}

/// One that cannot be read in full becomes unknown.
pub fn set_channel(layout: &mut Layout, given: &Value) {
    remove_channel(layout, given);
    let (Some(channel), Some(kind)) = (id(&given["id"]).map(ChannelId), given["type"].as_u64())
    else {
        return;
    };
    layout
        .pinned
        .extend(given["last_pin_timestamp"].is_string().then_some(channel));
    let is_obfuscated =
        given["flags"].as_u64().unwrap_or(0) & OBFUSCATED.0 != 0 || given["name"] == OBFUSCATED.1;
    if is_obfuscated || given["thread_metadata"]["archived"] == true {
        return;
    }
    if THREADS.contains(&kind) {
        let place = layout.server.channel(channel);
        let parent = id(&given["parent_id"]).map(ChannelId);
        layout.threads.insert(
            channel,
            Room {
                place,
                parent,
                private: kind == PRIVATE_THREAD,
            },
        );
    } else if let Some(overwrites) = items(&given["permission_overwrites"])
        .map(overwrite)
        .collect()
    {
        layout.channels.insert(channel, overwrites);
        layout
            .forums
            .extend(FORUMS.contains(&kind).then_some(channel));
        layout
            .voice
            .extend(VOICE.contains(&kind).then_some(channel));
    }
}
