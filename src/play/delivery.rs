//! Where a table is played, and what is still to be told about it.

use jiff::Timestamp;

use super::access::Room;
use super::ids::{ChannelId, MessageId, Place, UserId};
use super::outbox::{Numbered, Outbox};
use super::table::{Event, Running, Table};

/// The most events in a recap.
const KEPT: usize = 16;
/// The most messages that wait to be tidied: a whole game's, as edits can be limited for long.
const SPENT: usize = 256;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Delivery {
    pub place: Place,
    pub thread: Thread,
    /// If its place is a thread: the channel that has it, and whether it is private.
    pub parent: Option<ChannelId>,
    pub private: bool,
    pub parked: Option<Barrier>,
    /// While it is parked: when it is closed, and whether the players have been warned of that.
    pub closes: Option<Timestamp>,
    pub is_warned: bool,
    pub outbox: Outbox<News>,
    pub letters: Outbox<Letter>,
    pub held_pings: Vec<HeldPing>,
    /// The one message that has the board and the buttons.
    pub live: Option<Posted>,
    /// Those that were live before it, and have yet to be tidied.
    pub spent: Outbox<Posted>,
    /// How many other tables of its first player were waiting for slow work when it began to.
    pub backlog: usize,
    /// How often the news that is owed has been handed out to be sent.
    pub attempts: u8,
    /// The latest events that have been told, for those who were not there.
    pub recap: Vec<Event>,
    /// Each person's one live direct message.
    pub direct_pings: Vec<DirectPing>,
    /// While it is parked. At most one for each player.
    pub wishes: Vec<Wish>,
    /// Those who are to be sent its result.
    pub followers: Vec<UserId>,
}

/// A player would go on in this channel, though more people may see the game there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub who: UserId,
    pub channel: ChannelId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
    pub pinged: Vec<UserId>,
    /// What it was the first to tell.
    pub events: Vec<Event>,
    /// The message whose button it answers. Discord shows that above it, or else that it was deleted.
    pub quotes: Option<MessageId>,
    /// It is a line already, and waits to be deleted.
    pub is_shrunk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DirectPing {
    pub to: UserId,
    pub message: MessageId,
}

/// How a table's news went out.
#[derive(Clone, Copy, Debug)]
pub struct ToldNews {
    pub message: MessageId,
    pub quotes: Option<MessageId>,
    /// What was done on the way about the message before it.
    pub tidied: Tidied,
    /// Whether another try at it may have arrived too.
    pub may_have_twin: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tidied {
    Not,
    /// It is yet to be deleted.
    Shrunk,
    Fully,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Thread {
    /// It is played where it was opened.
    #[default]
    None,
    /// Until it has one, its place is the parent channel.
    Wanted { kind: ThreadKind, attempted: bool },
    /// With those who have been added to it, or are about to be.
    Own { members: Vec<UserId> },
}

/// It goes by the parent channel's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadKind {
    Public,
    Announcement,
    /// A post in this forum, wherever the game was opened.
    Forum(ChannelId),
}

impl ToldNews {
    pub fn of(message: MessageId) -> Self {
        Self {
            message,
            quotes: None,
            tidied: Tidied::Not,
            may_have_twin: false,
        }
    }
}

impl ThreadKind {
    /// Where a game that is opened in `room` can end up. If Discord refuses the thread, it stays there.
    pub fn rooms(self, room: Room) -> Vec<Room> {
        match self {
            Self::Forum(forum) => vec![room, room.beside(forum)],
            Self::Public | Self::Announcement => vec![room],
        }
    }
}

impl Thread {
    pub fn wanted(kind: ThreadKind) -> Self {
        Self::Wanted {
            kind,
            attempted: false,
        }
    }
}

/// Why a channel cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    ChannelGone,
    ThreadLocked,
    NoPermission,
    ServerGone,
    /// Its messages are refused, even without users' text.
    Rejected,
}

/// Something that the channel has to be told.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Event(Event),
    InThread,
    NoThread,
    /// Nothing new, but a message brings an archived thread back.
    Reopened,
    Unparked,
    /// The store was damaged, and the table's last changes may be lost.
    SetBack,
    /// Their direct message did not arrive, so they are pinged in the channel.
    Bounced(UserId),
    /// They have waited for a game, and have a seat in this one.
    Found(UserId),
}

/// What is sent beside the news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    /// These three are direct messages.
    Result(UserId),
    Ping(UserId),
    Parked(UserId),
    AddToThread(UserId),
    /// An attempt that was not reported may have left a second board.
    RemoveSpare,
    RemovePing(DirectPing),
    /// A ping that was given up may have arrived all the same.
    RemoveSparePing(UserId),
    /// For the parent channel.
    ThreadLink(ChannelId),
}

