use super::ids::{MapId, ServerId, UserId};
use super::refusal::Refusal;
use super::table::Actor;
use crate::island::balance::{Balance, Evening};
use crate::rules::Map;

/// A map that a server keeps, under the map's own name.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedMap {
    pub id: MapId,
    pub server: ServerId,
    /// Who saved it. They and the server's managers may even or delete it.
    pub owner: UserId,
    pub map: Map,
    /// For each number of players that it suits. Empty until that has been worked out.
    pub verdict: Vec<Balance>,
    /// What its owner has been asked whether to replace it with.
    pub successor: Option<Map>,
}

impl SavedMap {
    /// In a server.
    pub const LIMIT: usize = 100;
    pub const NAME_LIMIT: usize = 40;

    pub fn new(id: MapId, server: ServerId, owner: UserId, map: Map) -> Self {
        Self {
            id,
            server,
            owner,
            map,
            verdict: Vec::new(),
            successor: None,
        }
    }

    pub fn evenings(&self) -> Vec<Evening> {
        self.verdict
            .iter()
            .filter_map(|balance| balance.evening.clone())
            .collect()
    }

    pub fn check_authority(&self, actor: Actor) -> Result<(), Refusal> {
        if actor.manager || actor.user == self.owner {
            Ok(())
        } else {
            Err(Refusal::NotYourMap(self.owner))
        }
    }
}
