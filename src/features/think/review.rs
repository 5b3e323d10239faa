use super::intent::ThinkIntent;
use crate::app::Anchor;
use crate::computer::{Reason, Review, Slip};
use crate::features::controls::pager;
use crate::features::learn::intent::LearnIntent;
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::render::Graph;
use crate::rules::Seat;
use crate::view::board::Board;
use crate::view::turn::noun;
use crate::view::{Attachment, Block, Button, Language, Message, Text, advice, say};

/// A review as one reader gets it: a chart, and then one moment at a time.
pub struct Pages<'a> {
    pub board: &'a Board<'a>,
    pub review: &'a Review,
    pub table: Anchor,
    pub reader: Option<Seat>,
}

impl Pages<'_> {
    /// Each with its letter on the chart. The reader's own come first.
    fn moments(&self) -> Vec<(char, &(Slip, Reason))> {
        let mut moments = Vec::from_iter(('A'..).zip(&self.review.slips));
        moments.sort_by_key(|(_, (slip, _))| !self.is_readers(slip));
        moments
    }

    fn is_readers(&self, slip: &Slip) -> bool {
        Some(self.board.game.turns()[slip.turn].seat) == self.reader
    }

    pub fn show(&self, page: usize) -> Message {
        let language = self.board.language;
        let moments = self.moments();
        let moral = self.moral();
        let last = moments.len() + usize::from(moral.is_some());
        let page = page.min(last);
        let turn_to = |counted: usize| {
            ThinkIntent::Review {
                share: false,
                page: Some(counted - 1),
            }
            .on(self.table)
        };
        let message = match page.checked_sub(1).map(|index| moments.get(index)) {
            None => self.chart(moments.len()),
            Some(Some(&(letter, (slip, reason)))) => {
                self.moment(letter, slip, reason).with([Block::Note(say!(
                    language,
                    review_moment_of,
                    page,
                    moments.len()
                ))])
            }
            Some(None) => moral.unwrap_or_default(),
        };
        message.buttons(pager(language, [page + 1, last + 1], turn_to))
    }

    /// The one idea that has cost the reader most.
    fn moral(&self) -> Option<Message> {
        let Board { language, game, .. } = *self.board;
        let own = self
            .review
            .slips
            .iter()
            .filter(|(slip, _)| self.is_readers(slip));
        let own = Vec::from_iter(
            own.map(|(slip, reason)| (advice::lesson(&game.rewound(slip.turn), reason), slip)),
        );
        let about = |lesson: usize| {
            own.iter()
                .filter(move |(its, _)| *its == lesson)
                .map(|(_, slip)| *slip)
        };
        let cost = |lesson: usize| about(lesson).map(Slip::loss).sum::<f32>();
        let worst = own
            .iter()
            .map(|(lesson, _)| *lesson)
            .max_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
        let title = Text::words(language.catalog().lesson_title(worst));
        let moves = language.and(about(worst).map(|slip| Text::words(slip.turn + 1)));
        let moral = say!(language, review_moral, title, about(worst).count(), moves);
        Some(Message::from(moral).buttons([lesson_button(language, worst)]))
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

    fn moment(&self, letter: char, slip: &Slip, reason: &Reason) -> Message {
        let Board { language, game, .. } = *self.board;
        let before = game.rewound(slip.turn);
        let tag = say!(language, review_tag, Text::words(letter), slip.turn + 1).plain();
        let focus = advice::focus(
            tag,
            &before,
            reason,
            Some(game.turns()[slip.turn].played),
            &[],
        );
        let again = TableIntent::TryAgain {
            turn: slip.turn,
            better: slip.better,
        };
        let show = ThinkIntent::ShowLine {
            turn: slip.turn,
            line: reason.line.clone(),
        };
        Message::from(moment(self.board, letter, slip).then(advice::reason(language, reason)))
            .attach([self.board.at(&before).picture("moment.png", focus)])
            .buttons([
                again
                    .on(self.table)
                    .main(language.catalog().label_try_again()),
                show.on(self.table)
                    .quiet(language.catalog().label_show_me()),
                lesson_button(language, advice::lesson(&before, reason)),
            ])
    }
}

pub fn lesson_button(language: Language, lesson: usize) -> Button {
    let title = Text::words(language.catalog().lesson_title(lesson));
    LearnIntent::Aside(lesson).quiet(say!(language, label_lesson, title).plain())
}

fn moment(board: &Board, letter: char, slip: &Slip) -> Text {
    let language = board.language;
    let turn = &board.game.turns()[slip.turn];
    let letter = Text::words(letter);
    let number = slip.turn + 1;
    let who = board.name(turn.seat).bold();
    let played = noun(language, turn.played);
    let better = noun(language, slip.better);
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
    let language = board.language;
    let last = board.game.turns().len();
    let mut alt = say!(language, review_alt);
    let mut lines = Vec::new();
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
            .map(|(slip, _)| (slip.turn + 1, board.game.turns()[slip.turn].seat))
            .collect(),
    };
    Attachment::new("prospects.png", Some(alt), move || graph.draw().to_png())
}
