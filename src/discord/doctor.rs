//! Checking a set-up against Discord, without logging in.

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use serde_json::{Value, json};
use serenity::all::{ApplicationId, ChannelId, Permissions, Route};

use super::api::Api;
use super::fatal::FatalError;
use super::inbound::withheld;
use super::install::AddApp;
use super::json::items;
use super::message::DrawnMessage;
use super::probe::{Probe, ProbeError};
use super::rest::{Class, Request, RestError, UNTRUSTED, is_untrusted};
use super::{install, layouts, register};
use crate::config::{Config, Token};
use crate::play;
use crate::view::{Language, Permission};

/// Categories, forums and media channels hold no messages of their own.
const CONTAINERS: [u64; 3] = [4, 15, 16];

/// What is in order, or what is not.
pub type Finding = Result<String, CheckError>;

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    /// With what to do about it.
    #[error("{0}")]
    Mend(String),
    /// It may pass by itself.
    #[error("{0}; check the network and api_url, and try again")]
    Unsure(String),
}

impl From<RestError> for CheckError {
    fn from(failure: RestError) -> Self {
        match failure.class() {
            Class::BadToken => Self::Mend(FatalError::Token.to_string()),
            _ if matches!(failure, RestError::Untrusted) => Self::Mend(failure.to_string()),
            _ if failure.is_lasting() => Self::Mend(format!(
                "Discord refused ({failure}); check api_url, and that the token is a bot's"
            )),
            _ if matches!(
                failure,
                RestError::Refused {
                    status: 400..500,
                    ..
                }
            ) =>
            {
                Self::Mend(format!("Discord refused ({failure})"))
            }
            _ => Self::Unsure(format!("Discord did not answer ({failure})")),
        }
    }
}

/// Each finding with its subject. Checks that depend on one that failed are left out.
pub fn examine(
    config: &Config,
    token: &Token,
    channel: Option<NonZeroU64>,
) -> Result<Vec<(&'static str, Finding)>, FatalError> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    let runtime = runtime.map_err(|error| FatalError::Start(error.to_string()))?;
    let api = Api::new(token, config)?;
    Ok(runtime.block_on(async {
        let identity = match identify(&api).await {
            Ok(identity) => identity,
            Err(fault) => return vec![("token", Err(fault))],
        };
        let mut findings = vec![
            ("token", Ok(format!("it is the bot {}", identity.name))),
            ("gateway", gateway(&api, config).await),
            ("commands", commands(&api, identity.application).await),
            ("Add App", add_app(&identity)),
        ];
        if let Some(channel) = channel.map(ChannelId::from) {
            findings.push((
                "permissions",
                permissions_in(&api, &identity, channel).await,
            ));
            findings.push(("test picture", picture(&api, channel).await));
        }
        findings
    }))
}

struct Identity {
    name: String,
    user: serenity::all::UserId,
    application: ApplicationId,
    add_app: AddApp,
}

fn id<T: std::str::FromStr>(value: &Value) -> Result<T, CheckError> {
    let parsed = value.as_str().and_then(|id| id.parse().ok());
    parsed.ok_or_else(|| {
        CheckError::Mend("the answer does not look like Discord's; check api_url".into())
    })
}

async fn get(api: &Api, route: Route<'_>) -> Result<Value, RestError> {
    api.rest.send(&Request::get(route)).await
}

async fn identify(api: &Api) -> Result<Identity, CheckError> {
    let user = get(api, Route::UserMe).await?;
    let application = get(api, Route::Oauth2ApplicationCurrent).await?;
    if let Some(url) = application["interactions_endpoint_url"].as_str() {
        return Err(CheckError::Mend(format!(
            "Discord sends this application's commands to {url}, not to the bot; clear Interactions Endpoint URL in the Developer Portal"
        )));
    }
    Ok(Identity {
        name: user["username"].to_string(),
        user: id(&user["id"])?,
        application: id(&application["id"])?,
        add_app: AddApp::of(&application),
    })
}

fn add_app(identity: &Identity) -> Finding {
    let mend = match identity.add_app {
        AddApp::Absent => {
            return Ok("there is none, so the invite link is the way to add the bot".into());
        }
        AddApp::AddsTheBot => return Ok("it adds the bot with its commands".into()),
        AddApp::NeedsCodeGrant => {
            "no link can add the bot; turn off Requires OAuth2 Code Grant under Bot in the Developer Portal"
        }
        AddApp::PortalDefault => "it adds the commands without the bot; start the bot once",
        AddApp::LacksTheBot => {
            "it adds the commands without the bot; add the scope bot under Installation in the Developer Portal"
        }
    };
    Err(CheckError::Mend(mend.into()))
}

