//! The lessons.

use super::intent::LearnIntent;
use crate::features::controls::offer_plainly;
use crate::features::help::view::todays_puzzle;
use crate::features::press::{Pressable, Widget};
use crate::features::table::intent::TableIntent;
use crate::lessons::{self, Exercise, Feedback};
use crate::play::Opponent;
use crate::render::Focus;
use crate::rules::{Game, Illegal, Move, Obstacle};
use crate::view::board::Board;
use crate::view::{Block, Button, Choice, Language, Message, Text, fill, illegal, say};

/// One step, as one learner sees it.
pub struct Lesson {
    language: Language,
    index: usize,
    pub step: &'static Exercise,
    pub game: Game,
    names: Vec<String>,
}

impl Lesson {
    pub fn new(language: Language, index: usize, learner: &str) -> Option<Self> {
        let step = lessons::steps().get(index)?;
        let catalog = language.catalog();
        let names = vec![learner.to_owned(), catalog.color_gold()];
        Some(Self {
            language,
            index,
            step,
            game: step.game(catalog.lesson_title(step.lesson)),
            names,
        })
    }

    fn board<'a>(&self, game: &'a Game) -> Board<'a> {
        Board::new(self.language, game, self.names.clone())
    }

    fn heading(&self) -> Message {
        let title = Text::words(self.game.map().name());
        say!(
            self.language,
            lesson_heading,
            self.step.lesson,
            if self.step.lesson <= lessons::RULES {
                lessons::RULES
            } else {
                lessons::count()
            },
            title
        )
        .into()
    }

    fn task(&self) -> Block {
        Block::Line(fill(
            &self.language.catalog().lesson_task(self.step.id.as_str()),
            &[],
        ))
    }

    fn choices(&self) -> Vec<Block> {
        let choices = self.step.choices(&self.game);
        offer_plainly(self.language, &choices, |played| {
            LearnIntent::Step {
                step: self.index,
                answer: Some(played),
            }
            .anywhere()
        })
    }

    fn show(&self, step: usize, label: String) -> Button {
        LearnIntent::Step { step, answer: None }.main(label)
    }

    /// After the rules comes a pause.
    fn next(&self) -> Button {
        let label = self.language.catalog().label_next();
        match lessons::steps().get(self.index + 1) {
            Some(next) if self.step.lesson <= lessons::RULES && next.lesson > lessons::RULES => {
                LearnIntent::RulesDone.main(label)
            }
            _ => self.show(self.index + 1, label),
        }
    }

    /// Without the rings that would give a question about reach away.
    pub fn question(&self) -> Message {
        self.heading()
            .with([self.task()])
            .attach([self
                .board(&self.game)
                .picture("lesson.png", Focus::LastMove)])
            .with(self.choices())
    }

    pub fn answer(&self, wanted: Move, outcome: &Feedback) -> Message {
        let language = self.language;
        let catalog = self.language.catalog();
        let id = self.step.id.as_str();
        let (game, verdict, button) = match outcome {
            Feedback::Illegal(why) => return self.refusal(wanted, *why),
            Feedback::Right(game) => (
                game,
                say!(language, lesson_right, fill(&catalog.lesson_moral(id), &[])),
                self.next(),
            ),
            Feedback::Wrong(game) => (
                game,
                say!(
                    language,
                    lesson_wrong,
                    fill(&catalog.lesson_mistake(id), &[])
                ),
                self.show(self.index, catalog.label_try_again()),
            ),
        };
        let board = self.board(game);
        let (told, picture): (Vec<Block>, _) = match (game.position().turn(), outcome) {
            (None, _) => (
                vec![Block::Line(board.scores())],
                board.picture("lesson.png", Focus::LastMove),
            ),
            // Nothing came of it, so the board shows what else could have been done.
            (_, Feedback::Wrong(_))
                if game.turns().len() == 1
                    && wanted.card().is_none()
                    && self.step.lesson <= lessons::RULES =>
            {
                (
                    Vec::new(),
                    self.board(&self.game)
                        .picture("lesson.png", Focus::NextTurn),
                )
            }
            _ => (
                board.stories(0).collect(),
                board.picture("lesson.png", Focus::LastMove),
            ),
        };
        self.heading()
            .with(told)
            .with([Block::Line(verdict)])
            .attach([picture])
            .buttons([button])
    }

    fn refusal(&self, wanted: Move, why: Illegal) -> Message {
        let obstacle = match why {
            Illegal::OutOfReach(
                _,
                Obstacle::Mountain(at) | Obstacle::Forest(at) | Obstacle::Marker(at),
            ) => Some(at),
            _ => None,
        };
        let focus = wanted
            .post()
            .map_or(Focus::NextTurn, |wanted| Focus::Refused {
                wanted,
                obstacle,
            });
        let why = say!(self.language, lesson_wrong, illegal(self.language, why));
        self.heading()
            .with([self.task(), Block::Line(why)])
            .attach([self.board(&self.game).picture("lesson.png", focus)])
            .with(self.choices())
    }
}

/// After the rules, or after the `whole` course.
pub fn graduation(language: Language, whole: bool) -> Message {
    let catalog = language.catalog();
    let choice = |lesson: usize| Choice {
        label: format!("{lesson}. {}", catalog.lesson_title(lesson)),
        value: lesson.to_string(),
    };
    let again = LearnIntent::Learn(None).anywhere().menu(
        Widget::Menu(0),
        catalog.label_lesson_again(),
        (1..=lessons::count()).map(choice).collect(),
    );
    let play = TableIntent::Practice(Some(Opponent::Auto)).anywhere();
    let message = if whole {
        Message::from(say!(language, lesson_course_done)).buttons([
            play.main(catalog.label_play_computer()),
            todays_puzzle(language),
        ])
    } else {
        let course = LearnIntent::Learn(Some(lessons::RULES + 1)).anywhere();
        Message::from(say!(language, lesson_graduation)).buttons([
            play.main(catalog.label_first_game()),
            course.main(catalog.label_course()),
            todays_puzzle(language),
        ])
    };
    message.menus([again])
}
