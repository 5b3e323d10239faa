//! A table, with all that it takes to show it.

use super::{names, preferences};
use crate::play::delivery::Delivery;
use crate::play::table::Table;
use crate::play::{Names, Refusal, ServerSettings};
use crate::store::{StoreError, Stored, TableRecord, Transaction};
use crate::view::board::Board;
use crate::view::{Language, Naming};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub table: Table,
    pub delivery: Delivery,
    pub names: Names,
    pub server: ServerSettings,
    /// Of its public messages.
    pub language: Language,
}

impl Snapshot {
    pub fn naming(&self, language: Language) -> Naming<'_> {
        Naming::new(language, &self.names)
    }

    pub fn board(&self, language: Language) -> Result<Board<'_>, Refusal> {
        Board::of(self.naming(language), &self.table).ok_or(Refusal::NotStarted)
    }

    pub fn of(tx: &Transaction, record: TableRecord) -> Result<Self, StoreError> {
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
            language: Language::of(locale.as_ref()),
        })
    }
}
