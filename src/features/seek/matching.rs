//! Whom `/play` puts at which table. People are seated in the transaction that ends their wait, so
//! nobody is seated twice.
//!
//! Those who are not here are chosen by what is known of them. Discord is then asked about the chosen,
//! and the choice is made again, until it stands.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use crate::app::{
    Call, Error, Limits, apply, are_apart, circumstances, listed, preferences, readable,
};
use crate::play::access::{Inquiry, Membership, Room};
use crate::play::delivery::{News, ThreadKind};
use crate::play::seek::{Candidate, Party, Seek};
use crate::play::table::{Act, Action, Actor, Table};
use crate::play::{
    Blocklist, Profile, Rating, ServerId, ServerSettings, Settings, TableId, UserId,
};
use crate::store::{Index, SeekRecord, StoreError, TableRecord, Transaction};

/// For how long asking again leads to the game that was just found.
const DOUBLE_PRESS: SignedDuration = SignedDuration::from_mins(1);

/// Whether, as far as is known, they are still in the server and not away.
fn is_around(
    tx: &Transaction,
    call: &Call,
    server: ServerId,
    user: UserId,
) -> Result<bool, StoreError> {
    let membership = call.access.membership(Inquiry::Server(server, user));
    let away_until =
        readable(tx.get::<Profile>(user))?.and_then(|profile| profile.away_until(call.now));
    Ok(away_until.is_none() && matches!(membership, Ok(Membership::Member(_)) | Err(_)))
}

/// Has Discord asked about each of them, unless it has been.
fn confirm(
    call: &Call,
    server: ServerId,
    users: impl IntoIterator<Item = UserId>,
) -> Result<(), Inquiry> {
    users.into_iter().try_for_each(|user| {
        call.access
            .membership(Inquiry::Server(server, user))
            .map(drop)
    })
}

/// Whether they can see these, and nobody can who cannot see where they asked. It goes by the roles
/// that they had then, until Discord has told those that they have.
fn can_go_to(call: &Call, seeker: &SeekRecord, rooms: &[Room]) -> bool {
    let user = seeker.seek.user;
    let earlier = Membership::Member(seeker.roles.clone());
    let membership = call.access.membership(Inquiry::Server(seeker.server, user));
    let membership = membership.unwrap_or(&earlier);
    rooms.iter().all(|&room| {
        let is_here = user == call.who.id && room.place == call.place;
        is_here
            || (call.access.may_post(seeker.room(), room)
                && call.access.sees_as(user, membership, room) == Ok(true))
    })
}

/// Whether a table is what somebody was told that they wait for.
pub fn suits(
    call: &Call,
    seeker: &SeekRecord,
    record: &TableRecord,
    server: &ServerSettings,
) -> bool {
    let settings = &record.table.settings;
    record.table.is_standard()
        && seeker
            .seek
            .accepts(settings.players, settings.pace, server.pace, call.now)
        && (settings.pace.is_none() || settings.timeout == seeker.timeout.unwrap_or(server.timeout))
        && !(seeker.is_unrated && settings.is_rated())
        && can_go_to(call, seeker, &record.delivery.rooms())
}

/// The others who can be given a seat. The waits of those who have left the server end.
pub fn waiting(
    tx: &mut Transaction,
    server: ServerId,
    limits: Limits,
    call: &Call,
) -> Result<Vec<SeekRecord>, StoreError> {
    let mut waiting = Vec::new();
    for record in listed::<SeekRecord>(tx, Index::Seeks(server))? {
        let user = record.seek.user;
        if call.access.membership(Inquiry::Server(server, user)) == Ok(&Membership::Outsider) {
            tx.remove::<SeekRecord>(record.id)?;
        } else if record.is_waiting(call.now)
            && user != call.who.id
            && is_around(tx, call, server, user)?
            && !limits.is_busy(tx, user)?
        {
            waiting.push(record);
        }
    }
    Ok(waiting)
}

/// Says how well others suit one person.
pub struct Rater<'a, 't> {
    tx: &'a Transaction<'t>,
    server: ServerId,
    user: UserId,
    own: Candidate,
    now: Timestamp,
}

