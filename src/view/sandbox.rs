//! Trying moves for every seat, apart from the game.

use super::board::Board;
use super::catalog::say;
use super::control::{Button, Choice, Line, Menu, Press};
use super::message::{Block, Message};
use super::turn;
use crate::app::Anchor;
use crate::render::Focus;
use crate::rules::{Move, Seat};

/// Posts get three of the five rows.
const POST_ROWS: usize = 3;
const MOVES_TOLD: usize = 6;

pub struct Sandbox<'a> {
    /// After the line.
    pub board: Board<'a>,
    pub line: Line,
    /// The real game's position.
    pub anchor: Anchor,
    /// The reader's, if they play.
    pub seat: Option<Seat>,
}

impl Sandbox<'_> {
    pub fn message(&self) -> Message {
        let Board { language, game, .. } = self.board;
        let tried = &game.turns()[game.turns().len() - self.line.moves().len()..];
        let mut blocks = vec![Block::Line(say!(language, sandbox_intro))];
        if tried.len() > 1 {
            blocks.push(Block::Note(say!(
                language,
                sandbox_line,
                language.commas(
                    self.line
                        .moves()
                        .iter()
                        .map(|&played| super::turn::notation(language, played))
                )
            )));
        }
        let told = tried.iter().skip(tried.len().saturating_sub(MOVES_TOLD));
        blocks.extend(
            told.map(|turn| Block::Item(turn::story(language, turn, |seat| self.board.name(seat)))),
        );
        blocks.push(Block::Line(self.board.state()));
        let has_room = self.line.then(Move::Pass).is_some();
        if !has_room {
            blocks.push(Block::Note(say!(language, sandbox_full, Line::LIMIT)));
        }
        let picture = self.board.aside(
            "sandbox.png",
            Focus::NextTurn,
            say!(language, sandbox_banner),
        );
        let message = Message::fitted(language, blocks).attach([picture]);
        if has_room {
            self.with_moves(message)
        } else {
            message
        }
        .buttons(self.controls())
    }

    fn with_moves(&self, message: Message) -> Message {
        let (language, game) = (self.board.language, self.board.game);
        let menu = |menu: usize| {
            Press::Try {
                line: self.line,
                menu: Some(menu),
            }
            .on(self.anchor)
        };
        let play = |played: Move| {
            Press::Try {
                line: self.line.then(played).unwrap_or(self.line),
                menu: None,
            }
            .on(self.anchor)
        };
        let posts = turn::buttons(language, game, None, play);
        let message = if posts.len() <= 5 * POST_ROWS {
            message.buttons(posts)
        } else {
            message.menus(Menu::several(
                language,
                &turn::choices(language, game, None),
                POST_ROWS,
                menu,
            ))
        };
        let choice = |played: Move| Choice {
            label: turn::noun(language, played).plain(),
            value: played.to_string(),
        };
        let others = game
            .legal_moves()
            .into_iter()
            .filter(|legal| !matches!(legal, Move::Place(_)));
        let choices: Vec<Choice> = others.take(Choice::LIMIT).map(choice).collect();
        let cards = Menu {
            control: menu(POST_ROWS),
            prompt: language.catalog().label_try_card(),
            choices,
        };
        message.with((!cards.choices.is_empty()).then_some(Block::Menu(cards)))
    }

    fn controls(&self) -> Vec<Button> {
        let (language, catalog, turns) = (
            self.board.language,
            self.board.language.catalog(),
            self.board.game.turns(),
        );
        let (length, mut buttons) = (self.line.moves().len(), Vec::new());
        let shortened = |length: usize| {
            Press::Try {
                line: self.line.first(length),
                menu: None,
            }
            .on(self.anchor)
        };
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
            buttons.push(Press::Play(first.played).on(self.anchor).main(label));
        }
        if tried.iter().any(|turn| Some(turn.seat) == self.seat) {
            buttons.push(
                Press::KeepLine(self.line)
                    .on(self.anchor)
                    .quiet(catalog.label_keep_line()),
            );
        }
        buttons
    }
}
