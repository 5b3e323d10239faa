use super::ids::{Fingerprint, ServerId, UserId};
use super::refusal::Refusal;

/// Those whom somebody wants nothing to do with, in whichever server.
#[derive(Clone, Debug, PartialEq)]
pub struct Blocklist {
    pub user: UserId,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    /// It outlasts their `/forget`, which would otherwise lift every block.
    pub fingerprint: Fingerprint,
    /// These two are for their name.
    pub user: UserId,
    pub server: Option<ServerId>,
}

impl Blocklist {
    pub const LIMIT: usize = 200;

    pub fn new(user: UserId) -> Self {
        Self {
            user,
            blocks: Vec::new(),
        }
    }

    pub fn has(&self, user: UserId) -> bool {
        let fingerprint = Fingerprint::of(user);
        self.blocks
            .iter()
            .any(|block| block.fingerprint == fingerprint)
    }

    /// The newest comes first.
    pub fn add(&mut self, user: UserId, server: Option<ServerId>) -> Result<(), Refusal> {
        if user == self.user {
            return Err(Refusal::BlocksSelf);
        }
        let fingerprint = Fingerprint::of(user);
        self.lift(fingerprint);
        if self.blocks.len() >= Self::LIMIT {
            return Err(Refusal::TooManyBlocks);
        }
        self.blocks.insert(
            0,
            Block {
                fingerprint,
                user,
                server,
            },
        );
        Ok(())
    }

    pub fn lift(&mut self, fingerprint: Fingerprint) {
        self.blocks.retain(|block| block.fingerprint != fingerprint);
    }
}
