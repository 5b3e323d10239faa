use super::intent::ThinkIntent;
use crate::app::Anchor;
use crate::computer::{Reason, Stake};
use crate::computer::{Review, Slip};
use crate::features::controls::pager;
use crate::features::learn::intent::LearnIntent;
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::lessons;
use crate::render::Graph;
use crate::rules::{Card, Seat};
use crate::view::advice;
use crate::view::board::Board;
use crate::view::turn::noun;
use crate::view::{Attachment, Block, Language, Message, Text, say};

/// A review as one reader gets it: a chart, and then one moment at a time.
pub struct Pages<'a> {
    pub board: &'a Board<'a>,
    pub review: &'a Review,
    pub table: Anchor,
    pub reader: Option<Seat>,
}

impl Pages<'_> {
    /// Each with its letter on the chart. The reader's own come first.
    fn moments(&self) -> Vec<(char, &Slip)> {
        let mut moments = Vec::from_iter(('A'..).zip(&self.review.slips));
        moments
            .sort_by_key(|(_, slip)| Some(self.board.game.turns()[slip.turn].seat) != self.reader);
        moments
    }

    pub fn show(&self, page: usize) -> Message {
        let (language, moments) = (self.board.language, self.moments());
        let page = page.min(moments.len());
        let turn_to = |counted: usize| {
            ThinkIntent::Review {
                share: false,
                page: Some(counted - 1),
            }
            .on(self.table)
        };
        let pager = pager(language, [page + 1, moments.len() + 1], turn_to);
        match page.checked_sub(1) {
            None => self.chart(moments.len()).buttons(pager),
            Some(index) => self
                .moment(moments[index])
                .with([Block::Note(say!(
                    language,
                    review_moment_of,
                    page,
                    moments.len()
                ))])
                .buttons(pager),
        }
    }

    fn chart(&self, moments: usize) -> Message {
        let Board { language, game, .. } = *self.board;
        let next = match moments {
            0 => say!(language, review_no_slips),
            _ => say!(language, review_moments, moments),
        };
        Message::from(say!(
            language,
            review_heading,
            Text::name(game.map().name()).bold()
        ))
        .with([Block::Line(next)])
        .attach([prospects(self.board, self.review, self.reader)])
    }

    fn moment(&self, (letter, slip): (char, &Slip)) -> Message {
        let Board { language, game, .. } = *self.board;
        let (rewound, played) = (game.rewound(slip.turn), game.turns()[slip.turn].played);
        let (before, lesson) = (self.board.at(&rewound), lesson(slip));
        let tag = say!(language, review_tag, Text::words(letter), slip.turn + 1).plain();
        let again = TableIntent::TryAgain {
            turn: slip.turn,
            better: slip.better,
        }
        .on(self.table);
        let title = Text::words(language.catalog().lesson_title(lesson));
        Message::from(moment(self.board, letter, slip))
            .with([Block::Line(advice::reason(&before, &slip.reason))])
            .attach([before.picture(
                "moment.png",
                advice::focus(tag, slip.better, Some(played), &slip.reason),
            )])
            .buttons([
                again.main(language.catalog().label_try_again()),
                LearnIntent::Aside(lesson)
                    .anywhere()
                    .quiet(say!(language, label_lesson, title).plain()),
            ])
    }
}

/// The number of the lesson on its theme.
fn lesson(slip: &Slip) -> usize {
    let stake = match &slip.reason {
        Reason::Contrast(contrast) => Some(contrast.stake),
        _ => None,
    };
    let id = match (slip.better.card(), stake) {
        (Some(Card::Boat), _) => "boat",
        (Some(Card::Match), _) => "match",
        (_, Some(Stake::Scattered)) => "harbor",
        (_, Some(Stake::Scatters)) => "scatter",
        (_, Some(Stake::ShutOut)) => "blocking",
        (_, Some(Stake::Outrun) | None) => "race",
    };
    lessons::steps()
        .iter()
        .find(|step| step.id == id)
        .map_or(1, |step| step.lesson)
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
    match slip.chances {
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
    }
}

fn percent(language: Language, chance: f32) -> Text {
    say!(language, review_percent, (chance * 100.0).round() as usize)
}

/// Of two players, one line says it all: the reader's.
fn prospects(board: &Board, review: &Review, reader: Option<Seat>) -> Attachment {
    let (language, last) = (board.language, board.game.turns().len());
    let (mut alt, mut lines) = (say!(language, review_alt), Vec::new());
    for (seat, name) in board.game.position().seats().zip(&board.names) {
        if board.names.len() == 2 && seat != reader.unwrap_or(Seat::at(0)) {
            continue;
        }
        let chances: Vec<f32> = review
            .prospects
            .iter()
            .map(|all| all[seat.index()])
            .collect();
        let quarters = (0..=4).map(|quarter| percent(language, chances[last * quarter / 4]));
        alt = alt.then(say!(
            language,
            review_course,
            Text::name(name),
            language.and(quarters)
        ));
        lines.push((seat, name.clone(), chances));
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
