use super::ids::{MapId, ServerId, UserId};
use super::refusal::Refusal;
use super::table::Actor;
use crate::rules::Map;

/// A map that a server keeps, under the map's own name.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedMap {
    pub id: MapId,
    pub server: ServerId,
    /// Who saved it. They and the server's managers may delete it.
    pub owner: UserId,
    pub map: Map,
}

impl SavedMap {
    /// In a server.
    pub const LIMIT: usize = 100;
    pub const NAME_LIMIT: usize = 40;

    pub fn check_authority(&self, actor: Actor) -> Result<(), Refusal> {
        if actor.manager || actor.user == self.owner {
            Ok(())
        } else {
            Err(Refusal::NotYourMap(self.owner))
        }
    }
}
