//! Commands that only look.

use super::wording::{self, label};
use super::{Answer, Attachment, Audience, Control, Reply, Request, Tone, announce};
use crate::app::App;
use crate::play::Refusal;
use crate::render;

pub fn board(app: &App, request: &Request) -> Answer {
    let table = app.table(&request.call)?;
    let (Some(game), Some(true)) = (table.game(), request.args.flag("text")) else {
        return Ok(announce::status(&table));
    };
    let pages = wording::board::in_words(game, &table.names());
    let asked: Option<usize> = request.args.get("page");
    let page = asked.unwrap_or(1).clamp(1, pages.len());
    let pager = Control::on("board", &table)
        .with("text", true)
        .pager([page, pages.len()]);
    let pick = table
        .turn()
        .map(|_| Control::on("pick", &table).button(label::MOVE, Tone::Main));
    let audience = if asked.is_some() {
        Audience::Replacing
    } else {
        Audience::Private
    };
    Ok(Reply {
        audience,
        ..Reply::private(&pages[page - 1])
    }
    .buttons(pick.into_iter().chain(pager)))
}

pub fn export(app: &App, request: &Request) -> Answer {
    let table = app.played_table(&request.call)?;
    let record = table.game().ok_or(Refusal::NotStarted)?.to_json();
    let file = Attachment::new(&format!("chartagon-{}.json", table.id), None, || {
        record.into_bytes()
    });
    Ok(Reply::private(wording::guide::EXPORTED).attach(file))
}

pub fn replay(app: &App, request: &Request) -> Answer {
    let table = app.played_table(&request.call)?;
    let (game, names) = (
        table.game().ok_or(Refusal::NotStarted)?.clone(),
        table.names(),
    );
    let reply = Reply::private(wording::board::time_lapse(&game));
    let alt = wording::board::alt_text(&game, &names);
    Ok(
        reply.attach(Attachment::new("replay.gif", Some(alt), move || {
            render::time_lapse(&game, &wording::picture::labels(&names))
        })),
    )
}

pub fn rules(_: &App, _: &Request) -> Answer {
    let picture = Attachment::new(
        "rules.png",
        Some(wording::guide::RULES_ALT.to_owned()),
        || render::lesson(&wording::picture::lesson()).to_png(),
    );
    Ok(Reply::private(wording::guide::RULES).attach(picture))
}

pub fn help(_: &App, _: &Request) -> Answer {
    Ok(Reply::private(wording::guide::help()))
}