impl<'a, 't> Rater<'a, 't> {
    pub fn new(
        tx: &'a Transaction<'t>,
        server: ServerId,
        user: UserId,
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        Ok(Self {
            tx,
            server,
            user,
            own: candidate(tx, server, user, now)?,
            now,
        })
    }

    /// On average. `None` if there is a block between them.
    pub fn mismatch(&self, others: &[UserId]) -> Result<Option<u32>, StoreError> {
        let mut sum = 0;
        for &other in others {
            if are_apart(self.tx, self.user, other)? {
                return Ok(None);
            }
            sum += self
                .own
                .mismatch(candidate(self.tx, self.server, other, self.now)?);
        }
        Ok(Some(sum / others.len().max(1) as u32))
    }
}

fn candidate(
    tx: &Transaction,
    server: ServerId,
    user: UserId,
    now: Timestamp,
) -> Result<Candidate, StoreError> {
    let rating = readable(tx.get((server, user)))?.unwrap_or_else(|| Rating::new(server, user));
    Ok(Candidate::new(
        readable(tx.get(user))?.unwrap_or_default(),
        &rating,
        now,
    ))
}

/// `None` if the table does not fit.
fn mismatch_at(
    tx: &Transaction,
    call: &Call,
    seeker: &SeekRecord,
    record: &TableRecord,
    server: &ServerSettings,
) -> Result<Option<u32>, StoreError> {
    let table = &record.table;
    let seek = &seeker.seek;
    let now = call.now;
    let players = Vec::from_iter(table.seats().people());
    let settings = &table.settings;
    let mut fits = record.is_offered()
        && suits(call, seeker, record, server)
        && now < table.since + Seek::patience(settings.pace)
        && !players.contains(&seek.user);
    for &player in &players {
        fits = fits && is_around(tx, call, server.server, player)?;
    }
    if fits {
        Rater::new(tx, server.server, seek.user, now)?.mismatch(&players)
    } else {
        Ok(None)
    }
}

fn end_wait(
    tx: &mut Transaction,
    record: &SeekRecord,
    table: TableId,
    now: Timestamp,
) -> Result<(), StoreError> {
    tx.put(&SeekRecord {
        found: Some(table),
        due: now + DOUBLE_PRESS,
        ..record.clone()
    })
}

fn seat(
    tx: &mut Transaction,
    table: &mut TableRecord,
    seeker: &SeekRecord,
    call: &Call,
) -> Result<(), Error> {
    let user = seeker.seek.user;
    confirm(
        call,
        seeker.server,
        table.table.seats().people().chain([user]),
    )?;
    if user != call.who.id {
        table.delivery.outbox.push(News::Found(user));
    }
    apply(
        tx,
        table,
        Action::By(Actor::member(user), Act::SitDown),
        call.now,
    )?;
    Ok(end_wait(tx, seeker, table.table.id, call.now)?)
}

/// Gives a lobby's free seats to those who wait for one like it.
pub fn fill(
    tx: &mut Transaction,
    table: &mut TableRecord,
    limits: Limits,
    call: &Call,
) -> Result<(), Error> {
    while let Some(server) = table.delivery.place.server.filter(|_| table.is_offered()) {
        let settings = preferences::of_server(tx, Some(server))?;
        let mut fitting = Vec::new();
        for seeker in waiting(tx, server, limits, call)? {
            let mismatch = mismatch_at(tx, call, &seeker, table, &settings)?;
            fitting.extend(mismatch.map(|mismatch| (mismatch, seeker)));
        }
        match fitting
            .iter()
            .min_by_key(|(mismatch, seeker)| (mismatch, seeker.seek.since))
        {
            Some((_, best)) => seat(tx, table, best, call)?,
            None => break,
        }
    }
    Ok(())
}

/// Seats the caller in the lobby that fits best, if any does.
pub fn join_lobby(
    tx: &mut Transaction,
    call: &Call,
    own: &SeekRecord,
    server: &ServerSettings,
) -> Result<Option<TableRecord>, Error> {
    let mut fitting = Vec::new();
    for table in listed(tx, Index::FreeSeats(server.server))? {
        fitting
            .extend(mismatch_at(tx, call, own, &table, server)?.map(|mismatch| (mismatch, table)));
    }
    let Some((_, mut best)) = fitting
        .into_iter()
        .min_by_key(|(mismatch, record)| (*mismatch, record.table.since))
    else {
        return Ok(None);
    };
    seat(tx, &mut best, own, call)?;
    Ok(Some(best))
}

