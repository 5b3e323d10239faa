//! Puzzles, and their daily message.

use jiff::civil::Date;

use super::intent::LearnIntent;
use crate::computer::Reason;
use crate::features::controls::offer;
use crate::features::press::{Press, Pressable};
use crate::play::{Attempt, Daily, Marks, Progress};
use crate::puzzle::{Puzzle, Theme};
use crate::render::Focus;
use crate::rules::{Game, Move, Seat, Turn};
use crate::view::board::Board;
use crate::view::turn::{self, DETAIL};
use crate::view::{Block, Button, Language, Message, Naming, ROWS, Text, advice, say};

/// Each side goes by its color.
fn board(language: Language, game: &Game) -> Board<'_> {
    Board::new(language, game, Vec::new())
}

fn heading(language: Language, puzzle: &Puzzle, day: Option<Date>) -> Block {
    let title = match day {
        Some(day) => say!(language, puzzle_daily, Text::words(day)),
        None => say!(language, puzzle_extra),
    };
    let difficulty = match puzzle.rating {
        ..1150 => say!(language, puzzle_easy, Text::words(puzzle.rating)),
        1150..1450 => say!(language, puzzle_medium, Text::words(puzzle.rating)),
        _ => say!(language, puzzle_hard, Text::words(puzzle.rating)),
    };
    Block::Line(Text::join([title, difficulty], DETAIL))
}

fn task(board: &Board) -> Block {
    let seat = board.game.position().turn().unwrap_or(Seat::at(0));
    Block::Line(turn::token(seat).then(say!(board.language, puzzle_task, board.name(seat))))
}

/// One person's attempt.
pub struct Solving<'a> {
    pub language: Language,
    pub attempt: &'a Attempt,
}

