//! Format 4: every name that is on disk. A new field needs a default, and any other change a new
//! format.

use jiff::civil::{Date, Time};
use jiff::{SignedDuration, Timestamp};

use super::community::SeekRecord;
use super::form::{DecodeError, Stored, forms, unset};
use super::records::{
    Erasure, LeagueRecord, Name, Seen, Server, ShardDowntime, Stall, TableRecord, Uptime,
};
use super::stock::Stocked;
use crate::computer::Level;
use crate::island::balance::{Balance, Evening};
use crate::island::{Island, IslandKind, Size};
use crate::play::annals::{Annals, Recap, Run, Solver, Streak, Tally, Title};
use crate::play::delivery::{
    Barrier, Delivery, DirectPing, HeldPing, Letter, News, Posted, Thread, ThreadKind, Wish,
};
use crate::play::league::{Entrant, Fixture, League, LeagueEvent, Pending, Round, Stage};
use crate::play::regular::{Ending, Engagement, Regular, Terms};
use crate::play::seek::{PaceWish, Seek};
use crate::play::table::{
    Before, By, Chair, Clock, Entry, Event, Hold, Invitation, Lobby, Motion, Offer, Origin,
    Outcome, Phase, Plan, Retry, Running, Seats, Swap, Table, Vote, Waiting, When,
};
use crate::play::{
    Attempt, Block, Blocklist, ChairId, Change, ChannelId, Climb, Daily, Fingerprint, HeadStart,
    InvitationId, LeagueId, Locale, MapId, MessageId, Numbered, Order, Outbox, Place, PlanId,
    Profile, Progress, Ranking, Rating, Readers, Receiver, RegularId, RoleId, SavedMap, SeekId,
    ServerId, ServerSettings, Settings, Shard, Student, Success, TableId, Tidiness, Timeout,
    UserId, Zone,
};
use crate::puzzle::{Puzzle, Theme};
use crate::rules::{Game, Map, Move, Post, Seat, Ties};

forms! {
    struct TableRecord { table: Table, delivery: Delivery }
    struct Table {
        id: TableId, rules: u8, settings: Settings, #[serde(default)] changes: u32, seed: u64,
        origin: Origin, phase: Phase, since: Timestamp,
    }
    struct Settings {
        players: usize, size: Option<Size>, seed: Option<u64>, map: Option<Map>,
        #[serde(default)] evenings: Vec<Evening>,
        cards: bool,
        markers: Option<u16>, order: Order, pace: Option<SignedDuration>, timeout: Timeout,
        rated: Option<bool>, #[serde(default)] is_hidden: bool,
        swap: Option<bool>, ties: Option<Ties>, head_start: Option<HeadStart>,
    }
    enum Ties { Shared, Later }
    enum HeadStart { Auto, Given { to: Receiver, points: u8 } }
    enum Receiver { Member(user: UserId), AllBut(user: UserId), Computer, Seat(seat: Seat) }
    enum Size { Tiny, Small, Medium, Large, Huge }
    enum Order { Random, Joined }
    enum Timeout { Computer, Wait, Resign }
    enum Origin { Opened, League(id: LeagueId), Rematch(of: TableId), Paired, Practice(retry: Option<Retry>) }
    struct Retry { turn: usize, slip: Move, better: Move }

    enum Phase { Lobby(lobby: Lobby), Running(running: Running), Over(outcome: Outcome) }
    struct Lobby {
        seats: Seats, island: Option<Map>, closed: bool, clock: Clock,
        #[serde(default)] earlier: Vec<Settings>,
    }
    struct Running {
        seats: Seats, game: Game, revision: u64, waiting: Waiting, clock: Clock, turns_begun: u64,
        renewed: bool, moved: Timestamp, votes: Vec<Vote>, before: Vec<Before>, undone: Vec<usize>,
        rated: bool,
    }
    struct Outcome {
        seats: Seats, game: Option<Game>, finished: bool, rated: bool, changes: Option<Vec<Change>>,
        #[serde(default)] has_climbed: bool,
    }
    struct Change { user: UserId, before: i32, after: i32 }

    struct Seats {
        chairs: Vec<Chair>, invitations: Vec<Invitation>, serial: u64,
        #[serde(default = "unset::<Swap>")] swap: Swap,
    }
    enum Swap { Off, Allowed, Taken }
    struct Chair {
        id: ChairId, people: Vec<UserId>, computer: Option<Level>, entrants: Vec<UserId>,
        given_up: bool, missed: u8, plan: Option<Plan>, passing: Option<usize>,
        #[serde(default)] head_start: u8,
        #[serde(default)] is_auto: bool,
    }
    struct Invitation { id: InvitationId, guest: UserId, offer: Offer }
    enum Offer {
        Seat,
        Rematch { chair: ChairId },
        Team { chair: ChairId },
        Takeover { chair: ChairId, by: Option<UserId>, for_absence: bool },
    }
    struct Plan {
        id: PlanId, entries: Vec<Entry>, fallback: bool, since: usize, held: Option<Hold>,
    }
    struct Entry { when: When, play: Move }
    enum When {
        Always,
        Taken { by: Option<Seat>, post: Post },
        Line { from: usize, moves: Vec<Move> },
    }
    enum Hold { Touched, WouldScatter, LastChance, Undone, Swapped }

    enum Waiting { Player, StandIn, Others, Anyone, Finisher }
    struct Clock {
        began: Timestamp, due: Option<Timestamp>, overtime: SignedDuration,
        remind: Option<Timestamp>, reminder_delay: SignedDuration, downtime: Option<SignedDuration>,
        away_until: Option<Timestamp>, stopped: Option<Timestamp>,
    }
    struct Vote { motion: Motion, ayes: Vec<ChairId> }
    enum Motion { Cancel, Finish, Undo(index: usize) }
    struct Before { time_left: SignedDuration, plan: Option<Plan> }
}

