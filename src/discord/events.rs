//! What the gateway tells the bot.

use std::sync::Arc;

use serenity::all::{
    Context, EventHandler, Guild, GuildChannel, GuildId, GuildMemberUpdateEvent, Interaction,
    Member, Message, PartialGuildChannel, Ready, Role, UnavailableGuild,
};

use super::bot::Bot;
use super::{answer, register};
use crate::app::ServerEvent;
use crate::play::{ChannelId, ServerId};
use crate::store::Barrier;

pub struct Events(pub Arc<Bot>);

fn server(id: GuildId) -> ServerId {
    ServerId(id.get())
}

impl Events {
    async fn note(&self, event: ServerEvent) {
        self.0.record(|app, now| app.note(event, now)).await;
    }
}

#[serenity::async_trait]
impl EventHandler for Events {
    async fn ready(&self, _: Context, ready: Ready) {
        let (shard, shards) = ready
            .shard
            .map_or((0, 1), |info| (info.id.0, info.total.max(1)));
        tracing::info!(bot = %ready.user.name, shard, "connected to Discord");
        let register = || async {
            if let Err(fatal) = register::commands(&self.0.api, ready.application.id).await {
                self.0.stop(fatal);
            }
        };
        let present = ready.guilds.iter().map(|guild| server(guild.id)).collect();
        tokio::join!(
            self.0.registered.get_or_init(register),
            self.note(ServerEvent::Connected {
                present,
                shard,
                shards
            })
        );
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let _in_flight = self.0.in_flight.subscribe();
        answer::answer(&self.0, interaction).await;
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.note(ServerEvent::Joined(server(guild.id))).await;
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // An unavailable server is only in an outage.
        if !guild.unavailable {
            self.note(ServerEvent::Removed(server(guild.id))).await;
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.note(ServerEvent::Closed(
            ChannelId(channel.id.get()),
            Barrier::ChannelGone,
        ))
        .await;
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        self.note(ServerEvent::Closed(
            ChannelId(thread.id.get()),
            Barrier::ChannelGone,
        ))
        .await;
    }

    async fn thread_update(&self, _: Context, _: Option<GuildChannel>, thread: GuildChannel) {
        match thread.thread_metadata.is_some_and(|state| state.locked) {
            true => {
                self.note(ServerEvent::Closed(
                    ChannelId(thread.id.get()),
                    Barrier::ThreadLocked,
                ))
                .await
            }
            false => {
                self.note(ServerEvent::Changed(server(thread.guild_id)))
                    .await
            }
        }
    }

    async fn channel_update(&self, _: Context, _: Option<GuildChannel>, channel: GuildChannel) {
        self.note(ServerEvent::Changed(server(channel.guild_id)))
            .await;
    }

    async fn guild_role_update(&self, _: Context, _: Option<Role>, role: Role) {
        self.note(ServerEvent::Changed(server(role.guild_id))).await;
    }

    /// Without the members intent, this comes only for the bot itself.
    async fn guild_member_update(
        &self,
        _: Context,
        _: Option<Member>,
        _: Option<Member>,
        event: GuildMemberUpdateEvent,
    ) {
        self.note(ServerEvent::Changed(server(event.guild_id)))
            .await;
    }
}
