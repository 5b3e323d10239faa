use super::board::Board;
use super::catalog::{Language, say};
use super::message::{Attachment, Block, Message};
use super::text::Text;
use super::turn::noun;
use crate::computer::Review;
use crate::render::{Focus, Graph};

pub fn review(board: &Board, review: &Review) -> Message {
    let Board {
        language,
        game,
        ref names,
    } = *board;
    let heading = say!(
        language,
        review_heading,
        Text::name(game.map().name()).bold()
    );
    let mut message = Message::from(heading).attach([prospects(board, review)]);
    for (letter, slip) in ('A'..).zip(&review.slips) {
        let (turn, number) = (&game.turns()[slip.turn], slip.turn + 1);
        let [after, instead] = slip.chances.map(|chance| percent(language, chance));
        let who = Text::name(&names[turn.seat.index()]).bold();
        let (played, better) = (noun(language, turn.played), noun(language, slip.better));
        let line = say!(
            language,
            review_slip,
            Text::words(letter),
            number,
            who,
            played,
            after,
            better,
            instead
        );
        let focus = Focus::Slip {
            tag: say!(language, review_tag, Text::words(letter), number).plain(),
            better: slip.better.post(),
        };
        let then = Board {
            language,
            game: &game.rewound(number),
            names: names.clone(),
        };
        let picture = then.picture(
            &format!("moment-{}.png", letter.to_ascii_lowercase()),
            focus,
        );
        message = message.with([Block::Line(line), Block::File(picture)]);
    }
    message.with(
        review
            .slips
            .is_empty()
            .then(|| Block::Line(say!(language, review_no_slips))),
    )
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
        marks: review.slips.iter().map(|slip| slip.turn + 1).collect(),
    };
    Attachment::new("prospects.png", Some(alt), move || graph.draw().to_png())
}
