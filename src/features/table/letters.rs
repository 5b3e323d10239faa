//! Sending what a table has to say beside its channel.

use jiff::Timestamp;

use super::view;
use crate::app::{
    Claim, DeliveryError, Error, Job, Lane, Outgoing, Patience, Recipient, SendResult, Sent,
    Snapshot, nonce, readable,
};
use crate::features::gate;
use crate::features::intent::Intent;
use crate::features::press::Press;
use crate::play::delivery::{Barrier, DirectPing, Letter, News};
use crate::play::{ChannelId, Numbered, Person, Place, Profile, UserId};
use crate::store::{StoreError, Stored, TableRecord, Transaction};
use crate::view::{Attachment, Language, Message, say};

/// The first of its letters that somebody waits for, or else the first.
pub fn send(tx: &mut Transaction, record: TableRecord, claim: Claim) -> Result<Option<Job>, Error> {
    let letters = record.delivery.letters.waiting.iter();
    let Some(&numbered) = letters.min_by_key(|letter| letter.item.is_tidying()) else {
        return Ok(None);
    };
    let letter = numbered.item;
    let snapshot = Snapshot::of(tx, record)?;
    let profile = letter
        .to()
        .map_or(Ok(None), |user| readable(tx.get::<Profile>(user)))?
        .unwrap_or_default();
    let language = profile
        .reads()
        .map_or(snapshot.language, |own| Language::of(Some(own)));
    // Any other ping tells of the end, and stays.
    let is_call = snapshot.table.is_open();
    let id = snapshot.table.id;
    let place = snapshot.delivery.place;
    let nonce = nonce(!id.0, numbered.number);
    let report = move |outcome, channel| {
        gate::save(claim, id, move |tx, record, now| {
            note(tx, record, numbered, is_call, outcome, channel, now)
        })
    };
    let (user, message) = match letter {
        Letter::AddToThread(user) => {
            // Adding a member would notify them. A silent mention adds them too, and can go at once.
            let pings = [user];
            let who = snapshot
                .naming(snapshot.language)
                .pinging(&pings)
                .address(user);
            let message = Message::from(say!(snapshot.language, news_in_thread, who)).silent();
            let post = Outgoing::post(Recipient::new(place, language), message, nonce);
            return Ok(Some(Job::send(post, move |outcome| {
                let report = report(outcome, profile.direct_channel);
                match outcome.unwrap_or_default().message {
                    Some(mention) => {
                        Job::send(Outgoing::Delete(place.channel, mention), |_| report)
                    }
                    None => report,
                }
            })));
        }
        Letter::ThreadLink(channel) => {
            let to = Recipient::new(Place { channel, ..place }, language);
            let message = view::letters::thread_link(language, &snapshot).into();
            let post = Outgoing::post(to, message, nonce);
            return Ok(Some(Job::send(post, |outcome| report(outcome, None))));
        }
        Letter::RemoveSpare | Letter::RemoveSparePing(_) => {
            let delivery = snapshot.delivery;
            let channel = match letter.to() {
                Some(_) => profile.direct_channel.filter(|_| is_call),
                None => Some(place.channel),
            };
            let report = move |outcome| report(outcome, profile.direct_channel);
            let Some(channel) = channel else {
                return Ok(Some(report(Ok(Sent::default()))));
            };
            let is_spare = Box::new(move |message, button: &str| {
                let is_own = |press: Press| {
                    matches!(press.intent, Intent::Table(_)) && press.anchor.table() == Some(id)
                };
                !delivery.knows(message) && Press::read(button, None).is_some_and(is_own)
            });
            let find = Outgoing::FindSpare(channel, is_spare);
            return Ok(Some(Job::send(find, report)));
        }
        Letter::RemovePing(old) => {
            let Some(channel) = profile.direct_channel else {
                return Ok(Some(report(Ok(Sent::default()), None)));
            };
            return Ok(Some(Job::send(
                Outgoing::Delete(channel, old.message),
                move |outcome| report(outcome, Some(channel)),
            )));
        }
        Letter::Result(user) => (user, view::letters::result(language, &snapshot)),
        Letter::Ping(user) => (user, view::letters::ping(language, &snapshot, user)),
        Letter::Parked(user) => (user, view::letters::parking(language, &snapshot).into()),
    };
    let direct = Direct {
        reader: Person::new(user, &snapshot.naming(language).name(user)),
        channel: profile.direct_channel,
        language,
        message,
        nonce,
        report: Box::new(report),
    };
    // Somebody who is only invited, or follows it, has to be able to see the game.
    let is_result = letter == Letter::Result(user);
    if !snapshot.table.seats().is_guest(user) && !is_result {
        return Ok(Some(direct.send()));
    }
    let room = snapshot.delivery.room();
    Ok(Some(Job::look_up(vec![user], room, move |access| {
        let error = match access.sees(user, room) {
            Ok(true) if is_result => {
                return Job::Compute(Lane::Extras, Box::new(|| direct.drawn().send()));
            }
            Ok(true) => return direct.send(),
            Ok(false) => DeliveryError::Denied(Barrier::NoPermission),
            Err(_) => DeliveryError::Failed,
        };
        (direct.report)(Err(error), direct.channel)
    })))
}

