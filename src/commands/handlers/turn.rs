use super::info::board_of;
use super::table::{act, act_on};
use super::thinking::play_out;
use crate::app::App;
use crate::commands::argument::Page;
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::{Request, Source};
use crate::play::table::Act;
use crate::render::Focus;
use crate::rules::{Card, Move, Post};
use crate::typed;

use crate::view::control::Choice;
use crate::view::{self, Problem, question, say};

options! {
    struct Target { post: Post = option_post, menu: Option<u64> }
    struct Pass { keep: Option<bool> = option_keep }
    struct Pick { card: Option<Card>, page: Option<Page> }
}

pub fn place(app: &App, request: &Request, Target { post, .. }: Target) -> Answer {
    play(app, request, Move::Place(post))
}

pub fn boat(app: &App, request: &Request, Target { post, .. }: Target) -> Answer {
    play(app, request, Move::Boat(post))
}

pub fn charm(app: &App, request: &Request, Target { post, .. }: Target) -> Answer {
    play(app, request, Move::Match(post))
}

pub fn pass(app: &App, request: &Request, Pass { keep }: Pass) -> Answer {
    if keep == Some(true) {
        act(app, request, |_| Ok(Act::KeepPassing))
    } else {
        play(app, request, Move::Pass)
    }
}

fn play(app: &App, request: &Request, wanted: Move) -> Answer {
    let language = request.language;
    let changed = app.act(&request.call, |table, profile| {
        let running = table.running()?;
        let turn = running.preview(request.call.who.id, wanted)?;
        let picked_card = wanted.card().is_some() && request.source != Source::Typed;
        if profile.confirms || picked_card || !turn.lost(turn.seat).is_empty() {
            request.confirm(question::play(language, table.id, running.revision, &turn))?;
        }
        Ok(Act::Play(wanted))
    });
    match changed {
        Err(Problem::Unconfirmed(mut question)) => {
            let seen = app.table(&request.call.anchored(question.control.anchor))?;
            let board = board_of(request, &seen)?;
            let after = play_out(board.game, &[wanted])?;
            question.preview = Some(board.at(&after).aside(
                "preview.png",
                Focus::LastMove,
                say!(language, preview_banner),
            ));
            Err(Problem::Unconfirmed(question))
        }
        changed => Ok(Reply::telling(request, changed?)),
    }
}

pub fn swap(app: &App, request: &Request, (): ()) -> Answer {
    act(app, request, |_| Ok(Act::Swap))
}

pub fn resign(app: &App, request: &Request, (): ()) -> Answer {
    let table = app.table(&request.call)?.table;
    let seat = table.running()?.playing_seat(request.call.who.id)?;
    let stakes = app.stakes(&request.call, &table, seat)?;
    request.confirm(question::resign(request.language, table.id, seat, stakes))?;
    act_on(app, request, &table, &Act::Play(Move::Resign(seat)))
}

pub fn pick(app: &App, request: &Request, Pick { card, page }: Pick) -> Answer {
    let table = app.table(&request.call)?.table;
    let running = table.running()?;
    let seat = running.on_turn(request.call.who.id)?;
    let page = page.map_or(1, |page| page.0 as usize);
    Ok(Reply::step(view::picker::picker(
        request.language,
        table.id,
        running,
        seat,
        card,
        page,
    )))
}

pub fn placements(app: &App, request: &Request, typed: &str) -> Vec<Choice> {
    suggest(app, request, None, typed)
}

pub fn boats(app: &App, request: &Request, typed: &str) -> Vec<Choice> {
    suggest(app, request, Some(Card::Boat), typed)
}

pub fn charms(app: &App, request: &Request, typed: &str) -> Vec<Choice> {
    suggest(app, request, Some(Card::Match), typed)
}

fn suggest(app: &App, request: &Request, card: Option<Card>, typed: &str) -> Vec<Choice> {
    let Ok(seen) = app.table(&request.call) else {
        return Vec::new();
    };
    let Some(running) = seen
        .table
        .running()
        .ok()
        .filter(|running| running.on_turn(request.call.who.id).is_ok())
    else {
        return Vec::new();
    };
    let start = typed::post(typed)
        .map(|post| post.to_string())
        .unwrap_or_default();
    let mut choices = view::turn::choices(request.language, &running.game, card);
    choices.retain(|choice| choice.value.starts_with(&start));
    choices
}
