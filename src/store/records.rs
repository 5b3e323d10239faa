//! What is stored, under which keys, and in which indexes.

use jiff::{SignedDuration, Timestamp};

use super::form::{DecodeError, Stored};
use super::index::{Index, Queue};
use super::record::{Record, keyed};
use crate::computer::Strength;
use crate::play::access::Room;
use crate::play::delivery::{Delivery, ThreadKind};
use crate::play::league::{League, LeagueAction, LeagueEvent};
use crate::play::table::{Event, Running, Swap, Table};
use crate::play::{
    Blocklist, ChannelId, DAY, Fingerprint, LeagueId, MessageId, Outbox, Place, Profile, Rating,
    Refusal, ServerId, Shard, TableId, UserId,
};
use crate::rules::Seat;

pub(super) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), DecodeError> {
    if holds {
        Ok(())
    } else {
        Err(DecodeError::Impossible(otherwise))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableRecord {
    pub table: Table,
    pub delivery: Delivery,
}

impl TableRecord {
    /// Of a table that has just been opened in `room`, or in a `thread` of its own there.
    pub fn new(
        (table, events): (Table, Vec<Event>),
        room: Room,
        thread: Option<ThreadKind>,
    ) -> Self {
        let mut delivery = Delivery::new(room, thread);
        delivery.tell(events);
        Self { table, delivery }
    }

    pub fn practice(table: Table) -> Self {
        Self {
            table,
            delivery: Delivery::new(Place::PRIVATE.into(), None),
        }
    }

    /// Has to be on disk before its news is sent. News that waits for the computer's move is not.
    pub fn note_attempt(&mut self) {
        let waits = self
            .table
            .running()
            .is_ok_and(|running| running.computer_to_move().is_some());
        self.delivery.attempts = self.delivery.attempts.saturating_add(u8::from(!waits));
    }

    /// Whether it has a seat that the whole server may hear of.
    pub fn is_offered(&self) -> bool {
        self.table.has_free_seat() && self.delivery.parked.is_none() && !self.delivery.private
    }

    /// The queue of the slow work that it waits for.
    pub fn slow_work(&self) -> Option<Queue> {
        let slow = self
            .queues()
            .into_iter()
            .filter(|(queue, _)| matches!(queue, Queue::Chart | Queue::StrongMove));
        slow.filter_map(|(queue, due)| due.map(|_| queue)).next()
    }

    /// When each kind of work is due.
    fn queues(&self) -> [(Queue, Option<Timestamp>); 8] {
        let Self { table, delivery } = self;
        let thinking = table
            .running()
            .ok()
            .filter(|running| running.computer_to_move().is_some());
        let moved = thinking.map(|running| running.moved);
        let is_strong = thinking
            .is_some_and(|running| running.computer_to_move().is_some_and(Strength::is_slow));
        let held_pings = delivery.held_pings.iter().map(|ping| ping.until);
        let news = delivery.outbox.due();
        // So one person's many tables take turns with other people's.
        let behind = |since: Timestamp| {
            since + SignedDuration::from_secs(10) * delivery.backlog.min(1000) as i32
        };
        [
            // A run of computer moves is told at its end, in one message.
            (
                Queue::Post,
                news.filter(|_| thinking.is_none() && delivery.has_channel()),
            ),
            (Queue::Thread, news.filter(|_| delivery.wants_thread())),
            (
                Queue::Tidy,
                delivery.next_to_tidy().and(delivery.spent.due()),
            ),
            (Queue::Letters, delivery.letters.due()),
            (
                Queue::Chart,
                table.island_order().map(|_| behind(table.since)),
            ),
            (Queue::QuickMove, moved.filter(|_| !is_strong)),
            (Queue::StrongMove, moved.filter(|_| is_strong).map(behind)),
            (
                Queue::Alarm,
                held_pings
                    .chain(table.alarm())
                    .chain(delivery.parking_alarm().filter(|_| table.is_open()))
                    .min(),
            ),
        ]
    }
}

impl Record for TableRecord {
    keyed!("r/table/", table.id: TableId, in delivery.place.server);

    fn indexes(&self) -> Vec<String> {
        let Self { table, delivery } = self;
        let Place { server, channel } = delivery.place;
        let mut lists: Vec<Index> = self.users().into_iter().map(Index::Named).collect();
        // Only its player's next press can reach a private message, so it waits in no queue.
        if table.origin.is_practice() {
            lists.extend(table.seats().people().map(Index::Practice));
            return lists
                .into_iter()
                .map(|list| list.entry(table.since, table.id.0))
                .collect();
        }
        if table.game().is_some() && !delivery.wants_thread() {
            lists.push(Index::Played(channel));
        }
        if table.is_open() {
            lists.extend(table.seats().people().map(Index::Playing));
            lists.extend((!delivery.wants_thread()).then_some(Index::Open(channel)));
            lists.extend(server.map(Index::OpenIn));
            lists.extend(
                server
                    .filter(|_| delivery.parked.is_some())
                    .map(Index::Parked),
            );
        }
        if self.is_offered() {
            lists.extend(server.map(Index::FreeSeats));
        }
        if let Ok(running) = table.running()
            && running.computer_to_move().is_none()
            && delivery.parked.is_none()
        {
            lists.extend(
                running
                    .on_the_clock()
                    .iter()
                    .map(|&user| Index::ToMove(user)),
            );
        }
        if let Some(server) = server.filter(|_| table.is_finished()) {
            let entrants = table
                .seats()
                .chairs
                .iter()
                .flat_map(|chair| &chair.entrants);
            lists.extend(entrants.map(|&user| Index::History(server, user)));
        }
        let lists = lists
            .into_iter()
            .map(|list| list.entry(table.since, table.id.0));
        let due = self
            .queues()
            .map(|(queue, at)| Some(Index::Due(queue).entry(at?, table.id.0)));
        lists.chain(due.into_iter().flatten()).collect()
    }

    fn check(&self) -> Result<(), DecodeError> {
        let chairs = self.table.seats().chairs.len();
        let players = self
            .table
            .game()
            .map_or(chairs, |game| game.setup().players);
        ensure(
            chairs == players && chairs <= Seat::LIMIT,
            "the chairs do not match the game",
        )?;
        ensure(
            chairs == 2 || self.table.seats().swap == Swap::Off,
            "the swap is for two",
        )?;
        ensure(
            (2..=Seat::LIMIT).contains(&self.table.settings.players),
            "a table has 2 to 4 seats",
        )?;
        let Ok(running) = self.table.running() else {
            return Ok(());
        };
        ensure(
            running.before.len() == running.game.turns().len(),
            "the clock times do not match the moves",
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueRecord {
    pub league: League,
    pub place: Place,
    /// If that is a thread: the channel that has it, and whether it is private.
    pub parent: Option<ChannelId>,
    pub private: bool,
    pub threads: ThreadKind,
    pub outbox: Outbox<LeagueEvent>,
    /// The message that is edited as people sign up.
    pub sign_up: Option<MessageId>,
    pub stall: Option<Stall>,
}

/// A round waits, as Discord does not say who can see the league.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stall {
    pub since: Timestamp,
    pub retry: Timestamp,
}

impl LeagueRecord {
    pub fn room(&self) -> Room {
        Room {
            place: self.place,
            parent: self.parent,
            private: self.private,
        }
    }

    /// Puts what comes of it in the outbox.
    pub fn apply(
        &mut self,
        action: LeagueAction,
        now: Timestamp,
    ) -> Result<Option<LeagueEvent>, Refusal> {
        let event = self.league.apply(action, now)?;
        if let Some(event) = event {
            self.outbox.push(event);
        }
        Ok(event)
    }

    /// When the next round is to be tried.
    pub fn due(&self) -> Option<Timestamp> {
        let due = self.league.due()?;
        Some(self.stall.map_or(due, |stall| stall.retry.max(due)))
    }

    /// Waits as long again, and in the end gives the season up as a parked game is.
    pub fn stall(&mut self, now: Timestamp) -> Result<(), Refusal> {
        let since = self.stall.map_or(now, |stall| stall.since);
        let waited = now.duration_since(since);
        let retry = now + waited.clamp(SignedDuration::from_secs(5), DAY);
        self.stall = Some(Stall { since, retry });
        if waited > Running::IDLE_LIFE {
            self.apply(LeagueAction::Expire, now)?;
        }
        Ok(())
    }
}

impl Record for LeagueRecord {
    keyed!("r/league/", league.id: LeagueId, in place.server);

    fn indexes(&self) -> Vec<String> {
        let id = self.league.id.0;
        let due = [
            (Queue::LeagueNews, self.outbox.due()),
            (Queue::Round, self.due()),
        ];
        let due = due
            .into_iter()
            .filter_map(|(queue, at)| Some(Index::Due(queue).entry(at?, id)));
        let lists = self
            .users()
            .into_iter()
            .map(Index::Entered)
            .chain([Index::Leagues(self.place.channel)]);
        due.chain(lists.map(|list| list.ranked(0, id))).collect()
    }

    fn check(&self) -> Result<(), DecodeError> {
        let known = |entrants: &[usize]| {
            entrants
                .iter()
                .all(|&entrant| entrant < self.league.entrants.len())
        };
        ensure(
            (2..=Seat::LIMIT).contains(&self.league.settings.players),
            "a table has 2 to 4 seats",
        )?;
        for game in &self.league.schedule {
            let is_possible = known(&game.seats) && (2..=Seat::LIMIT).contains(&game.seats.len());
            ensure(
                is_possible && game.round < self.league.rounds.len(),
                "a game to come has the wrong players or round",
            )?;
        }
        for round in &self.league.rounds {
            ensure(known(&round.byes), "a bye is nobody's")?;
            for game in &round.games {
                let seats = game.seats.len();
                ensure(
                    known(&game.seats) && (2..=Seat::LIMIT).contains(&seats),
                    "a game has the wrong players",
                )?;
                ensure(
                    game.result
                        .as_ref()
                        .is_none_or(|result| result.0.len() == seats),
                    "a result does not match its game",
                )?;
            }
        }
        Ok(())
    }
}

impl Record for Rating {
    type Id = (ServerId, UserId);

    fn key((server, user): Self::Id) -> String {
        format!("r/rating/{server:020}/{user:020}")
    }

    fn id(&self) -> Self::Id {
        (self.server, self.user)
    }

    fn server(&self) -> Option<ServerId> {
        Some(self.server)
    }

    fn indexes(&self) -> Vec<String> {
        let order = self.points().abs_diff(i32::MIN).into();
        let mut lists = vec![
            Index::Ladder(self.server).ranked(order, self.user.0),
            Index::RatedIn(self.user).ranked(0, self.server.0),
        ];
        lists.extend(self.tally.map(|tally| {
            Index::Month(self.server, tally.month).ranked(tally.order(), self.user.0)
        }));
        lists
    }

    fn check(&self) -> Result<(), DecodeError> {
        ensure(!self.history.is_empty(), "a rating has no history")
    }
}

impl Record for Profile {
    keyed!("r/profile/", user: UserId);
}

impl Record for Blocklist {
    keyed!("r/blocklist/", user: UserId);

    fn indexes(&self) -> Vec<String> {
        let blocked = self.blocks.iter().filter(|block| block.user.is_known());
        blocked
            .map(|block| Index::Blockers(block.user).ranked(0, self.user.0))
            .collect()
    }
}

/// What somebody is called in a server, or in direct messages. No other record holds a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub server: Option<ServerId>,
    pub user: UserId,
    pub name: String,
    pub since: Timestamp,
    /// The language for which they count in the server.
    pub reads: Option<crate::play::Locale>,
}

impl Record for Name {
    type Id = (Option<ServerId>, UserId);

    fn key((server, user): Self::Id) -> String {
        format!("r/name/{:020}/{user:020}", server.unwrap_or_default())
    }

    fn id(&self) -> Self::Id {
        (self.server, self.user)
    }

    fn server(&self) -> Option<ServerId> {
        self.server
    }

    fn indexes(&self) -> Vec<String> {
        vec![Index::NamedIn(self.user).ranked(0, self.server.unwrap_or_default().0)]
    }
}

#[derive(Clone, Default)]
pub struct Uptime {
    /// When the bot was last known to be up.
    pub seen: Timestamp,
    /// All the time that it has not been.
    pub down: SignedDuration,
    /// And all the time that it was up while a shard was deaf.
    pub shards: Vec<ShardDowntime>,
}

#[derive(Clone)]
pub struct ShardDowntime {
    pub shard: Shard,
    pub down: SignedDuration,
}

impl Uptime {
    /// It only ever grows, also when the server moves to another shard.
    pub fn downtime(&self, server: Option<ServerId>) -> SignedDuration {
        let shards = self.shards.iter().filter(|deaf| deaf.shard.serves(server));
        shards.fold(self.down, |total, deaf| total + deaf.down)
    }
}

impl Record for Uptime {
    type Id = ();

    fn key((): ()) -> String {
        "r/bot".to_owned()
    }

    fn id(&self) {}
}

#[derive(Clone, Default)]
pub struct Server {
    pub id: ServerId,
    /// When it removed the bot.
    pub gone: Option<Timestamp>,
    /// All the time that Discord has had it down.
    pub down: SignedDuration,
    /// The channel in which the bot has yet to say that it is there.
    pub greeting: Option<ChannelId>,
    /// How often that has failed, and when it is tried again.
    pub failures: u32,
    pub retry: Option<Timestamp>,
}

impl Record for Server {
    keyed!("r/server/", id: ServerId);

    fn indexes(&self) -> Vec<String> {
        let purge = self
            .gone
            .map(|gone| Index::Due(Queue::Purge).entry(gone + DAY * 30, self.id.0));
        let greeting = self
            .greeting
            .map(|_| Index::Due(Queue::Greeting).entry(self.retry.unwrap_or_default(), self.id.0));
        purge
            .into_iter()
            .chain(greeting)
            .chain([Index::Servers.ranked(0, self.id.0)])
            .collect()
    }
}

/// A request that has been carried out, so that a second delivery of it changes nothing.
#[derive(Clone)]
pub struct Seen {
    pub request: u64,
    pub at: Timestamp,
}

impl Record for Seen {
    keyed!("s/", request: u64);

    fn indexes(&self) -> Vec<String> {
        // Discord's interactions live for 15 minutes.
        vec![Index::Due(Queue::Seen).entry(self.at + SignedDuration::from_hours(1), self.request)]
    }
}

/// That somebody has asked to be forgotten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Erasure {
    pub who: Fingerprint,
    pub at: Timestamp,
}

impl Record for Erasure {
    keyed!("r/erasure/", who: Fingerprint);

    fn indexes(&self) -> Vec<String> {
        vec![Index::Erasures.ranked(0, self.who.0)]
    }
}
