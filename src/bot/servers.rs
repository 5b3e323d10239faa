//! What happens to servers and their channels.

use jiff::Timestamp;

use crate::app::preferences::of_server;
use crate::app::{App, Error, Snapshot, listed, readable};
use crate::features::gate::update;
use crate::features::table::parking::park;
use crate::play::delivery::Barrier;
use crate::play::{ChannelId, Daily, Locale, ServerId, ServerSettings, TableId};
use crate::store::{Index, SeekRecord, Server, StoreError, TableRecord, Transaction};

pub enum ServerEvent {
    Closed(ChannelId, Barrier),
    /// A channel, a thread or a role has changed.
    Changed(ServerId),
    Joined(ServerId),
    /// It has added the bot lately, which may post here. The language is one that was chosen for it.
    Added(ServerId, ChannelId, Option<Locale>),
    /// One of its channels, threads or roles.
    Deleted(ServerId, u64),
    /// Whether it has a channel or a role. It knows no threads.
    Inventory(ServerId, Box<dyn Fn(u64) -> bool + Send>),
    Removed(ServerId),
    /// The servers of one shard, out of how many. Its others removed the bot meanwhile.
    Connected {
        present: Vec<ServerId>,
        shard: u32,
        shards: u32,
    },
}

pub fn note(app: &App, event: ServerEvent, now: Timestamp) -> Result<(), StoreError> {
    app.store.transact(|tx| match event {
        ServerEvent::Closed(channel, barrier) => {
            update_all(tx, Index::Open(channel), now, |tx, record| {
                park(tx, record, barrier, now)
            })
        }
        ServerEvent::Deleted(server, id) => {
            if readable(tx.get::<Daily>(server))?.is_some_and(|daily| daily.channel.0 == id) {
                tx.remove::<Daily>(server)?;
            }
            for wait in listed::<SeekRecord>(tx, Index::Seeks(server))? {
                if wait.channel.0 == id || wait.parent == Some(ChannelId(id)) {
                    tx.remove::<SeekRecord>(wait.id)?;
                }
            }
            // Discord tells of no thread that goes with its channel.
            for record in listed::<TableRecord>(tx, Index::OpenIn(server))? {
                if record.delivery.parent == Some(ChannelId(id)) {
                    update(tx, record.table.id, now, |tx, record| {
                        park(tx, record, Barrier::ChannelGone, now)
                    })?;
                }
            }
            prune(tx, server, |other| other != id)
        }
        ServerEvent::Inventory(server, exists) => prune(tx, server, exists),
        ServerEvent::Changed(server) => update_all(tx, Index::Parked(server), now, |_, record| {
            record.delivery.outbox.retry_soon(now);
            Ok(())
        }),
        ServerEvent::Joined(server) => {
            set_gone(tx, server, None)?;
            update_all(tx, Index::Parked(server), now, |_, record| {
                if record.delivery.parked == Some(Barrier::ServerGone) {
                    record.delivery.parked = Some(Barrier::NoPermission);
                }
                record.delivery.outbox.retry_soon(now);
                Ok(())
            })
        }
        ServerEvent::Added(id, channel, locale) => {
            if readable(tx.get::<Server>(id))?.is_some() {
                return Ok(());
            }
            tx.put(&ServerSettings {
                locale,
                ..of_server(tx, Some(id))?
            })?;
            tx.put(&Server {
                id,
                greeting: Some(channel),
                ..Server::default()
            })
        }
        ServerEvent::Removed(server) => {
            set_gone(tx, server, Some(now))?;
            update_all(tx, Index::OpenIn(server), now, |tx, record| {
                park(tx, record, Barrier::ServerGone, now)
            })
        }
        ServerEvent::Connected {
            mut present,
            shard,
            shards,
        } => {
            present.sort();
            let known = tx.all(Index::Servers)?.into_iter().map(ServerId);
            for server in known.filter(|server| server.shard(shards) == shard) {
                set_gone(
                    tx,
                    server,
                    present.binary_search(&server).is_err().then_some(now),
                )?;
            }
            Ok(())
        }
    })
}

/// But for practice, which is in no channel.
pub fn open_tables(app: &App, server: ServerId) -> Result<Vec<Snapshot>, StoreError> {
    app.store.transact(|tx| {
        let mut open = listed::<TableRecord>(tx, Index::OpenIn(server))?;
        open.retain(|record| !record.table.origin.is_practice());
        open.into_iter()
            .rev()
            .map(|record| Snapshot::of(tx, record))
            .collect()
    })
}

fn prune(
    tx: &mut Transaction,
    server: ServerId,
    exists: impl Fn(u64) -> bool,
) -> Result<(), StoreError> {
    let Some(old) = readable(tx.get::<ServerSettings>(server))? else {
        return Ok(());
    };
    let mut settings = old.clone();
    settings.retain(exists);
    if settings == old {
        Ok(())
    } else {
        tx.put(&settings)
    }
}

fn update_all(
    tx: &mut Transaction,
    index: Index,
    now: Timestamp,
    change: impl Fn(&Transaction, &mut TableRecord) -> Result<(), Error>,
) -> Result<(), StoreError> {
    for id in tx.all(index)? {
        update(tx, TableId(id), now, &change)?;
    }
    Ok(())
}

fn set_gone(tx: &mut Transaction, id: ServerId, gone: Option<Timestamp>) -> Result<(), StoreError> {
    match readable(tx.get::<Server>(id))? {
        Some(server) if server.gone.is_some() != gone.is_some() => {
            tx.put(&Server { gone, ..server })
        }
        _ => Ok(()),
    }
}

/// Deletes some of what a server has left behind, and last of all its own record.
pub fn purge(tx: &mut Transaction, server: ServerId, most: usize) -> Result<(), StoreError> {
    if tx.remove_some(server, most)? == 0 {
        tx.remove::<Server>(server)
    } else {
        Ok(())
    }
}