impl Solving<'_> {
    fn start(&self) -> Message {
        Message::of([heading(
            self.language,
            &self.attempt.puzzle,
            self.attempt.day,
        )])
    }

    fn first_move(&self) -> usize {
        self.attempt.puzzle.game.turns().len()
    }

    fn solve(&self, line: Vec<Move>) -> Press {
        LearnIntent::Solve {
            seed: self.attempt.seed,
            line,
        }
        .anywhere()
    }

    fn give_up(&self) -> Button {
        LearnIntent::Solution(self.attempt.seed)
            .quiet(self.language.catalog().label_show_solution())
    }

    fn another(&self) -> Button {
        LearnIntent::Puzzle {
            day: None,
            more: true,
        }
        .main(self.language.catalog().label_another_puzzle())
    }

    /// `game` is the puzzle's after `line`, with the solver to move.
    pub fn question(&self, game: &Game, line: &[Move]) -> Message {
        let language = self.language;
        let board = board(self.language, game);
        let is_done = matches!(self.attempt.progress, Progress::Solved | Progress::Shown);
        let blocks: Vec<Block> = match line {
            [] if is_done => vec![
                task(&board),
                Block::Note(say!(language, puzzle_done_before)),
            ],
            [] => vec![task(&board), Block::Note(say!(language, puzzle_no_ties))],
            _ => {
                let own = game
                    .turns()
                    .iter()
                    .rposition(|turn| Some(turn.seat) == game.position().turn());
                board
                    .stories(own.unwrap_or(0))
                    .chain([Block::Line(say!(language, puzzle_goes_on))])
                    .collect()
            }
        };
        let moves = offer(language, game, &game.legal_moves(), ROWS - 1, |played| {
            self.solve([line, &[played]].concat())
        });
        self.start()
            .with(blocks)
            .attach([board.picture("puzzle.png", Focus::NextTurn)])
            .with(moves)
            .buttons(
                [self.give_up()]
                    .into_iter()
                    .chain(is_done.then(|| self.another())),
            )
    }

    /// `game` ends with the move that fails, and `refutation` goes on from there.
    pub fn refuted(&self, game: &Game, refutation: &[Move], marks: Marks) -> Message {
        let language = self.language;
        let mut end = game.clone();
        let played = refutation
            .iter()
            .take_while(|&&next| end.play(next).is_ok())
            .count();
        let shown = end.rewound(game.turns().len() + 1);
        let end = board(language, &end);
        let board = board(language, &shown);
        let rest = language.commas(
            refutation[..played]
                .iter()
                .skip(1)
                .take(12)
                .map(|&next| Text::words(turn::label(language, next))),
        );
        let outlook = match played {
            0 | 1 => say!(language, puzzle_ends, end.scores()),
            _ => say!(language, puzzle_would_end, rest, end.scores()),
        };
        let again = self
            .solve(Vec::new())
            .main(language.catalog().label_try_again());
        self.start()
            .with([Block::Line(say!(language, puzzle_refuted))])
            .with(board.stories(game.turns().len() - 1))
            .with([Block::Line(outlook)])
            .with(self.rating(marks))
            .attach([board.picture("puzzle.png", Focus::NextTurn)])
            .buttons([again, self.give_up()])
    }

    pub fn solved(&self, game: &Game, marks: Marks, why: &Reason) -> Message {
        self.start()
            .with([Block::Line(say!(self.language, puzzle_solved))])
            .with(self.explanation(&game.turns()[self.first_move()..], marks, why))
            .buttons([self.another()])
    }

    pub fn solution(&self, marks: Marks, why: &Reason) -> Message {
        let Puzzle { game, solution, .. } = &self.attempt.puzzle;
        let mut game = game.clone();
        let line = Vec::from_iter(solution.iter().map_while(|&next| game.play(next).ok()));
        let again = self
            .solve(Vec::new())
            .quiet(self.language.catalog().label_try_again());
        self.start()
            .with(self.explanation(&line, marks, why))
            .buttons([self.another(), again])
    }

    /// The picture numbers the `line`.
    fn explanation(&self, line: &[Turn], marks: Marks, why: &Reason) -> Vec<Block> {
        let language = self.language;
        let puzzle = &self.attempt.puzzle;
        let key = turn::noun(language, puzzle.solution[0]);
        let mut blocks = vec![Block::Line(say!(
            language,
            puzzle_key,
            key,
            advice::reason(language, why)
        ))];
        if line.len() > 1 {
            let moves = line
                .iter()
                .map(|turn| Text::words(turn::label(language, turn.played)));
            blocks.push(Block::Line(say!(
                language,
                sandbox_line,
                language.commas(moves)
            )));
        }
        let themes = puzzle.themes.iter().map(|theme| match theme {
            Theme::Cut => say!(language, theme_cut),
            Theme::Scatter => say!(language, theme_scatter),
            Theme::Race => say!(language, theme_race),
            Theme::Boat => say!(language, card_boat),
            Theme::Match => say!(language, card_match),
            Theme::Sacrifice => say!(language, theme_sacrifice),
        });
        blocks.push(Block::Note(say!(
            language,
            puzzle_themes,
            language.commas(themes)
        )));
        blocks.extend(self.rating(marks));
        let focus = advice::focus(
            language.catalog().picture_to_move(),
            &puzzle.game,
            why,
            None,
            line,
        );
        blocks.push(Block::File(
            board(language, &puzzle.game).picture("puzzle.png", focus),
        ));
        blocks
    }

    fn rating(&self, marks: Marks) -> Option<Block> {
        let change = Text::words(format!("{:+}", marks.change?));
        Some(Block::Note(say!(
            self.language,
            puzzle_rating,
            Text::words(marks.points),
            change
        )))
    }
}

/// It notifies nobody, and gives away neither a move nor a theme.
pub fn daily(naming: Naming, daily: &Daily, day: Date, puzzle: &Puzzle) -> Message {
    let language = naming.language;
    let solvers = daily.solvers_before(day);
    let board = board(language, &puzzle.game);
    let mut blocks = vec![heading(language, puzzle, Some(day)), task(&board)];
    let named = solvers
        .iter()
        .filter(|user| user.is_known())
        .take(Daily::NAMED);
    let mut names: Vec<Text> = named.map(|&user| naming.bold(user)).collect();
    let others = solvers.len() - names.len();
    names.extend((others > 0).then(|| say!(language, puzzle_others, others)));
    if !names.is_empty() {
        blocks.push(Block::Line(say!(
            language,
            puzzle_solvers,
            language.and(names)
        )));
    }
    let first = daily.outdated().filter(|&(_, solved, _)| solved == day);
    blocks.extend(
        first.map(|(.., solver)| {
            Block::Line(say!(language, puzzle_first_solver, naming.bold(solver)))
        }),
    );
    blocks.push(Block::Note(
        match daily.streak_before(day).len() + usize::from(first.is_some()) {
            0 => say!(language, puzzle_no_streak),
            days => say!(language, puzzle_streak, days),
        },
    ));
    let solve = LearnIntent::Puzzle {
        day: Some(day),
        more: false,
    }
    .main(language.catalog().label_solve());
    let learn = LearnIntent::Learn(None).quiet(language.catalog().label_learn());
    Message::of(blocks)
        .silent()
        .attach([board.picture("puzzle.png", Focus::NextTurn)])
        .buttons([solve, learn])
}
