//! What the gateway tells the bot.
//!
//! serenity passes on as JSON any event of which one field is odd. So that servers have one reader,
//! the few of their events that it has parsed are read as JSON too.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Value, json};
use serenity::all::{Event, GuildRoleCreateEvent, GuildRoleUpdateEvent, Interaction};

use super::arrival;
use super::bot::Bot;
use super::json::{id, items};
use super::message::DrawnMessage;
use super::responder::Responder;
use super::{answer, mend, register};
use crate::app::Audience;
use crate::bot::ServerEvent;
use crate::play::delivery::Barrier;
use crate::play::{ChannelId, ServerId, UserId};
use crate::view::{Language, say};

pub enum Dispatch {
    Interaction(Box<Interaction>),
    /// With its name.
    Other(String, Value),
}

impl From<Event> for Dispatch {
    fn from(event: Event) -> Self {
        match event {
            Event::InteractionCreate(event) => Self::Interaction(Box::new(event.interaction)),
            Event::Unknown(event) => {
                tracing::debug!(event = event.kind, "serenity could not parse an event");
                Self::Other(event.kind, event.value)
            }
            // serenity writes the server's id inside the role.
            Event::GuildRoleCreate(GuildRoleCreateEvent { role, .. })
            | Event::GuildRoleUpdate(GuildRoleUpdateEvent { role, .. }) => Self::Other(
                "GUILD_ROLE_UPDATE".to_owned(),
                json!({"guild_id": role.guild_id, "role": role}),
            ),
            event => {
                let mut tagged = json!(event);
                let data = tagged["d"].take();
                Self::Other(tagged["t"].as_str().unwrap_or_default().to_owned(), data)
            }
        }
    }
}

#[derive(Clone)]
pub struct Events(pub Arc<Bot>);

impl Events {
    /// What depends on the order of events.
    pub fn follow(&self, dispatch: &Dispatch) {
        let Dispatch::Other(name, data) = dispatch else {
            return;
        };
        self.follow_outages(name, data);
        self.0.layouts.follow(name, data);
        if name == "READY"
            && let Some(user) = id(&data["user"]["id"])
        {
            self.0.user.get_or_init(|| UserId(user));
            let servers = items(&data["guilds"]).filter_map(|server| id(&server["id"]));
            self.0.known_servers.lock().extend(servers.map(ServerId));
        }
    }

    fn follow_outages(&self, name: &str, data: &Value) {
        let servers = match name {
            "READY" => data["guilds"].as_array().map_or(&[][..], Vec::as_slice),
            "GUILD_CREATE" | "GUILD_DELETE" => std::slice::from_ref(data),
            _ => &[],
        };
        for server in servers {
            if let Some(id) = id(&server["id"]) {
                self.0
                    .connection
                    .set_available(ServerId(id), server["unavailable"] != true);
            }
        }
    }

    pub async fn handle(self, dispatch: Dispatch) {
        let (name, data) = match dispatch {
            Dispatch::Interaction(interaction) => {
                return answer::answer(&self.0, *interaction).await;
            }
            Dispatch::Other(name, data) => (name, data),
        };
        let understood = match name.as_str() {
            "READY" => self.ready(&data).await,
            "INTERACTION_CREATE" => self.odd_interaction(&data).await,
            _ => self.change(&name, &data).await,
        };
        if understood.is_none() {
            // Never the data, which can hold a token.
            tracing::warn!(event = name, "an event was not understood");
        }
    }

    async fn note(&self, event: ServerEvent) {
        self.0
            .record(|app, now| crate::bot::note(app, event, now))
            .await;
    }

