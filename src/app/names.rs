//! A name is kept once in each server, and looked up whenever something is shown.

use super::call::Call;
use super::isolation::readable;
use crate::play::{Names, Person, ServerId, UserId};
use crate::store::{Name, StoreError, Transaction};

/// A damaged name is left out until its owner's next command mends it.
pub fn load(
    tx: &Transaction,
    server: Option<ServerId>,
    users: impl IntoIterator<Item = UserId>,
) -> Result<Names, StoreError> {
    let mut names = Names::new();
    for user in users {
        let stored = readable(tx.get::<Name>((server, user)))?;
        names.extend(stored.map(|stored| (user, stored.name)));
    }
    Ok(names)
}

/// Stores the names of the people in a call.
pub fn remember(tx: &mut Transaction, call: &Call) -> Result<(), StoreError> {
    write(tx, call, true)
}

/// Only corrects those that are stored, so that merely looking leaves no trace.
pub fn refresh(tx: &mut Transaction, call: &Call) -> Result<(), StoreError> {
    write(tx, call, false)
}

fn write(tx: &mut Transaction, call: &Call, create: bool) -> Result<(), StoreError> {
    let server = call.place.server;
    for Person { id: user, name } in call.mentioned.iter().chain([&call.who]).cloned() {
        let stored = tx.get::<Name>((server, user));
        let outdated = match &stored {
            Ok(Some(stored)) => stored.name != name,
            Ok(None) => create,
            Err(_) => true,
        };
        if outdated {
            tx.put(&Name {
                server,
                user,
                name,
                since: call.now,
                reads: stored.ok().flatten().and_then(|stored| stored.reads),
            })?;
        }
    }
    Ok(())
}
