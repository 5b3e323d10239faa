//! What one person or one server may use.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use jiff::{SignedDuration, Timestamp};
use lru::LruCache;

use super::{App, Call, Error};
use crate::play::{Refusal, UserId};
use crate::store::{Index, Transaction};

const REMEMBERED: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
/// How far ahead of the clock a person's spending may run.
const ALLOWANCE: SignedDuration = SignedDuration::from_secs(60);

/// On lobbies and running games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub per_user: usize,
    pub per_server: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            per_user: 25,
            per_server: 1000,
        }
    }
}

impl Limits {
    pub(super) fn admit_user(self, tx: &Transaction, call: &Call) -> Result<(), Error> {
        let full = tx.newest(Index::Playing(call.who.id), self.per_user)?.len() >= self.per_user;
        if full {
            Err(Refusal::UserIsBusy(self.per_user).into())
        } else {
            Ok(())
        }
    }

    pub(super) fn admit_table(self, tx: &Transaction, call: &Call) -> Result<(), Error> {
        let full = tx
            .newest(Index::OpenIn(call.place.server), self.per_server)?
            .len()
            >= self.per_server;
        if full {
            Err(Refusal::ServerIsBusy(self.per_server).into())
        } else {
            Ok(())
        }
    }
}

/// By person: until when their recent commands are paid for.
pub struct Spending(Mutex<LruCache<UserId, Timestamp>>);

impl Default for Spending {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(REMEMBERED)))
    }
}

impl App {
    /// Charges the caller for an expensive command.
    pub fn spend(&self, call: &Call, seconds: u8) -> Result<(), Refusal> {
        let mut spending = self
            .spending
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let paid = spending.get_or_insert_mut(call.who.id, || call.now);
        let until = call.now.max(*paid) + SignedDuration::from_secs(seconds.into());
        if seconds > 0 && until > call.now + ALLOWANCE {
            return Err(Refusal::TooFast(
                until - ALLOWANCE + SignedDuration::from_secs(1),
            ));
        }
        *paid = until;
        Ok(())
    }
}
