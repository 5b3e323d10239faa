//! What happens to servers and their channels.

use jiff::Timestamp;

use super::{App, ledger};
use crate::play::{Barrier, ChannelId, ServerId, Table, TableId};
use crate::store::{Index, Server, StoreError, Transaction};

pub enum Happening {
    Closed(ChannelId, Barrier),
    /// A channel, a thread or a role has changed.
    Changed(ServerId),
    Joined(ServerId),
    Removed(ServerId),
    /// On connecting: the servers of one shard, out of how many. Its others removed the bot meanwhile.
    RollCall {
        present: Vec<ServerId>,
        shard: u32,
        shards: u32,
    },
}

impl App {
    pub fn note(&self, happening: Happening, now: Timestamp) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            let each = |tx: &mut Transaction, index: Index, change: &dyn Fn(&mut Table)| {
                tx.newest(index, usize::MAX)?
                    .into_iter()
                    .try_for_each(|id| ledger::update(tx, TableId(id), now, change))
            };
            match happening {
                Happening::Closed(channel, barrier) => {
                    each(tx, Index::Open(channel), &|table| table.park(barrier, now))
                }
                Happening::Changed(server) => {
                    each(tx, Index::Parked(server), &|table| table.knock(now))
                }
                Happening::Joined(server) => {
                    set_gone(tx, server, None)?;
                    each(tx, Index::Parked(server), &|table| {
                        table
                            .parked
                            .iter_mut()
                            .filter(|barrier| **barrier == Barrier::ServerGone)
                            .for_each(|barrier| *barrier = Barrier::NoPermission);
                        table.knock(now);
                    })
                }
                Happening::Removed(server) => {
                    set_gone(tx, server, Some(now))?;
                    each(tx, Index::OpenIn(server), &|table| {
                        table.park(Barrier::ServerGone, now)
                    })
                }
                Happening::RollCall {
                    mut present,
                    shard,
                    shards,
                } => {
                    present.sort();
                    let mut known = tx
                        .newest(Index::Servers, usize::MAX)?
                        .into_iter()
                        .map(ServerId)
                        .filter(|server| server.shard(shards) == shard);
                    known.try_for_each(|server| {
                        set_gone(
                            tx,
                            server,
                            present.binary_search(&server).is_err().then_some(now),
                        )
                    })
                }
            }
        })
    }
}

fn set_gone(tx: &mut Transaction, id: ServerId, gone: Option<Timestamp>) -> Result<(), StoreError> {
    match tx.get::<Server>(id).ok().flatten() {
        Some(server) if server.gone.is_some() != gone.is_some() => tx.put(&Server { id, gone }),
        _ => Ok(()),
    }
}

/// A request from a server shows that the bot is in it.
pub(super) fn heard_from(tx: &mut Transaction, id: ServerId) -> Result<(), StoreError> {
    let known = tx
        .get::<Server>(id)
        .ok()
        .flatten()
        .is_some_and(|server| server.gone.is_none());
    if known {
        Ok(())
    } else {
        tx.put(&Server { id, gone: None })
    }
}

/// Deletes some of what a server has left behind, and last of all its own record.
pub(super) fn purge(tx: &mut Transaction, server: ServerId, most: usize) -> Result<(), StoreError> {
    if tx.remove_some(server, most)? == 0 {
        tx.remove::<Server>(server)
    } else {
        Ok(())
    }
}
