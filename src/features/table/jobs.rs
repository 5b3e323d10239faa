//! What is done for a table in the background: its messages, its thread, its island and the computer's moves.

use jiff::Timestamp;

use super::computer_turn::{ComputerChoice, ComputerTurn};
use super::{letters, view};
use crate::app::{
    Claim, DeliveryError, Error, Job, Lane, NewThread, Outgoing, Patience, PendingNews, Recipient,
    SendResult, Snapshot, Tick, apply, latest, readable,
};
use crate::features::gate::{self, Asker};
use crate::island::Island;
use crate::play::delivery::{Letter, News, Thread, ToldNews};
use crate::play::table::{Action, Origin};
use crate::play::{ChannelId, Numbered, Place};
use crate::store::{Index, LeagueRecord, Queue, StoreError, TableRecord, Transaction};
use crate::view::{Block, Message};

pub fn add(tick: &mut Tick) -> Result<(), StoreError> {
    type Make<'a> = &'a dyn Fn(&mut Transaction, TableRecord, Claim) -> Result<Option<Job>, Error>;
    let now = tick.now;
    let kinds: [(Queue, usize, Make); 7] = [
        (Queue::Post, Tick::REQUESTS, &|tx, mut record, claim| {
            record.note_attempt();
            gate::commit(tx, &mut record, Asker::Bot(now))?;
            let pending = PendingNews::new(tx, record, claim, now)?;
            let message = view::announcement(&pending);
            Ok(Some(post(pending, message)))
        }),
        (Queue::Letters, Tick::REQUESTS, &letters::send),
        (Queue::Thread, Tick::REQUESTS, &|tx, record, claim| {
            open_thread(tx, record, claim, now)
        }),
        (Queue::Tidy, Tick::UNHURRIED, &tidy),
        (Queue::QuickMove, Tick::REQUESTS, &think),
        (Queue::StrongMove, Lane::StrongMoves.threads(), &think),
        (Queue::Chart, Lane::Islands.threads(), &chart),
    ];
    for (queue, most, make) in kinds {
        tick.each_due(queue, most, |tx, mut record: TableRecord, claim| {
            // A message has to show the deadline as it stands now.
            if !apply(tx, &mut record, Action::Refresh, now)?.is_empty() {
                gate::commit(tx, &mut record, Asker::Bot(now))?;
            }
            make(tx, record, claim)
        })?;
    }
    Ok(())
}

/// Tells the news in the table's channel.
pub fn post(pending: PendingNews, message: Message) -> Job {
    let language = pending.snapshot.language;
    let delivery = &pending.snapshot.delivery;
    let post = |message| Outgoing::Post {
        to: Recipient::new(delivery.place, language),
        message,
        nonce: pending.nonce(),
        over: pending.edits().map(|live| live.message),
    };
    // If it keeps failing, it may be for its picture.
    let has_picture = message.blocks.iter().any(Block::is_file);
    let in_words = (has_picture && delivery.outbox.failures >= 2)
        .then(|| post(message.clone().without_files(language)));
    let post = post(message);
    let report = |outcome: SendResult| {
        let message = outcome.and_then(|sent| sent.message.ok_or(DeliveryError::Failed));
        Job::Save(pending.report(message.map(ToldNews::of)))
    };
    Job::send(post, |outcome| match (outcome, in_words) {
        (Err(DeliveryError::Failed | DeliveryError::Refused), Some(in_words)) => {
            Job::send(in_words, report)
        }
        _ => report(outcome),
    })
}

/// A message that cannot be tidied stays as it is, and nothing else comes of that.
fn tidy(tx: &mut Transaction, record: TableRecord, claim: Claim) -> Result<Option<Job>, Error> {
    let Some(Numbered { number, item: old }) = record.delivery.next_to_tidy().cloned() else {
        return Ok(None);
    };
    let snapshot = Snapshot::of(tx, record)?;
    let place = Place {
        channel: old.channel,
        ..snapshot.delivery.place
    };
    let to = Recipient::new(place, snapshot.language);
    let remains = view::remains(&snapshot, &old, snapshot.delivery.is_quoted(&old));
    let comes_back = remains.fate != view::remains(&snapshot, &old, false).fate;
    let note = move |outcome: SendResult| {
        gate::save(claim, snapshot.table.id, move |_, record, now| {
            let spent = &mut record.delivery.spent;
            match outcome {
                Err(error) if Patience::Day.retries(error, spent, now) => {}
                Ok(_) if comes_back => spent
                    .items_mut()
                    .for_each(|other| other.is_shrunk |= other.message == old.message),
                _ => spent.remove(number),
            }
            Ok(())
        })
    };
    let tidy = Outgoing::Tidy(to, old.message, remains);
    Ok(Some(Job::send(tidy, note)))
}

