//! Trying moves for every seat, apart from the game.

use super::intent::ThinkIntent;
use crate::app::Anchor;
use crate::features::controls::offer;
use crate::features::line::LONGEST_LINE;
use crate::features::plan::intent::PlanIntent;
use crate::features::press::{Press, Pressable};
use crate::features::table::intent::TableIntent;
use crate::render::Focus;
use crate::rules::{Move, Seat};
use crate::view::board::Board;
use crate::view::{Block, Button, Message, ROWS, say, turn};

pub struct Sandbox<'a> {
    /// After the line.
    pub board: Board<'a>,
    pub line: &'a [Move],
    /// The index of its first move, unless it goes on from the game as it stands.
    pub from: Option<usize>,
    /// The real game's position.
    pub anchor: Anchor,
    /// The reader's, if they play.
    pub seat: Option<Seat>,
}

impl Sandbox<'_> {
    pub fn message(&self) -> Message {
        let Board { language, game, .. } = self.board;
        let start = game.turns().len() - self.line.len();
        let mut blocks = vec![Block::Line(say!(language, sandbox_intro))];
        if self.line.len() > 1 {
            blocks.push(Block::Note(say!(
                language,
                sandbox_line,
                language.commas(
                    self.line
                        .iter()
                        .map(|&played| turn::notation(language, played))
                )
            )));
        }
        blocks.extend(self.board.stories(start));
        blocks.push(Block::Line(self.board.state()));
        let has_room = self.line.len() < LONGEST_LINE;
        if !has_room {
            blocks.push(Block::Note(say!(language, sandbox_full, LONGEST_LINE)));
        }
        let picture = self.board.aside(
            "sandbox.png",
            Focus::NextTurn,
            say!(language, sandbox_banner),
        );
        let moves = if has_room {
            game.legal_moves()
        } else {
            Vec::new()
        };
        let then = |played: Move| self.show([self.line, &[played]].concat());
        Message::fitted(language, blocks)
            .attach([picture])
            .with(offer(language, game, &moves, ROWS - 1, then))
            .buttons(self.controls())
    }

    fn show(&self, line: Vec<Move>) -> Press {
        match self.from {
            Some(turn) => ThinkIntent::TryFrom { turn, line }.on(self.anchor),
            None => ThinkIntent::Try(line).on(self.anchor),
        }
    }

    fn controls(&self) -> Vec<Button> {
        let language = self.board.language;
        let catalog = self.board.language.catalog();
        let turns = self.board.game.turns();
        let length = self.line.len();
        let mut buttons = Vec::new();
        let shortened = |length: usize| self.show(self.line[..length].to_vec());
        if length > 0 {
            buttons.push(shortened(length - 1).quiet(catalog.label_step_back()));
        }
        if length > 1 {
            buttons.push(shortened(0).quiet(catalog.label_start_over()));
        }
        let tried = &turns[turns.len() - length..];
        if let Some(first) = tried.first().filter(|first| Some(first.seat) == self.seat) {
            let label = say!(
                language,
                label_play_for_real,
                turn::noun(language, first.played)
            )
            .plain();
            buttons.push(TableIntent::Play(first.played).on(self.anchor).main(label));
        }
        if tried.iter().any(|turn| Some(turn.seat) == self.seat) {
            buttons.push(
                PlanIntent::KeepLine(self.line.to_vec())
                    .on(self.anchor)
                    .quiet(catalog.label_keep_line()),
            );
        }
        buttons
    }
}
