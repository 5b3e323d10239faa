//! A game's own thread.

use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelType, Route};

use super::bot::Bot;
use super::json::{channel_id, items};
use super::message::DrawnMessage;
use super::rest::{Class, Request, RestError};
use crate::app::NewThread;
use crate::play::delivery::ThreadKind;
use crate::play::{ChannelId, Place, TableId};
use crate::view::say;

const TAG_REQUIRED: u64 = 40067;

/// Discord has no nonce for threads, so the name ends in this, by which one can be found again.
fn tag(table: TableId) -> String {
    format!(" · {:06x}", table.0 % 0xFF_FFFD)
}

pub async fn open(bot: &Bot, new: &NewThread) -> Result<Option<ChannelId>, RestError> {
    let (mut place, tag) = (new.parent, tag(new.table));
    if let ThreadKind::Forum(forum) = new.kind {
        place.channel = forum;
    }
    if new.may_exist
        && let Some(found) = find(bot, place, &tag).await?
    {
        return Ok(Some(found));
    }

    let created = match create(bot, place, new, new.name.clone() + &tag).await {
        Err(error) if matches!(error.class(), Class::Blocked | Class::BadBody) => {
            create(
                bot,
                place,
                new,
                new.language.catalog().picture_untitled() + &tag,
            )
            .await
        }
        created => created,
    };
    Ok(channel_id(&created?))
}

async fn find(bot: &Bot, parent: Place, tag: &str) -> Result<Option<ChannelId>, RestError> {
    let Some(server) = parent.server else {
        return Ok(None);
    };
    let route = Route::GuildThreadsActive {
        guild_id: server.0.into(),
    };
    let (active, parent) = (
        bot.request("looking for a thread", &Request::get(route))
            .await?,
        parent.channel.to_string(),
    );
    let is_ours = |thread: &&Value| {
        thread["parent_id"] == parent
            && thread["name"]
                .as_str()
                .is_some_and(|name| name.ends_with(tag))
    };
    Ok(active["threads"]
        .as_array()
        .into_iter()
        .flatten()
        .find(is_ours)
        .and_then(channel_id))
}

async fn create(
    bot: &Bot,
    parent: Place,
    new: &NewThread,
    name: String,
) -> Result<Value, RestError> {
    let mut thread = json!({"name": name, "auto_archive_duration": AutoArchiveDuration::OneWeek});
    match new.kind {
        ThreadKind::Public => thread["type"] = json!(ChannelType::PublicThread),
        ThreadKind::Announcement => thread["type"] = json!(ChannelType::NewsThread),
        // A post needs a first message, which stays as its preview.
        ThreadKind::Forum(_) => {
            thread["message"] = DrawnMessage::undrawn(say!(new.language, help_intro)).edit()
        }
    }
    let route = Route::ChannelThreads {
        channel_id: parent.channel.0.into(),
    };
    let open = |thread: &Value| Request::post(route, thread);
    match bot.request("opening a thread", &open(&thread)).await {
        Err(
            refusal @ RestError::Refused {
                code: TAG_REQUIRED, ..
            },
        ) => {
            let forum = Request::get(Route::Channel {
                channel_id: parent.channel.0.into(),
            });
            let forum = bot.request("asking for a forum's tags", &forum).await?;
            let tag = items(&forum["available_tags"]).find(|tag| tag["moderated"] != true);
            thread["applied_tags"] = json!([tag.ok_or(refusal)?["id"]]);
            bot.request("opening a thread", &open(&thread)).await
        }
        outcome => outcome,
    }
}
