//! Reading the records of format 2, which kept practice games inside their player's record.

use jiff::Timestamp;
use serde::Deserialize;

use super::any_record::{AnyRecord, Kind};
use super::form::{DecodeError, Stored};
use super::records::TableRecord;
use crate::computer::Level;
use crate::play::table::{Retry, Table};
use crate::play::{TableId, UserId};
use crate::rules::{Game, Seat};

#[derive(Deserialize)]
struct OldStudent {
    user: u64,
    #[serde(default)]
    games: Vec<OldPractice>,
}

#[derive(Deserialize)]
struct OldPractice {
    id: u64,
    game: <Game as Stored>::Form,
    seat: <Seat as Stored>::Form,
    level: <Level as Stored>::Form,
    retry: <Option<Retry> as Stored>::Form,
}

/// The tables that a record held, and then the record itself. One of today's holds none.
pub fn upgrade(kind: Kind, json: &[u8], now: Timestamp) -> Result<Vec<AnyRecord>, DecodeError> {
    let mut records = Vec::new();
    if kind == Kind::Student {
        let OldStudent { user, games } = serde_json::from_slice(json)?;
        for old in games {
            let table = Table::practice(
                TableId(old.id),
                Game::from_form(old.game)?,
                (UserId(user), Seat::from_form(old.seat)?),
                Level::from_form(old.level)?.into(),
                Stored::from_form(old.retry)?,
                now,
            );
            let table =
                table.map_err(|_| DecodeError::Impossible("a practice game has no such seat"))?;
            records.push(AnyRecord::Table(Box::new(TableRecord::practice(table))));
        }
    }
    records.push(AnyRecord::decode(kind, json)?);
    Ok(records)
}
