use std::time::Instant;

use serde_json::{Value, json};

use super::limits::items;
use super::{APPLICATION, Discord, Interaction, Message, World};

/// View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads.
pub const GRANTED: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;

/// Somebody in a channel.
#[derive(Clone)]
pub struct Member<'a> {
    pub discord: &'a Discord,
    pub id: u64,
    pub name: String,
    /// 0 in a direct message.
    pub server: u64,
    /// Of the member, and of the server.
    pub locales: [&'static str; 2],
    pub channel: u64,
    /// Short for a `channel_type` of 11.
    pub in_thread: bool,
    pub channel_type: u64,
    /// If not, the member has installed the bot for themselves.
    pub installed: bool,
    /// Changes each interaction before it is sent.
    pub alter: fn(&mut Value),
    pub manager: bool,
    /// The bot's permissions in the channel.
    pub granted: u64,
}

impl Discord {
    pub fn member(&self, id: u64, channel: u64) -> Member<'_> {
        Member {
            discord: self,
            id,
            name: format!("user{id}"),
            server: 1,
            locales: ["en-US"; 2],
            channel,
            in_thread: false,
            channel_type: 0,
            installed: true,
            alter: |_| {},
            manager: false,
            granted: GRANTED,
        }
    }
}

impl Member<'_> {
    /// The same person in the bot's direct messages, whose channel has their id.
    pub fn direct(&self) -> Self {
        Self {
            server: 0,
            channel: self.id,
            channel_type: 1,
            granted: 1 << 14 | 1 << 15 | 1 << 17 | 1 << 18,
            ..self.clone()
        }
    }

    /// Runs a slash command. A user option takes an id, and an attachment the file's text.
    #[track_caller]
    pub fn run(&self, path: &str, options: Value) -> Message {
        self.discord.answer(self.send(path, options).0)
    }

    /// Does not wait. Returns the interaction's id and payload.
    pub fn send(&self, path: &str, options: Value) -> (u64, Value) {
        self.command(2, path, options)
    }

    pub fn complete(&self, path: &str, options: Value) -> Vec<String> {
        self.discord
            .answer(self.command(4, path, options).0)
            .choices
    }

    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Message {
        let id = message
            .button(label)
            .unwrap_or_else(|| panic!("no {label} on {message:?}"));
        self.discord.answer(self.click_on(message, &id, None))
    }

    #[track_caller]
    pub fn choose(&self, message: &Message, value: &str) -> Message {
        let id = message
            .menu_with(value)
            .unwrap_or_else(|| panic!("no {value} on {message:?}"));
        self.discord
            .answer(self.click_on(message, &id, Some(value)))
    }

    /// A post, by its button or from its menu.
    #[track_caller]
    pub fn pick(&self, message: &Message, post: &str) -> Message {
        match message.post_button(post) {
            Some(id) => self.discord.answer(self.click_on(message, &id, None)),
            None => self.choose(message, post),
        }
    }

    /// Types a move, and confirms it if the bot asks.
    #[track_caller]
    pub fn play(&self, played: chartagon::rules::Move) -> Message {
        let answer = match (played.card(), played.post()) {
            (Some(card), Some(post)) => {
                self.run(&format!("card {card}"), json!({"post": post.to_string()}))
            }
            (None, Some(post)) => self.run("move", json!({"post": post.to_string()})),
            _ => self.run("pass", Value::Null),
        };
        match answer.components.first().filter(|_| answer.private) {
            Some(confirm) => self
                .discord
                .answer(self.click(confirm["custom_id"].as_str().unwrap(), None)),
            None => answer,
        }
    }

    /// On a public message that the bot has forgotten. Does not wait.
    pub fn click(&self, id: &str, value: Option<&str>) -> u64 {
        let forgotten = Message {
            id: self.discord.world().next_id(),
            ..Message::default()
        };
        self.click_on(&forgotten, id, value)
    }

    /// Does not wait.
    pub fn click_on(&self, message: &Message, id: &str, value: Option<&str>) -> u64 {
        let data = json!({"custom_id": id, "component_type": if value.is_some() { 3 } else { 2 }, "values": Vec::from_iter(value)});
        self.interact(&mut self.discord.world(), 3, data, Some(message.id))
            .0
    }

    /// Only what the bot has registered can be sent.
    fn command(&self, kind: u64, path: &str, given: Value) -> (u64, Value) {
        let world = &mut *self.discord.world();
        let named = |list: &[Value], name: &str| {
            list.iter()
                .find(|each| each["name"] == name)
                .unwrap_or_else(|| panic!("{name} is not registered"))
                .clone()
        };
        let (top, sub) = path
            .split_once(' ')
            .map_or((path, None), |(top, sub)| (top, Some(sub)));
        let declared = sub
            .into_iter()
            .fold(named(&world.commands, top), |top, sub| {
                named(items(&top["options"]), sub)
            });
        let contexts = named(&world.commands, top)["contexts"].clone();
        assert!(
            items(&contexts).contains(&json!(u8::from(self.server == 0))),
            "{top} is not offered here"
        );
        let mut options = Vec::new();
        let mut resolved = json!({});
        for (name, mut value) in given.as_object().cloned().unwrap_or_default() {
            let option = named(items(&declared["options"]), &name);
            match option["type"].as_u64().unwrap() {
                3 => assert!(value.is_string()),
                4 => assert!(value.is_i64()),
                5 => assert!(value.is_boolean()),
                7 => {
                    let id = value.to_string();
                    let kind = if world.forums.contains(&value.as_u64().unwrap()) {
                        15
                    } else {
                        0
                    };
                    assert!(items(&option["channel_types"]).contains(&json!(kind)));
                    let channel = value.as_u64().unwrap();
                    world.add_channel(self.server, channel);
                    resolved["channels"][&id] = json!({"id": id, "name": "channel", "type": kind, "permissions": "0", "app_permissions": GRANTED.to_string()});
                    value = id.into();
                }
                // Anybody can mention a role with an even id.
                8 => {
                    world.add_role(self.server, value.as_u64().unwrap());
                    let id = value.to_string();
                    resolved["roles"][&id] = json!({"id": id, "name": "role", "mentionable": value.as_u64().unwrap().is_multiple_of(2),
                        "color": 0, "colors": {"primary_color": 0}, "hoist": false, "managed": false, "permissions": "0", "position": 1});
                    value = id.into();
                }
                6 => {
                    let id = value.to_string();
                    resolved["users"][&id] = json!({"id": id, "username": format!("user{id}"), "bot": value == APPLICATION});
                    if let Some(member) = world
                        .member_of_server(value.as_u64().unwrap())
                        .filter(|_| self.server != 0)
                    {
                        resolved["members"][&id] = json!({"roles": member["roles"], "flags": 0});
                    }
                    value = id.into();
                }
                _ => {
                    let id = world.next_id().to_string();
                    let bytes = value.as_str().unwrap().as_bytes().to_vec();
                    // The stated size is never too large, and the host is one that must not be contacted.
                    let url = format!("http://127.0.0.1:1/attachments/{id}");
                    resolved["attachments"][&id] = json!({"id": id, "filename": "map.json", "size": bytes.len().min(9999), "url": url, "proxy_url": url});
                    world.uploads.insert(id.clone(), bytes);
                    value = id.into();
                }
            }
            options.push(
                json!({"name": name, "type": option["type"], "value": value, "focused": kind == 4 && option["autocomplete"] == true}),
            );
        }
        let options = sub.map_or(
            json!(options),
            |sub| json!([{"name": sub, "type": 1, "options": options}]),
        );
        self.interact(
            world,
            kind,
            json!({"id": "1", "name": top, "type": 1, "options": options, "resolved": if kind == 4 { Value::Null } else { resolved }}),
            None,
        )
    }

    fn interact(
        &self,
        world: &mut World,
        kind: u64,
        data: Value,
        pressed: Option<u64>,
    ) -> (u64, Value) {
        // Only a Community has a language of its own.
        if self.locales[1] != "en-US"
            && world.communities.insert(self.server)
            && world.servers.contains(&self.server)
        {
            world.announce_server(self.server);
        }
        let id = world.next_id();
        let channel = self.channel.to_string();
        let user = json!({"id": self.id.to_string(), "username": "someone"});
        let member = json!({"user": user, "nick": self.name, "roles": world.roles_of(self.id), "deaf": false, "mute": false, "flags": 0,
            "permissions": (u64::from(self.manager) << 5).to_string()});
        let mut payload = json!({"id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data,
            "guild_id": self.server.to_string(), "channel_id": channel, "channel": {"id": channel, "type": if self.in_thread { 11 } else { self.channel_type }},
            "member": member, "token": format!("SECRET-{id}"), "version": 1, "app_permissions": self.granted.to_string(),
            "locale": self.locales[0], "guild_locale": self.locales[1], "entitlements": [], "attachment_size_limit": 10 << 20});
        if let Some(pressed) = pressed {
            payload["message"] = world.describe(self.channel, pressed);
        }
        payload["authorizing_integration_owners"] = if self.installed {
            json!({"0": self.server.to_string()})
        } else {
            json!({"1": self.id.to_string()})
        };
        if let Some(thread) = world
            .threads
            .iter()
            .find(|thread| thread.id == self.channel)
        {
            payload["channel"]["parent_id"] = json!(thread.parent.to_string());
            if thread.private {
                payload["channel"]["type"] = json!(12);
            }
        }
        if self.server == 0 {
            let fields = payload.as_object_mut().unwrap();
            fields
                .retain(|name, _| !["guild_id", "guild_locale", "member"].contains(&name.as_str()));
            fields.extend([("user".into(), user), ("context".into(), json!(1))]);
        }
        (self.alter)(&mut payload);
        let interaction = Interaction {
            channel: self.channel,
            kind,
            sent: Instant::now(),
            acknowledged: None,
            deferred_privately: None,
            pressed,
            original: None,
            answer: None,
        };
        if self.server != 0 {
            world.add_channel(self.server, self.channel);
        }
        world.interactions.insert(id, interaction);
        world.dispatch(self.server, "INTERACTION_CREATE", payload.clone());
        (id, payload)
    }
}
