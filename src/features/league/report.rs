//! What a league learns from its tables.

use jiff::Timestamp;

use crate::app::{Error, readable};
use crate::play::Ranking;
use crate::play::delivery::{Barrier, Delivery, Thread, ThreadKind};
use crate::play::league::LeagueAction;
use crate::store::{LeagueRecord, TableRecord, Transaction};

/// Counts a game's result, and replaces a thread that was deleted.
pub fn follow(
    tx: &mut Transaction,
    TableRecord { table, delivery }: &mut TableRecord,
    now: Timestamp,
) -> Result<(), Error> {
    let has_lost_thread = delivery.parked == Some(Barrier::ChannelGone)
        && matches!(delivery.thread, Thread::Own { .. });
    let Some(id) = table
        .origin
        .league()
        .filter(|_| has_lost_thread || !table.is_open())
    else {
        return Ok(());
    };
    let Some(mut record) = readable(tx.get::<LeagueRecord>(id))? else {
        return Ok(());
    };
    if table.is_open() {
        replace_thread(delivery, &record);
    } else if record
        .league
        .unfinished()
        .any(|game| game.table == table.id)
    {
        let ranking = table.ranking_as_paired().filter(|_| table.is_finished());
        let ranking = ranking.unwrap_or(Ranking::void(table.seats().chairs.len()));
        record.apply(LeagueAction::Report(table.id, ranking), now)?;
        tx.put(&record)?;
    }
    Ok(())
}

/// A season cannot wait for somebody to carry the game on. It goes to the forum only if it was there.
fn replace_thread(delivery: &mut Delivery, league: &LeagueRecord) {
    let kind = match league.threads {
        ThreadKind::Forum(forum) if delivery.parent != Some(forum) => ThreadKind::Public,
        kind => kind,
    };
    delivery.relocate(league.room());
    delivery.thread = Thread::wanted(kind);
}
