//! A private game against the computer, and hints.

use super::board::Board;
use super::catalog::{Language, say};
use super::control::{Button, Control, Pick, PracticeWish, Press};
use super::message::{Block, Message};
use super::text::Text;
use super::{guide, turn};
use crate::computer::{Level, Reason};
use crate::play::Practice;
use crate::render::Focus;
use crate::rules::{Move, Seat};

const LEVELS: [Level; 4] = [Level::Gentle, Level::Easy, Level::Normal, Level::Strong];

pub fn level_buttons(language: Language, control: impl Fn(Level) -> Control) -> [Button; 4] {
    let catalog = language.catalog();
    let labels = [
        catalog.label_gentle(),
        catalog.label_easy(),
        catalog.label_normal(),
        catalog.label_strong(),
    ];
    LEVELS.map(|level| control(level).main(labels[level as usize].clone()))
}

pub fn ask_level(language: Language, open: Option<&Practice>) -> Message {
    let resume = open.map(|practice| {
        control(practice, PracticeWish::Show).quiet(language.catalog().label_resume_game())
    });
    Message::of([
        Block::Line(say!(language, ask_level)),
        Block::Note(say!(language, practice_about)),
    ])
    .buttons(
        level_buttons(language, |level| Press::NewPractice(Some(level)).anywhere())
            .into_iter()
            .chain(resume),
    )
}

fn control(practice: &Practice, wish: PracticeWish) -> Control {
    Press::Practice {
        id: practice.id,
        revision: practice.revision,
        wish,
    }
    .anywhere()
}

fn advice(language: Language, (good, reason): (Move, Reason)) -> (Block, Focus) {
    let line = say!(
        language,
        hint,
        turn::noun(language, good),
        turn::reason(language, reason)
    );
    (
        Block::Line(line),
        Focus::Choice {
            tag: language.catalog().picture_to_move(),
            good: good.post(),
            played: None,
        },
    )
}

/// For a game at a table. `play` makes the move.
pub fn hint(board: &Board, hint: (Move, Reason), play: Control) -> Message {
    let (line, focus) = advice(board.language, hint);
    let label = say!(
        board.language,
        label_play_for_real,
        turn::noun(board.language, hint.0)
    )
    .plain();
    Message::of([line])
        .attach([board.picture("hint.png", focus)])
        .buttons([play.main(label)])
}

/// What there is to say about a practice game, beside how it stands.
#[derive(Clone, Copy)]
pub enum Remark {
    None,
    Hint(Move, Reason),
    /// On a move at a review's moment.
    AsGood(Move),
    NotAsGood(Move),
}

pub fn practice(language: Language, practice: &Practice, player: &str, remark: Remark) -> Message {
    let (game, position) = (&practice.game, practice.game.position());
    let name = |seat: Seat| match seat {
        _ if seat == practice.seat => player.to_owned(),
        _ if game.setup().players == 2 => say!(
            language,
            name_computer,
            1_usize,
            language.level(practice.level)
        )
        .plain(),
        _ => language.colors()[seat.index()].clone(),
    };
    let board = Board::new(language, game, position.seats().map(name).collect());
    let mut focus = Focus::NextTurn;
    let mut blocks: Vec<Block> = match (practice.question(), position.turn()) {
        (Some(retry), _) => vec![Block::Line(say!(
            language,
            retry_task,
            retry.turn + 1,
            turn::noun(language, retry.slip)
        ))],
        (None, Some(_)) => board.stories(practice.last_choice().unwrap_or(0)).collect(),
        (None, None) => Vec::new(),
    };
    match remark {
        Remark::None => {}
        Remark::AsGood(played) => blocks.insert(
            0,
            Block::Line(say!(language, retry_right, turn::noun(language, played))),
        ),
        Remark::NotAsGood(played) => blocks.push(Block::Line(say!(
            language,
            retry_wrong,
            turn::noun(language, played)
        ))),
        Remark::Hint(good, reason) => {
            let line;
            (line, focus) = advice(language, (good, reason));
            blocks.push(line);
        }
    }
    blocks.push(Block::Line(board.scores()));
    blocks.extend(standing(&board, practice).into_iter().map(Block::Line));
    let moves = turn::offer(language, game, &game.legal_moves(), |pick: Pick| {
        control(practice, PracticeWish::Play(pick))
    });
    Message::fitted(language, blocks)
        .attach([board.picture("practice.png", focus)])
        .with(moves)
        .buttons(buttons(language, practice))
}

fn standing(board: &Board, practice: &Practice) -> Vec<Text> {
    let (language, game, seat) = (board.language, board.game, practice.seat);
    let winners = game.position().winners();
    if game.position().turn().is_some() {
        let call = turn::token(seat)
            .then(say!(language, standing_turn, board.name(seat).bold()))
            .then(turn::options(language, game, seat));
        return board.warnings(seat).chain([call]).collect();
    }
    vec![match winners.contains(&seat) {
        true if winners.len() == 1 => say!(language, practice_won),
        true => say!(language, practice_tied),
        false => say!(language, practice_lost),
    }]
}

fn buttons(language: Language, practice: &Practice) -> Vec<Button> {
    let (catalog, position) = (language.catalog(), practice.game.position());
    let take_back = practice
        .last_choice()
        .map(|_| control(practice, PracticeWish::TakeBack).quiet(catalog.label_take_back()));
    if position.turn().is_some() {
        let hint = control(practice, PracticeWish::Hint).quiet(catalog.label_hint());
        return [hint].into_iter().chain(take_back).collect();
    }
    let has_won = position.winners() == [practice.seat];
    let mut buttons = Vec::new();
    if practice.retry.is_none() {
        let harder = LEVELS.get(practice.level as usize + 1).filter(|_| has_won);
        buttons.push(match harder {
            Some(&level) => Press::NewPractice(Some(level))
                .anywhere()
                .main(say!(language, label_next_level, language.level(level)).plain()),
            None => Press::NewPractice(Some(practice.level))
                .anywhere()
                .main(catalog.label_play_again()),
        });
    }
    buttons.extend(take_back.filter(|_| !has_won));
    buttons.extend([
        Press::NewGame.anywhere().quiet(catalog.label_play_friend()),
        guide::todays_puzzle(language),
    ]);
    buttons
}
