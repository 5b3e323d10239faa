//! What is left of a live message once there is a newer one.

use super::news;
use super::subject::Subject;
use crate::app::Snapshot;
use crate::play::Tidiness;
use crate::play::delivery::{Posted, Thread};
use crate::play::table::Event;
use crate::view::{Block, MESSAGE_LIMIT, Message, Text};

/// A line tells no more events than this.
const EVENTS_KEPT: usize = 4;

pub enum Remains {
    Nothing,
    Line(Message),
    AllButButtons,
}

pub fn remains(snapshot: &Snapshot, posted: &Posted) -> Remains {
    let has_own_thread = matches!(snapshot.delivery.thread, Thread::Own { .. });
    match (snapshot.server.tidiness, line(snapshot, posted)) {
        (Tidiness::Keep, _) if posted.events != [Event::Reminder] => Remains::AllButButtons,
        (Tidiness::Shrink, Some(line)) => Remains::Line(line),
        (Tidiness::Auto, Some(line)) if has_own_thread => Remains::Line(line),
        _ => Remains::Nothing,
    }
}

/// `None` if it has told nothing that lasts.
pub fn line(snapshot: &Snapshot, posted: &Posted) -> Option<Message> {
    let subject = Subject::new(snapshot.language, snapshot, &[]);
    let lasting = posted
        .events
        .iter()
        .filter(|event| **event != Event::Reminder);
    let told = Vec::from_iter(lasting.filter_map(|event| news::of_event(&subject, event)));
    let latest = |count: usize| Text::join(told[told.len() - count..].to_vec(), " ");
    let line = (1..=told.len().min(EVENTS_KEPT))
        .rev()
        .map(latest)
        .find(|line| line.length() <= MESSAGE_LIMIT / 2)?;
    Some(Message::of([Block::Note(line)]))
}
