use jiff::Timestamp;

use super::claims::Claim;
use super::outbox::nonce;
use super::{App, Call, Error, Undelivered, ledger};
use crate::play::{League, LeagueId, Refusal, Settings, Stage, TableId, UserId, Verdict};
use crate::store::{Index, StoreError, Transaction};

/// The duty to tell a league's news, or to begin its next round.
pub struct LeagueDuty {
    pub league: League,
    pub(super) _claim: Claim,
}

impl LeagueDuty {
    pub fn nonce(&self) -> String {
        nonce(self.league.id.0, self.league.outbox.last())
    }
}

/// The channel's newest league, or the one that its game belongs to.
fn find(tx: &Transaction, call: &Call) -> Result<League, Error> {
    let own = tx
        .newest(Index::Leagues(call.place.channel), 1)?
        .first()
        .copied()
        .map(LeagueId);
    let id = own
        .or_else(|| super::tables::find(tx, call).ok()?.league)
        .ok_or(Refusal::NoLeague)?;
    Ok(tx
        .get::<League>(id)?
        .filter(|league| league.place.server == call.place.server)
        .ok_or(Refusal::NoLeague)?)
}

/// Takes somebody out of a league, and resigns the game that they are in.
pub(super) fn withdraw(
    tx: &mut Transaction,
    mut league: League,
    user: UserId,
    now: Timestamp,
) -> Result<(), Error> {
    let table = league.withdraw(user)?;
    tx.put(&league)?;
    Ok(table.map_or(Ok(()), |id| {
        ledger::update(tx, id, now, |table| table.forfeit(user, now))
    })?)
}

impl App {
    pub fn league(&self, call: &Call) -> Result<League, Error> {
        self.store.transact(|tx| find(tx, call))
    }

    pub fn open_league(&self, call: &Call, name: &str, settings: Settings) -> Result<(), Error> {
        self.request(call, |tx| {
            if find(tx, call).is_ok_and(|league| league.is_open()) {
                return Err(Refusal::LeagueRunning.into());
            }
            Ok(tx.put(&League::open(
                LeagueId(call.id),
                call.place,
                name,
                call.who.clone(),
                settings,
                call.luck,
                call.now,
            ))?)
        })
    }

    pub fn change_league(
        &self,
        call: &Call,
        change: impl FnOnce(&mut League) -> Result<(), Refusal>,
    ) -> Result<League, Error> {
        self.with_league(call, |tx, mut league| {
            change(&mut league)?;
            tx.put(&league)?;
            Ok(league)
        })
    }

    pub fn leave_league(&self, call: &Call, user: UserId) -> Result<(), Error> {
        self.with_league(call, |tx, league| {
            if user != call.who.id {
                league.check_authority(call.who.id, call.manager)?;
            }
            withdraw(tx, league, user, call.now)
        })
    }

    /// Works even if the game's record is damaged.
    pub fn settle_league_game(
        &self,
        call: &Call,
        user: UserId,
        verdict: Verdict,
    ) -> Result<(), Error> {
        self.with_league(call, |tx, mut league| {
            league.check_authority(call.who.id, call.manager)?;
            let id = league.table_of(user)?;
            let merits = ledger::if_whole(tx, |tx| ledger::load(tx, id, call.now))?
                .map(|table| table.merits())
                .unwrap_or_default();
            league.settle(user, verdict, &merits)?;
            tx.put(&league)?;
            Ok(ledger::update(tx, id, call.now, |table| {
                table.adjourn(call.now)
            })?)
        })
    }

    pub fn cancel_league(&self, call: &Call) -> Result<(), Error> {
        self.with_league(call, |tx, mut league| {
            league.check_authority(call.who.id, call.manager)?;
            league.end(Stage::Cancelled, call.now);
            tx.put(&league)?;
            let tables: Vec<TableId> = league.unfinished().map(|game| game.table).collect();
            Ok(tables.into_iter().try_for_each(|id| {
                ledger::update(tx, id, call.now, |table| table.adjourn(call.now))
            })?)
        })
    }

    fn with_league<T>(
        &self,
        call: &Call,
        work: impl FnOnce(&mut Transaction, League) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.request(call, |tx| {
            let league = Some(find(tx, call)?)
                .filter(League::is_open)
                .ok_or(Refusal::NoLeague)?;
            work(tx, league)
        })
    }

    /// A round and all its games are one write, so no crash can make a game twice.
    pub fn next_round(&self, duty: LeagueDuty, now: Timestamp) -> Result<(), Error> {
        let order = duty.league.island_order();
        let island = self.minds.chart(order);
        self.store.transact(|tx| {
            let still_due = |league: &League| {
                league.due().is_some_and(|due| due <= now) && league.island_order() == order
            };
            let Some(mut league) = tx.get::<League>(duty.league.id)?.filter(still_due) else {
                return Ok(());
            };
            let tables = league.advance(&island, now)?;
            tx.put(&league)?;
            Ok(tables
                .into_iter()
                .try_for_each(|mut table| ledger::save(tx, &mut table, now).map(drop))?)
        })
    }

    /// The season goes on whether or not its news arrives.
    pub fn bulletin_posted(
        &self,
        duty: LeagueDuty,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            let Some(mut league) = tx.get::<League>(duty.league.id)? else {
                return Ok(());
            };
            match outcome {
                Err(Undelivered::Failed) => league.outbox.failed(now),
                Err(Undelivered::Denied(_)) if !league.outbox.is_hopeless() => {
                    league.outbox.denied(now)
                }
                _ => league.outbox.delivered(duty.league.outbox.last()),
            }
            tx.put(&league)
        })
    }
}
