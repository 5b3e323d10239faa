//! What no change of a table may do to the people at it. Each is a matter of what has changed, so a
//! game goes on whatever happens around it.

use super::asker::Asker;
use crate::app::{Anchor, Call, Error, are_apart, has_blocked, is_unwelcome, listed, preferences};
use crate::features::seek::{matching, regulars};
use crate::play::access::{Doubt, Inquiry, Membership};
use crate::play::delivery::{Barrier, Thread};
use crate::play::table::{Event, Seats};
use crate::play::{Refusal, ServerSettings, UserId};
use crate::store::{Index, SeekRecord, StoreError, TableRecord, Transaction};

struct Commit<'a, 't> {
    tx: &'a Transaction<'t>,
    /// `None` for a table that is being opened.
    before: Option<&'a TableRecord>,
    after: &'a TableRecord,
    asker: Asker<'a>,
}

pub fn check(
    tx: &Transaction,
    before: Option<&TableRecord>,
    after: &TableRecord,
    asker: Asker,
) -> Result<(), Error> {
    let change = Commit {
        tx,
        before,
        after,
        asker,
    };
    change.is_within_limits()?;
    if after.delivery.place.server.is_none() {
        return Ok(());
    }
    match before {
        None => change.opens_where_it_may()?,
        Some(before) => change.moves_only_with_its_players(before)?,
    }
    for guest in change.new_guests() {
        change.may_be_invited(guest)?;
    }
    for user in change.new_players() {
        change.was_shown_the_terms(user)?;
        change.is_welcome(user)?;
        change.can_see_it(user)?;
    }
    Ok(())
}

impl Commit<'_, '_> {
    fn seats(&self) -> &Seats {
        self.after.table.seats()
    }

    fn old_seats(&self) -> Option<&Seats> {
        self.before.map(|old| old.table.seats())
    }

    fn server(&self) -> Result<ServerSettings, StoreError> {
        preferences::of_server(self.tx, self.after.delivery.place.server)
    }

    /// A league's entrants have chosen its place and its terms, and play whom they are drawn against.
    fn is_league_pairing(&self) -> bool {
        self.before.is_none() && self.after.table.origin.league().is_some()
    }

    fn new_guests(&self) -> impl Iterator<Item = UserId> {
        let was_there = |user| {
            self.old_seats()
                .is_some_and(|old| old.is_guest(user) || old.seat_of(user).is_ok())
        };
        self.seats().guests().filter(move |&user| !was_there(user))
    }

    /// Those who have sat down, or have agreed to stay. A lobby that closes drops its questions.
    fn new_players(&self) -> impl Iterator<Item = UserId> {
        let table = &self.after.table;
        let is_played = table.is_open() || table.game().is_some();
        let was_there = |user| {
            self.old_seats()
                .is_some_and(|old| old.players().any(|player| player == user))
        };
        self.seats()
            .players()
            .filter(move |&user| is_played && !was_there(user))
    }

    fn is_within_limits(&self) -> Result<(), Error> {
        let Asker::Person(call, limits) = self.asker else {
            return Ok(());
        };
        let has_caller = |seats: &Seats| seats.seat_of(call.who.id).is_ok();
        match self.old_seats() {
            _ if self.after.table.origin.is_practice() => Ok(()),
            None => limits.admit_table(self.tx, call),
            Some(old) if !has_caller(old) && has_caller(self.seats()) => {
                limits.admit_user(self.tx, call)
            }
            Some(_) => Ok(()),
        }
    }

    fn opens_where_it_may(&self) -> Result<(), Error> {
        let home = self.after.delivery.room();
        if !self.is_league_pairing() {
            self.server()?.check(home)?;
        }
        for room in self.after.delivery.rooms() {
            if !self.asker.access()?.may_post(home, room) {
                return Err(Refusal::MoreOpen.into());
            }
        }
        Ok(())
    }

