//! Asking whether somebody is a member. Without a privileged intent, no event tells.

use serenity::all::Route;

use super::bot::Bot;
use super::json;
use super::rest::{Code, Request};
use crate::play::access::{Inquiry, Membership};

pub async fn look_up(bot: &Bot, inquiry: Inquiry) -> Membership {
    let route = match inquiry {
        Inquiry::Server(server, user) => Route::GuildMember {
            guild_id: server.0.into(),
            user_id: user.0.into(),
        },
        Inquiry::Thread(thread, user) => Route::ChannelThreadMember {
            channel_id: thread.0.into(),
            user_id: user.0.into(),
        },
    };
    match (bot.api.rest.send(&Request::get(route)).await, inquiry) {
        (Ok(member), Inquiry::Server(..)) => {
            json::roles(&member).map_or(Membership::Unknown, Membership::Member)
        }
        (Ok(_), Inquiry::Thread(..)) => Membership::Member(Vec::new()),
        (Err(error), _) if let Some(Code::UnknownMember | Code::UnknownUser) = error.code() => {
            Membership::Outsider
        }
        (Err(error), _) => {
            tracing::warn!(%error, "looking up a member failed");
            Membership::Unknown
        }
    }
}
