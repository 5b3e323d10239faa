//! Where a game may be opened, by the server's settings and the bot's permissions.

use super::call::ChannelKind;
use super::context::Context;
use super::error::{Error, Need};
use crate::play::delivery::ThreadKind;
use crate::play::{ChannelId, Refusal};
use crate::view::{Permission, say};

impl Context<'_, '_> {
    /// The thread that a game opened here gets. `thread` is what the caller has asked for.
    pub fn venue(&self, thread: Option<bool>) -> Result<Option<ThreadKind>, Error> {
        self.server.check(self.call.room())?;
        let is_thread = matches!(
            self.call.channel_kind,
            ChannelKind::Thread | ChannelKind::PrivateThread
        );
        let always = !is_thread && (self.server.threads || self.server.forum.is_some());
        let thread = match (thread, self.forum()) {
            (Some(false), _) if always => {
                return Err(say!(self.language, problem_threads_only).into());
            }
            (_, Some(forum)) if always || thread == Some(true) => Some(ThreadKind::Forum(forum)),
            (_, _) => thread
                .unwrap_or(always && self.call.channel_kind != ChannelKind::Voice)
                .then(|| self.thread_kind()),
        };
        self.check_place(matches!(
            thread,
            Some(ThreadKind::Public | ThreadKind::Announcement)
        ))?;
        Ok(thread)
    }

    fn thread_kind(&self) -> ThreadKind {
        match self.call.channel_kind {
            ChannelKind::Announcements => ThreadKind::Announcement,
            _ => ThreadKind::Public,
        }
    }

    /// The server's, if the caller can see it, and nobody can who cannot see this place.
    fn forum(&self) -> Option<ChannelId> {
        let here = self.call.room();
        self.server.forum.filter(|&forum| {
            let there = here.beside(forum);
            self.call.access.may_post(here, there) && self.call.can_see(there)
        })
    }

    /// Whether a game that is opened here is unrated unless it says otherwise.
    pub fn is_hidden(&self, thread: Option<ThreadKind>) -> bool {
        let here = self.call.room();
        let rooms = thread.map_or(vec![here], |kind| kind.rooms(here));
        self.server.hides(&self.call.access, &rooms)
    }

    /// Whether the bot could run a game here, or in a new `thread` here.
    pub fn check_place(&self, thread: bool) -> Result<(), Error> {
        use Permission::*;
        let needed: &[Permission] = match (thread, self.call.channel_kind) {
            (true, ChannelKind::Direct) => return Err(Refusal::NotInServer.into()),
            (false, ChannelKind::Direct) => &[],
            (true, ChannelKind::Text | ChannelKind::Announcements) => {
                &[View, Send, OpenThreads, SendInThreads, Attach]
            }
            (true, ChannelKind::Voice) => {
                return Err(say!(self.language, problem_thread_in_voice).into());
            }
            (true, _) => return Err(say!(self.language, problem_nested_thread).into()),
            (false, ChannelKind::Voice) => &[View, Connect, Send, Attach],
            (false, ChannelKind::Text | ChannelKind::Announcements) => &[View, Send, Attach],
            (false, ChannelKind::PrivateThread)
                if self.call.is_shut_out.ok_or(Error::Needs(Need::OwnEntry))? =>
            {
                return Err(say!(self.language, problem_shut_out).into());
            }
            (false, _) => &[View, SendInThreads, Attach],
        };
        let missing: Vec<Permission> = needed
            .iter()
            .copied()
            .filter(|needed| self.call.withheld.contains(needed))
            .collect();
        if missing.is_empty() {
            Ok(())
        } else {
            Err(say!(
                self.language,
                problem_withheld,
                Permission::names(self.language, &missing)
            )
            .into())
        }
    }
}
