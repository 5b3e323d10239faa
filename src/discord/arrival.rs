//! Whether a server has just added the bot, and where the bot may greet it.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use serenity::all::Permissions;

use super::json::{id, items};
use super::layouts;
use crate::bot::ServerEvent;
use crate::play::{ChannelId, Locale, RoleId, UserId};

/// A server that added the bot while that was off is still greeted for so long.
const LATELY: SignedDuration = SignedDuration::from_hours(72);
const TEXT_CHANNEL: u64 = 0;

/// `server` is a `GUILD_CREATE`, and `is_new` if the session did not begin with it.
pub fn event(server: &Value, bot: UserId, is_new: bool, now: Timestamp) -> Option<ServerEvent> {
    let joined: Option<Timestamp> = server["joined_at"].as_str().and_then(|at| at.parse().ok());
    if !is_new && joined? < now - LATELY {
        return None;
    }
    let layout = layouts::read(server);
    let own = items(&server["members"]).filter(|member| id(&member["user"]["id"]) == Some(bot.0));
    let roles =
        Vec::from_iter(own.flat_map(|member| items(&member["roles"]).filter_map(id).map(RoleId)));
    let may = |user: UserId, roles: &[RoleId], channel: ChannelId, needed: Permissions| {
        let room = layout.server.channel(channel).into();
        Permissions::from_bits_truncate(layout.permissions(user, roles, room).unwrap_or(0))
            .contains(needed)
    };
    let talk = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    let texts = items(&server["channels"]).filter(|channel| channel["type"] == TEXT_CHANNEL);
    let open = texts
        .filter_map(|channel| Some((ChannelId(id(&channel["id"])?), channel["position"].as_i64())));
    // Apart from the one for Discord's own greetings, only where anybody may talk.
    let system = id(&server["system_channel_id"]).map(ChannelId);
    let (channel, _) = open
        .filter(|&(channel, _)| may(bot, &roles, channel, talk))
        .filter(|&(channel, _)| {
            Some(channel) == system || may(UserId::FORGOTTEN, &[], channel, talk)
        })
        .min_by_key(|&(channel, position)| (Some(channel) != system, position))?;
    let locale = server["preferred_locale"]
        .as_str()
        .filter(|_| layout.is_community);
    Some(ServerEvent::Added(
        layout.server,
        channel,
        locale.map(|tag| Locale(tag.to_owned())),
    ))
}
