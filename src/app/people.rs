//! What concerns a person across all their games.

use jiff::{SignedDuration, Timestamp};

use super::call::{Call, Error};

use super::state::App;
use super::update::send;
use crate::play::table::Action;
use crate::play::{Profile, TableId, UserId};
use crate::store::{Index, StoreError, Transaction};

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
}