/// A direct message on its way.
struct Direct {
    reader: Person,
    channel: Option<ChannelId>,
    language: Language,
    message: Message,
    nonce: String,
    /// It is also given the channel that is worth keeping.
    report: Box<dyn FnOnce(SendResult, Option<ChannelId>) -> Job + Send>,
}

impl Direct {
    /// A replay would hold up boards if it were drawn with them.
    fn drawn(mut self) -> Self {
        let files = self
            .message
            .take_attachments()
            .into_iter()
            .map(Attachment::drawn);
        Self {
            message: self.message.attach(files),
            ..self
        }
    }

    fn send(self) -> Job {
        let Some(channel) = self.channel else {
            let open = Outgoing::OpenDirect(self.reader.id);
            return Job::send(open, move |outcome| {
                match outcome.unwrap_or_default().channel {
                    channel @ Some(_) => Self { channel, ..self }.send(),
                    None => (self.report)(outcome.and(Err(DeliveryError::Failed)), None),
                }
            });
        };
        let to = Recipient {
            place: Place {
                server: None,
                channel,
            },
            language: self.language,
            reader: Some(self.reader),
        };
        let report = self.report;
        let post = Outgoing::post(to, self.message, self.nonce);
        Job::send(post, move |outcome| match outcome {
            Err(DeliveryError::Denied(Barrier::ChannelGone)) => {
                report(Err(DeliveryError::Failed), None)
            }
            _ => report(outcome, Some(channel)),
        })
    }
}

fn note(
    tx: &mut Transaction,
    record: &mut TableRecord,
    numbered: Numbered<Letter>,
    is_call: bool,
    outcome: SendResult,
    channel: Option<ChannelId>,
    now: Timestamp,
) -> Result<(), Error> {
    let letter = numbered.item;
    // They can have been forgotten meanwhile.
    if let Some(user) = letter.to().filter(|user| record.users().contains(user)) {
        remember_channel(tx, user, channel)?;
    }
    let TableRecord { table, delivery } = record;
    let patience = match letter {
        Letter::Ping(_) => Patience::Brief,
        _ => Patience::Day,
    };
    let sent = outcome.unwrap_or_default().message;
    let outcome = match (letter, sent) {
        (Letter::RemoveSpare, Some(found)) => {
            // While news is on its way, what was found can be the next board.
            if delivery.outbox.first().is_none() && !delivery.knows(found) {
                delivery.note_spare(found);
            }
            // There may be more.
            Err(DeliveryError::Failed)
        }
        _ => outcome,
    };
    if outcome.is_err_and(|error| patience.retries(error, &mut delivery.letters, now)) {
        return Ok(());
    }
    delivery.letters.remove(numbered.number);
    match (letter, sent) {
        (Letter::Ping(to), Some(message)) => {
            delivery.retire_pings(|other| other == to);
            delivery
                .direct_pings
                .extend(is_call.then_some(DirectPing { to, message }));
            // They can have moved while it was on its way.
            delivery.retire_pings(|other| !table.awaited().contains(&other));
        }
        (Letter::Ping(to), None) => {
            if table.awaited().contains(&to) || !table.is_open() {
                delivery.outbox.push(News::Bounced(to));
            }
            if let Err(DeliveryError::Failed) = outcome {
                delivery.letters.push(Letter::RemoveSparePing(to));
            }
        }
        (Letter::RemoveSparePing(to), Some(message)) => {
            let spare = DirectPing { to, message };
            delivery.letters.push(Letter::RemovePing(spare));
        }
        _ => {}
    }
    Ok(())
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
