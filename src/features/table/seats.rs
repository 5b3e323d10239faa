//! Taking, leaving and giving away seats.

use super::draft::{Draft, act};
use super::view::questions;
use super::{admission, turn};
use crate::app::{Answer, Context, Error, Stakes, apply};
use crate::features::help::commands::welcoming;
use crate::play::delivery::News;
use crate::play::table::{Act, Action};
use crate::play::{InvitationId, Refusal, TableId, UserId};
use crate::rules::Seat;
use crate::store::Index;
use crate::view::Naming;

pub fn join(cx: &mut Context) -> Answer {
    let draft = match Draft::load(cx) {
        Ok(draft) if draft.table().is_open() => draft,
        Ok(_) | Err(Error::Refused(Refusal::NoGame)) => return rescue(cx),
        Err(error) => return Err(error),
    };
    let (seats, in_game) = (draft.table().seats(), draft.table().running().is_ok());
    if in_game && seats.seat_of(cx.user()).is_ok() {
        act(cx, Act::ComeBack)
    } else if in_game && seats.is_guest(cx.user()) {
        let reply = act(cx, Act::Accept(InvitationId::ANY))?;
        welcoming(cx, reply)
    } else {
        sit_down(cx)
    }
}

pub fn sit_down(cx: &mut Context) -> Answer {
    let reply = act(cx, Act::SitDown)?;
    welcoming(cx, reply)
}

/// Moves one of the caller's parked games in this server here.
fn rescue(cx: &mut Context) -> Answer {
    cx.charge(1)?;
    let server = cx.call.place.server.ok_or(Refusal::NoGame)?;
    let own = cx.tx.newest(Index::Playing(cx.user()), usize::MAX)?;
    let parked = cx.tx.newest(Index::Parked(server), usize::MAX)?;
    let id = parked
        .into_iter()
        .find(|id| own.contains(id))
        .ok_or(Refusal::NoGame)?;
    let mut draft = Draft::of(cx.tx.get(TableId(id))?.ok_or(Refusal::NoGame)?);
    cx.check_allowed()?;
    admission::check_move(&cx.call, draft.table().seats())?;
    draft.record.delivery.relocate(cx.call.room());
    draft.record.delivery.outbox.push(News::Unparked);
    apply(cx.tx, &mut draft.record, Action::Refresh, cx.call.now)?;
    draft.commit(cx)
}

pub fn leave_lobby(cx: &mut Context) -> Answer {
    if Draft::load(cx)?.table().running().is_ok() {
        return Err(Refusal::AlreadyStarted.into());
    }
    leave(cx)
}

pub fn leave(cx: &mut Context) -> Answer {
    let draft = Draft::load(cx)?;
    let seats = draft.table().seats();
    if seats.is_guest(cx.user()) {
        return act(cx, Act::Decline(InvitationId::ANY));
    }
    if let Ok(seat) = seats.seat_of(cx.user())
        && draft
            .rehearse(cx, Act::Leave)?
            .seats()
            .chairs
            .get(seat.index())
            .is_some_and(|chair| chair.given_up)
        && let stakes @ Stakes::Last(_) = draft.stakes(cx, seat)?
    {
        let question = questions::leave_team(cx.language, draft.table().id, stakes);
        if !question.is_confirmed(cx) {
            return Ok(question.into());
        }
    }
    draft.act(cx, Act::Leave)?.commit(cx)
}

pub fn quit(cx: &mut Context) -> Answer {
    let table = Draft::load(cx)?.record.table;
    let chair = table.seats().chair(table.seats().seat_of(cx.user())?);
    if table.game().is_some() && chair.people.len() == 1 {
        turn::resign(cx)
    } else {
        leave(cx)
    }
}

pub fn substitute(cx: &mut Context, seat: Option<Seat>, heir: Option<UserId>) -> Answer {
    if heir.is_some() {
        cx.call.server()?;
    }
    let draft = Draft::load(cx)?;
    let own = draft.table().running()?.playing_seat(cx.user()).ok();
    let seat = seat.or(own).ok_or(Refusal::WhichSeat)?;
    draft.rehearse(cx, Act::Substitute { seat, heir })?;
    let stakes = draft.stakes(cx, seat)?;
    // An offer that costs nothing is a question itself.
    if heir.is_none() || stakes != Stakes::Nothing {
        // The answer will bring only the heir's id.
        cx.remember_names()?;
        let mut names = cx.table()?.names;
        names.extend(cx.names(heir.as_slice())?);
        let question = questions::substitute(
            Naming::new(cx.language, &names),
            draft.table(),
            cx.user(),
            seat,
            heir,
            stakes,
        );
        if !question.is_confirmed(cx) {
            return Ok(question.into());
        }
    }
    draft.act(cx, Act::Substitute { seat, heir })?.commit(cx)
}
