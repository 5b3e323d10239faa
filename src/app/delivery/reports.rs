//! What came of a duty.

use jiff::{SignedDuration, Timestamp};

use super::duties::{Bulletin, Mail, Opening, Sent, Tidying, Undelivered};
use super::notice::Notice;
use super::parking::park;
use crate::app::call::Error;
use crate::app::state::App;
use crate::app::update::{apply, isolated, readable, save, update};
use crate::play::Outbox;
use crate::play::delivery::{Delivery, Letter, News, Posted, Thread};
use crate::play::league::Stage;
use crate::play::table::{Action, Event};
use crate::play::{ChannelId, MessageId, Profile, TableId, UserId};
use crate::store::{Durability, LeagueRecord, StoreError, Stored, TableRecord, Transaction};

/// The most events in a recap.
const KEPT: usize = 16;
/// The most messages that wait to be shrunk: a whole game's, as edits can be limited for long.
const SPENT: usize = 256;
/// How long a thread or a direct message is worth waiting for.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(10);

impl App {
    pub fn posted(
        &self,
        notice: Notice,
        outcome: Result<Sent, Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.report(notice.snapshot.table.id, now, |tx, record| match outcome {
            // It has moved to another channel meanwhile.
            _ if record.delivery.place != notice.snapshot.delivery.place => Ok(()),
            Err(failure @ (Undelivered::Failed | Undelivered::RateLimited(_))) => {
                try_later(&mut record.delivery.outbox, failure, now);
                apply(tx, record, Action::Unreachable, now).map(drop)
            }
            Err(Undelivered::Denied(barrier))
                if record.table.is_open() || !record.delivery.outbox.is_hopeless() =>
            {
                park(tx, record, barrier, now)
            }
            Err(Undelivered::Denied(_)) => clear(tx, record, &notice, now),
            Ok(sent) => {
                note_message(&mut record.delivery, &notice, sent);
                clear(tx, record, &notice, now)
            }
        })
    }

    pub fn mailed(
        &self,
        mail: Mail,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let note = |tx: &mut Transaction, mut record: TableRecord| {
            // They can have been forgotten meanwhile.
            if let Some(user) = mail
                .letter
                .to()
                .filter(|user| record.users().contains(user))
            {
                remember_channel(tx, user, mail.channel)?;
            }
            let TableRecord { table, delivery } = &mut record;
            match outcome {
                Err(failure) if is_worth_retrying(&delivery.letters, failure) => {
                    try_later(&mut delivery.letters, failure, now)
                }
                _ => {
                    delivery.letters.delivered(mail.number);
                    if let (Err(_), Letter::Ping(user)) = (outcome, mail.letter)
                        && (table.awaited().contains(&user) || !table.is_open())
                    {
                        delivery.outbox.push(News::Bounced(user));
                    }
                }
            }
            save(tx, &mut record, now)
        };
        self.store
            .transact(|tx| isolated(tx, mail.snapshot.table.id, note).map(drop))
    }

    /// A table that cannot have its thread plays in the channel.
    pub fn opened(
        &self,
        opening: Opening,
        outcome: Result<ChannelId, Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let note = |_: &Transaction, TableRecord { table, delivery }: &mut TableRecord| {
            match outcome {
                // It has been moved elsewhere meanwhile.
                _ if !delivery.wants_thread() => return Ok(()),
                Err(failure) if is_worth_retrying(&delivery.outbox, failure) => {
                    try_later(&mut delivery.outbox, failure, now);
                    return Ok(());
                }
                Err(_) => {
                    delivery.thread = Thread::None;
                    delivery.outbox.push(News::NoThread);
                }
                Ok(thread) => {
                    // A league's channel would fill with these.
                    if table.origin.league().is_none() {
                        delivery
                            .letters
                            .push(Letter::ThreadLink(delivery.place.channel));
                    }
                    delivery.enter_thread(thread);
                    delivery.outbox.push(News::InThread);
                }
            }
            delivery.outbox.reset_back_off();
            Ok(())
        };
        let table = &opening.snapshot.table;
        self.store.transact(|tx| {
            update(tx, table.id, now, note)?;
            // The round's pairings may wait for this.
            if let Some(id) = table.origin.league()
                && let Some(mut league) = readable(tx.get::<LeagueRecord>(id))?
            {
                league.outbox.reset_back_off();
                tx.put(&league)?;
            }
            Ok(())
        })
    }

    /// A message that cannot be shrunk stays as it is, and nothing else comes of that.
    pub fn tidied(
        &self,
        tidying: Tidying,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.report(tidying.snapshot.table.id, now, |_, record| {
            let spent = &mut record.delivery.spent;
            match outcome {
                Err(failure @ Undelivered::RateLimited(_)) => try_later(spent, failure, now),
                Err(Undelivered::Failed) if !spent.is_hopeless() => spent.failed(now),
                _ => spent.delivered(tidying.number),
            }
            Ok(())
        })
    }