    /// A game moves nowhere that a player cannot follow, unless they have left the server. Where
    /// more people may see it, all have to ask.
    fn moves_only_with_its_players(&self, before: &TableRecord) -> Result<(), Error> {
        let old = &before.delivery;
        let new = &self.after.delivery;
        let enters_thread = old.wants_thread() && matches!(new.thread, Thread::Own { .. });
        let Some(server) = new
            .place
            .server
            .filter(|_| old.place != new.place && !enters_thread)
        else {
            return Ok(());
        };
        self.server()?.check(new.room())?;
        let access = self.asker.access()?;
        let others = Vec::from_iter(self.seats().players().filter(|&user| !self.asker.is(user)));
        for &player in &others {
            if *access.membership(Inquiry::Server(server, player))? != Membership::Outsider
                && !access.sees(player, new.room())?
            {
                return Err(Refusal::CannotFollow.into());
            }
        }
        let has_asked = |&player: &UserId| old.has_wish(player, new.place.channel);
        if access.may_post(old.room(), new.room()) || others.iter().all(has_asked) {
            Ok(())
        } else {
            Err(Refusal::MoreOpen.into())
        }
    }

    fn may_be_invited(&self, guest: UserId) -> Result<(), Error> {
        let host = self.asker.call().ok_or(Refusal::NotSeated)?.who.id;
        if has_blocked(self.tx, host, guest)? {
            return Err(Refusal::Blocked(guest).into());
        }
        // An invitation seats nobody. It is a mention, which Discord shows only to those who can see it.
        let may_see = match self.sees(guest) {
            Err(Doubt::Unknown) => true,
            sees => sees?,
        };
        if !may_see
            || has_blocked(self.tx, guest, host)?
            || is_unwelcome(self.tx, self.seats(), guest)?
        {
            return Err(Refusal::CannotInvite(guest).into());
        }
        Ok(())
    }

    /// Somebody agrees by waiting for such a game, or by asking for this one. One of a team does for all.
    fn was_shown_the_terms(&self, user: UserId) -> Result<(), Error> {
        let table = &self.after.table;
        let mut waits = listed::<SeekRecord>(self.tx, Index::SeeksOf(user))?.into_iter();
        let wait = waits.find(|wait| wait.found == Some(table.id));
        let has_agreed = match self.asker.call() {
            None => {
                self.is_league_pairing()
                    || regulars::at(self.tx, user, self.after)?
                        .is_some_and(|regular| regular.terms.admit(&table.settings))
            }
            Some(call) => {
                let server = self.server()?;
                let is_own_seat = self.seats().seat_of(call.who.id) == self.seats().seat_of(user);
                wait.is_some_and(|wait| matching::suits(call, &wait, self.after, &server))
                    || (is_own_seat && self.before.is_none_or(|old| has_seen_terms(call, old)))
            }
        };
        if has_agreed {
            Ok(())
        } else {
            Err(Refusal::UnseenTerms(table.id).into())
        }
    }

    fn is_welcome(&self, user: UserId) -> Result<(), Error> {
        for other in self.seats().people().filter(|_| !self.is_league_pairing()) {
            if self.asker.is(user) && has_blocked(self.tx, user, other)? {
                return Err(Refusal::Blocked(other).into());
            }
            if are_apart(self.tx, user, other)? {
                return Err(self.no_seat_for(user));
            }
        }
        Ok(())
    }

    fn can_see_it(&self, user: UserId) -> Result<(), Error> {
        let is_gone = matches!(
            self.after.delivery.parked,
            Some(Barrier::ChannelGone | Barrier::ServerGone)
        );
        if self.sees(user)? && !is_gone {
            Ok(())
        } else {
            Err(self.no_seat_for(user))
        }
    }

    /// Wherever it can come to be played.
    fn sees(&self, user: UserId) -> Result<bool, Doubt> {
        for room in self.after.delivery.rooms() {
            if !self.asker.sees(user, room)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn no_seat_for(&self, user: UserId) -> Error {
        Error::Refused(if self.asker.is(user) {
            Refusal::NoSeatForYou
        } else {
            Refusal::CannotInvite(user)
        })
    }
}

/// A button says which terms its message showed. Whoever types has the channel's message before them.
fn has_seen_terms(call: &Call, TableRecord { table, delivery }: &TableRecord) -> bool {
    match call.anchor {
        Anchor::Terms(id, changes) if id == table.id => changes == table.changes,
        anchor if anchor.table() == Some(table.id) => false,
        _ => !delivery
            .events()
            .any(|event| matches!(event, Event::Changed { .. })),
    }
}
