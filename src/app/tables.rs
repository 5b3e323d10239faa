//! Finding and changing the table that a call is about.

use std::time::Duration;

use super::{Anchor, App, Call, Error, Notice, ledger, once};
use crate::formats::Embedded;
use crate::play::{IslandOrder, News, Refusal, Settings, Stage, Table, TableId};
use crate::rules::Map;
use crate::store::{Index, Queue, StoreError, Transaction};

/// How long a change waits for the table's previous message, so that they arrive in order.
const PATIENCE: Duration = Duration::from_secs(1);

/// Why a transaction ended early. The slow things happen outside it, and then it runs again.
enum Detour {
    Failed(Error),
    Island(IslandOrder),
    Busy(TableId),
}

impl<E: Into<Error>> From<E> for Detour {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub struct Changed {
    pub table: Table,
    /// The news of the change, if there is any and the outbox is not telling it.
    pub notice: Option<Notice>,
}

impl App {
    /// The table that a button was made for, or else the channel's open or last one.
    pub fn table(&self, call: &Call) -> Result<Table, Error> {
        self.store.transact(|tx| find(tx, call))
    }

    /// Like [`Self::table`], but passes over a lobby. A finished game can be seen from all its server.
    pub fn played_table(&self, call: &Call) -> Result<Table, Error> {
        self.store.transact(|tx| {
            let past = call
                .anchor
                .table
                .map(|id| tx.get::<Table>(id))
                .transpose()?
                .flatten();
            match past
                .filter(|table| {
                    table.place.server == call.place.server && table.stage == Stage::Finished
                })
                .map_or_else(|| find(tx, call), Ok)?
            {
                table if table.game().is_some() => Ok(table),
                _ => Ok(last(tx, Index::Played(call.place.channel), call)?
                    .ok_or(Refusal::NotStarted)?),
            }
        })
    }

    /// Asks for a rematch of the call's game, or accepts the one that is asked for already.
    pub fn rematch(&self, call: &Call, same_island: Option<bool>) -> Result<Changed, Error> {
        let old = self.played_table(call)?;
        self.commit(call, |tx| {
            let mut new = old.rematch(
                TableId(call.id),
                &call.who,
                same_island,
                call.luck,
                call.now,
            )?;
            match last(tx, Index::Open(call.place.channel), call)? {
                Some(mut asked) if asked.rematch_of == Some(old.id) && asked.awaits_rematch() => {
                    let told = asked.outbox.last();
                    asked.join(&call.who, call.now)?;
                    Ok((asked, told))
                }
                Some(_) => Err(Refusal::ChannelTaken.into()),
                None => {
                    self.limits
                        .admit_user(tx, call)
                        .and_then(|()| self.limits.admit_table(tx, call))?;
                    new.place = call.place;
                    Ok((new, 0))
                }
            }
        })
    }

    pub fn open(
        &self,
        call: &Call,
        settings: &Settings,
        prepare: impl Fn(&mut Table) -> Result<(), Refusal>,
    ) -> Result<Changed, Error> {
        self.commit(call, |tx| {
            let mut table = Table::open(
                TableId(call.id),
                call.place,
                call.who.clone(),
                settings.clone(),
                call.luck,
                call.now,
            )?;
            prepare(&mut table)?;
            match last(tx, Index::Open(call.place.channel), call) {
                _ if table.wants_thread => {}
                Err(StoreError::Damaged { key, .. }) => tx.set_aside(&key, true)?,
                open => open?.map_or(Ok(()), |_| Err(Refusal::ChannelTaken))?,
            }
            self.limits.admit_user(tx, call)?;
            self.limits.admit_table(tx, call)?;
            Ok((table, 0))
        })
    }

    /// Changes the call's table. The caller gets to tell the news, unless the outbox is at it.
    pub fn change(
        &self,
        call: &Call,
        change: impl Fn(&mut Table) -> Result<(), Refusal>,
    ) -> Result<Changed, Error> {
        self.commit(call, |tx| {
            let mut table = find(tx, call)?;
            table.greet(&call.who);
            let (told, seated) = (table.outbox.last(), table.seat_of(call.who.id).is_ok());
            change(&mut table)?;
            if !seated && table.seat_of(call.who.id).is_ok() {
                self.limits.admit_user(tx, call)?;
            }
            Ok((table, told))
        })
    }

