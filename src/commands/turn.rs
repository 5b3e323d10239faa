use super::{Answer, Control, Problem, Reply, Request, Tone, wording};
use crate::app::{Anchor, App, Call};
use crate::play::Table;
use crate::rules::{Move, Post};

pub fn place(app: &App, request: &Request) -> Answer {
    play(app, request, |_| Ok(Move::Place(post(request)?)))
}

pub fn boat(app: &App, request: &Request) -> Answer {
    play(app, request, |_| Ok(Move::Boat(post(request)?)))
}

pub fn charm(app: &App, request: &Request) -> Answer {
    play(app, request, |_| Ok(Move::Match(post(request)?)))
}

pub fn pass(app: &App, request: &Request) -> Answer {
    let call = &request.call;
    match request.args.flag("keep") {
        Some(true) => Ok(app
            .change(call, |table| table.keep_passing(call.who.id, call.now))?
            .into()),
        _ => play(app, request, |_| Ok(Move::Pass)),
    }
}

pub fn resign(app: &App, request: &Request) -> Answer {
    play(app, request, |table| {
        Ok(Move::Resign(table.playing_seat(request.call.who.id)?))
    })
}

fn post(request: &Request) -> Result<Post, Problem> {
    let text = request.args.text("post").unwrap_or_default();
    // A phone may send a suggestion's label in place of its value.
    let number = text.split(wording::turn::DETAIL).next().unwrap_or_default();
    Post::read(number).ok_or_else(|| Problem::BadPost(text.to_owned()))
}

fn play(app: &App, request: &Request, choose: impl Fn(&Table) -> Result<Move, Problem>) -> Answer {
    let call = &request.call;
    let table = app.table(call)?;
    let wanted = choose(&table)?;
    let turn = table.preview(call.who.id, wanted)?;
    let resigns = matches!(wanted, Move::Resign(_));
    let picked_card = wanted.card().is_some() && call.anchor.table.is_some();
    if !request.confirmed && (resigns || picked_card || !turn.lost(turn.seat).is_empty()) {
        // The wish to resign outlasts other players' moves.
        let control = if resigns { Control::on } else { Control::at }(request.command.path, &table);
        let confirm = Control {
            confirmed: true,
            ..wanted
                .post()
                .into_iter()
                .fold(control, |control, post| control.with("post", post))
        };
        let tone = if turn.lost(turn.seat).is_empty() && !resigns {
            Tone::Main
        } else {
            Tone::Danger
        };
        let other = (!resigns)
            .then(|| Control::on("pick", &table).button(wording::label::OTHER_MOVE, Tone::Quiet));
        let buttons = [confirm.button(wording::label::CONFIRM, tone)]
            .into_iter()
            .chain(other);
        return Ok(Reply::private(wording::turn::confirmation(&turn)).buttons(buttons));
    }
    // The move was judged in this position, and counts in no other.
    let call = &Call {
        anchor: Anchor {
            table: Some(table.id),
            revision: Some(table.revision),
        },
        ..call.clone()
    };
    Ok(app
        .change(call, |table| table.play(call.who.id, wanted, call.now))?
        .into())
}
