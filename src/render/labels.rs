//! What the caller has a board say.

use super::font::Font;
use crate::language::{Catalog, Language};
use crate::play::Ranking;
use crate::rules::{Game, Seat};

#[derive(Default)]
pub struct Labels {
    pub language: Language,
    /// By seat. A seat without a legible name goes by its color.
    pub names: Vec<String>,
    /// Says that this is not the game as it stands, and has it drawn unlike the game.
    pub banner: Option<String>,
    /// Of the finished game, if the board alone does not decide it.
    pub result: Option<Ranking>,
}

impl Labels {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    pub(super) fn catalog(&self) -> &Catalog {
        self.language.catalog()
    }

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
        Font::Label.legible(name, &self.language.colors()[seat.index()])
    }
}