forms! {
    struct Delivery {
        place: Place, thread: Thread, parent: Option<ChannelId>,
        #[serde(default)] private: bool, parked: Option<Barrier>,
        closes: Option<Timestamp>, #[serde(default)] is_warned: bool, outbox: Outbox<News>,
        letters: Outbox<Letter>, held_pings: Vec<HeldPing>, live: Option<Posted>,
        spent: Outbox<Posted>, recap: Vec<Event>,
        #[serde(default)] direct_pings: Vec<DirectPing>, #[serde(default)] attempts: u8,
        #[serde(default)] backlog: usize, #[serde(default)] wishes: Vec<Wish>,
        #[serde(default)] followers: Vec<UserId>,
    }
    struct Wish { who: UserId, channel: ChannelId }
    struct Posted {
        channel: ChannelId, message: MessageId, pinged: Vec<UserId>, events: Vec<Event>,
        quotes: Option<MessageId>, #[serde(default)] is_shrunk: bool,
    }
    struct DirectPing { to: UserId, message: MessageId }
    struct Outbox<Posted> {
        waiting: Vec<Numbered<Posted>>, last: u64, failures: u32, retry: Option<Timestamp>,
    }
    struct Numbered<Posted> { number: u64, item: Posted }
    struct Place { server: Option<ServerId>, channel: ChannelId }
    enum Barrier { ChannelGone, ThreadLocked, NoPermission, ServerGone, Rejected }
    enum Thread { None, Wanted { kind: ThreadKind, attempted: bool }, Own { members: Vec<UserId> } }
    enum ThreadKind { Public, Announcement, Forum(forum: ChannelId) }
    struct HeldPing { who: UserId, until: Timestamp }
    struct Outbox<News> {
        waiting: Vec<Numbered<News>>, last: u64, failures: u32, retry: Option<Timestamp>,
    }
    struct Numbered<News> { number: u64, item: News }
    struct Outbox<Letter> {
        waiting: Vec<Numbered<Letter>>, last: u64, failures: u32, retry: Option<Timestamp>,
    }
    struct Numbered<Letter> { number: u64, item: Letter }
    enum Letter {
        Ping(to: UserId),
        Parked(to: UserId),
        AddToThread(who: UserId),
        ThreadLink(parent: ChannelId),
        RemoveSpare,
        Result(to: UserId),
        RemovePing(old: DirectPing), RemoveSparePing(to: UserId),
    }
    enum News {
        Event(event: Event), InThread, NoThread, Reopened, Unparked, Bounced(who: UserId), Found(who: UserId),
        SetBack,
    }
    enum Event {
        Opened { by: UserId },
        Rematch { by: UserId },
        Joined { who: UserId },
        ComputerJoined { level: Level },
        Changed { by: UserId },
        Agreed { who: UserId },
        Left { who: UserId },
        Invited { invitation: InvitationId },
        Declined { who: UserId },
        Teamed { chair: ChairId, who: UserId },
        HandedOver { chair: ChairId, from: Vec<UserId>, by: Option<UserId> },
        Started,
        Moved { index: usize, by: By },
        Swapped { by: By },
        SwapUndone { chair: ChairId, later: usize },
        FilledIn,
        Finishing,
        Undone { chair: ChairId, index: usize, played: Move, later: usize },
        Voted { motion: Motion, who: UserId },
        Opposed { who: UserId },
        Called { who: UserId },
        Reminder,
        Overdue,
        MoreTime { by: UserId },
        KeptSeat { chair: ChairId },
        FellAsleep,
        Expiring,
        Away { who: UserId, until: Option<Timestamp> },
        Back { who: UserId },
        Expired,
        Adjourned { by: Option<UserId> },
        Cancelled { by: Option<UserId> },
        RatingsUnreadable,
        MovedUp { who: UserId, level: Level },
    }
    enum By { Player, Plan, Force, Clock, Finisher, Filler }
}