    /// The season goes on whether or not its news arrives.
    pub fn bulletin_posted(
        &self,
        bulletin: Bulletin,
        outcome: Result<Option<MessageId>, Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let note = |tx: &mut Transaction, mut record: LeagueRecord| {
            match outcome {
                Err(failure @ (Undelivered::Failed | Undelivered::RateLimited(_))) => {
                    try_later(&mut record.outbox, failure, now)
                }
                Err(Undelivered::Denied(_)) if !record.outbox.is_hopeless() => {
                    record.outbox.denied(now)
                }
                _ => {
                    record.outbox.delivered(bulletin.outbox.last());
                    record.sign_up = outcome
                        .ok()
                        .flatten()
                        .filter(|_| bulletin.snapshot.league.stage == Stage::SignUp);
                }
            }
            Ok(tx.put(&record)?)
        };
        self.store
            .transact(|tx| isolated(tx, bulletin.snapshot.league.id, note).map(drop))
    }

    fn report(
        &self,
        id: TableId,
        now: Timestamp,
        note: impl FnOnce(&Transaction, &mut TableRecord) -> Result<(), Error>,
    ) -> Result<(), StoreError> {
        // If a power cut loses it, the message is only sent again.
        self.store
            .transact_as(Durability::Lazy, |tx| update(tx, id, now, note))
    }
}

/// For what has another way to go.
fn is_worth_retrying<T>(outbox: &Outbox<T>, failure: Undelivered) -> bool {
    match failure {
        Undelivered::Failed => !outbox.is_hopeless(),
        Undelivered::RateLimited(wait) => wait <= LONGEST_WAIT,
        Undelivered::Denied(_) => false,
    }
}

fn try_later<T>(outbox: &mut Outbox<T>, failure: Undelivered, now: Timestamp) {
    match failure {
        Undelivered::RateLimited(wait) => outbox.retry_at(now + wait),
        _ => outbox.failed(now),
    }
}

/// Discord frowns on opening the same direct message again and again.
fn remember_channel(
    tx: &mut Transaction,
    user: UserId,
    channel: Option<ChannelId>,
) -> Result<(), StoreError> {
    let profile = match tx.get::<Profile>(user) {
        Err(StoreError::Damaged { .. }) => return Ok(()),
        stored => stored?.unwrap_or_else(|| Profile::new(user)),
    };
    if profile.direct_channel == channel {
        Ok(())
    } else {
        tx.put(&Profile {
            direct_channel: channel,
            ..profile
        })
    }
}

/// Notes which message is live now, and what it has told.
fn note_message(delivery: &mut Delivery, notice: &Notice, sent: Sent) {
    let last = notice.snapshot.delivery.outbox.last();
    let told: Vec<Event> = delivery
        .outbox
        .up_to(last)
        .filter_map(lasting)
        .cloned()
        .collect();
    for event in told
        .iter()
        .filter(|event| !matches!(event, Event::Joined { .. } | Event::ComputerJoined { .. }))
    {
        delivery.recap.retain(|old| !event.overtakes(old));
        delivery.recap.push(event.clone());
    }
    keep_latest(&mut delivery.recap);
    if let Some(live) = delivery
        .live
        .as_mut()
        .filter(|live| Some(live.message) == sent.message)
    {
        live.events.extend(told);
        return keep_latest(&mut live.events);
    }
    let channel = delivery.place.channel;
    let new = sent.message.map(|message| Posted {
        channel,
        message,
        pinged: notice.pings.clone(),
        events: told,
    });
    if let Some(old) = std::mem::replace(&mut delivery.live, new)
        .filter(|_| !sent.tidied && delivery.spent.items().count() < SPENT)
    {
        delivery.spent.push(old);
    }
}

/// Calls and questions show in how the table stands, for as long as they hold.
fn lasting(news: &News) -> Option<&Event> {
    use Event::*;
    match news {
        News::Event(Called { .. } | Voted { .. } | Invited { .. } | Expiring) => None,
        News::Event(event) => Some(event),
        _ => None,
    }
}

fn keep_latest(events: &mut Vec<Event>) {
    events.drain(..events.len().saturating_sub(KEPT));
}

/// The news is out. The pings that it left for later are owed now, and the clock may run.
fn clear(
    tx: &Transaction,
    record: &mut TableRecord,
    notice: &Notice,
    now: Timestamp,
) -> Result<(), Error> {
    let (delivery, awaited) = (&mut record.delivery, record.table.awaited());
    delivery
        .outbox
        .delivered(notice.snapshot.delivery.outbox.last());
    // It can have been parked while the message was on its way.
    if !delivery.outbox.items().any(|news| *news == News::Unparked) {
        delivery.parked = None;
    }
    delivery
        .held_pings
        .retain(|ping| !notice.called.contains(&ping.who));
    delivery.held_pings.extend(&notice.held);
    let is_present = |user| awaited.contains(user) || record.table.seats().seat_of(*user).is_ok();
    for &user in notice.direct.iter().filter(|user| is_present(user)) {
        delivery.letters.push(Letter::Ping(user));
    }
    let owes_call = delivery
        .events()
        .any(|event| matches!(event, Event::Called { .. }));
    let action = if owes_call || delivery.parked.is_some() {
        Action::Refresh
    } else {
        Action::Told
    };
    apply(tx, record, action, now).map(drop)
}
