use super::info::shared_if;
use crate::app::{Anchor, App};
use crate::commands::argument::Page;
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::{TableId, UserId};
use crate::view;

options! {
    struct Leaderboard { page: Option<Page> = option_page, share: Option<bool> }
    struct Profile { member: Option<UserId> = option_whose, share: Option<bool> }
    struct Past { game: u64 }
}

pub fn leaderboard(
    app: &App,
    request: &Request,
    Leaderboard { page, share }: Leaderboard,
) -> Answer {
    let ladder = app.ladder(&request.call, page.map_or(1, |page| page.0 as usize))?;
    shared_if(
        share,
        app,
        request,
        Reply::step(view::history::leaderboard(
            request.language_if(share),
            &ladder,
        )),
    )
}

pub fn profile(app: &App, request: &Request, Profile { member, share }: Profile) -> Answer {
    let career = app.career(
        &request.call,
        member.unwrap_or(request.call.who.id),
        share == Some(true),
    )?;
    shared_if(
        share,
        app,
        request,
        Reply::private(view::history::profile(request.language_if(share), &career)),
    )
}

pub fn past(app: &App, request: &Request, Past { game }: Past) -> Answer {
    let seen = app.game(&request.call.anchored(Anchor::Table(TableId(game))))?;
    Ok(Reply::private(view::table::past_game(
        request.language,
        &seen,
    )))
}
