use jiff::civil::Date;

use super::thinking::play_out;
use crate::app::{App, Lane};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::{Attempt, Progress, is_recent};
use crate::puzzle::{Verdict, daily_seed, judge, mine};
use crate::rules::Move;
use crate::view::Problem;
use crate::view::control::Line;
use crate::view::puzzle::Solving;

/// Above the seeds of all days.
const EXTRA: u64 = 1 << 40;

options! {
    struct Which { more: Option<bool> = option_more, day: Option<Date> }
    struct Solve { r#move: Option<Move>, seed: u64, line: Line, menu: Option<u64> }
    struct Solution { seed: u64 }
}

fn start(request: &Request, attempt: &Attempt) -> Reply {
    Reply::step(
        Solving {
            language: request.language,
            attempt,
        }
        .question(&attempt.puzzle.game, Line::default()),
    )
}

pub fn puzzle(app: &App, request: &Request, options: Which) -> Answer {
    let (student, today) = (app.student(&request.call)?, app.puzzle_day(&request.call)?);
    let day = options
        .day
        .filter(|&day| is_recent(day, request.call.now))
        .unwrap_or(today);
    let day = (options.more != Some(true)).then_some(day);
    if let Some(waiting) = student.waiting(day) {
        return Ok(start(request, waiting));
    }
    let (seed, dailies) = (
        day.map_or(EXTRA + request.call.random % EXTRA, daily_seed),
        app.daily_puzzles.clone(),
    );
    let find =
        move || day.map_or_else(|| mine(seed, Some(student.points())), |day| dailies.of(day));
    Ok(Reply::after(
        Lane::Learning,
        find,
        move |app, request, puzzle| {
            let new = Attempt {
                seed,
                day,
                puzzle,
                progress: Progress::Open,
                solved_in: Vec::new(),
            };
            Ok(start(
                request,
                &app.study(&request.call, |student| {
                    Ok(student.begin(new, request.call.now))
                })?,
            ))
        },
    ))
}

pub fn solve(app: &App, request: &Request, options: Solve) -> Answer {
    let attempt = app.student(&request.call)?.attempt(options.seed)?.clone();
    let Some(wanted) = options.r#move else {
        return Ok(start(request, &attempt));
    };
    let line = options.line.then(wanted).ok_or(Problem::LongLine)?;
    let (game, from) = (
        play_out(&attempt.puzzle.game, line.moves())?,
        attempt.puzzle.game.turns().len(),
    );
    let prove = move || (judge(&game, from), game);
    Ok(Reply::after(
        Lane::Learning,
        prove,
        move |app, request, (verdict, game)| {
            let solving = Solving {
                language: request.language,
                attempt: &attempt,
            };
            let mark = |progress: Progress| app.mark_puzzle(&request.call, attempt.seed, progress);
            Ok(Reply::step(match verdict {
                Verdict::Refuted(refutation) => {
                    solving.refuted(&game, &refutation, mark(Progress::Missed)?)
                }
                Verdict::GoesOn(answers)
                    if let Some(line) = answers.iter().copied().try_fold(line, Line::then) =>
                {
                    solving.question(&play_out(&game, &answers)?, line)
                }
                Verdict::GoesOn(_) | Verdict::Solved => {
                    solving.solved(&game, mark(Progress::Solved)?)
                }
            }))
        },
    ))
}

pub fn solution(app: &App, request: &Request, Solution { seed }: Solution) -> Answer {
    let student = app.student(&request.call)?;
    let solving = Solving {
        language: request.language,
        attempt: student.attempt(seed)?,
    };
    Ok(Reply::step(solving.solution(app.mark_puzzle(
        &request.call,
        seed,
        Progress::Shown,
    )?)))
}
