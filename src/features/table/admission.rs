//! Who may be invited to a table, and who may sit down at it.

use crate::app::{Call, Error, has_blocked, is_unwelcome};
use crate::play::Refusal;
use crate::play::access::{Inquiry, Membership, Sight};
use crate::play::table::Seats;
use crate::store::{TableRecord, Transaction};

/// Checks whom the caller has brought to a table, whose seats were `before`.
pub fn check(
    tx: &Transaction,
    call: &Call,
    before: &Seats,
    record: &TableRecord,
) -> Result<(), Error> {
    let (user, seats) = (call.who.id, record.table.seats());
    if before.seat_of(user).is_err()
        && seats.seat_of(user).is_ok()
        && is_unwelcome(tx, before, user)?
    {
        return Err(Refusal::NoSeatForYou.into());
    }
    for invitation in seats
        .invitations
        .iter()
        .filter(|open| !before.invitations.contains(open))
    {
        let guest = invitation.guest;
        if has_blocked(tx, user, guest)? {
            return Err(Refusal::Blocked(guest).into());
        }
        // Where it is unknown, they get no more than a mention, which Discord shows only to those who can see it.
        let mut is_refused = false;
        for room in record.delivery.rooms() {
            is_refused |= call.access.sight(guest, room)? == Sight::Hidden;
        }
        if is_refused || has_blocked(tx, guest, user)? || is_unwelcome(tx, seats, guest)? {
            return Err(Refusal::CannotInvite(guest).into());
        }
    }
    Ok(())
}

/// A game moves nowhere that one of its players cannot follow, unless they have left the server.
pub fn check_move(call: &Call, seats: &Seats) -> Result<(), Error> {
    let server = call.server()?;
    for player in seats
        .people()
        .filter(|player| player.is_known() && *player != call.who.id)
    {
        if *call.access.membership(Inquiry::Server(server, player))? != Membership::Outsider
            && call.access.sight(player, call.room())? == Sight::Hidden
        {
            return Err(Refusal::CannotFollow.into());
        }
    }
    Ok(())
}
