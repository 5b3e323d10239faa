use super::error::StoreError;
use super::form::Flaw;
use super::record::{Kind, Record};
use super::records::{LeagueRecord, Name, Server, TableRecord, Uptime};
use super::transaction::Transaction;
use crate::play::{Profile, Rating, ServerId};

/// For work on the whole store.
pub enum AnyRecord {
    Bot(Uptime),
    League(Box<LeagueRecord>),
    Name(Name),
    Profile(Profile),
    Rating(Rating),
    Server(Server),
    Table(Box<TableRecord>),
}

impl AnyRecord {
    pub fn decode(kind: Kind, json: &[u8]) -> Result<Self, Flaw> {
        Ok(match kind {
            Kind::Bot => Self::Bot(Record::decode(json)?),
            Kind::League => Self::League(Box::new(Record::decode(json)?)),
            Kind::Name => Self::Name(Record::decode(json)?),
            Kind::Profile => Self::Profile(Record::decode(json)?),
            Kind::Rating => Self::Rating(Record::decode(json)?),
            Kind::Server => Self::Server(Record::decode(json)?),
            Kind::Table => Self::Table(Box::new(Record::decode(json)?)),
        })
    }

    /// Of two names for one person, the newer stays.
    pub fn put(&self, tx: &mut Transaction) -> Result<(), StoreError> {
        match self {
            Self::Bot(uptime) => tx.put(uptime),
            Self::League(league) => tx.put(league.as_ref()),
            Self::Name(name) => match tx.get::<Name>(name.id())? {
                Some(known) if known.since > name.since => Ok(()),
                _ => tx.put(name),
            },
            Self::Profile(profile) => tx.put(profile),
            Self::Rating(rating) => tx.put(rating),
            Self::Server(server) => tx.put(server),
            Self::Table(table) => tx.put(table.as_ref()),
        }
    }

    pub fn indexes(&self) -> Vec<String> {
        match self {
            Self::Bot(_) | Self::Profile(_) => Vec::new(),
            Self::League(league) => league.indexes(),
            Self::Name(name) => name.indexes(),
            Self::Rating(rating) => rating.indexes(),
            Self::Server(server) => server.indexes(),
            Self::Table(table) => table.indexes(),
        }
    }

    /// The server whose shard it goes with, or `None` if every shard needs it. Discord sends direct
    /// messages to the first shard.
    pub fn home(&self) -> Option<ServerId> {
        match self {
            Self::Bot(_) | Self::Profile(_) => None,
            Self::League(league) => Some(league.server().unwrap_or_default()),
            Self::Name(name) => Some(name.server.unwrap_or_default()),
            Self::Rating(rating) => Some(rating.server),
            Self::Server(server) => Some(server.id),
            Self::Table(table) => Some(table.server().unwrap_or_default()),
        }
    }
}
