//! Removing a person, and keeping them removed.

use jiff::Timestamp;

use super::intent::PersonIntent;
use crate::app::{Context, Error, Reply, ReplyResult, apply, isolated};
use crate::features::gate::{self, Asker};
use crate::features::press::Pressable;
use crate::play::annals::Annals;
use crate::play::league::LeagueAction;
use crate::play::regular::Regular;
use crate::play::table::{Action, Actor};
use crate::play::{
    Blocklist, Daily, Fingerprint, Profile, Rating, SavedMap, ServerId, Student, UserId,
};
use crate::store::{
    Erasure, Index, LeagueRecord, Name, Record, SeekRecord, Store, StoreError, Stored, TableRecord,
    Transaction,
};
use crate::view::say;

pub fn forget(cx: &mut Context) -> ReplyResult {
    cx.charge(6)?;
    let language = cx.language;
    let user = cx.user();
    let now = cx.call.now;
    let question = PersonIntent::Forget
        .anywhere()
        .ask(language, say!(language, forget_ask));
    if !question.is_confirmed(cx) {
        return Ok(question.into());
    }
    let missed = erase(cx.tx, user, now)?;
    cx.app.store.note_erasure(
        cx.tx,
        Erasure {
            who: Fingerprint::of(user),
            at: now,
        },
    )?;
    Ok(Reply::private(match missed {
        0 => say!(language, forget_done),
        missed => say!(language, forget_partly, missed),
    }))
}

/// Forgets again those whom a backup has brought back. Returns how many they were.
pub fn repeat_erasures(store: &Store, now: Timestamp) -> Result<usize, StoreError> {
    store.transact(|tx| {
        let missed = store.missed_erasures(tx)?;
        let mut count = 0;
        if missed.is_empty() {
            return Ok(0);
        }
        for user in tx.people()? {
            let who = Fingerprint::of(user);
            if missed.iter().any(|erasure| erasure.who == who) {
                erase(tx, user, now)?;
                count += 1;
            }
        }
        for erasure in missed {
            store.note_erasure(tx, erasure)?;
        }
        Ok(count)
    })
}

/// Returns how many records were damaged.
fn erase(tx: &mut Transaction, user: UserId, now: Timestamp) -> Result<usize, StoreError> {
    remove_all::<TableRecord>(tx, Index::Practice(user))?;
    remove_all::<Regular>(tx, Index::RegularsOf(user))?;
    let mut missed = change_all(tx, Index::Entered(user), |tx, record| {
        forget_in_league(tx, record, user, now)
    })?;
    missed += change_all(tx, Index::Named(user), |tx, record| {
        forget_at_table(tx, record, user, now)
    })?;
    missed += change_all(tx, Index::SolvedIn(user), anonymize::<Daily>(user))?;
    missed += change_all(tx, Index::Remembering(user), anonymize::<Regular>(user))?;
    missed += change_all(tx, Index::HonoredIn(user), anonymize::<Annals>(user))?;
    missed += change_all(tx, Index::MapsOf(user), anonymize::<SavedMap>(user))?;
    missed += change_all(tx, Index::Blockers(user), anonymize::<Blocklist>(user))?;
    for server in tx.all(Index::RatedIn(user))? {
        tx.remove::<Rating>((ServerId(server), user))?;
    }
    for server in tx.all(Index::NamedIn(user))? {
        tx.remove::<Name>(((server != 0).then_some(ServerId(server)), user))?;
    }
    remove_all::<SeekRecord>(tx, Index::SeeksOf(user))?;
    tx.remove::<Blocklist>(user)?;
    tx.remove::<Student>(user)?;
    tx.remove::<Profile>(user)?;
    Ok(missed)
}

fn remove_all<R: Record<Id: From<u64>>>(
    tx: &mut Transaction,
    index: Index,
) -> Result<(), StoreError> {
    let mut ids = tx.all(index)?.into_iter();
    ids.try_for_each(|id| tx.remove::<R>(id.into()))
}

/// Returns how many records were damaged.
fn change_all<R: Record<Id: From<u64>>>(
    tx: &mut Transaction,
    index: Index,
    change: impl Fn(&mut Transaction, R) -> Result<(), Error>,
) -> Result<usize, StoreError> {
    let mut missed = 0;
    for number in tx.all(index)? {
        missed += usize::from(isolated(tx, number.into(), &change)?.is_none());
    }
    Ok(missed)
}

fn anonymize<R: Record>(user: UserId) -> impl Fn(&mut Transaction, R) -> Result<(), Error> {
    move |tx, mut record| {
        record.anonymize(user);
        Ok(tx.put(&record)?)
    }
}

fn forget_in_league(
    tx: &mut Transaction,
    mut record: LeagueRecord,
    user: UserId,
    now: Timestamp,
) -> Result<(), Error> {
    let id = record.league.id;
    if record.league.is_open() && record.league.index_of(user).is_ok() {
        crate::features::league::actions::change(
            tx,
            &mut record,
            LeagueAction::Withdraw(Actor::member(user), user),
            now,
        )?;
    }
    // The game that they have left may have reported its result.
    let mut record = tx.get(id)?.unwrap_or(record);
    record.anonymize(user);
    Ok(tx.put(&record)?)
}

fn forget_at_table(
    tx: &mut Transaction,
    mut record: TableRecord,
    user: UserId,
    now: Timestamp,
) -> Result<(), Error> {
    apply(tx, &mut record, Action::Forget(user), now)?;
    record
        .delivery
        .letters
        .retain(|letter| letter.to() != Some(user));
    record
        .delivery
        .followers
        .retain(|&follower| follower != user);
    record.anonymize(user);
    gate::commit(tx, &mut record, Asker::Bot(now))
}
