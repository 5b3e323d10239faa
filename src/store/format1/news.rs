use jiff::Timestamp;
use serde::Deserialize;

use super::parts::{OldPerson, People, Same};
use crate::computer::Level;
use crate::play::delivery::News;
use crate::play::table::{By, Event, Motion, Table};
use crate::play::{ChairId, UserId};
use crate::rules::Move;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldNews {
    Opened,
    InThread,
    NoThread,
    Joined(OldPerson),
    ComputerJoined(Same<Level>),
    Left(OldPerson),
    Declined(OldPerson),
    Started,
    Moved(usize, Same<By>),
    FilledIn,
    Finishing,
    Undone {
        seat: usize,
        played: Same<Move>,
        later: usize,
    },
    Proposed(Same<Motion>, OldPerson),
    Opposed(serde::de::IgnoredAny, OldPerson),
    Reminder,
    Nudge {
        user: u64,
        in_channel: bool,
    },
    Overdue,
    MoreTime(OldPerson),
    KeptSeat(usize),
    Dormant,
    Away(OldPerson, Option<Timestamp>),
    Back(OldPerson),
    Offered(serde::de::IgnoredAny, OldOffer),
    Teamed(usize, OldPerson),
    HandedOver {
        seat: usize,
        from: Vec<OldPerson>,
    },
    Reopened,
    Unparked,
    Rematch(OldPerson),
    Adjourned,
    Expired,
    Cancelled,
}

#[derive(Deserialize)]
pub struct OldOffer {
    pub guest: OldPerson,
    pub replaces: bool,
    pub for_absence: bool,
}

/// Format 1 worked out whom to ping from the news, where format 2 has the calls among it.
pub fn upgrade(old: OldNews, table: &Table, people: &mut People) -> Vec<News> {
    use OldNews::*;
    let calls = !matches!(
        old,
        Joined(_)
            | ComputerJoined(_)
            | Left(_)
            | Declined(_)
            | Opposed(..)
            | Nudge { .. }
            | Dormant
            | Away(..)
            | Teamed(..)
            | Reopened
    );
    let awaited = table.awaited().into_iter().filter(|_| calls);
    let calls = awaited.map(|who| News::Event(Event::Called { who }));
    convert(old, table, people)
        .into_iter()
        .chain(calls)
        .collect()
}

/// `None` for news that has been overtaken.
fn convert(old: OldNews, table: &Table, people: &mut People) -> Option<News> {
    let seats = table.seats();
    let mut id = |person: OldPerson| people.id(&person);
    let chair = |seat: usize| -> Option<ChairId> { Some(seats.chairs.get(seat)?.id) };
    Some(News::Event(match old {
        OldNews::InThread => return Some(News::InThread),
        OldNews::NoThread => return Some(News::NoThread),
        OldNews::Reopened => return Some(News::Reopened),
        OldNews::Unparked => return Some(News::Unparked),
        OldNews::Nudge {
            user,
            in_channel: true,
        } => return Some(News::Bounced(UserId(user))),
        OldNews::Nudge { user, .. } => Event::Called { who: UserId(user) },
        OldNews::Opened => Event::Opened {
            by: seats.people().next().filter(|_| table.game().is_none())?,
        },
        OldNews::Joined(who) => Event::Joined { who: id(who) },
        OldNews::ComputerJoined(Same(level)) => Event::ComputerJoined { level },
        OldNews::Left(who) => Event::Left { who: id(who) },
        OldNews::Declined(who) => Event::Declined { who: id(who) },
        OldNews::Started => Event::Started,
        OldNews::Moved(index, Same(by)) => Event::Moved { index, by },
        OldNews::FilledIn => Event::FilledIn,
        OldNews::Finishing => Event::Finishing,
        OldNews::Undone {
            seat,
            played: Same(played),
            later,
        } => Event::Undone {
            chair: chair(seat)?,
            index: table.game()?.turns().len(),
            played,
            later,
        },
        OldNews::Proposed(Same(motion), who) => Event::Voted {
            motion,
            who: id(who),
        },
        OldNews::Opposed(_, who) => Event::Opposed { who: id(who) },
        OldNews::Reminder => Event::Reminder,
        OldNews::Overdue => Event::Overdue,
        OldNews::MoreTime(by) => Event::MoreTime { by: id(by) },
        OldNews::KeptSeat(seat) => Event::KeptSeat {
            chair: chair(seat)?,
        },
        OldNews::Dormant => Event::FellAsleep,
        OldNews::Away(who, until) => Event::Away {
            who: id(who),
            until,
        },
        OldNews::Back(who) => Event::Back { who: id(who) },
        OldNews::Offered(_, offer) => {
            let open = seats
                .invitations
                .iter()
                .find(|open| open.guest.0 == offer.guest.id)?;
            Event::Invited {
                invitation: open.id,
            }
        }
        OldNews::Teamed(seat, who) => Event::Teamed {
            chair: chair(seat)?,
            who: id(who),
        },
        OldNews::HandedOver { seat, from } => Event::HandedOver {
            chair: chair(seat)?,
            from: from.into_iter().map(id).collect(),
            by: None,
        },
        OldNews::Rematch(by) => Event::Rematch { by: id(by) },
        OldNews::Adjourned => Event::Adjourned { by: None },
        OldNews::Expired => Event::Expired,
        OldNews::Cancelled => Event::Cancelled { by: None },
    }))
}
