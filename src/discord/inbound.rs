//! From an interaction to a request. A field that is read here has to be kept in `mend` too.

use jiff::Timestamp;
use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandDataOption,
    CommandDataOptionValue as Given, CommandInteraction, ComponentInteractionDataKind, GuildId,
    Interaction, InteractionId, Member, MessageFlags, PartialChannel, Permissions, Route, User,
};
use strum::VariantArray;

use super::api::Api;
use super::bot::Bot;
use super::members;
use super::responder::Pressed;
use super::rest::{self, Class};
use crate::app::{Call, ChannelKind, Locales};
use crate::bot::Input;
use crate::options::{Args, Value};
use crate::play::access::{Access, Inquiry, Membership};
use crate::play::{ChannelId, Locale, MessageId, Person, Place, RoleId, ServerId, UserId};
use crate::view::{Language, Permission, Text, say};

fn permission_bit(permission: Permission) -> Permissions {
    match permission {
        Permission::View => Permissions::VIEW_CHANNEL,
        Permission::Send => Permissions::SEND_MESSAGES,
        Permission::SendInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::OpenThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::Connect => Permissions::CONNECT,
        Permission::Attach => Permissions::ATTACH_FILES,
    }
}

/// What the bot lacks in a channel in which it is `granted` so much, if that is known.
pub fn withheld(granted: Option<Permissions>, is_voice: bool) -> Vec<Permission> {
    let granted = granted
        .filter(|granted| !granted.administrator())
        .unwrap_or(Permissions::all());
    let is_withheld = |&permission: &Permission| {
        !granted.contains(permission_bit(permission))
            && (is_voice || permission != Permission::Connect)
    };
    Permission::VARIANTS
        .iter()
        .copied()
        .filter(is_withheld)
        .collect()
}

/// What commands and buttons have in common.
struct Envelope<'a> {
    id: InteractionId,
    server: Option<ServerId>,
    locales: Locales,
    channel_id: serenity::all::ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
    granted: Option<Permissions>,
    /// The members who are named in its options.
    named: Vec<(UserId, &'a [serenity::all::RoleId])>,
}

pub async fn request(bot: &Bot, interaction: &Interaction) -> Result<(Call, Input), Text> {
    let language = Language::of(locales(interaction).own.as_ref());
    // serenity's two types have these fields alike, but no trait for them.
    macro_rules! envelope {
        ($given:ident, $member:expr, $named:expr) => {
            Envelope {
                id: $given.id,
                server: server(
                    $given.guild_id,
                    &$given.authorizing_integration_owners,
                    language,
                )?,
                channel_id: $given.channel_id,
                locales: locales(interaction),
                channel: $given.channel.as_ref(),
                user: &$given.user,
                member: $member,
                granted: $given.app_permissions,
                named: $named,
            }
        };
    }
    let (call, input) = match interaction {
        Interaction::Command(typed) | Interaction::Autocomplete(typed) => {
            let named = typed.data.resolved.members.iter();
            let named = named.map(|(id, member)| (UserId(id.get()), &member.roles[..]));
            let call = envelope!(typed, typed.member.as_deref(), named.collect()).call(bot);
            (call, read_options(bot, typed, language).await?)
        }
        Interaction::Component(pressed) => {
            let call = envelope!(pressed, pressed.member.as_ref(), Vec::new()).call(bot);
            let id = pressed.data.custom_id.clone();
            let chosen = match &pressed.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
                _ => None,
            };
            (call, Input::Button { id, chosen })
        }
        _ => return Err(say!(language, problem_unknown)),
    };
    if let Some(server) = call.place.server {
        bot.connection.set_available(server, true);
    }
    Ok((call, input))
}

pub fn locales(interaction: &Interaction) -> Locales {
    let (own, server) = match interaction {
        Interaction::Command(typed) | Interaction::Autocomplete(typed) => {
            (&typed.locale, &typed.guild_locale)
        }
        Interaction::Component(pressed) => (&pressed.locale, &pressed.guild_locale),
        _ => return Locales::default(),
    };
    Locales {
        own: Some(Locale(own.clone())),
        server: server.clone().map(Locale),
    }
}

pub fn pressed(interaction: &Interaction) -> Option<Pressed> {
    let Interaction::Component(pressed) = interaction else {
        return None;
    };
    Some(Pressed {
        message: MessageId(pressed.message.id.get()),
        pinned: pressed.message.pinned,
        private: pressed
            .message
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
    })
}

/// Somebody who has installed the bot for themselves can call it in servers where it cannot post.
fn server(
    id: Option<GuildId>,
    owners: &AuthorizingIntegrationOwners,
    language: Language,
) -> Result<Option<ServerId>, Text> {
    let is_server = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));
    if !owners.0.is_empty() && !owners.0.iter().any(is_server) {
        return Err(say!(language, problem_not_installed));
    }
    Ok(id.map(|id| ServerId(id.get())))
}

fn channel_kind(channel: Option<&PartialChannel>) -> ChannelKind {
    match channel.map(|channel| channel.kind) {
        Some(ChannelType::News) => ChannelKind::Announcements,
        Some(ChannelType::Voice | ChannelType::Stage) => ChannelKind::Voice,
        Some(ChannelType::PublicThread | ChannelType::NewsThread) => ChannelKind::Thread,
        Some(ChannelType::PrivateThread) => ChannelKind::PrivateThread,
        _ => ChannelKind::Text,
    }
}

/// Only those who were invited, and moderators, can see a private thread or post in it, so the bot
/// cannot join by itself. An interaction does not say whether it is in, but asking to see it does.
pub async fn is_shut_out(api: &Api, thread: ChannelId) -> bool {
    let route = Route::Channel {
        channel_id: thread.0.into(),
    };
    let seen = api.rest.send(&rest::Request::get(route)).await;
    seen.is_err_and(|error| matches!(error.class(), Class::Denied(_)))
}

