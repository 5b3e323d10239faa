//! What people are called. Tables, leagues and ratings hold only their ids.

use std::collections::BTreeMap;

use super::ids::UserId;
use crate::computer::Level;

/// Somebody, by the name that they go by just now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
}

impl Person {
    /// Discord's own limit on names.
    const NAME_LIMIT: usize = 32;

    pub fn new(id: UserId, name: &str) -> Self {
        let name = name.trim().chars().take(Self::NAME_LIMIT).collect();
        Self { id, name }
    }
}

pub type Names = BTreeMap<UserId, String>;

/// Whose a seat is, as far as its name goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    People(Vec<UserId>),
    /// `number` counts the table's computers, from 1.
    Computer {
        level: Level,
        number: usize,
    },
}
