//! Taking, leaving and giving away seats.

use super::act::{act, act_on};
use super::draft::Draft;
use super::rescue::rescue;
use super::turn;
use super::view::questions;
use crate::app::{Context, Error, ReplyResult, Stakes};
use crate::features::help::commands::welcoming;
use crate::play::table::Act;
use crate::play::{InvitationId, Refusal, UserId};
use crate::rules::Seat;
use crate::view::Naming;

pub fn join(cx: &mut Context) -> ReplyResult {
    let draft = match Draft::load(cx) {
        Ok(draft) if draft.table().is_open() => draft,
        Ok(_) | Err(Error::Refused(Refusal::NoGame)) => return rescue(cx),
        Err(error) => return Err(error),
    };
    let seats = draft.table().seats();
    let in_game = draft.table().running().is_ok();
    if in_game && seats.seat_of(cx.user()).is_ok() {
        act(cx, Act::ComeBack)
    } else if in_game && seats.is_guest(cx.user()) {
        let reply = act(cx, Act::Accept(InvitationId::ANY))?;
        welcoming(cx, reply)
    } else {
        sit_down(cx)
    }
}

pub fn sit_down(cx: &mut Context) -> ReplyResult {
    let reply = act(cx, Act::SitDown)?;
    welcoming(cx, reply)
}

pub fn leave_lobby(cx: &mut Context) -> ReplyResult {
    if Draft::load(cx)?.table().running().is_ok() {
        return Err(Refusal::AlreadyStarted.into());
    }
    leave(cx)
}

pub fn leave(cx: &mut Context) -> ReplyResult {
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
    act_on(cx, draft, Act::Leave)
}

pub fn quit(cx: &mut Context) -> ReplyResult {
    let table = Draft::load(cx)?.record.table;
    let chair = table.seats().chair(table.seats().seat_of(cx.user())?);
    if table.game().is_some() && chair.people.len() == 1 {
        turn::resign(cx)
    } else {
        leave(cx)
    }
}

pub fn substitute(cx: &mut Context, seat: Option<Seat>, heir: Option<UserId>) -> ReplyResult {
    if heir.is_some() {
        cx.call.server()?;
    }
    let draft = Draft::load(cx)?;
    let own = draft.table().running()?.playing_seat(cx.user()).ok();
    let seat = seat.or(own).ok_or(Refusal::WhichSeat)?;
    draft.rehearse(cx, Act::Substitute { seat, heir })?;
    let is_imposed = own != Some(seat) && !draft.table().running()?.has_lapsed(seat, cx.call.now);
    let stakes = draft.stakes(cx, seat)?.voided_if(is_imposed);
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
    act_on(cx, draft, Act::Substitute { seat, heir })
}