/// Opens a table for the caller and some of the `others`, each of whom comes with their mismatch. That
/// is where one of them asked, if games may still be opened there and all of them can go there.
pub fn gather(
    tx: &mut Transaction,
    call: &Call,
    own: &SeekRecord,
    others: &[(SeekRecord, u32)],
    server: &ServerSettings,
) -> Result<Option<TableRecord>, Error> {
    let mut blocklists = HashMap::<UserId, Blocklist>::new();
    for (other, _) in others {
        blocklists.extend(readable(tx.get(other.seek.user))?.map(|list| (other.seek.user, list)));
    }
    let has_blocked = |user, other| blocklists.get(&user).is_some_and(|list| list.has(other));
    let apart = |one, other| has_blocked(one, other) || has_blocked(other, one);
    let venues = venues(tx, call, own, others, server)?;
    // If no channel is free, the game shares the caller's.
    for venue in venues.into_iter().chain([own]) {
        let rooms = venue.rooms();
        let fits = |seeker: &SeekRecord| {
            seeker.timeout.is_none_or(|told| told == server.timeout)
                && can_go_to(call, seeker, &rooms)
        };
        let fitting = others.iter().filter(|(other, _)| fits(other));
        let fitting = Vec::from_iter(fitting.map(|(other, mismatch)| (other.seek, *mismatch)));
        if fits(own)
            && rooms
                .iter()
                .all(|&room| call.access.may_post(venue.room(), room))
            && let Some(Party { pace, guests }) = own.seek.best_party(&fitting, server.pace, apart)
        {
            let guests = others
                .iter()
                .map(|(other, _)| other)
                .filter(|other| guests.contains(&other.seek.user));
            let mut settings = Settings {
                players: guests.clone().count() + 1,
                pace,
                ..server.usual_game()
            };
            if guests.clone().chain([own]).any(|seeker| seeker.is_unrated)
                && !server.hides(&call.access, &rooms)
            {
                settings.rated = Some(false);
            }
            let mut record = open(tx, call, settings, venue)?;
            for guest in guests {
                seat(tx, &mut record, guest, call)?;
            }
            end_wait(tx, own, record.table.id, call.now)?;
            return Ok(Some(record));
        }
    }
    Ok(None)
}

/// The caller's own channel, and a few of those of others who could play them. Each takes a pass over all who wait.
fn venues<'a>(
    tx: &Transaction,
    call: &Call,
    own: &'a SeekRecord,
    others: &'a [(SeekRecord, u32)],
    server: &ServerSettings,
) -> Result<Vec<&'a SeekRecord>, StoreError> {
    const MOST: usize = 8;
    let mut hosts = Vec::from_iter(
        others
            .iter()
            .filter(|(other, _)| own.seek.could_meet(&other.seek, server.pace)),
    );
    hosts.sort_by_key(|(other, mismatch)| (*mismatch, other.seek.since));
    let mut venues = Vec::<&SeekRecord>::new();
    for seeker in [own]
        .into_iter()
        .chain(hosts.into_iter().map(|(other, _)| other))
    {
        let has_room = || {
            Ok::<_, StoreError>(match seeker.thread {
                Some(ThreadKind::Forum(forum)) => server.forum == Some(forum),
                Some(_) => true,
                None => tx.newest(Index::Open(seeker.channel), 1)?.is_empty(),
            })
        };
        if venues.len() < MOST
            && venues.iter().all(|known| known.channel != seeker.channel)
            && server.check(seeker.room()).is_ok()
            && can_go_to(call, own, &seeker.rooms())
            && has_room()?
        {
            venues.push(seeker);
        }
    }
    Ok(venues)
}

fn open(
    tx: &Transaction,
    call: &Call,
    settings: Settings,
    venue: &SeekRecord,
) -> Result<TableRecord, Error> {
    let seed = settings.seed_or(call.random);
    let circumstances = circumstances(tx, [], call.now)?;
    let opened = Table::open(
        TableId(call.id),
        call.who.id,
        settings,
        seed,
        &circumstances,
    )?;
    Ok(TableRecord::new(opened, venue.room(), venue.thread))
}
