use super::intent::LearnIntent;
use super::lesson::{Lesson, graduation};
use super::solving;
use crate::app::{Audience, Context, Reply, ReplyResult};
use crate::features::command::Command;
use crate::features::table::practice;
use crate::lessons;
use crate::options::{Integer, options};
use crate::play::Student;
use crate::rules::Move;
use crate::view::Catalog;

options! {
    struct WhichLesson { lesson: Option<Integer<1, 14>> = option_lesson }
    struct WhichPuzzle { more: Option<bool> = option_more }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use LearnIntent::*;
    vec![
        Command::new("learn", Catalog::command_learn, |WhichLesson { lesson }| {
            Learn(lesson.map(Integer::get))
        }),
        Command::new("puzzle", Catalog::command_puzzle, |WhichPuzzle { more }| {
            Puzzle { day: None, more: more == Some(true) }
        }),
    ]
}

pub fn handle(cx: &mut Context, intent: LearnIntent) -> ReplyResult {
    use LearnIntent::*;
    match intent {
        Learn(lesson) => learn(cx, lesson),
        Aside(lesson) => Ok(learn(cx, Some(lesson))?.to(Audience::Private)),
        Step { step, answer } => take_step(cx, step, answer),
        Puzzle { day, more } => solving::start(cx, day, more),
        Solve { seed, line } => solving::solve(cx, seed, line),
        RulesDone => Ok(Reply::step(graduation(cx.language, false))),
        Solution(seed) => solving::give_up(cx, seed),
    }
}

fn learn(cx: &mut Context, lesson: Option<usize>) -> ReplyResult {
    cx.charge(1)?;
    let index = match (
        lesson,
        cx.own(Student::new)?.next_step(),
        practice::open_game(cx)?,
    ) {
        (Some(wanted), ..) => lessons::steps()
            .iter()
            .position(|step| step.lesson == wanted),
        (None, None, Some(open)) => return practice::show(cx, open, None),
        (None, next, _) => next,
    };
    take_step(cx, index.unwrap_or(lessons::steps().len()), None)
}

fn take_step(cx: &mut Context, step: usize, answer: Option<Move>) -> ReplyResult {
    let Some(lesson) = Lesson::new(cx.language, step, &cx.call.who.name) else {
        return Ok(Reply::step(graduation(cx.language, true)));
    };
    let Some(wanted) = answer else {
        return Ok(Reply::step(lesson.question()));
    };
    let outcome = lesson.step.play(lesson.game.clone(), wanted);
    if let lessons::Feedback::Right(_) = outcome {
        let mut student = cx.own(Student::new)?;
        student.learn(lesson.step);
        cx.tx.put(&student)?;
    }
    Ok(Reply::step(lesson.answer(wanted, &outcome)))
}
