use super::community::SeekRecord;
use super::error::StoreError;
use super::form::DecodeError;
use super::record::Record;
use super::records::{Erasure, LeagueRecord, Name, Server, TableRecord, Uptime};
use super::transaction::Transaction;
use crate::play::annals::Annals;
use crate::play::regular::Regular;
use crate::play::{Blocklist, Daily, Profile, Rating, SavedMap, ServerId, ServerSettings, Student};

/// `Kind(Type): whether every shard needs it`.
macro_rules! records {
    ($($kind:ident($type:ty): $is_shared:expr,)*) => {
        /// The first part of a record's key, and its tag in a backup.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
        #[strum(serialize_all = "lowercase")]
        pub enum Kind {
            $($kind),*
        }

        /// For work on the whole store.
        pub enum AnyRecord {
            $($kind(Box<$type>)),*
        }

        impl AnyRecord {
            pub fn decode(kind: Kind, json: &[u8]) -> Result<Self, DecodeError> {
                Ok(match kind {
                    $(Kind::$kind => Self::$kind(Box::new(Record::decode(json)?))),*
                })
            }

            /// Of two names for one person, the newer stays.
            pub fn put(&self, tx: &mut Transaction) -> Result<(), StoreError> {
                if let Self::Name(name) = self
                    && tx.get::<Name>(name.id())?.is_some_and(|known| known.since > name.since)
                {
                    return Ok(());
                }
                match self {
                    $(Self::$kind(record) => tx.put(record.as_ref())),*
                }
            }

            #[cfg(test)]
            pub fn describe(lines: &mut std::collections::BTreeSet<String>) {
                $(lines.insert(format!("r/{}={}", Kind::$kind, stringify!($type)));)*
                $(<$type as super::form::Stored>::describe(lines);)*
            }

            pub fn indexes(&self) -> Vec<String> {
                match self {
                    $(Self::$kind(record) => record.indexes()),*
                }
            }

            /// The server whose shard it goes with, or `None` if every shard needs it. Discord
            /// sends direct messages to the first shard.
            pub fn home(&self) -> Option<ServerId> {
                match self {
                    Self::Server(server) => return Some(server.id),
                    Self::Table(record) if record.table.origin.is_practice() => return None,
                    _ => {}
                }
                match self {
                    $(Self::$kind(record) => (!$is_shared).then(|| record.server().unwrap_or_default())),*
                }
            }
        }
    };
}

records! {
    Annals(Annals): false,
    Blocklist(Blocklist): true,
    Bot(Uptime): true,
    Daily(Daily): false,
    Erasure(Erasure): true,
    League(LeagueRecord): false,
    Map(SavedMap): false,
    Name(Name): false,
    Profile(Profile): true,
    Rating(Rating): false,
    Regular(Regular): false,
    Seek(SeekRecord): false,
    Server(Server): false,
    Settings(ServerSettings): false,
    Student(Student): true,
    Table(TableRecord): false,
}

impl Kind {
    pub fn of_key(key: &str) -> Option<Self> {
        key.split('/').nth(1)?.parse().ok()
    }
}
