//! Speaking: to a table's channel, to one person, and by opening a thread.

use jiff::Timestamp;

use super::claims::Claim;
use super::{App, ledger};
use crate::play::{Barrier, ChannelId, Circumstances, Letter, News, Person, Table, UserId};
use crate::store::StoreError;

/// The duty to tell a table's news. Dropping it leaves that to the next tick.
pub struct Notice {
    pub table: Table,
    /// Who is pinged in the channel.
    pub pings: Vec<Person>,
    /// Who is asleep or away, and until when.
    hushed: Vec<(UserId, Timestamp)>,
    /// Who would rather have a direct message.
    direct: Vec<UserId>,
    _claim: Claim,
}

/// The duty to send the first of a table's direct messages.
pub struct Mail {
    pub table: Table,
    pub number: u64,
    pub letter: Letter,
    pub(super) _claim: Claim,
}

/// The duty to open a table's thread.
pub struct Opening {
    pub table: Table,
    pub(super) _claim: Claim,
}

/// Why a message or a thread did not come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// It may well work next time.
    Failed,
    Denied(Barrier),
}

impl Notice {
    pub(super) fn new(table: Table, circumstances: &Circumstances, claim: Claim) -> Self {
        let (mut pings, mut hushed, mut direct) = (Vec::new(), Vec::new(), Vec::new());
        for person in table.concerned() {
            let profile = circumstances.profile(person.id);
            let bounced = table.outbox.news().any(|news| {
                *news
                    == News::Nudge {
                        user: person.id,
                        in_channel: true,
                    }
            });
            match profile.reachable(circumstances.now) {
                later if later > circumstances.now => hushed.push((person.id, later)),
                _ if profile.direct && !bounced => direct.push(person.id),
                _ => pings.push(person),
            }
        }
        Self {
            table,
            pings,
            hushed,
            direct,
            _claim: claim,
        }
    }

    /// Whether the message should make no sound at all.
    pub fn is_silent(&self) -> bool {
        self.pings.is_empty() && !self.hushed.is_empty()
    }

    /// The same for every attempt at the same news, so that Discord can drop repeats.
    pub fn nonce(&self) -> String {
        nonce(self.table.id.0, self.table.outbox.last())
    }
}

impl Mail {
    pub fn nonce(&self) -> String {
        nonce(!self.table.id.0, self.number)
    }
}

pub(super) fn nonce(source: u64, number: u64) -> String {
    format!("{source:x}-{:x}", number as u32)
}

impl App {
    pub fn posted(
        &self,
        notice: Notice,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            ledger::update(tx, notice.table.id, now, |table| {
                // It has moved to another channel meanwhile.
                if table.place != notice.table.place {
                    return;
                }
                table.set_reachable(outcome.is_ok(), now);
                match outcome {
                    Ok(()) => table.parked = None,
                    Err(Undelivered::Failed) => return table.outbox.failed(now),
                    Err(Undelivered::Denied(barrier))
                        if table.is_open() || !table.outbox.is_hopeless() =>
                    {
                        return table.park(barrier, now);
                    }
                    Err(Undelivered::Denied(_)) => {}
                }
                table.outbox.delivered(notice.table.outbox.last());
                notice
                    .hushed
                    .iter()
                    .for_each(|&(user, until)| table.hush(user, until));
                notice
                    .direct
                    .iter()
                    .for_each(|&user| table.letters.push(Letter::Ping(user)));
            })
        })
    }

    pub fn mailed(
        &self,
        mail: Mail,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            ledger::update(tx, mail.table.id, now, |table| {
                if outcome == Err(Undelivered::Failed) && !table.letters.is_hopeless() {
                    return table.letters.failed(now);
                }
                table.letters.delivered(mail.number);
                if let (Err(_), Letter::Ping(user)) = (outcome, mail.letter) {
                    table.outbox.push(News::Nudge {
                        user,
                        in_channel: true,
                    });
                }
            })
        })
    }

    /// A table that cannot have its thread plays in the channel.
    pub fn opened(
        &self,
        opening: Opening,
        outcome: Result<ChannelId, Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            ledger::update(tx, opening.table.id, now, |table| match outcome {
                Err(Undelivered::Failed) if !table.outbox.is_hopeless() => table.outbox.failed(now),
                outcome => table.move_in(outcome.ok()),
            })
        })
    }
}
