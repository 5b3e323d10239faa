//! Small positions that teach the rules, and then how to win. Pure.

mod sketch;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::{Card, Game, Illegal, Move};

/// How many of the lessons teach the rules.
pub const RULES: usize = 8;

const VALID: &str = "a test plays every lesson";

/// One position of a lesson.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub lesson: usize,
    /// Progress is stored under it.
    pub id: String,
    map: String,
    #[serde(default)]
    cards: Vec<String>,
    choices: Option<Vec<String>>,
    answers: Vec<String>,
    punish: Option<String>,
    #[serde(default)]
    fills: bool,
}

/// What a move comes to, with the game after all that follows from it.
pub enum Feedback {
    Right(Game),
    Wrong(Game),
    Illegal(Illegal),
}

pub fn steps() -> &'static [Exercise] {
    #[derive(Deserialize)]
    struct File {
        step: Vec<Exercise>,
    }
    static FILE: LazyLock<File> =
        LazyLock::new(|| toml::from_str(include_str!("lessons.toml")).expect(VALID));
    &FILE.step
}

/// How many lessons the steps make.
pub fn count() -> usize {
    steps().last().map_or(0, |last| last.lesson)
}

/// Of the lesson that has the step with this id.
pub fn number(id: &str) -> usize {
    steps()
        .iter()
        .find(|step| step.id == id)
        .expect(VALID)
        .lesson
}

fn moves(written: &[String]) -> Vec<Move> {
    written
        .iter()
        .map(|text| text.parse().expect(VALID))
        .collect()
}

impl Exercise {
    /// On an island with this name.
    pub fn game(&self, name: String) -> Game {
        let (map, held) = sketch::read(name, &self.map).expect(VALID);
        let cards: Vec<Card> = Card::ALL
            .into_iter()
            .filter(|card| self.cards.contains(&card.to_string()))
            .collect();
        Game::arranged(map, held, &cards)
    }

    pub fn choices(&self, game: &Game) -> Vec<Move> {
        self.choices
            .as_deref()
            .map_or_else(|| game.legal_moves(), moves)
    }

    pub fn play(&self, mut game: Game, wanted: Move) -> Feedback {
        if let Err(illegal) = game.play(wanted) {
            return Feedback::Illegal(illegal);
        }
        if self.fills {
            game.fill_in();
        }
        if moves(&self.answers).contains(&wanted) {
            return Feedback::Right(game);
        }
        for reply in moves(self.punish.as_slice()) {
            // The wrong move may have taken its post.
            let _ = game.play(reply);
        }
        Feedback::Wrong(game)
    }
}
