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
}

options! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct MapOptions {
        name: Option<MapName> = option_map_name,
        file: Option<Upload> = option_map_file,
        island: Option<bool> = option_map_island,
    }
}
