use crate::app::Anchor;
use crate::computer::{Review, Slip};
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::render::{Focus, Graph};
use crate::view::board::Board;
use crate::view::turn::{noun, reason};
use crate::view::{Attachment, Block, Language, Message, Text, say};

pub fn review(board: &Board, review: &Review, table: Anchor) -> Message {
    let Board { language, game, .. } = *board;
    let mut blocks = vec![Block::Line(say!(
        language,
        review_heading,
        Text::name(game.map().name()).bold()
    ))];
    let (mut pictures, mut buttons) = (vec![prospects(board, review)], Vec::new());
    for (letter, slip) in ('A'..).zip(&review.slips) {
        blocks.push(Block::Line(moment(board, letter, slip)));
        let focus = Focus::Choice {
            tag: say!(language, review_tag, Text::words(letter), slip.turn + 1).plain(),
            good: slip.better.post(),
            played: game.turns()[slip.turn].played.post(),
            line: Vec::new(),
            stakes: Default::default(),
        };
        let rewound = game.rewound(slip.turn);
        let before = board.at(&rewound);
        pictures.push(before.picture(
            &format!("moment-{}.png", letter.to_ascii_lowercase()),
            focus,
        ));
        let again = TableIntent::TryAgain {
            turn: slip.turn,
            better: slip.better,
        };
        buttons.push(
            again
                .on(table)
                .main(say!(language, label_try_moment, Text::words(letter)).plain()),
        );
    }
    if review.slips.is_empty() {
        blocks.push(Block::Line(say!(language, review_no_slips)));
    }
    Message::fitted(language, blocks)
        .attach(pictures)
        .buttons(buttons)
}

fn moment(board: &Board, letter: char, slip: &Slip) -> Text {
    let (language, turn) = (board.language, &board.game.turns()[slip.turn]);
    let (letter, number, who) = (
        Text::words(letter),
        slip.turn + 1,
        board.name(turn.seat).bold(),
    );
    let (played, better) = (noun(language, turn.played), noun(language, slip.better));
    let [after, instead] = slip.chances.map(|chance| percent(language, chance));
    let slip_words = match slip.chances {
        [_, 1.0] if slip.is_exact => say!(
            language,
            review_missed_win,
            letter,
            number,
            who,
            played,
            better
        ),
        _ if slip.is_exact => say!(
            language,
            review_missed_tie,
            letter,
            number,
            who,
            played,
            better
        ),
        _ => say!(
            language,
            review_slip,
            letter,
            number,
            who,
            played,
            after,
            better,
            instead
        ),
    };
    slip_words.then(reason(language, slip.reason))
}

fn percent(language: Language, chance: f32) -> Text {
    say!(language, review_percent, (chance * 100.0).round() as usize)
}

fn prospects(board: &Board, review: &Review) -> Attachment {
    let (language, last) = (board.language, board.game.turns().len());
    let (mut alt, mut lines) = (say!(language, review_alt), Vec::new());
    for (seat, name) in board.names.iter().enumerate() {
        let chances: Vec<f32> = review.prospects.iter().map(|all| all[seat]).collect();
        let quarters = (0..=4).map(|quarter| percent(language, chances[last * quarter / 4]));
        alt = alt.then(say!(
            language,
            review_course,
            Text::name(name),
            language.and(quarters)
        ));
        lines.push((name.clone(), chances));
    }
    let graph = Graph {
        title: language.catalog().review_title(),
        unit: language.catalog().review_unit(),
        levels: [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|level| (level, percent(language, level).plain()))
            .into(),
        lines,
        colors: language.colors(),
        marks: review
            .slips
            .iter()
            .map(|slip| (slip.turn + 1, board.game.turns()[slip.turn].seat))
            .collect(),
    };
    Attachment::new("prospects.png", Some(alt), move || graph.draw().to_png())
}
