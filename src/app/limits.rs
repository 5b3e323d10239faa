//! How many lobbies and running games one person or one server may have.

use super::call::Call;
use super::error::Error;
use crate::play::{Refusal, ServerId, UserId};
use crate::store::{Index, StoreError, Transaction};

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
    pub fn is_busy(self, tx: &Transaction, user: UserId) -> Result<bool, StoreError> {
        Ok(tx.newest(Index::Playing(user), self.per_user)?.len() >= self.per_user)
    }

    pub fn is_full(self, tx: &Transaction, server: ServerId) -> Result<bool, StoreError> {
        Ok(tx.newest(Index::OpenIn(server), self.per_server)?.len() >= self.per_server)
    }

    pub fn admit_user(self, tx: &Transaction, call: &Call) -> Result<(), Error> {
        if self.is_busy(tx, call.who.id)? {
            return Err(Refusal::UserIsBusy(self.per_user).into());
        }
        Ok(())
    }

    pub fn admit_table(self, tx: &Transaction, call: &Call) -> Result<(), Error> {
        self.admit_user(tx, call)?;
        if let Some(server) = call.place.server
            && self.is_full(tx, server)?
        {
            return Err(Refusal::ServerIsBusy(self.per_server).into());
        }
        Ok(())
    }
}
