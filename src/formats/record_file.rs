use serde::Deserialize;

use super::lenient::Lenient;
use super::map_file::MapFile;
use super::{FileError, json};
use crate::rules::{Game, Map, Setup};

pub const VERSION: usize = 1;
/// More than four players can play with the largest supply.
pub const MOVE_LIMIT: usize = 20_000;

/// Read first, so that a newer record is refused for its version and not for its shape.
#[derive(Deserialize)]
#[serde(expecting = "a game record: an object with version, map, players and moves")]
struct Header {
    #[serde(alias = "Version", alias = "VERSION")]
    version: Lenient<usize>,
}

#[derive(Deserialize)]
pub(super) struct RecordFile {
    #[serde(alias = "Map", alias = "MAP")]
    map: MapFile,
    #[serde(alias = "Players", alias = "PLAYERS")]
    players: Lenient<usize>,
    #[serde(alias = "Cards", alias = "CARDS")]
    cards: Option<Lenient<bool>>,
    #[serde(alias = "Markers", alias = "MARKERS")]
    markers: Option<Lenient<usize>>,
    #[serde(alias = "Moves", alias = "MOVES")]
    moves: Vec<Lenient<String>>,
}

impl TryFrom<RecordFile> for Game {
    type Error = FileError;

    fn try_from(file: RecordFile) -> Result<Self, FileError> {
        if file.moves.len() > MOVE_LIMIT {
            return Err(FileError::MoveCount(file.moves.len()));
        }
        let setup = Setup {
            players: file.players.0,
            cards: file.cards.is_none_or(|cards| cards.0),
            markers: file
                .markers
                .map(|markers| markers.0.try_into().unwrap_or(u16::MAX)),
        };
        let mut game = Self::new(Map::try_from(file.map)?, setup)?;
        for (number, Lenient(text)) in (1..).zip(file.moves) {
            let wanted = text
                .parse()
                .map_err(|error| FileError::Notation(number, error))?;
            game.play(wanted)
                .map_err(|reason| FileError::Illegal(number, wanted, reason))?;
        }
        Ok(game)
    }
}

impl Game {
    /// Reads a game record, and checks every move in it.
    pub fn from_json(bytes: &[u8]) -> Result<Self, FileError> {
        let version = json::<Header>(bytes)?.version.0;
        if version != VERSION {
            return Err(FileError::Version(version));
        }
        json::<RecordFile>(bytes)?.try_into()
    }

    /// Writes a game record.
    pub fn to_json(&self) -> String {
        let Setup {
            players,
            cards,
            markers,
        } = self.setup();
        let markers = markers
            .map(|markers| format!(" \"markers\": {markers},"))
            .unwrap_or_default();
        let moves: Vec<String> = self
            .turns()
            .iter()
            .map(|turn| format!("\"{}\"", turn.played))
            .collect();
        format!(
            "{{\"version\": {VERSION}, \"players\": {players}, \"cards\": {cards},{markers}\n\"moves\": [{}],\n\"map\": {}}}\n",
            moves.join(", "),
            self.map().to_json(),
        )
    }
}
