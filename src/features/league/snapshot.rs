//! A league, with all that it takes to show it.

use std::collections::BTreeMap;

use crate::app::{names, preferences, readable};
use crate::play::league::{Fixture, League, LeagueEvent};
use crate::play::table::Table;
use crate::play::{Locale, Names, TableId};
use crate::store::{LeagueRecord, StoreError, Stored, TableRecord, Transaction};
use crate::view::{Span, Text};

pub struct LeagueSnapshot {
    pub league: League,

    pub names: Names,
    pub locale: Option<Locale>,
    /// Of the games that run or have just ended.
    pub threads: BTreeMap<TableId, Text>,
    /// Those whose result has yet to be told.
    pub ended: Vec<Table>,
}

impl LeagueSnapshot {
    pub fn of(tx: &Transaction, record: LeagueRecord) -> Result<Self, StoreError> {
        let place = record.place;
        let mut threads = BTreeMap::new();
        let is_news = |game: &&Fixture| {
            game.result.is_none()
                || record
                    .outbox
                    .items()
                    .any(|event| *event == LeagueEvent::Result(game.table))
        };
        for game in record.league.fixtures().filter(is_news) {
            if let Some(TableRecord { delivery, .. }) = readable(tx.get(game.table))?
                && delivery.place.channel != place.channel
            {
                let thread = Span::Thread(place.server.unwrap_or_default(), delivery.place.channel);
                threads.insert(game.table, thread.into());
            }
        }
        let mut ended = Vec::new();
        for event in record.outbox.items() {
            if let LeagueEvent::Result(id) = *event {
                ended.extend(readable(tx.get::<TableRecord>(id))?.map(|game| game.table));
            }
        }
        Ok(Self {
            ended,
            names: names::load(tx, place.server, record.users())?,
            league: record.league,
            locale: preferences::of_server(tx, place.server)?.reads().cloned(),
            threads,
        })
    }
}
