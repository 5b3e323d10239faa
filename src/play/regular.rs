//! Somebody who has asked to be kept playing.

use jiff::{SignedDuration, Timestamp};

use super::access::Room;
use super::delivery::ThreadKind;
use super::seek::Seek;
use super::table::Chair;
use super::{
    ChannelId, DAY, RegularId, RoleId, ServerId, ServerSettings, Settings, TableId, Timeout, UserId,
};

const HOUR: SignedDuration = SignedDuration::from_hours(1);
/// After this, the last opponent will do again.
const REPEAT_AFTER: SignedDuration = SignedDuration::from_hours(48);
/// In rating points: how far apart two may be at once, and how much further for each hour of waiting.
const NEAR: u32 = 100;
const FURTHER: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Regular {
    pub id: RegularId,
    pub server: ServerId,
    pub user: UserId,
    /// How many games at a time.
    pub wanted: usize,
    pub terms: Terms,
    /// Where their games get threads, and of what kind.
    pub channel: ChannelId,
    pub thread: ThreadKind,
    /// As last heard. They say which games are worth asking Discord about.
    pub roles: Vec<RoleId>,
    pub games: Vec<Engagement>,
    /// The opponent of the game that ended last.
    pub previous: Option<UserId>,
    /// How many games in a row have ended without them.
    pub lapses: u8,
    /// Since when they have lacked a game, and when one is next looked for.
    pub since: Timestamp,
    pub due: Option<Timestamp>,
    /// Why it has ended. That is yet to be told, where they were last.
    pub ending: Option<Ending>,
    pub last_seen: ChannelId,
    pub failures: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engagement {
    pub table: TableId,
    pub opponent: UserId,
}

/// What they were shown, and every game keeps to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub pace: SignedDuration,
    pub timeout: Timeout,
    pub is_rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Silence,
    /// The server's usual game, or where it may be played.
    NewSettings,
}

impl Terms {
    /// A game that starts by itself needs a deadline, and one that leaves time to notice it.
    pub fn usual(server: &ServerSettings, is_hidden: bool) -> Self {
        let pace = server.pace.filter(|&pace| pace >= Seek::UNHURRIED);
        Self {
            pace: pace.unwrap_or(DAY * 2),
            timeout: server.timeout,
            is_rated: server.rated && !is_hidden,
        }
    }

    /// For a button, which counts only for the terms that it was shown with.
    pub fn digest(self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(format!("{self:?}").as_bytes())
    }

    pub fn admit(self, settings: &Settings) -> bool {
        settings.players == 2
            && settings.is_standard()
            && settings.pace == Some(self.pace)
            && settings.timeout == self.timeout
            && (self.is_rated || !settings.is_rated())
    }
}

impl Regular {
    pub const MOST_GAMES: usize = 3;
    const MOST_LAPSES: u8 = 2;

    pub fn room(&self) -> Room {
        self.server.channel(self.channel).into()
    }

    pub fn lacks_game(&self) -> bool {
        self.ending.is_none() && self.games.len() < self.wanted
    }

    pub fn fits(&self, server: &ServerSettings) -> bool {
        let usual = Terms::usual(server, false);
        usual.pace == self.terms.pace
            && usual.timeout == self.terms.timeout
            && server.check(self.room()).is_ok()
    }

    /// Whether the two, who have this `mismatch`, should play now. A newcomer takes anybody.
    pub fn suits(&self, other: &Self, mismatch: u32, now: Timestamp) -> bool {
        let waited = now.duration_since(self.since.min(other.since));
        let is_repeat = self.previous == Some(other.user) || other.previous == Some(self.user);
        let is_newcomer = self.previous.is_none() && self.games.is_empty();
        self.games.iter().all(|game| game.opponent != other.user)
            && (!is_repeat || now >= self.since.max(other.since) + REPEAT_AFTER)
            && (is_newcomer || mismatch <= NEAR + FURTHER * waited.as_hours().clamp(0, 1000) as u32)
    }

    /// Whoever comes to lack a game meanwhile looks for these too.
    pub fn look_later(&mut self, now: Timestamp) {
        self.due = Some(now + (now.duration_since(self.since) / 4).clamp(HOUR, DAY / 2));
    }

    pub fn begin(&mut self, game: Engagement, now: Timestamp) {
        self.games.push(game);
        self.due = self.lacks_game().then_some(now);
    }

    /// `chair` is theirs as the game has ended, if they still have one.
    pub fn finish(&mut self, table: TableId, chair: Option<&Chair>, now: Timestamp) {
        if !self.lacks_game() {
            self.since = now;
        }
        let ended = self.games.extract_if(.., |game| game.table == table).next();
        self.previous = ended.map(|game| game.opponent);
        self.due = Some(now);
        self.lapses = if chair.is_some_and(|chair| chair.missed > 0) {
            self.lapses.saturating_add(1)
        } else {
            0
        };
        if self.lapses >= Self::MOST_LAPSES || chair.is_some_and(Chair::is_held) {
            self.ending = Some(Ending::Silence);
        }
    }
}
