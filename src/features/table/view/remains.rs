//! What is left of a live message once there is a newer one.

use super::news;
use super::subject::Subject;
use crate::app::{Fate, Remains, Snapshot};
use crate::play::Tidiness;
use crate::play::delivery::{Posted, Thread};
use crate::play::table::Event;
use crate::view::{Block, MESSAGE_LIMIT, Message, Text, say};

/// A line tells no more events than this.
const EVENTS_KEPT: usize = 4;

/// Discord would say that one was deleted, if it `is_quoted` by the newer message.
pub fn remains(snapshot: &Snapshot, posted: &Posted, is_quoted: bool) -> Remains {
    let has_own_thread = matches!(snapshot.delivery.thread, Thread::Own { .. });
    let line = line(snapshot, posted);
    let fate = match (snapshot.server.tidiness, &line) {
        (Tidiness::Keep, _) if posted.events != [Event::Reminder] => Fate::Kept,
        (Tidiness::Shrink, Some(_)) => Fate::Shrunk,
        (Tidiness::Auto, Some(_)) if has_own_thread => Fate::Shrunk,
        _ if is_quoted => Fate::Shrunk,
        _ => Fate::Deleted,
    };
    let line = line.unwrap_or_else(|| say!(snapshot.language, news_goes_on_below));
    Remains {
        line: Message::of([Block::Note(line)]),
        fate,
    }
}

/// `None` if it has told nothing that lasts.
fn line(snapshot: &Snapshot, posted: &Posted) -> Option<Text> {
    let subject = Subject::new(snapshot.language, snapshot, &[]);
    let lasting = posted
        .events
        .iter()
        .filter(|event| **event != Event::Reminder);
    let told = Vec::from_iter(lasting.filter_map(|event| news::of_event(&subject, event)));
    let latest = |count: usize| Text::join(told[told.len() - count..].to_vec(), " ");
    (1..=told.len().min(EVENTS_KEPT))
        .rev()
        .map(latest)
        .find(|line| line.length() <= MESSAGE_LIMIT / 2)
}
