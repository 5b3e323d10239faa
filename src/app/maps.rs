//! A server's saved maps.

use super::call::{Call, Error};
use super::names;
use super::state::App;
use super::update::readable;
use crate::play::{MapId, Names, Refusal, SavedMap, ServerId};
use crate::rules::{Map, Setup};
use crate::store::{Index, StoreError, Transaction};
use crate::typed::normalize;

/// By name.
pub struct Atlas {
    pub maps: Vec<SavedMap>,
    pub names: Names,
}

impl Atlas {
    /// Whatever its case and spacing.
    pub fn named(&self, name: &str) -> Result<&SavedMap, Refusal> {
        let wanted = normalize(name);
        self.maps
            .iter()
            .find(|saved| normalize(saved.map.name()) == wanted)
            .ok_or_else(|| Refusal::NoSuchMap(name.to_owned()))
    }

    pub fn with_id(&self, id: MapId) -> Result<&SavedMap, Refusal> {
        self.maps
            .iter()
            .find(|saved| saved.id == id)
            .ok_or(Refusal::MapGone)
    }
}

fn atlas(tx: &Transaction, server: ServerId) -> Result<Atlas, StoreError> {
    let mut maps = Vec::new();
    for id in tx.newest(Index::Maps(server), usize::MAX)? {
        maps.extend(readable(tx.get::<SavedMap>(MapId(id)))?);
    }
    maps.sort_by_cached_key(|saved| normalize(saved.map.name()));
    Ok(Atlas {
        names: names::load(tx, Some(server), maps.iter().map(|saved| saved.owner))?,
        maps,
    })
}

impl App {
    pub fn atlas(&self, call: &Call) -> Result<Atlas, Error> {
        let server = call.server()?;
        self.read(call, |tx| Ok(atlas(tx, server)?))
    }

    /// It never takes another's place.
    pub fn save_map(&self, call: &Call, map: Map) -> Result<SavedMap, Error> {
        let server = call.server()?;
        Setup::new(2).check(&map).map_err(Refusal::Setup)?;
        self.request(call, |tx| {
            let atlas = atlas(tx, server)?;
            if let Ok(same) = atlas.named(map.name()) {
                return Err(Refusal::MapNameTaken(same.map.name().to_owned()).into());
            }
            if atlas.maps.len() >= SavedMap::LIMIT {
                return Err(Refusal::TooManyMaps.into());
            }
            let saved = SavedMap {
                id: MapId(call.id),
                server,
                owner: call.who.id,
                map,
            };
            names::remember(tx, call)?;
            tx.put(&saved)?;
            Ok(saved)
        })
    }

    /// Games and leagues have copies of their own.
    pub fn delete_map(&self, call: &Call, id: MapId) -> Result<(), Error> {
        self.request(call, |tx| {
            let saved = tx
                .get::<SavedMap>(id)?
                .filter(|saved| Some(saved.server) == call.place.server);
            saved
                .ok_or(Refusal::MapGone)?
                .check_authority(call.actor())?;
            Ok(tx.remove::<SavedMap>(id)?)
        })
    }
}