async fn gateway(api: &Api, config: &Config) -> Finding {
    let answer = get(api, Route::GatewayBot).await?;
    let url = answer["url"].as_str().unwrap_or_default();
    let logins = &answer["session_start_limit"]["remaining"];
    Probe::open(url).await.map_err(|error| match error {
        ProbeError::Broken(cause) if is_untrusted(&cause) => {
            CheckError::Mend(format!("{url}: {UNTRUSTED}"))
        }
        ProbeError::Closed(..) | ProbeError::NoHello => {
            CheckError::Mend(format!("{url} answers, but {error}"))
        }
        ProbeError::Silent(_) | ProbeError::Broken(_) => {
            CheckError::Unsure(format!("{url}: {error}"))
        }
    })?;
    let advised = answer["shards"].as_u64().unwrap_or(1);
    if logins.as_u64().is_some_and(|left| left < 10 * advised) {
        return Err(CheckError::Mend(format!(
            "only {logins} logins are left today; look for another copy of the bot that keeps restarting"
        )));
    }
    let configured = config.shards.map_or(advised, |shards| shards.count.into());
    Ok(format!(
        "it answers, with {logins} logins left today; shards: {configured}, of {advised} advised"
    ))
}

/// `game`, `game new`, `game new players`, and so on.
fn paths(commands: &Value, parent: &str, all: &mut BTreeSet<String>) {
    for command in items(commands) {
        let path = format!("{parent}{}", command["name"].as_str().unwrap_or_default());
        paths(&command["options"], &format!("{path} "), all);
        all.insert(path);
    }
}

async fn commands(api: &Api, application_id: ApplicationId) -> Finding {
    let mut wanted = BTreeSet::new();
    let mut registered = BTreeSet::new();
    paths(&json!(register::declare()), "/", &mut wanted);
    let existing = get(api, Route::Commands { application_id }).await?;
    paths(&existing, "/", &mut registered);
    match wanted.difference(&registered).next() {
        None => Ok(format!(
            "all are registered; the invite link is {}",
            install::invite_link(application_id)
        )),
        Some(first) => Err(CheckError::Mend(format!(
            "{first} is not registered; `chartagon run` registers the commands as it starts"
        ))),
    }
}

async fn permissions_in(api: &Api, identity: &Identity, channel_id: ChannelId) -> Finding {
    let unseen = |failure: RestError| match failure.class() {
        Class::Denied(_) => CheckError::Mend(format!(
            "the bot cannot see channel {channel_id}; check the id, allow it View Channel there, or invite it with {}",
            install::invite_link(identity.application)
        )),
        _ => failure.into(),
    };
    let mut channel = get(api, Route::Channel { channel_id })
        .await
        .map_err(unseen)?;
    if channel["guild_id"].is_null() || CONTAINERS.iter().any(|&kind| channel["type"] == kind) {
        return Err(CheckError::Mend(
            "no game can be played there; name a server's text channel, a thread or a forum post"
                .into(),
        ));
    }
    let guild_id = id(&channel["guild_id"])?;
    let is_thread = channel["thread_metadata"].is_object();
    if is_thread {
        let channel_id = id(&channel["parent_id"])?;
        channel = get(api, Route::Channel { channel_id })
            .await
            .map_err(unseen)?;
    }
    let server = get(api, Route::Guild { guild_id }).await?;
    let user_id = identity.user;
    let member = get(api, Route::GuildMember { guild_id, user_id }).await?;
    let mut layout = layouts::read(&server);
    layouts::set_channel(&mut layout, &channel);
    let place = play::Place {
        server: Some(layout.server),
        channel: play::ChannelId(id(&channel["id"])?),
    };
    let roles = super::json::roles(&member).unwrap_or_default();
    let granted = layout.permissions(play::UserId(identity.user.get()), &roles, place.into());
    let granted = Permissions::from_bits_truncate(granted.unwrap_or(0));
    let mut missing = withheld(Some(granted), layout.voice.contains(&place.channel));
    missing.retain(|permission| {
        !is_thread || !matches!(permission, Permission::Send | Permission::OpenThreads)
    });
    match Permission::names(Language::default(), &missing).plain() {
        missing if missing.is_empty() => Ok("it has all that it needs there".into()),
        missing => Err(CheckError::Mend(format!(
            "it lacks {missing} there; allow that for the bot's role, in the channel's settings"
        ))),
    }
}

async fn picture(api: &Api, channel_id: ChannelId) -> Finding {
    let message = DrawnMessage::draw(crate::bot::test_picture(Language::default()));
    let body = message.post(&format!("{:x}", rand::random::<u64>()));
    match api
        .rest
        .send(&Request::post(Route::ChannelMessages { channel_id }, body).attach(&message.files))
        .await
    {
        Ok(_) => Ok("it is posted; look for it in the channel".into()),
        Err(failure) if failure.class() == Class::Blocked => Err(CheckError::Mend(
            "AutoMod blocked it; exempt the bot's role".into(),
        )),
        Err(failure) if failure.class() == Class::BadFiles => Err(CheckError::Unsure(format!(
            "Discord takes no files there just now ({failure}), so boards come in words"
        ))),
        Err(failure) if failure.is_lasting() => Err(CheckError::Mend(format!(
            "Discord refused it ({failure}); mend the permissions first"
        ))),
        Err(failure) => Err(failure.into()),
    }
}
