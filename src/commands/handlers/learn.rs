use crate::app::App;
use crate::commands::argument::Integer;
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::lessons::{self, Outcome};
use crate::rules::Move;
use crate::view::guide::welcome;
use crate::view::lesson::{Lesson, graduation};
use crate::view::practice::{Remark, practice};

options! {
    struct Learn { lesson: Option<Integer<1, 8>> = option_lesson, menu: Option<u64> }
    struct Step { r#move: Option<Move>, step: u64, menu: Option<u64> }
}

pub fn learn(app: &App, request: &Request, options: Learn) -> Answer {
    let student = app.student(&request.call)?;
    let index = match (options.lesson, student.next_step(), student.open_game()) {
        (Some(wanted), ..) => lessons::steps()
            .iter()
            .position(|step| step.lesson == wanted.0 as usize),
        (None, None, Some(open)) => {
            return Ok(Reply::step(practice(
                request.language,
                open,
                &request.call.who.name,
                Remark::None,
            )));
        }
        (None, next, _) => next,
    };
    step(
        app,
        request,
        Step {
            r#move: None,
            step: index.unwrap_or(lessons::steps().len()) as u64,
            menu: None,
        },
    )
}

pub fn step(app: &App, request: &Request, options: Step) -> Answer {
    let Some(lesson) = Lesson::new(
        request.language,
        options.step as usize,
        &request.call.who.name,
    ) else {
        return Ok(Reply::step(graduation(request.language)));
    };
    let Some(wanted) = options.r#move else {
        return Ok(Reply::step(lesson.question()));
    };
    let outcome = lesson.step.play(lesson.game.clone(), wanted);
    if let Outcome::Right(_) = outcome {
        app.study(&request.call, |student| {
            student.learn(lesson.step);
            Ok(())
        })?;
    }
    Ok(Reply::step(lesson.answer(wanted, &outcome)))
}

/// Offers the lessons to somebody who has just sat down at their first table.
pub(super) fn welcoming(app: &App, request: &Request, mut reply: Reply) -> Reply {
    if app.is_newcomer(&request.call).unwrap_or(false) {
        reply.aside = Some(welcome(request.language));
    }
    reply
}
