use super::index::Index;
use super::record::{Record, keyed};
use crate::island::{Island, IslandKind};

/// An island that waits for a game. It is in no backup, so that no restore can hand it out again.
#[derive(Clone)]
pub struct Stocked {
    pub kind: IslandKind,
    pub island: Island,
}

impl Record for Stocked {
    keyed!("s/island/", island.seed: u64);

    fn indexes(&self) -> Vec<String> {
        vec![Index::Stock(self.kind).ranked(0, self.island.seed)]
    }
}