    /// Moves one of the caller's parked games in this server here, if this channel is free.
    pub fn rescue(&self, call: &Call) -> Result<Changed, Error> {
        self.commit(call, |tx| {
            let own = tx.newest(Index::Playing(call.who.id), usize::MAX)?;
            let parked = tx
                .newest(Index::Parked(call.place.server), usize::MAX)?
                .into_iter()
                .find(|id| own.contains(id));
            let mut table = ledger::load(tx, TableId(parked.ok_or(Refusal::NoGame)?), call.now)?
                .ok_or(Refusal::NoGame)?;
            let told = table.outbox.last();
            table.relocate(call.place, call.now);
            Ok((table, told))
        })
    }

    /// Posts the board again, for a caller whom Discord would not let the bot answer.
    pub fn reopen(&self, call: &Call) -> Result<(), Error> {
        let id = self
            .table(&Call {
                anchor: Anchor {
                    revision: None,
                    ..call.anchor
                },
                ..call.clone()
            })?
            .id;
        self.store.transact(|tx| {
            Ok(ledger::update(tx, id, call.now, |table| {
                table.outbox.push(News::Reopened)
            })?)
        })
    }

    /// `make` gives the changed table, and the number of the last news from before the change.
    fn commit(
        &self,
        call: &Call,
        make: impl Fn(&mut Transaction) -> Result<(Table, u64), Error>,
    ) -> Result<Changed, Error> {
        let (mut island, mut waited) = (None, false);
        loop {
            let outcome = self.store.transact(|tx| {
                once(tx, call)?;
                let (mut table, told) = make(tx)?;
                if table.stage == Stage::Starting {
                    table.begin(map_for(&table, island.as_ref())?, call.now)?;
                }
                let circumstances = ledger::save(tx, &mut table, call.now)?;
                let has_news = table.outbox.last() > told && !table.wants_thread;
                let claim = has_news
                    .then(|| self.claims.take(Queue::Post, table.id.0))
                    .flatten();
                if has_news && claim.is_none() && !waited {
                    return Err(Detour::Busy(table.id));
                }
                Ok(Changed {
                    notice: claim.map(|claim| Notice::new(table.clone(), &circumstances, claim)),
                    table,
                })
            });
            match outcome {
                Ok(changed) => {
                    self.claims.stir();
                    return Ok(changed);
                }
                Err(Detour::Failed(error)) => return Err(error),
                Err(Detour::Island(order)) => island = Some((order, self.minds.chart(order))),
                Err(Detour::Busy(table)) => {
                    self.claims.wait_for(Queue::Post, table.0, PATIENCE);
                    waited = true;
                }
            }
        }
    }
}

fn map_for(table: &Table, charted: Option<&(IslandOrder, Map)>) -> Result<Map, Detour> {
    match (
        table.settings.map.as_ref().or(table.island.as_ref()),
        charted,
    ) {
        (Some(Embedded(own)), _) => Ok(own.clone()),
        (None, Some((order, map))) if *order == table.island_order() => Ok(map.clone()),
        (None, _) => Err(Detour::Island(table.island_order())),
    }
}

pub(super) fn find(tx: &Transaction, call: &Call) -> Result<Table, Error> {
    let channel = call.place.channel;
    let table = match call.anchor.table {
        // A button's id is whatever the sender says it is.
        Some(id) => ledger::load(tx, id, call.now)?.filter(|table| table.place == call.place),
        None => match last(tx, Index::Open(channel), call)? {
            Some(open) => Some(open),
            None => last(tx, Index::Played(channel), call)?,
        },
    };
    let table = table.ok_or(Refusal::NoGame)?;
    match call.anchor.revision {
        Some(revision) if revision != table.revision => Err(Refusal::Stale.into()),
        _ => Ok(table),
    }
}

/// Games that could not have threads share their channel. There, the caller's own comes first.
fn last(tx: &Transaction, index: Index, call: &Call) -> Result<Option<Table>, StoreError> {
    let ids = tx.newest(
        index,
        if matches!(index, Index::Open(_)) {
            usize::MAX
        } else {
            1
        },
    )?;
    let own = if ids.len() > 1 {
        tx.newest(Index::Playing(call.who.id), usize::MAX)?
    } else {
        Vec::new()
    };
    let id = ids.iter().find(|id| own.contains(id)).or(ids.first());
    id.map_or(Ok(None), |&id| ledger::load(tx, TableId(id), call.now))
}
