use serde::{Deserialize, Serialize};

use crate::options::{MapName, Upload, options};
use crate::play::MapId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MapsIntent {
    /// `/maps`, whose options say whether it lists, shows or saves.
    Typed(MapOptions),
    List {
        page: usize,
    },
    SaveIsland,
    Delete(MapId),
    Show(MapId),
    /// With its successor, if that still has this checksum.
    Replace(MapId, u64),
    Download(MapId),
    Even(MapId),
    Uneven(MapId),
    Draw,
    Edit(MapId),
    EditIsland,
}

options! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct MapOptions {
        name: Option<MapName> = option_map_name,
        code: Option<String> = option_map_code,
        file: Option<Upload> = option_map_file,
        island: Option<bool> = option_map_island,
    }
}
