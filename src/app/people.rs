//! What concerns a person across all their games.

use jiff::SignedDuration;

use super::{App, Call, Error, leagues, ledger};
use crate::play::{
    League, LeagueId, Profile, Rating, Refusal, ServerId, Table, TableId, UserId, anonymized,
};
use crate::store::{Index, StoreError, Transaction};

fn open_tables(
    tx: &Transaction,
    user: UserId,
) -> Result<impl Iterator<Item = TableId> + use<>, StoreError> {
    Ok(tx
        .newest(Index::Playing(user), usize::MAX)?
        .into_iter()
        .map(TableId))
}

impl App {
    pub fn games(&self, call: &Call) -> Result<Vec<Table>, Error> {
        // One damaged game does not hide the others.
        self.store.transact(|tx| {
            Ok(open_tables(tx, call.who.id)?
                .filter_map(|id| ledger::load(tx, id, call.now).ok().flatten())
                .collect())
        })
    }

    pub fn configure(
        &self,
        call: &Call,
        change: impl FnOnce(&mut Profile),
    ) -> Result<Profile, Error> {
        let change = |profile: &mut Profile| {
            change(profile);
            Ok(())
        };
        self.change_profile(call, change, |_, _| {})
    }

    pub fn go_away(&self, call: &Call, length: SignedDuration) -> Result<Profile, Error> {
        let change = |profile: &mut Profile| match profile.away_until(call.now) {
            None if length.is_zero() => Err(Refusal::NotAway),
            _ => profile.go_away(length, call.now),
        };
        self.change_profile(call, change, |table, profile| {
            table.note_away(call.who.id, profile.away_until(call.now))
        })
    }

    pub fn forget(&self, call: &Call) -> Result<(), Error> {
        let user = call.who.id;
        self.request(call, |tx| {
            for id in tx
                .newest(Index::Entered(user), usize::MAX)?
                .into_iter()
                .map(LeagueId)
            {
                let Some(league) = ledger::if_whole(tx, |tx| tx.get::<League>(id))? else {
                    continue;
                };
                if league.is_open()
                    && let Err(failure @ Error::Store(_)) =
                        leagues::withdraw(tx, league, user, call.now)
                {
                    return Err(failure);
                }
                tx.get::<League>(id)?
                    .map_or(Ok(()), |league| tx.put(&anonymized(league, user)))?;
            }
            for id in tx.newest(Index::Named(user), usize::MAX)? {
                ledger::update(tx, TableId(id), call.now, |table| {
                    table.forget(&call.who, call.now)
                })?;
            }
            for server in tx.newest(Index::RatedIn(user), usize::MAX)? {
                tx.remove::<Rating>((ServerId(server), user))?;
            }
            Ok(tx.remove::<Profile>(user)?)
        })
    }

    /// Saving a table moves its deadline to suit the new profile.
    fn change_profile(
        &self,
        call: &Call,
        change: impl FnOnce(&mut Profile) -> Result<(), Refusal>,
        tell: impl Fn(&mut Table, &Profile),
    ) -> Result<Profile, Error> {
        self.request(call, |tx| {
            let mut profile = tx
                .get(call.who.id)
                .ok()
                .flatten()
                .unwrap_or_else(|| Profile::new(call.who.id));
            change(&mut profile)?;
            tx.put(&profile)?;
            for id in open_tables(tx, call.who.id)? {
                ledger::update(tx, id, call.now, |table| tell(table, &profile))?;
            }
            Ok(profile)
        })
    }
}
