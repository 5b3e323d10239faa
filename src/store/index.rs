//! How records are found.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::island::IslandKind;
use crate::play::{ChannelId, ServerId, UserId};

/// The keys in which a person's id comes next.
pub(super) const PERSONAL: [&str; 13] = [
    "i/remembering/",
    "i/honored-in/",
    "r/blocklist/",
    "i/blockers/",
    "r/profile/",
    "r/student/",
    "i/named/",
    "i/named-in/",
    "i/rated-in/",
    "i/entered/",
    "i/solved-in/",
    "i/maps-of/",
    "i/seeks-of/",
];

/// A sorted list of ids.
#[derive(Clone, Copy, Debug)]
pub enum Index {
    /// A channel's lobby or running game.
    Open(ChannelId),
    /// A channel's games that started, the running one last.
    Played(ChannelId),
    /// A person's lobbies and running games.
    Playing(UserId),
    /// Those in which it is their turn.
    ToMove(UserId),
    /// Their practice games, which are in no other list of games.
    Practice(UserId),
    /// All tables that hold a person's id, and the servers that have a name for them.
    Named(UserId),
    NamedIn(UserId),
    /// A server's lobbies and running games, and those of them that are parked.
    OpenIn(ServerId),
    Parked(ServerId),
    /// Its lobbies in which anybody may sit down.
    FreeSeats(ServerId),
    /// Its saved maps and those who wait for a game in it, and the same by person.
    Maps(ServerId),
    MapsOf(UserId),
    Seeks(ServerId),
    SeeksOf(UserId),
    /// Those who are kept playing in a server and lack a game, a person's own such records, and all that hold their id.
    Idle(ServerId),
    RegularsOf(UserId),
    Remembering(UserId),
    /// A server's members who have played in the month that begins then, the worst first.
    Month(ServerId, Date),
    /// The servers whose annals hold a person's id.
    HonoredIn(UserId),
    Servers,
    /// The fingerprints of those who have been forgotten.
    Erasures,
    /// A server's rated members, weakest first, and the servers in which a person is rated.
    Ladder(ServerId),
    RatedIn(UserId),
    /// A person's finished games in a server.
    History(ServerId, UserId),
    /// A channel's leagues, and those that hold a person's id.
    Leagues(ChannelId),
    Entered(UserId),
    /// The servers whose daily puzzle lists a person as a solver.
    SolvedIn(UserId),
    /// Those whose blocklist holds a person's id.
    Blockers(UserId),
    /// The seeds of the islands in stock.
    Stock(IslandKind),
    Due(Queue),
}

/// A kind of work that waits for its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Queue {
    /// Tables with news to post.
    Post,
    /// Lobbies that wait for their island.
    Chart,
    /// Tables that wait for the computer.
    QuickMove,
    StrongMove,
    /// Tables with messages to shrink.
    Tidy,
    /// Tables with direct messages to send.
    #[strum(serialize = "mail")]
    Letters,
    /// Tables that wait for a thread.
    Thread,
    /// Tables with a reminder or a deadline.
    Alarm,
    /// Leagues with news to post, and those that wait for their next round.
    #[strum(serialize = "bulletin")]
    LeagueNews,
    Round,
    /// Servers with a daily puzzle to post.
    Daily,
    /// Servers that have just added the bot.
    Greeting,
    /// Waits for a game that are over.
    Seek,
    /// Those who are kept playing, and need a game or a word.
    Regular,
    /// Servers whose month is over.
    Month,
    /// Servers that removed the bot long enough ago.
    Purge,
    /// Only ever claimed: the files say when these are due.
    Backup,
    Scrub,
    /// Only ever claimed: the stock says when it is short.
    Restock,
    /// Requests that need no longer be remembered.
    Seen,
}

impl Queue {
    /// In the others, the times only set the order.
    pub fn is_timed(self) -> bool {
        !matches!(self, Self::Chart | Self::QuickMove | Self::StrongMove)
    }
}

impl Index {
    pub(super) fn prefix(self) -> String {
        match self {
            Self::Open(channel) => format!("i/open/{channel}/"),
            Self::Played(channel) => format!("i/played/{channel}/"),
            Self::Playing(user) => format!("i/playing/{user}/"),
            Self::ToMove(user) => format!("i/to-move/{user}/"),
            Self::Practice(user) => format!("i/practice/{user}/"),
            Self::Named(user) => format!("i/named/{user}/"),
            Self::NamedIn(user) => format!("i/named-in/{user}/"),
            Self::OpenIn(server) => format!("i/open-in/{server}/"),
            Self::Parked(server) => format!("i/parked/{server}/"),
            Self::Ladder(server) => format!("i/ladder/{server}/"),
            Self::RatedIn(user) => format!("i/rated-in/{user}/"),
            Self::History(server, user) => format!("i/history/{server}/{user}/"),
            Self::Leagues(channel) => format!("i/leagues/{channel}/"),
            Self::Entered(user) => format!("i/entered/{user}/"),
            Self::SolvedIn(user) => format!("i/solved-in/{user}/"),
            Self::FreeSeats(server) => format!("i/free-seats/{server}/"),
            Self::Maps(server) => format!("i/maps/{server}/"),
            Self::MapsOf(user) => format!("i/maps-of/{user}/"),
            Self::Seeks(server) => format!("i/seeks/{server}/"),
            Self::SeeksOf(user) => format!("i/seeks-of/{user}/"),
            Self::Idle(server) => format!("i/idle/{server}/"),
            Self::RegularsOf(user) => format!("i/regulars-of/{user}/"),
            Self::Remembering(user) => format!("i/remembering/{user}/"),
            Self::Month(server, month) => format!("i/month/{server}/{month}/"),
            Self::HonoredIn(user) => format!("i/honored-in/{user}/"),
            Self::Erasures => "i/erasures/".to_owned(),
            Self::Blockers(user) => format!("i/blockers/{user}/"),
            Self::Servers => "i/servers/".to_owned(),
            Self::Stock(IslandKind { size, players }) => format!("i/stock/{size}-{players}/"),
            Self::Due(queue) => format!("i/due/{queue}/"),
        }
    }

    pub(super) fn entry(self, at: Timestamp, id: u64) -> String {
        self.ranked(moment(at), id)
    }

    pub(super) fn ranked(self, order: u64, id: u64) -> String {
        format!("{}{order:020}/{id:020}", self.prefix())
    }
}

pub(super) fn moment(at: Timestamp) -> u64 {
    at.as_millisecond().max(0) as u64
}
