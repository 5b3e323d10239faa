//! Tables and leagues, with all that it takes to show them.

use std::collections::BTreeMap;

use super::update::readable;
use super::{names, preferences};
use crate::play::delivery::Delivery;
use crate::play::league::League;
use crate::play::table::Table;
use crate::play::{ChannelId, Locale, Names, ServerSettings, TableId};
use crate::store::{LeagueRecord, StoreError, Stored, TableRecord, Transaction};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub table: Table,
    pub delivery: Delivery,
    pub names: Names,
    pub server: ServerSettings,
    /// Of its public messages.
    pub locale: Option<Locale>,
}

pub struct LeagueSnapshot {
    pub league: League,
    pub channel: ChannelId,
    pub names: Names,
    pub locale: Option<Locale>,
    /// Of this round's games that have one.
    pub threads: BTreeMap<TableId, ChannelId>,
}

impl Snapshot {
    pub(super) fn of(tx: &Transaction, record: TableRecord) -> Result<Self, StoreError> {
        let place = record.delivery.place;
        let server = preferences::of_server(tx, place.server)?;
        let locale = match (place.server, record.table.seats().people().next()) {
            (None, Some(player)) => preferences::read_by(tx, player)?,
            _ => server.reads().cloned(),
        };
        Ok(Self {
            names: names::load(tx, place.server, record.users())?,
            table: record.table,
            delivery: record.delivery,
            server,
            locale,
        })
    }
}

impl LeagueSnapshot {
    pub(super) fn of(tx: &Transaction, record: LeagueRecord) -> Result<Self, StoreError> {
        let (place, mut threads) = (record.place, BTreeMap::new());
        for game in record
            .league
            .rounds
            .last()
            .into_iter()
            .flat_map(|round| &round.games)
        {
            let channel = readable(tx.get::<TableRecord>(game.table))?
                .map(|game| game.delivery.place.channel);
            threads.extend(
                channel
                    .filter(|&channel| channel != place.channel)
                    .map(|thread| (game.table, thread)),
            );
        }
        Ok(Self {
            names: names::load(tx, place.server, record.users())?,
            league: record.league,
            channel: place.channel,
            locale: preferences::of_server(tx, place.server)?.reads().cloned(),
            threads,
        })
    }
}