impl Envelope<'_> {
    fn access(&self, bot: &Bot) -> Access {
        let caller = self
            .member
            .map(|member| (UserId(self.user.id.get()), &member.roles[..]));
        let members = caller
            .iter()
            .chain(&self.named)
            .filter_map(|&(user, roles)| {
                let roles = roles.iter().map(|role| RoleId(role.get())).collect();
                Some((
                    Inquiry::Server(self.server?, user),
                    Membership::Member(roles),
                ))
            });
        Access::new(bot.layouts.current(), members.collect())
    }

    fn call(self, bot: &Bot) -> Call {
        let channel_kind = self
            .server
            .map_or(ChannelKind::Direct, |_| channel_kind(self.channel));
        let is_thread = matches!(
            channel_kind,
            ChannelKind::Thread | ChannelKind::PrivateThread
        );
        let parent = self
            .channel
            .and_then(|channel| channel.parent_id)
            .filter(|_| is_thread);
        let who = person(
            self.user,
            self.member.and_then(|member| member.nick.as_deref()),
        );
        let layout = self
            .server
            .and_then(|server| bot.layouts.current().get(&server).cloned());
        let mut locales = self.locales.clone();
        // Discord reports this one for every server that cannot choose.
        locales.server.take_if(|locale| {
            locale.0 == "en-US" && !layout.is_some_and(|layout| layout.is_community)
        });
        let place = Place {
            server: self.server,
            channel: ChannelId(self.channel_id.get()),
        };
        Call {
            manager: self
                .member
                .and_then(|member| member.permissions)
                .is_some_and(|own| own.manage_guild() || own.administrator()),
            channel_kind,
            parent: parent.map(|parent| ChannelId(parent.get())),
            withheld: withheld(self.granted, channel_kind == ChannelKind::Voice),
            access: self.access(bot),
            locales,
            command_ids: bot.registered.get().cloned().unwrap_or_default(),
            ..Call::new(self.id.get(), who, place, Timestamp::now(), rand::random())
        }
    }
}

/// The bot's own permissions. An interaction has them, but serenity drops them.
async fn granted_in(
    bot: &Bot,
    server: Option<GuildId>,
    channel: Option<&PartialChannel>,
) -> Option<Permissions> {
    let server = ServerId(server?.get());
    let own = *bot.user.get()?;
    let Membership::Member(roles) = members::look_up(bot, Inquiry::Server(server, own)).await
    else {
        return None;
    };
    let parent = channel?
        .parent_id
        .filter(|_| channel_kind(channel) == ChannelKind::Thread);
    let channel = ChannelId(parent.unwrap_or(channel?.id).get());
    let place = server.channel(channel);
    let layouts = bot.layouts.current();
    // A channel that the bot cannot view is not in the layout.
    let granted = layouts.get(&server)?.permissions(own, &roles, place.into());
    Some(Permissions::from_bits_truncate(granted.unwrap_or(0)))
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person::new(
        UserId(user.id.get()),
        nickname
            .or(user.global_name.as_deref())
            .unwrap_or(&user.name),
    )
}

async fn read_options(
    bot: &Bot,
    typed: &CommandInteraction,
    language: Language,
) -> Result<Input, Text> {
    let data = &typed.data;
    let (path, options) = match data
        .options
        .first()
        .map(|first| (&first.name, &first.value))
    {
        Some((name, Given::SubCommand(options))) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };

    let mut args = Args::default();
    // While somebody types, Discord resolves nothing, and only that option matters.
    let is_typing =
        |option: &&CommandDataOption| matches!(option.value, Given::Autocomplete { .. });
    let typing = options.iter().find(is_typing);
    for option in options
        .iter()
        .filter(|option| typing.is_none() || is_typing(option))
    {
        let value = match &option.value {
            Given::String(text) | Given::Autocomplete { value: text, .. } => {
                Value::Text(text.clone())
            }
            Given::Integer(number) => Value::Text(number.to_string()),
            Given::Boolean(flag) => Value::Text(flag.to_string()),
            Given::User(id) => {
                let user = data
                    .resolved
                    .users
                    .get(id)
                    .ok_or_else(|| say!(language, problem_unknown))?;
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
            Given::Channel(id) => {
                let channel = data.resolved.channels.get(id);
                Value::Channel {
                    id: ChannelId(id.get()),
                    is_forum: channel.is_some_and(|channel| channel.kind == ChannelType::Forum),
                    withheld: withheld(
                        granted_in(bot, typed.guild_id, channel).await,
                        channel_kind(channel) == ChannelKind::Voice,
                    ),
                }
            }
            Given::Role(id) => {
                let is_everyone = typed
                    .guild_id
                    .is_some_and(|server| server.get() == id.get());
                let is_open = data
                    .resolved
                    .roles
                    .get(id)
                    .is_some_and(|role| role.mentionable);
                let pings_all = typed
                    .app_permissions
                    .is_some_and(|granted| granted.mention_everyone());
                Value::Role {
                    id: RoleId(id.get()),
                    mute: is_everyone || !(is_open || pings_all),
                }
            }
            Given::Attachment(id) => Value::File(
                bot.api
                    .download(
                        data.resolved
                            .attachments
                            .get(id)
                            .ok_or_else(|| say!(language, problem_download))?,
                        language,
                    )
                    .await?,
            ),
            _ => return Err(say!(language, problem_unknown)),
        };
        args.push((option.name.clone(), value));
    }
    Ok(Input::Command { path, args })
}
