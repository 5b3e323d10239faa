use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::map_file::MapFile;
use super::record_file::RecordFile;
use crate::rules::{Game, Map};

/// A map or a game inside a stored record. It is kept in its public file format, so that the
/// engine's own types are free to change.
#[derive(Clone, Debug, PartialEq)]
pub struct Embedded<T>(pub T);

fn embed<S: Serializer>(json: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::from_str::<serde_json::Value>(json)
        .map_err(ser::Error::custom)?
        .serialize(serializer)
}

impl Serialize for Embedded<Map> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        embed(&self.0.to_json(), serializer)
    }
}

impl Serialize for Embedded<Game> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        embed(&self.0.to_json(), serializer)
    }
}

impl<'de> Deserialize<'de> for Embedded<Map> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        MapFile::deserialize(deserializer)?
            .try_into()
            .map(Self)
            .map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Embedded<Game> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RecordFile::deserialize(deserializer)?
            .try_into()
            .map(Self)
            .map_err(de::Error::custom)
    }
}
