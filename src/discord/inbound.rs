//! From an interaction to a request.

use jiff::Timestamp;
use serenity::all::{
    ChannelType, CommandData, CommandDataOptionValue as Given, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, GuildId, Interaction, InteractionId,
    Member, PartialChannel, Permissions, User,
};
use strum::VariantArray;

use super::api::Api;
use crate::app::{Anchor, Call};
use crate::commands::{self, Args, Invocation, Request, Value, buttons};
use crate::play::{ChannelId, Person, Place, Refusal, ServerId, UserId};
use crate::view::{Permission, Problem};

pub fn permission_bit(permission: Permission) -> Permissions {
    match permission {
        Permission::View => Permissions::VIEW_CHANNEL,
        Permission::Send => Permissions::SEND_MESSAGES,
        Permission::SendInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::OpenThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::Attach => Permissions::ATTACH_FILES,
    }
}

/// What commands and buttons have in common.
struct Origin<'a> {
    id: InteractionId,
    server: Option<GuildId>,
    channel_id: serenity::all::ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
    granted: Option<Permissions>,
}

pub async fn request(api: &Api, interaction: &Interaction) -> Result<Request, Problem> {
    match interaction {
        Interaction::Command(typed) | Interaction::Autocomplete(typed) => {
            let CommandInteraction {
                id,
                guild_id,
                channel_id,
                channel,
                user,
                member,
                app_permissions,
                data,
                ..
            } = typed;
            let invocation = read_options(api, data).await?;
            let (channel, member) = (channel.as_ref(), member.as_deref());
            let origin = Origin {
                id: *id,
                server: *guild_id,
                channel_id: *channel_id,
                channel,
                user,
                member,
                granted: *app_permissions,
            };
            origin.request(invocation)
        }
        Interaction::Component(pressed) => {
            let ComponentInteraction {
                id,
                guild_id,
                channel_id,
                channel,
                user,
                member,
                app_permissions,
                data,
                ..
            } = pressed;
            let chosen = match &data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    values.first().map(String::as_str)
                }
                _ => None,
            };
            let invocation = buttons::read(&data.custom_id, chosen, pressed.message.id.get())
                .ok_or(Problem::Unknown)?;
            let (channel, member) = (channel.as_ref(), member.as_ref());
            let origin = Origin {
                id: *id,
                server: *guild_id,
                channel_id: *channel_id,
                channel,
                user,
                member,
                granted: *app_permissions,
            };
            origin.request(invocation)
        }
        _ => Err(Problem::Unknown),
    }
}

impl Origin<'_> {
    fn request(self, invocation: Invocation) -> Result<Request, Problem> {
        let server = ServerId(self.server.ok_or(Refusal::NotInServer)?.get());
        let has = |permissions: Permissions, bit: Permissions| {
            permissions.contains(bit) || permissions.administrator()
        };
        let withheld = |&permission: &Permission| {
            self.granted
                .is_some_and(|granted| !has(granted, permission_bit(permission)))
        };
        let threads = [
            ChannelType::PublicThread,
            ChannelType::PrivateThread,
            ChannelType::NewsThread,
        ];
        let call = Call {
            id: self.id.get(),
            who: person(
                self.user,
                self.member.and_then(|member| member.nick.as_deref()),
            ),
            manager: self
                .member
                .and_then(|member| member.permissions)
                .is_some_and(|own| has(own, Permissions::MANAGE_GUILD)),
            mentioned: Vec::new(),
            place: Place {
                server: Some(server),
                channel: ChannelId(self.channel_id.get()),
            },
            now: Timestamp::now(),
            random: rand::random(),
            anchor: Anchor::Channel,
        };
        Ok(Request {
            withheld: Permission::VARIANTS
                .iter()
                .copied()
                .filter(withheld)
                .collect(),
            in_thread: self
                .channel
                .is_some_and(|channel| threads.contains(&channel.kind)),
            ..Request::new(call, invocation)
        })
    }
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person::new(
        UserId(user.id.get()),
        nickname.unwrap_or(user.display_name()),
    )
}

async fn read_options(api: &Api, data: &CommandData) -> Result<Invocation, Problem> {
    let (path, options) = match data
        .options
        .first()
        .map(|first| (&first.name, &first.value))
    {
        Some((name, Given::SubCommand(options))) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    let command = commands::find(&path).ok_or(Problem::Unknown)?;
    let mut args = Args::default();
    for option in options {
        let value = match &option.value {
            Given::String(text) | Given::Autocomplete { value: text, .. } => {
                Value::Text(text.clone())
            }
            Given::Integer(number) => Value::Text(number.to_string()),
            Given::Boolean(flag) => Value::Text(flag.to_string()),
            Given::User(id) => {
                let user = data.resolved.users.get(id).ok_or(Problem::Unknown)?;
                let nickname = data
                    .resolved
                    .members
                    .get(id)
                    .and_then(|member| member.nick.as_deref());
                Value::User {
                    person: person(user, nickname),
                    bot: user.bot,
                }
            }
            Given::Attachment(id) => Value::File(
                api.download(data.resolved.attachments.get(id).ok_or(Problem::Download)?)
                    .await?,
            ),
            _ => return Err(Problem::Unknown),
        };
        args.push((option.name.clone(), value));
    }
    Ok(Invocation::typed(command.path, args))
}
