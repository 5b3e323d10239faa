//! Keeping two people apart, without a word to the one who is blocked.

use super::call::{Call, Error};
use super::names;
use super::state::App;
use super::update::{apply, update};
use crate::play::table::{Action, Phase};
use crate::play::{Blocklist, Fingerprint, Names, TableId, UserId};
use crate::store::{Index, StoreError, TableRecord, Transaction};

/// Somebody's blocks, with what it takes to show them.
pub struct BlocklistSnapshot {
    pub list: Blocklist,
    pub names: Names,
}

impl BlocklistSnapshot {
    fn of(tx: &Transaction, list: Blocklist) -> Result<Self, Error> {
        let mut names = Names::new();
        for block in &list.blocks {
            names.extend(names::load(tx, block.server, [block.user])?);
        }
        Ok(Self { list, names })
    }
}

fn blocklist(tx: &Transaction, user: UserId) -> Result<Blocklist, StoreError> {
    Ok(tx.get(user)?.unwrap_or_else(|| Blocklist::new(user)))
}

impl App {
    pub fn blocklist(&self, call: &Call) -> Result<BlocklistSnapshot, Error> {
        self.read(call, |tx| {
            BlocklistSnapshot::of(tx, blocklist(tx, call.who.id)?)
        })
    }

    pub fn block(&self, call: &Call, other: UserId) -> Result<BlocklistSnapshot, Error> {
        let user = call.who.id;
        self.request(call, |tx| {
            let mut list = blocklist(tx, user)?;
            list.add(other, call.place.server)?;
            names::remember(tx, call)?;
            tx.put(&list)?;
            for player in [user, other] {
                for id in tx.newest(Index::Playing(player), usize::MAX)? {
                    update(tx, TableId(id), call.now, |tx, record| {
                        match to_dismiss(record, user, other) {
                            Some(dismissed) => {
                                apply(tx, record, Action::Dismiss(dismissed), call.now).map(drop)
                            }
                            None => Ok(()),
                        }
                    })?;
                }
            }
            BlocklistSnapshot::of(tx, list)
        })
    }

    pub fn unblock(&self, call: &Call, other: Fingerprint) -> Result<BlocklistSnapshot, Error> {
        self.request(call, |tx| {
            let mut list = blocklist(tx, call.who.id)?;
            list.lift(other);
            tx.put(&list)?;
            BlocklistSnapshot::of(tx, list)
        })
    }
}

/// At a table of either: whichever of them is invited, or else the blocked in the blocker's lobby.
fn to_dismiss(
    TableRecord { table, .. }: &TableRecord,
    blocker: UserId,
    blocked: UserId,
) -> Option<UserId> {
    let seats = table.seats();
    let is_at = |user: UserId| seats.seat_of(user).is_ok() || seats.is_guest(user);
    if !is_at(blocker) || !is_at(blocked) {
        return None;
    }
    let is_host = matches!(&table.phase, Phase::Lobby(lobby) if !lobby.closed && lobby.is_hosted_by(blocker, false));
    [blocker, blocked]
        .into_iter()
        .find(|&user| seats.is_guest(user))
        .or(is_host.then_some(blocked))
}
