//! Finding and changing the table that a call is about.

use std::time::Duration;

use super::{App, Call, Error, Notice};
use crate::formats::Embedded;
use crate::play::{IslandOrder, Refusal, Settings, Stage, Table, TableId};
use crate::rules::Map;
use crate::store::{Index, Queue, Seen, StoreError, Transaction};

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

impl App {
    /// The table that a button was made for, or else the channel's open or last one.
    pub fn table(&self, call: &Call) -> Result<Table, Error> {
        self.store.transact(|tx| find(tx, call))
    }

    /// Like [`Self::table`], but passes over a lobby.
    pub fn played_table(&self, call: &Call) -> Result<Table, Error> {
        self.store.transact(|tx| match (find(tx, call)?, last(tx, Index::Played(call.place.channel))?) {
            (table, _) if table.game().is_some() => Ok(table),
            (_, played) => Ok(played.ok_or(Refusal::NotStarted)?),
        })
    }

    pub fn open(
        &self,
        call: &Call,
        settings: &Settings,
        seat_others: impl Fn(&mut Table) -> Result<(), Refusal>,
    ) -> Result<Option<Notice>, Error> {
        self.commit(call, |tx| {
            if last(tx, Index::Open(call.place.channel))?.is_some() {
                return Err(Refusal::ChannelTaken.into());
            }
            let mut table =
                Table::open(TableId(call.id), call.place, call.who.clone(), settings.clone(), call.luck, call.now)?;
            seat_others(&mut table)?;
            Ok(table)
        })
    }

    /// Changes the call's table. The caller gets to tell the news, unless the outbox is at it.
    pub fn change(
        &self,
        call: &Call,
        change: impl Fn(&mut Table) -> Result<(), Refusal>,
    ) -> Result<Option<Notice>, Error> {
        self.commit(call, |tx| {
            let mut table = find(tx, call)?;
            table.greet(&call.who);
            change(&mut table)?;
            Ok(table)
        })
    }

    fn commit(
        &self,
        call: &Call,
        make: impl Fn(&Transaction) -> Result<Table, Error>,
    ) -> Result<Option<Notice>, Error> {
        let (mut island, mut waited) = (None, false);
        loop {
            let outcome = self.store.transact(|tx| {
                once(tx, call)?;
                let mut table = make(tx)?;
                if table.stage == Stage::Starting {
                    table.begin(map_for(&table, island.as_ref())?, call.now)?;
                }
                let claim = self.claims.take(Queue::Post, table.id.0);
                if claim.is_none() && !waited {
                    return Err(Detour::Busy(table.id));
                }
                tx.put(&table)?;
                Ok(claim.filter(|_| table.outbox.due().is_some()).map(|claim| Notice::new(table, claim)))
            });
            match outcome {
                Ok(notice) => {
                    self.claims.stir();
                    return Ok(notice);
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
    match (&table.settings.map, charted) {
        (Some(Embedded(own)), _) => Ok(own.clone()),
        (None, Some((order, map))) if *order == table.island_order() => Ok(map.clone()),
        (None, _) => Err(Detour::Island(table.island_order())),
    }
}

/// Refuses a request that has been carried out before.
pub(super) fn once(tx: &mut Transaction, call: &Call) -> Result<(), Error> {
    if tx.get::<Seen>(call.id)?.is_some() {
        return Err(Refusal::Repeated.into());
    }
    Ok(tx.put(&Seen { request: call.id, at: call.now })?)
}

fn find(tx: &Transaction, call: &Call) -> Result<Table, Error> {
    let channel = call.place.channel;
    let table = match call.anchor.table {
        // A button's id is whatever the sender says it is.
        Some(id) => tx.get::<Table>(id)?.filter(|table| table.place == call.place),
        None => match last(tx, Index::Open(channel))? {
            Some(open) => Some(open),
            None => last(tx, Index::Played(channel))?,
        },
    };
    let table = table.ok_or(Refusal::NoGame)?;
    match call.anchor.revision {
        Some(revision) if revision != table.revision => Err(Refusal::Stale.into()),
        _ => Ok(table),
    }
}

fn last(tx: &Transaction, index: Index) -> Result<Option<Table>, StoreError> {
    tx.newest(index, 1)?.first().map_or(Ok(None), |&id| tx.get(TableId(id)))
}