/// The attempt is on disk before it is made.
fn open_thread(
    tx: &mut Transaction,
    mut record: TableRecord,
    claim: Claim,
    now: Timestamp,
) -> Result<Option<Job>, Error> {
    let Thread::Wanted { kind, attempted } = record.delivery.thread else {
        return Ok(None);
    };
    record.delivery.thread = Thread::Wanted {
        kind,
        attempted: true,
    };
    gate::commit(tx, &mut record, Asker::Bot(now))?;
    let snapshot = Snapshot::of(tx, record)?;
    let table = snapshot.table.id;
    let language = snapshot.language;
    let league = match snapshot.table.origin.league() {
        Some(id) => readable(tx.get::<LeagueRecord>(id))?,
        None => None,
    };
    let thread = NewThread {
        parent: snapshot.delivery.place,
        kind,
        name: view::letters::thread_name(&snapshot, league.as_ref().map(|record| &record.league)),
        language,
        may_exist: attempted.then(|| other_places(tx, &snapshot)).transpose()?,
    };
    Ok(Some(Job::send(
        Outgoing::OpenThread(thread),
        move |outcome| {
            let thread = outcome.and_then(|sent| sent.channel.ok_or(DeliveryError::Failed));
            Job::save(claim, table, move |tx, record, now| {
                note_thread(tx, record, thread, now)
            })
        },
    )))
}

/// Where the latest games are played whose threads can have the same name.
fn other_places(tx: &Transaction, snapshot: &Snapshot) -> Result<Vec<ChannelId>, StoreError> {
    let host = snapshot.table.seats().people().next().unwrap_or_default();
    let others = latest::<TableRecord>(tx, Index::Named(host), 200)?.into_iter();
    Ok(others.map(|other| other.delivery.place.channel).collect())
}

/// A table that cannot have its thread plays in the channel.
fn note_thread(
    tx: &mut Transaction,
    mut record: TableRecord,
    thread: Result<ChannelId, DeliveryError>,
    now: Timestamp,
) -> Result<(), Error> {
    let league = record.table.origin.league();
    let delivery = &mut record.delivery;
    match thread {
        // It has been moved elsewhere meanwhile.
        _ if !delivery.wants_thread() => {}
        Err(error) if Patience::Brief.retries(error, &mut delivery.outbox, now) => {}
        Err(_) => {
            delivery.thread = Thread::None;
            delivery.outbox.push(News::NoThread);
            delivery.outbox.reset_back_off();
        }
        // What was found by its name is a namesake's, so the next try makes a new one.
        Ok(thread) if !tx.newest(Index::Open(thread), 1)?.is_empty() => {
            if let Thread::Wanted { attempted, .. } = &mut delivery.thread {
                *attempted = false;
            }
        }
        Ok(thread) => {
            // The channel would fill with those of games that start by themselves.
            if league.is_none() && record.table.origin != Origin::Paired {
                delivery
                    .letters
                    .push(Letter::ThreadLink(delivery.place.channel));
            }
            delivery.enter_thread(thread);
            delivery.outbox.push(News::InThread);
            delivery.outbox.reset_back_off();
        }
    }
    gate::commit(tx, &mut record, Asker::Bot(now))?;
    // The round's pairings may wait for this.
    if let Some(id) = league
        && let Some(mut league) = readable(tx.get::<LeagueRecord>(id))?
    {
        league.outbox.reset_back_off();
        tx.put(&league)?;
    }
    Ok(())
}

fn think(_: &mut Transaction, record: TableRecord, claim: Claim) -> Result<Option<Job>, Error> {
    let id = record.table.id;
    let play = move |choice: Option<ComputerChoice>| {
        gate::save(claim, id, |tx, record, now| {
            choice.ok_or(Error::Panicked)?.play(tx, record, now)
        })
    };
    Ok(
        ComputerTurn::at(&record.table)
            .map(|turn| Job::compute(turn.lane(), || turn.think(), play)),
    )
}

fn chart(_: &mut Transaction, record: TableRecord, claim: Claim) -> Result<Option<Job>, Error> {
    let Some(order) = record.table.island_order() else {
        return Ok(None);
    };
    let begin = move |island: Option<Island>| {
        gate::save(claim, record.table.id, move |tx, record, now| {
            if record.table.island_order() == Some(order) {
                let island = island.ok_or(Error::Panicked)?;
                apply(tx, record, Action::Begin(island), now)?;
            }
            Ok(())
        })
    };
    let make = move || order.kind.island(order.seed);
    Ok(Some(Job::compute(Lane::Islands, make, begin)))
}
