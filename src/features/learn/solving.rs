//! One person's attempts at puzzles.

use jiff::civil::Date;

use super::puzzle::Solving;
use crate::app::{Context, Error, Lane, Reply, ReplyResult, annals, readable};
use crate::computer::{self, Reason};
use crate::features::line::{LONGEST_LINE, play_out};
use crate::play::{Attempt, Daily, Marks, Progress, Student, is_recent, puzzle_day};
use crate::puzzle::{Puzzle, Soundness, daily_seed, judge, mine};
use crate::rules::Move;
use crate::store::StoreError;

/// Above the seeds of all days.
const EXTRA: u64 = 1 << 40;

fn show(cx: &Context, attempt: &Attempt) -> ReplyResult {
    Ok(Reply::step(
        Solving {
            language: cx.language,
            attempt,
        }
        .question(&attempt.puzzle.game, &[]),
    ))
}

/// The server's, if it posts a daily puzzle.
fn daily(cx: &Context) -> Result<Option<Daily>, StoreError> {
    cx.call
        .place
        .server
        .map_or(Ok(None), |server| readable(cx.tx.get(server)))
}

/// The puzzle of `day`, or else the one that the server has up, or with `more` an extra one.
pub fn start(cx: &mut Context, day: Option<Date>, more: bool) -> ReplyResult {
    cx.charge(2)?;
    let own = cx.own(Student::new)?;
    let now = cx.call.now;
    let today = daily(cx)?
        .and_then(|daily| daily.current(now))
        .unwrap_or(puzzle_day(now));
    let day = (!more).then_some(day.filter(|&day| is_recent(day, now)).unwrap_or(today));
    if let Some(waiting) = own.waiting(day) {
        return show(cx, waiting);
    }
    let seed = day.map_or(EXTRA + cx.call.random % EXTRA, daily_seed);
    let dailies = cx.app.daily_puzzles.clone();
    let find = move || day.map_or_else(|| mine(seed, Some(own.points())), |day| dailies.of(day));
    Ok(Reply::after(Lane::Learning, find, move |cx, puzzle| {
        let mut student = cx.own(Student::new)?;
        let attempt = student.begin(
            Attempt {
                seed,
                day,
                puzzle,
                progress: Progress::Open,
                solved_in: Vec::new(),
            },
            now,
        );
        cx.tx.put(&student)?;
        show(cx, &attempt)
    }))
}

pub fn solve(cx: &mut Context, seed: u64, line: Vec<Move>) -> ReplyResult {
    cx.charge(1)?;
    let attempt = cx.own(Student::new)?.attempt(seed)?.clone();
    if line.is_empty() {
        return show(cx, &attempt);
    }
    let puzzle = attempt.puzzle.clone();
    let game = play_out(cx.language, &attempt.puzzle.game, &line)?;
    let from = attempt.puzzle.game.turns().len();
    Ok(Reply::after(
        Lane::Learning,
        move || (judge(&game, from), why(&puzzle), game),
        move |cx, (verdict, why, game)| {
            let solving = Solving {
                language: cx.language,
                attempt: &attempt,
            };
            Ok(Reply::step(match verdict {
                Soundness::Refuted(refutation) => {
                    solving.refuted(&game, &refutation, mark(cx, seed, Progress::Missed)?)
                }
                Soundness::GoesOn(answers) if line.len() + answers.len() < LONGEST_LINE => solving
                    .question(
                        &play_out(cx.language, &game, &answers)?,
                        &[line, answers].concat(),
                    ),
                Soundness::GoesOn(_) | Soundness::Solved => {
                    solving.solved(&game, mark(cx, seed, Progress::Solved)?, &why)
                }
            }))
        },
    ))
}

pub fn give_up(cx: &mut Context, seed: u64) -> ReplyResult {
    cx.charge(1)?;
    let attempt = cx.own(Student::new)?.attempt(seed)?.clone();
    Ok(Reply::after(
        Lane::Learning,
        move || (why(&attempt.puzzle), attempt),
        move |cx, (why, attempt)| {
            let solving = Solving {
                language: cx.language,
                attempt: &attempt,
            };
            Ok(Reply::step(
                solving.solution(mark(cx, seed, Progress::Shown)?, &why),
            ))
        },
    ))
}

/// A search.
fn why(puzzle: &Puzzle) -> Reason {
    computer::reason(&puzzle.game, puzzle.solution[0], None)
}

/// A daily puzzle counts for each server in which it is solved.
fn mark(cx: &mut Context, seed: u64, progress: Progress) -> Result<Marks, Error> {
    let mut student = cx.own(Student::new)?;
    let marks = student.mark(seed, progress)?;
    if progress == Progress::Solved
        && let Some(server) = cx.call.place.server
        && let Some(day) = student.solve_in(seed, server)
        && let Some(mut daily) = daily(cx)?
    {
        daily.note_solved(day, cx.user());
        cx.remember_names()?;
        cx.tx.put(&daily)?;
        annals::note(cx.tx, server, cx.call.now, |annals| {
            annals.note_solved(student.user, day)
        })?;
    }
    cx.tx.put(&student)?;
    Ok(marks)
}