    async fn odd_interaction(&self, data: &Value) -> Option<()> {
        let id = id(&data["id"])?;
        let token = data["token"].as_str()?;
        match mend::interaction(data) {
            Ok(interaction) => answer::answer(&self.0, interaction).await,
            Err(error) => {
                let error = error.to_string().replace(token, "(token)");
                let kind = data["type"].as_u64();
                tracing::warn!(kind, error, "an interaction was not understood");
                // Autocomplete cannot be answered with a message.
                if kind != Some(4) {
                    let language = data["locale"]
                        .as_str()
                        .and_then(Language::near)
                        .unwrap_or_default();
                    let excuse = DrawnMessage::undrawn(say!(language, problem_not_understood));
                    // A first answer needs no application's id.
                    let responder = Responder::new(&self.0, Default::default(), id.into(), token);
                    drop(
                        responder
                            .first_answer(excuse.answer(Audience::Private))
                            .await,
                    );
                }
            }
        }
        Some(())
    }

    async fn ready(&self, data: &Value) -> Option<()> {
        let application = id(&data["application"]["id"])?.into();
        let (shard, shards) = serde_json::from_value(data["shard"].clone()).unwrap_or((0, 1));
        let name = data["user"]["username"].as_str().unwrap_or_default();
        tracing::info!(bot = %name, shard, "connected to Discord");

        let register = || async {
            let ids = register::commands(&self.0.api, application).await;
            Arc::new(ids.map_err(|fatal| self.0.stop(fatal)).unwrap_or_default())
        };
        // A list that is not read in full would make servers look as if they had removed the bot.
        let note_servers = async {
            let mut present = Vec::new();
            for server in data["guilds"].as_array()? {
                present.push(ServerId(id(&server["id"])?));
            }
            self.note(ServerEvent::Connected {
                present,
                shard,
                shards: u32::max(shards, 1),
            })
            .await;
            Some(())
        };
        tokio::join!(self.0.registered.get_or_init(register), note_servers).1
    }

    async fn change(&self, name: &str, data: &Value) -> Option<()> {
        let server = |field: &str| id(&data[field]).map(ServerId);
        let closed = |barrier| Some(ServerEvent::Closed(ChannelId(id(&data["id"])?), barrier));
        match name {
            // The gateway lists also the channels that the bot cannot view.
            "GUILD_CREATE" if data["channels"].is_array() && data["roles"].is_array() => {
                let ids = items(&data["channels"])
                    .chain(items(&data["roles"]))
                    .map(|named| id(&named["id"]));
                let server = server("id")?;
                let bot = self.0.clone();
                let ids: BTreeSet<u64> = ids.collect::<Option<_>>()?;
                // It can have been made, and named in a setting, before this is carried out.
                let exists = move |id| ids.contains(&id) || bot.layouts.knows(server, id);
                self.note(ServerEvent::Inventory(server, Box::new(exists)))
                    .await;
                let is_new = !self.0.known_servers.lock().contains(&server);
                if let Some(&user) = self.0.user.get()
                    && let Some(added) = arrival::event(data, user, is_new, Timestamp::now())
                {
                    self.note(added).await;
                }
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" if let Some(server) = server("guild_id") => {
                self.note(ServerEvent::Deleted(server, id(&data["id"])?))
                    .await
            }
            _ => {}
        }
        let event = match name {
            "GUILD_ROLE_DELETE" => ServerEvent::Deleted(server("guild_id")?, id(&data["role_id"])?),
            "GUILD_CREATE" => ServerEvent::Joined(server("id")?),
            // An unavailable server is only in an outage.
            "GUILD_DELETE" if data["unavailable"] != true => ServerEvent::Removed(server("id")?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => closed(Barrier::ChannelGone)?,
            "THREAD_UPDATE" if data["thread_metadata"]["locked"] == true => {
                closed(Barrier::ThreadLocked)?
            }
            // The bot has been added to a private thread.
            "THREAD_CREATE" if data["type"] == 12 => ServerEvent::Changed(server("guild_id")?),
            // Without the members intent, a member's update comes only for the bot itself.
            "THREAD_UPDATE" | "CHANNEL_UPDATE" | "GUILD_MEMBER_UPDATE" | "GUILD_ROLE_UPDATE" => {
                ServerEvent::Changed(server("guild_id")?)
            }

            _ => {
                tracing::debug!(event = name, "an event is of no use");
                return Some(());
            }
        };
        self.note(event).await;
        Some(())
    }
}
