//! What the caller has a board say.

use super::font::Font;
use crate::play::Ranking;
use crate::rules::{Card, Game, Seat, Terrain};

/// The words on a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub plain: String,
    pub forest: String,
    pub mountain: String,
    pub harbor: String,
    pub boat: String,
    /// The match card.
    pub charm: String,
    pub to_move: String,
    pub winner: String,
    pub wins_ties: String,
    pub resigned: String,
    pub land: String,
    pub in_reach: String,
    pub new: String,
    pub no_harbor: String,
    pub last_gap: String,
    pub charmed: String,
    pub scattered: String,
    pub good: String,
    pub played: String,
    pub line: String,
    pub at_stake: String,
    pub refused: String,
    pub in_the_way: String,
    /// For markers that one match would scatter.
    pub cut_off: String,
    /// The legend of the race.
    pub first: String,
    pub nobody: String,
    /// The legend of the threats.
    pub could_charm: String,
    pub could_scatter: String,
    pub from_here: String,
    pub no_threats: String,
    /// The captions of two views.
    pub race: String,
    pub threats: String,
    /// For an island whose name cannot be drawn.
    pub untitled: String,
    /// By seat, for a name that cannot be drawn.
    pub colors: [String; 4],
}

impl Words {
    pub(super) fn terrain(&self, terrain: Terrain) -> &str {
        match terrain {
            Terrain::Plain => &self.plain,
            Terrain::Forest => &self.forest,
            Terrain::Mountain => &self.mountain,
        }
    }

    pub(super) fn card(&self, card: Card) -> &str {
        match card {
            Card::Boat => &self.boat,
            Card::Match => &self.charm,
        }
    }
}

/// All the text of one game's boards.
pub struct Labels {
    pub words: Words,
    /// By seat. A seat without a legible name goes by its color.
    pub names: Vec<String>,
    /// Words a supply of markers that could run out.
    pub markers_left: Box<dyn Fn(usize) -> String + Send + Sync>,
    /// Words the points that a score includes.
    pub head_start: Box<dyn Fn(usize) -> String + Send + Sync>,
    /// Words how many moves have been made.
    pub moves_made: Box<dyn Fn(usize) -> String + Send + Sync>,
    /// The caption of a player's reach, from their name.
    pub reach_of: Box<dyn Fn(&str) -> String + Send + Sync>,
    /// Says that this is not the game as it stands, and has it drawn unlike the game.
    pub banner: Option<String>,
    /// Of the finished game, if the board alone does not decide it.
    pub result: Option<Ranking>,
}

impl Labels {
    /// `None` until `game` is over.
    pub(super) fn result(&self, game: &Game) -> Option<Ranking> {
        let position = game.position();
        position
            .turn()
            .is_none()
            .then(|| self.result.clone().unwrap_or_else(|| Ranking::of(game)))
    }

    pub(super) fn name(&self, seat: Seat) -> String {
        let name = self.names.get(seat.index()).map_or("", String::as_str);
        Font::Label.legible(name, &self.words.colors[seat.index()])
    }
}