/// One that waits for somebody's quiet hours or absence to end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldPing {
    pub who: UserId,
    pub until: Timestamp,
}

impl Delivery {
    pub fn new(room: Room, thread: Option<ThreadKind>) -> Self {
        Self {
            place: room.place,
            parent: room.parent,
            thread: thread.map_or(Thread::None, Thread::wanted),
            private: room.private,
            ..Self::default()
        }
    }

    pub fn room(&self) -> Room {
        Room {
            place: self.place,
            parent: self.parent,
            private: self.private,
        }
    }

    /// Wherever it can come to be played.
    pub fn rooms(&self) -> Vec<Room> {
        match self.thread {
            Thread::Wanted { kind, .. } => kind.rooms(self.room()),
            _ => vec![self.room()],
        }
    }

    /// Its thread has been opened.
    pub fn enter_thread(&mut self, thread: ChannelId) {
        self.parent = Some(match self.thread {
            Thread::Wanted {
                kind: ThreadKind::Forum(forum),
                ..
            } => forum,
            _ => self.place.channel,
        });
        self.place.channel = thread;
        self.private = false;
        self.thread = Thread::Own {
            members: Vec::new(),
        };
    }

    pub fn tell(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            match event {
                Event::Undone { index, .. } => self.take_back(index),
                Event::SwapUndone { .. } => self.take_back(1),
                _ => {}
            }
            self.outbox.push(News::Event(event));
        }
    }

    /// Adds the news up to the number `last` to the recap, and returns what lasts of it.
    pub fn recap_up_to(&mut self, last: u64) -> Vec<Event> {
        let told: Vec<Event> = self
            .outbox
            .up_to(last)
            .filter_map(lasting)
            .cloned()
            .collect();
        for event in told.iter().filter(|event| {
            !matches!(
                event,
                Event::Joined { .. } | Event::ComputerJoined { .. } | Event::Agreed { .. }
            )
        }) {
            self.recap.retain(|old| !event.overtakes(old));
            self.recap.push(event.clone());
        }
        keep_latest(&mut self.recap);
        told
    }

    /// A message has told the news up to the number `last`, and is live now.
    pub fn note_message(&mut self, last: u64, told_news: ToldNews, pinged: Vec<UserId>) {
        let message = told_news.message;
        let tidied = told_news.tidied;
        let events = self.recap_up_to(last);
        if std::mem::take(&mut self.attempts) > 1 || told_news.may_have_twin {
            self.letters.push(Letter::RemoveSpare);
        }
        if let Some(live) = self.live.as_mut().filter(|live| live.message == message) {
            live.events.extend(events);
            return keep_latest(&mut live.events);
        }
        let new = Posted {
            channel: self.place.channel,
            message,
            pinged,
            events,
            quotes: told_news.quotes,
            is_shrunk: false,
        };
        if let Some(old) = self.live.replace(new)
            && tidied != Tidied::Fully
            && self.spent.items().count() < SPENT
        {
            self.spent.push(Posted {
                is_shrunk: tidied == Tidied::Shrunk,
                ..old
            });
        }
    }

    /// Whether a message is among the live and the spent ones, or the pings.
    pub fn knows(&self, message: MessageId) -> bool {
        let mut posted = self.live.iter().chain(self.spent.items());
        posted.any(|known| known.message == message)
            || self.direct_pings.iter().any(|ping| ping.message == message)
    }

    /// It has told nothing new, as a reminder has not.
    pub fn note_spare(&mut self, message: MessageId) {
        self.spent.push(Posted {
            channel: self.place.channel,
            message,
            pinged: Vec::new(),
            events: vec![Event::Reminder],
            quotes: None,
            is_shrunk: false,
        });
    }

    pub fn is_quoted(&self, old: &Posted) -> bool {
        self.live
            .as_ref()
            .is_some_and(|live| live.quotes == Some(old.message))
    }

    /// The oldest spent message that can be tidied. While the live one quotes it, it only shrinks.
    pub fn next_to_tidy(&self) -> Option<&Numbered<Posted>> {
        let is_free =
            |old: &Posted| !(old.is_shrunk && self.is_quoted(old)) && self.parked.is_none();
        self.spent.waiting.iter().find(|old| is_free(&old.item))
    }

    /// Has the direct messages to those for whom `is_over` holds deleted.
    pub fn retire_pings(&mut self, is_over: impl Fn(UserId) -> bool) {
        for old in self.direct_pings.extract_if(.., |ping| is_over(ping.to)) {
            self.letters.push(Letter::RemovePing(old));
        }
    }

    /// Moves go by their index, which the next ones will reuse.
    fn take_back(&mut self, first: usize) {
        let stands =
            |event: &Event| !matches!(event, Event::Moved { index, .. } if *index >= first);
        self.outbox
            .retain(|news| !matches!(news, News::Event(event) if !stands(event)));
        self.recap.retain(stands);
        for posted in self.live.iter_mut().chain(self.spent.items_mut()) {
            posted.events.retain(stands);
        }
    }

    pub fn is_in_thread(&self) -> bool {
        self.parent.is_some() || matches!(self.thread, Thread::Own { .. })
    }

    pub fn wants_thread(&self) -> bool {
        matches!(self.thread, Thread::Wanted { .. })
    }

    /// Being `mentioned` has added somebody already.
    pub fn invite_to_thread(&mut self, table: &Table, mentioned: &[UserId]) {
        let Thread::Own { members } = &mut self.thread else {
            return;
        };
        for user in table.seats().known().filter(|_| table.is_open()) {
            if !members.contains(&user) {
                members.push(user);
                if !mentioned.contains(&user) {
                    self.letters.push(Letter::AddToThread(user));
                }
            }
        }
    }

    pub fn unpark(&mut self) {
        self.parked = None;
        self.closes = None;
        self.is_warned = false;
        self.wishes.clear();
    }

    pub fn has_wish(&self, who: UserId, channel: ChannelId) -> bool {
        self.wishes.contains(&Wish { who, channel })
    }

    /// Returns the players who have yet to wish the same. They hear of each player's first wish.
    pub fn wish(&mut self, table: &Table, who: UserId, channel: ChannelId) -> Vec<UserId> {
        let is_first = self.wishes.iter().all(|wish| wish.who != who);
        self.wishes.retain(|wish| wish.who != who);
        self.wishes.push(Wish { who, channel });
        let mut undecided = Vec::from_iter(table.seats().players());
        undecided.retain(|&player| !self.has_wish(player, channel));
        for &player in undecided.iter().filter(|_| is_first) {
            self.letters.push(Letter::Parked(player));
        }
        undecided
    }

    pub fn release_held_pings(&mut self, now: Timestamp) {
        let due = Vec::from_iter(self.held_pings.extract_if(.., |ping| ping.until <= now));
        self.tell(due.into_iter().map(|ping| Event::Called { who: ping.who }));
    }

    /// When something is next to be done about its being parked.
    pub fn parking_alarm(&self) -> Option<Timestamp> {
        self.parked.map(|_| match self.closes {
            None => Timestamp::UNIX_EPOCH,
            Some(closes) if self.is_warned => closes,
            Some(closes) => closes - Running::IDLE_WARNING,
        })
    }

    /// Carries a parked game on in another place.
    pub fn relocate(&mut self, room: Room) {
        self.place = room.place;
        self.parent = room.parent;
        self.private = room.private;
        self.unpark();
        self.thread = Thread::None;
        self.outbox.reset_back_off();
        self.letters.retain(|letter| {
            matches!(
                letter,
                Letter::Ping(_) | Letter::RemovePing(_) | Letter::RemoveSparePing(_)
            )
        });
    }

    /// The table's own events that are not told yet.
    pub fn events(&self) -> impl Iterator<Item = &Event> + Clone {
        self.outbox.items().filter_map(|news| match news {
            News::Event(event) => Some(event),
            _ => None,
        })
    }

    /// Whether its news is worth trying to post.
    pub fn has_channel(&self) -> bool {
        !self.wants_thread()
            && !matches!(
                self.parked,
                Some(Barrier::ChannelGone | Barrier::ServerGone)
            )
    }
}

impl Letter {
    /// Nobody waits for it.
    pub fn is_tidying(self) -> bool {
        matches!(
            self,
            Self::RemoveSpare | Self::RemovePing(_) | Self::RemoveSparePing(_)
        )
    }

    pub fn to(self) -> Option<UserId> {
        match self {
            Self::Result(user)
            | Self::Ping(user)
            | Self::Parked(user)
            | Self::RemoveSparePing(user)
            | Self::AddToThread(user) => Some(user),
            Self::RemovePing(old) => Some(old.to),
            Self::ThreadLink(_) | Self::RemoveSpare => None,
        }
    }
}

/// Calls and questions show in how the table stands, for as long as they hold.
fn lasting(news: &News) -> Option<&Event> {
    use Event::*;
    match news {
        News::Event(Called { .. } | Voted { .. } | Invited { .. } | Expiring) => None,
        News::Event(event) => Some(event),
        _ => None,
    }
}

fn keep_latest(events: &mut Vec<Event>) {
    events.drain(..events.len().saturating_sub(KEPT));
}
