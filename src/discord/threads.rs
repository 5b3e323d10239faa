//! A game's own thread.

use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelType, Route};

use super::bot::Bot;
use super::json::{channel_id, id, items};
use super::message::DrawnMessage;
use super::rest::{Class, Code, Request, RestError};
use crate::app::NewThread;
use crate::play::delivery::ThreadKind;
use crate::play::{ChannelId, Place};
use crate::view::say;

pub async fn open(bot: &Bot, new: &NewThread) -> Result<Option<ChannelId>, RestError> {
    let mut place = new.parent;
    let plain = new.language.catalog().picture_untitled();
    if let ThreadKind::Forum(forum) = new.kind {
        place.channel = forum;
    }
    if let Some(others) = &new.may_exist
        && let Some(found) = find(bot, place, [&new.name, &plain], others).await?
    {
        return Ok(Some(found));
    }

    let created = match create(bot, place, new, new.name.clone()).await {
        Err(error) if matches!(error.class(), Class::Blocked | Class::BadBody) => {
            create(bot, place, new, plain).await
        }
        created => created,
    };
    Ok(channel_id(&created?))
}

/// Discord has no nonce for threads, so one is known by its name, and by being no other game's.
async fn find(
    bot: &Bot,
    parent: Place,
    names: [&String; 2],
    others: &[ChannelId],
) -> Result<Option<ChannelId>, RestError> {
    let Some(server) = parent.server else {
        return Ok(None);
    };
    let route = Route::GuildThreadsActive {
        guild_id: server.0.into(),
    };
    let active = bot
        .request("looking for a thread", &Request::get(route))
        .await?;
    let parent = parent.channel.to_string();
    let is_ours = |thread: &&Value| {
        thread["parent_id"] == parent
            && id(&thread["owner_id"]) == bot.user.get().map(|own| own.0)
            && names.iter().any(|name| thread["name"] == name.trim())
            && channel_id(thread).is_some_and(|id| !others.contains(&id))
    };
    Ok(items(&active["threads"]).find(is_ours).and_then(channel_id))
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
        Err(refusal) if refusal.code() == Some(Code::TagRequired) => {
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
