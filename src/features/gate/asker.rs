use jiff::Timestamp;

use crate::app::{Call, Limits};
use crate::play::UserId;
use crate::play::access::{Access, Doubt, Room};

/// On whose account a table changes.
#[derive(Clone, Copy)]
pub enum Asker<'a> {
    Person(&'a Call, Limits),
    /// A league's, or that of those who are kept playing. It has looked them up.
    Pairing(&'a Access, Timestamp),
    /// It knows nobody, so it can seat nobody.
    Bot(Timestamp),
}

impl<'a> Asker<'a> {
    pub fn now(self) -> Timestamp {
        match self {
            Self::Person(call, _) => call.now,
            Self::Pairing(_, now) | Self::Bot(now) => now,
        }
    }

    pub fn call(self) -> Option<&'a Call> {
        match self {
            Self::Person(call, _) => Some(call),
            Self::Pairing(..) | Self::Bot(_) => None,
        }
    }

    pub fn is(self, user: UserId) -> bool {
        self.call().is_some_and(|call| call.who.id == user)
    }

    pub fn access(self) -> Result<&'a Access, Doubt> {
        match self {
            Self::Person(call, _) => Ok(&call.access),
            Self::Pairing(access, _) => Ok(access),
            Self::Bot(_) => Err(Doubt::Unknown),
        }
    }

    pub fn sees(self, user: UserId, room: Room) -> Result<bool, Doubt> {
        match self {
            Self::Person(call, _) if self.is(user) => call.sees(room),
            _ => self.access()?.sees(user, room),
        }
    }
}
