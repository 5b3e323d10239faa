use crate::app::{Context, Error, listed, names, readable};
use crate::options::{MapName, Upload};
use crate::play::{MapId, Names, Refusal, SavedMap};
use crate::rules::Map;
use crate::store::Index;
use crate::typed::normalize;
use crate::view::{Choice, Language, Text, unusable_map};

/// A server's saved maps, by name.
pub struct MapLibrary {
    pub maps: Vec<SavedMap>,
    pub names: Names,
}

impl MapLibrary {
    /// Of the caller's server.
    pub fn load(cx: &Context) -> Result<Self, Error> {
        let server = cx.call.server()?;
        let mut maps = listed::<SavedMap>(cx.tx, Index::Maps(server))?;
        maps.sort_by_cached_key(|saved| normalize(saved.map.name()));
        Ok(Self {
            names: names::load(cx.tx, Some(server), maps.iter().map(|saved| saved.owner))?,
            maps,
        })
    }

    /// Whatever its case and spacing.
    pub fn named(&self, name: &str) -> Result<&SavedMap, Refusal> {
        let wanted = normalize(name);
        self.maps
            .iter()
            .find(|saved| normalize(saved.map.name()) == wanted)
            .ok_or_else(|| Refusal::NoSuchMap(name.to_owned()))
    }
}

/// One of the caller's server.
pub fn load(cx: &Context, id: MapId) -> Result<SavedMap, Error> {
    let server = cx.call.server()?;
    let saved = readable(cx.tx.get::<SavedMap>(id))?;
    Ok(saved
        .filter(|saved| saved.server == server)
        .ok_or(Refusal::MapGone)?)
}

/// For the option `saved-map`.
pub fn saved_map(cx: &Context, name: Option<MapName>) -> Result<Option<SavedMap>, Error> {
    name.map(|MapName(name)| Ok(MapLibrary::load(cx)?.named(&name)?.clone()))
        .transpose()
}

pub fn suggest_names(cx: &Context, typed: &str) -> Vec<Choice> {
    let maps = MapLibrary::load(cx)
        .map(|library| library.maps)
        .unwrap_or_default();
    let typed = normalize(typed);
    let names = maps
        .iter()
        .map(|saved| saved.map.name())
        .filter(|name| normalize(name).contains(&typed));
    names
        .map(|name| Choice::new(name.to_owned(), name))
        .collect()
}

pub fn read_upload(language: Language, Upload(file): &Upload) -> Result<Map, Text> {
    Map::from_json(file).map_err(|error| unusable_map(language, &error))
}
