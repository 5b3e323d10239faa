//! What concerns a person across all their games.

use jiff::{SignedDuration, Timestamp};

use super::call::{Call, Error};
use super::leagues;
use super::state::App;
use super::update::{apply, isolated, save, send};
use crate::play::league::LeagueAction;
use crate::play::table::{Action, Actor};
use crate::play::{
    Daily, LeagueId, MapId, Profile, Rating, SavedMap, SeekId, ServerId, Student, TableId, UserId,
};
use crate::store::{
    Index, LeagueRecord, Name, SeekRecord, StoreError, Stored, TableRecord, Transaction,
};

fn open_tables(tx: &Transaction, user: UserId) -> Result<Vec<TableId>, StoreError> {
    Ok(tx
        .newest(Index::Playing(user), usize::MAX)?
        .into_iter()
        .map(TableId)
        .collect())
}

fn profile(tx: &Transaction, user: UserId) -> Result<Profile, StoreError> {
    Ok(tx.get(user)?.unwrap_or_else(|| Profile::new(user)))
}

impl App {
    pub fn configure(
        &self,
        call: &Call,
        change: impl FnOnce(&mut Profile),
    ) -> Result<Profile, Error> {
        self.request(call, |tx| {
            let mut profile = profile(tx, call.who.id)?;
            profile.locale = call.locales.own.clone().or(profile.locale);
            change(&mut profile);
            tx.put(&profile)?;
            // That moves their deadlines to suit it.
            for id in open_tables(tx, call.who.id)? {
                send(tx, id, Action::Refresh, call.now)?;
            }
            Ok(profile)
        })
    }

    /// A length of zero ends an absence.
    pub fn go_away(&self, call: &Call, length: SignedDuration) -> Result<Option<Timestamp>, Error> {
        let who = call.who.id;
        self.request(call, |tx| {
            let (mut profile, tables) = (profile(tx, who)?, open_tables(tx, who)?);
            profile.go_away(length, call.now)?;
            if length.is_positive() && !tables.is_empty() {
                self.rate_limits.absences.spend(who, 1, call.now)?;
            }
            tx.put(&profile)?;
            let until = profile.away_until(call.now);
            for id in tables {
                send(tx, id, Action::Away { who, until }, call.now)?;
            }
            Ok(until)
        })
    }

    /// Returns how many records still hold the caller, because they are damaged.
    pub fn forget(&self, call: &Call) -> Result<usize, Error> {
        let (user, now) = (call.who.id, call.now);
        self.request(call, |tx| {
            let mut missed = 0;
            for id in tx.newest(Index::Entered(user), usize::MAX)? {
                let left = isolated(tx, LeagueId(id), |tx, record| {
                    forget_in_league(tx, record, user, now)
                })?;
                missed += usize::from(left.is_none());
            }
            for id in tx.newest(Index::Named(user), usize::MAX)? {
                let left = isolated(tx, TableId(id), |tx, record| {
                    forget_at_table(tx, record, user, now)
                })?;
                missed += usize::from(left.is_none());
            }
            for server in tx.newest(Index::RatedIn(user), usize::MAX)? {
                tx.remove::<Rating>((ServerId(server), user))?;
            }
            for server in tx.newest(Index::NamedIn(user), usize::MAX)? {
                tx.remove::<Name>(((server != 0).then_some(ServerId(server)), user))?;
            }
            for server in tx.newest(Index::SolvedIn(user), usize::MAX)? {
                let left = isolated(tx, ServerId(server), |tx, mut daily: Daily| {
                    daily.anonymize(user);
                    Ok(tx.put(&daily)?)
                })?;
                missed += usize::from(left.is_none());
            }
            for id in tx.newest(Index::MapsOf(user), usize::MAX)? {
                let left = isolated(tx, MapId(id), |tx, mut saved: SavedMap| {
                    saved.anonymize(user);
                    Ok(tx.put(&saved)?)
                })?;
                missed += usize::from(left.is_none());
            }
            for id in tx.newest(Index::SeeksOf(user), usize::MAX)? {
                tx.remove::<SeekRecord>(SeekId(id))?;
            }
            tx.remove::<Student>(user)?;
            tx.remove::<Profile>(user)?;
            Ok(missed)
        })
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
        leagues::apply(
            tx,
            &mut record,
            LeagueAction::Withdraw(
                Actor {
                    user,
                    manager: false,
                },
                user,
            ),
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
    record.anonymize(user);
    save(tx, &mut record, now)
}