forms! {
    struct LeagueRecord {
        league: League, place: Place, threads: ThreadKind, outbox: Outbox<LeagueEvent>,
        sign_up: Option<MessageId>, parent: Option<ChannelId>, #[serde(default)] private: bool,
        stall: Option<Stall>,
    }
    struct Stall { since: Timestamp, retry: Timestamp }
    struct League {
        id: LeagueId, name: Option<String>, organiser: UserId, settings: Settings, seed: u64,
        stage: Stage, since: Timestamp, entrants: Vec<Entrant>, rounds: Vec<Round>, #[serde(default)] head_to_head: bool,
        at_once: Option<usize>, #[serde(default)] schedule: Vec<Pending>,
    }
    enum Stage { SignUp, Running, Finished, Cancelled }
    struct Entrant { user: UserId, withdrawn: bool }
    struct Round { games: Vec<Fixture>, byes: Vec<usize> }
    struct Pending { round: usize, seats: Vec<usize> }
    struct Fixture { table: TableId, seats: Vec<usize>, result: Option<Ranking> }
    struct Outbox<LeagueEvent> {
        waiting: Vec<Numbered<LeagueEvent>>, last: u64, failures: u32, retry: Option<Timestamp>,
    }
    struct Numbered<LeagueEvent> { number: u64, item: LeagueEvent }
    enum LeagueEvent { SignUp, Repeated, Round, Result(table: TableId),
        Withdrew { who: UserId, by: Option<UserId> },
        ShutOut(who: UserId),
        Ended { by: Option<UserId> },
    }
}

