use sha2::{Digest, Sha256};

use super::ids::{Fingerprint, UserId};

impl Fingerprint {
    /// Recognises somebody who has asked to be forgotten, without holding their id.
    pub fn of(user: UserId) -> Self {
        let digest = Sha256::digest(format!("chartagon user {user}"));
        Self(u64::from_be_bytes(std::array::from_fn(|index| {
            digest[index]
        })))
    }
}
