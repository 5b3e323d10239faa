//! Taking, leaving, sharing and giving away seats.

use super::learn::welcoming;
use super::table::{act, act_on, rehearse};
use super::turn;
use crate::app::{Anchor, App, Stakes};
use crate::commands::argument::Role;
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::{Request, Source};
use crate::play::table::{Act, Phase, Table};
use crate::play::{InvitationId, Refusal, TableId, UserId};
use crate::rules::Seat;
use crate::view::{Naming, Problem, question};

options! {
    struct ShownFor { r#as: Option<Role>, offer: Option<u64> }
    struct Quit { game: u64, menu: Option<u64> }
    struct Invite { member: UserId = option_team_mate }
    struct Substitute { member: Option<UserId> = option_heir, seat: Option<Seat> = option_seat }
}

impl ShownFor {
    fn newest(&self) -> InvitationId {
        self.offer.map_or(InvitationId::ANY, InvitationId)
    }
}

pub fn join(app: &App, request: &Request, shown: ShownFor) -> Answer {
    let choose = |table: &Table| {
        let (seats, user) = (table.seats(), request.call.who.id);
        let in_game = table.running().is_ok();
        Ok(match shown.r#as {
            Some(Role::Player) => Act::SitDown,
            Some(Role::Guest) => Act::Accept(shown.newest()),
            Some(Role::Owner) => Act::ComeBack,
            None if in_game && seats.seat_of(user).is_ok() => Act::ComeBack,
            None if in_game && seats.is_guest(user) => Act::Accept(InvitationId::ANY),
            None => Act::SitDown,
        })
    };
    match act(app, request, choose) {
        Err(Problem::Refused(Refusal::NoGame | Refusal::Over))
            if request.source == Source::Typed =>
        {
            Ok(Reply::telling(request, app.rescue(&request.call)?))
        }
        Ok(reply) if matches!(shown.r#as, None | Some(Role::Player)) => {
            Ok(welcoming(app, request, reply))
        }
        answer => answer,
    }
}

pub fn leave(app: &App, request: &Request, shown: ShownFor) -> Answer {
    let (table, user) = (app.table(&request.call)?.table, request.call.who.id);
    let is_guest = table.seats().is_guest(user);
    let act = match (shown.r#as, &table.phase) {
        (Some(Role::Guest), _) => Act::Decline(shown.newest()),
        (Some(Role::Player), Phase::Running(_)) => return Err(Refusal::AlreadyStarted.into()),
        // In a running game, the first release showed this button only as Decline.
        (None, Phase::Running(_)) if request.source == Source::Button => {
            Act::Decline(InvitationId::ANY)
        }
        _ if is_guest => Act::Decline(InvitationId::ANY),
        _ => Act::Leave,
    };
    if let (Act::Leave, Ok(seat)) = (&act, table.seats().seat_of(user))
        && rehearse(&table, request, &act)?
            .seats()
            .chairs
            .get(seat.index())
            .is_some_and(|chair| chair.given_up)
        && let stakes @ Stakes::Last(_) = app.stakes(&request.call, &table, seat)?
    {
        request.confirm(question::leave_team(request.language, table.id, stakes))?;
    }
    act_on(app, request, &table, &act)
}

/// Leaves a lobby or a team, or else resigns, from anywhere.
pub fn quit(app: &App, request: &Request, Quit { game, .. }: Quit) -> Answer {
    let request = &Request {
        call: request.call.anchored(Anchor::Table(TableId(game))),
        source: Source::Typed,
        ..request.clone()
    };
    let table = app.table(&request.call)?.table;
    let chair = table
        .seats()
        .chair(table.seats().seat_of(request.call.who.id)?);
    if table.game().is_some() && chair.people.len() == 1 {
        return turn::resign(app, request, ());
    }
    leave(
        app,
        request,
        ShownFor {
            r#as: None,
            offer: None,
        },
    )
}

pub fn invite(app: &App, request: &Request, Invite { member }: Invite) -> Answer {
    request.call.server()?;
    act(app, request, |_| Ok(Act::Invite(member)))
}

pub fn substitute(app: &App, request: &Request, options: Substitute) -> Answer {
    let (call, heir) = (&request.call, options.member);
    if heir.is_some() {
        call.server()?;
    }
    let mut seen = app.table(call)?;
    let own = seen.table.running()?.playing_seat(call.who.id).ok();
    let seat = options.seat.or(own).ok_or(Refusal::WhichSeat)?;
    let act = Act::Substitute { seat, heir };
    rehearse(&seen.table, request, &act)?;
    let stakes = app.stakes(call, &seen.table, seat)?;
    // An offer that costs nothing is a question itself.
    if heir.is_none() || stakes != Stakes::Nothing {
        app.remember_names(call)?;
        seen.names.extend(app.names(call, heir.as_slice())?);
        let naming = Naming::new(request.language, &seen.names);
        request.confirm(question::substitute(
            naming,
            &seen.table,
            call.who.id,
            seat,
            heir,
            stakes,
        ))?;
    }
    act_on(app, request, &seen.table, &act)
}
