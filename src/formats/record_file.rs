use serde::{Deserialize, Serialize};

use super::lenient::Lenient;
use super::map_file::Embedded;
use super::{FileError, MOVE_LIMIT, RECORD_VERSION, json, pretty};
use crate::rules::{Game, Map, Seat, Setup, Ties};

/// Read first, so that a newer record is refused for its version and not for its shape.
#[derive(Deserialize)]
#[serde(expecting = "a game record: an object with version, map, players and moves")]
struct Header {
    #[serde(alias = "Version", alias = "VERSION")]
    version: Lenient<usize>,
}

/// A game as its record has it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordFile {
    #[serde(alias = "Version", alias = "VERSION")]
    version: Lenient<usize>,
    #[serde(alias = "Players", alias = "PLAYERS")]
    players: Lenient<usize>,
    #[serde(alias = "Cards", alias = "CARDS")]
    cards: Option<Lenient<bool>>,
    #[serde(alias = "Markers", alias = "MARKERS")]
    #[serde(skip_serializing_if = "Option::is_none")]
    markers: Option<Lenient<usize>>,
    #[serde(alias = "Ties", alias = "TIES")]
    #[serde(skip_serializing_if = "Option::is_none")]
    ties: Option<Lenient<Ties>>,
    #[serde(alias = "Head_start", alias = "Head_Start", alias = "HEAD_START")]
    #[serde(
        alias = "head-start",
        alias = "headStart",
        alias = "HeadStart",
        alias = "headstart",
        alias = "head start"
    )]
    #[serde(skip_serializing_if = "Option::is_none")]
    head_start: Option<Vec<Lenient<u8>>>,
    #[serde(alias = "Given_up", alias = "Given_Up", alias = "GIVEN_UP")]
    #[serde(
        alias = "given-up",
        alias = "givenUp",
        alias = "GivenUp",
        alias = "givenup",
        alias = "given up"
    )]
    #[serde(skip_serializing_if = "Option::is_none")]
    given_up: Option<Vec<Lenient<usize>>>,
    #[serde(alias = "Moves", alias = "MOVES")]
    moves: Vec<Lenient<String>>,
    #[serde(alias = "Map", alias = "MAP")]
    map: Embedded,
}

fn check_version(version: usize) -> Result<(), FileError> {
    if version != RECORD_VERSION {
        return Err(FileError::Version(version));
    }
    Ok(())
}

impl From<&Game> for RecordFile {
    fn from(game: &Game) -> Self {
        let setup = game.setup();
        let moves = game.turns().iter().map(|turn| turn.played.to_string());
        let given_up = game
            .position()
            .seats()
            .filter(|&seat| game.is_given_up(seat));
        let given_up = Vec::from_iter(given_up.map(|seat| Lenient(seat.number())));
        Self {
            version: Lenient(RECORD_VERSION),
            players: Lenient(setup.players),
            cards: Some(Lenient(setup.cards)),
            markers: setup.markers.map(|markers| Lenient(markers.into())),
            ties: (setup.ties != Ties::Shared).then_some(Lenient(setup.ties)),
            head_start: (setup.head_start != [0; Seat::LIMIT]).then(|| {
                setup.head_start[..setup.players]
                    .iter()
                    .copied()
                    .map(Lenient)
                    .collect()
            }),
            given_up: (!given_up.is_empty()).then_some(given_up),
            moves: moves.map(Lenient).collect(),
            map: Embedded(game.map().into()),
        }
    }
}

impl TryFrom<RecordFile> for Game {
    type Error = FileError;

    fn try_from(file: RecordFile) -> Result<Self, FileError> {
        check_version(file.version.0)?;
        if file.moves.len() > MOVE_LIMIT {
            return Err(FileError::MoveCount(file.moves.len()));
        }
        let mut head_start = [0; Seat::LIMIT];
        if let Some(given) = file.head_start {
            if given.len() != file.players.0 {
                return Err(FileError::HeadStart {
                    given: given.len(),
                    players: file.players.0,
                });
            }
            for (points, given) in head_start.iter_mut().zip(given) {
                *points = given.0;
            }
        }
        let setup = Setup {
            players: file.players.0,
            cards: file.cards.is_none_or(|cards| cards.0),
            markers: file
                .markers
                .map(|markers| markers.0.try_into().unwrap_or(u16::MAX)),
            ties: file.ties.map_or(Ties::Shared, |ties| ties.0),
            head_start,
        };
        let mut game = Self::new(Map::try_from(file.map.0)?, setup)?;
        for (number, Lenient(text)) in (1..).zip(file.moves) {
            let wanted = text
                .parse()
                .map_err(|error| FileError::Notation(number, error))?;
            game.play(wanted)
                .map_err(|reason| FileError::Illegal(number, wanted, reason))?;
        }
        let seat = |Lenient(number): Lenient<usize>| {
            let mut seats = game.position().seats();
            seats
                .find(|seat| seat.number() == number)
                .ok_or(FileError::GivenUp(number))
        };
        let given_up: Vec<Seat> = file
            .given_up
            .into_iter()
            .flatten()
            .map(seat)
            .collect::<Result<_, _>>()?;
        Ok(game.with_given_up(given_up))
    }
}

impl Game {
    /// Reads a game record, and checks every move in it.
    pub fn from_json(bytes: &[u8]) -> Result<Self, FileError> {
        check_version(json::<Header>(bytes)?.version.0)?;
        json::<RecordFile>(bytes)?.try_into()
    }

    /// Writes a game record.
    pub fn to_json(&self) -> String {
        pretty(&RecordFile::from(self)) + "\n"
    }
}