forms! {
    struct Profile {
        user: UserId, zone: Zone, quiet: Option<[Time; 2]>, direct: bool, confirms: bool,
        plays_forced: bool,
        direct_channel: Option<ChannelId>,
        language: Option<Locale>, locale: Option<Locale>, absences: Vec<[Timestamp; 2]>,
    }
    struct Rating {
        server: ServerId, user: UserId, skill: f64, uncertainty: f64, games: usize, wins: usize,
        history: Vec<i32>, tally: Option<Tally>,
    }
    struct Blocklist { user: UserId, blocks: Vec<Block> }
    struct Block { fingerprint: Fingerprint, user: UserId, server: Option<ServerId> }
    struct Name { server: Option<ServerId>, user: UserId, name: String, since: Timestamp, reads: Option<Locale> }
    struct Server {
        id: ServerId, gone: Option<Timestamp>, #[serde(default)] down: SignedDuration,
        greeting: Option<ChannelId>, #[serde(default)] failures: u32, retry: Option<Timestamp>,
    }
    struct Uptime { seen: Timestamp, down: SignedDuration, #[serde(default)] shards: Vec<ShardDowntime> }
    struct ShardDowntime { shard: Shard, down: SignedDuration }
    struct Shard { id: u32, count: u32 }
    struct Erasure { who: Fingerprint, at: Timestamp }
    struct Seen { request: u64, at: Timestamp }
    struct Stocked { kind: IslandKind, island: Island }
    struct IslandKind { size: Size, players: usize }
    struct Island { seed: u64, map: Map }
}

forms! {
    struct Student {
        user: UserId, learned: Vec<String>, rating: f64, deviation: f64, solved: usize,
        attempts: Vec<Attempt>,
        #[serde(default = "unset::<Climb>")] climb: Climb, island: Option<Size>, streak: Option<Streak>,
    }
    struct Climb { heights: Vec<f64>, turns: u8, has_won_last: Option<bool> }
    struct Attempt { seed: u64, day: Option<Date>, puzzle: Puzzle, progress: Progress, #[serde(default)] solved_in: Vec<ServerId> }
    struct Puzzle { game: Game, solution: Vec<Move>, themes: Vec<Theme>, rating: i32 }
    enum Theme { Cut, Scatter, Race, Boat, Match, Sacrifice }
    enum Progress { Open, Missed, Solved, Shown }
    struct Daily {
        server: ServerId, channel: ChannelId, hour: Time, zone: Zone, posted: Option<Date>,
        refused: bool, due: Timestamp, solvers: Vec<Success>, days: Vec<Date>,
        #[serde(default)] skipped: Vec<Date>, retry: Option<Timestamp>, #[serde(default)] failures: u32,
        message: Option<MessageId>,
    }
    struct Success { day: Date, user: UserId }
}

forms! {
    struct ServerSettings {
        server: ServerId, channels: Vec<ChannelId>, threads: bool, forum: Option<ChannelId>,
        pace: Option<SignedDuration>, timeout: Timeout, rated: bool, tidiness: Tidiness,
        role: Option<RoleId>, language: Option<Locale>, locale: Option<Locale>,
        #[serde(default)] readers: Vec<Readers>,
        #[serde(default)] has_lost_channels: bool, #[serde(default)] rates_hidden: bool,
    }
    struct Readers { locale: Locale, count: usize }
    // Earlier formats stored their default as `shrink`.
    enum Tidiness { #[serde(rename = "shrink")] Auto, #[serde(rename = "lines")] Shrink, Delete, Keep }
    struct SavedMap {
        id: MapId,
        server: ServerId,
        owner: UserId,
        map: Map,
        #[serde(default)] verdict: Vec<Balance>,
        successor: Option<Map>,
    }
    struct Balance {
        shares: Vec<f64>, games: usize, evening: Option<Evening>,
        #[serde(default)] is_independent: bool,
    }
    struct Evening { head_start: Vec<u8>, ties: Ties }
    struct SeekRecord {
        id: SeekId, seek: Seek, server: ServerId, channel: ChannelId,
        parent: Option<ChannelId>,
        #[serde(default)] roles: Vec<RoleId>, #[serde(default)] failures: u32,
        thread: Option<ThreadKind>, timeout: Option<Timeout>, #[serde(default)] is_unrated: bool,
        found: Option<TableId>, due: Timestamp,
    }
    struct Seek { user: UserId, players: Option<usize>, pace: PaceWish, since: Timestamp }
    enum PaceWish { Any, Off, Every(pace: SignedDuration) }
}

forms! {
    struct Regular {
        id: RegularId, server: ServerId, user: UserId, wanted: usize, terms: Terms,
        channel: ChannelId, thread: ThreadKind, roles: Vec<RoleId>, games: Vec<Engagement>,
        previous: Option<UserId>, lapses: u8, since: Timestamp, due: Option<Timestamp>,
        ending: Option<Ending>, last_seen: ChannelId, failures: u32,
    }
    struct Terms { pace: SignedDuration, timeout: Timeout, is_rated: bool }
    struct Engagement { table: TableId, opponent: UserId }
    enum Ending { Silence, NewSettings }
    struct Annals {
        server: ServerId, month: Option<Date>, games: usize, solvers: Vec<Solver>,
        titles: Vec<Title>, untold: Option<Recap>, failures: u32, retry: Option<Timestamp>,
    }
    struct Tally { month: Date, games: usize, points: f64, opposition: f64 }
    struct Title { user: UserId, tally: Tally }
    struct Solver { user: UserId, streak: Streak, longest: usize }
    struct Streak { last: Date, days: usize }
    struct Recap { month: Date, runs: Vec<Run> }
    struct Run { user: UserId, days: usize }
}
