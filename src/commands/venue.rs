//! Where a game may be opened, by the server's settings and the bot's permissions.

use super::request::{ChannelKind, Request};

use crate::play::Refusal;
use crate::play::delivery::ThreadKind;
use crate::view::{Permission, Problem};

impl Request {
    /// The thread that a game opened here gets. `thread` is what the caller has asked for.
    pub(super) fn venue(&self, thread: Option<bool>) -> Result<Option<ThreadKind>, Problem> {
        self.check_allowed()?;
        let is_thread = matches!(
            self.channel_kind,
            ChannelKind::Thread | ChannelKind::PrivateThread
        );
        let always = !is_thread && (self.server.threads || self.server.forum.is_some());
        let thread = match (thread, self.server.forum) {
            (Some(false), _) if always => return Err(Problem::ThreadsOnly),
            (_, Some(forum)) if always || thread == Some(true) => Some(ThreadKind::Forum(forum)),
            (_, _) => thread
                .unwrap_or(always && self.channel_kind != ChannelKind::Voice)
                .then(|| self.thread_kind()),
        };
        self.check_place(matches!(
            thread,
            Some(ThreadKind::Public | ThreadKind::Announcement)
        ))?;
        Ok(thread)
    }

    /// A league opens a thread for each of its games.
    pub(super) fn league_threads(&self) -> Result<ThreadKind, Problem> {
        match self.venue(Some(true)) {
            Err(Problem::ThreadInVoice) => Err(Problem::LeagueInVoice),
            Err(Problem::NestedThread) => Err(Problem::LeagueInThread),
            venue => Ok(venue?.unwrap_or(ThreadKind::Public)),
        }
    }

    fn thread_kind(&self) -> ThreadKind {
        match self.channel_kind {
            ChannelKind::Announcements => ThreadKind::Announcement,
            _ => ThreadKind::Public,
        }
    }

    fn check_allowed(&self) -> Result<(), Problem> {
        if self
            .server
            .allows(self.call.place.channel, self.call.parent)
        {
            Ok(())
        } else {
            Err(Problem::Elsewhere(self.server.channels.clone()))
        }
    }

    /// Whether the bot could run a game here, or in a new `thread` here.
    pub(super) fn check_place(&self, thread: bool) -> Result<(), Problem> {
        use Permission::*;
        let needed: &[Permission] = match (thread, self.channel_kind) {
            (true, ChannelKind::Direct) => return Err(Refusal::NotInServer.into()),
            (false, ChannelKind::Direct) => &[],
            (true, ChannelKind::Text | ChannelKind::Announcements) => {
                &[View, Send, OpenThreads, SendInThreads, Attach]
            }
            (true, ChannelKind::Voice) => return Err(Problem::ThreadInVoice),
            (true, _) => return Err(Problem::NestedThread),
            (false, ChannelKind::Text | ChannelKind::Announcements | ChannelKind::Voice) => {
                &[View, Send, Attach]
            }
            (false, _) if self.shut_out => return Err(Problem::ShutOut),
            (false, _) => &[View, SendInThreads, Attach],
        };
        let missing: Vec<Permission> = needed
            .iter()
            .copied()
            .filter(|needed| self.withheld.contains(needed))
            .collect();
        if missing.is_empty() {
            Ok(())
        } else {
            Err(Problem::Withheld(missing))
        }
    }
}
