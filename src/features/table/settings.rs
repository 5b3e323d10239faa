//! The panel with which a lobby's host changes its settings.

use super::draft::Draft;
use super::intent::{NewGame, TableIntent};
use super::view::choices::list;
use super::{options, view};
use crate::app::{Anchor, Context, Reply, ReplyResult};
use crate::features::panel::panel;
use crate::features::press::Pressable;
use crate::play::table::{Act, Lobby, Phase};
use crate::view::{Opened, say};

pub fn show(cx: &Context, opened: Opened) -> ReplyResult {
    let draft = Draft::load(cx)?;
    draft.rehearse(cx, Act::Change(draft.table().settings.clone().into()))?;
    current(cx, opened)
}

pub fn change(cx: &mut Context, wanted: &NewGame) -> ReplyResult {
    let draft = Draft::load(cx)?;
    let settings = options::settings(cx, draft.table().settings.clone(), wanted, None)?;
    if settings != draft.table().settings {
        draft.act(cx, Act::Change(settings.into()))?.save(cx)?;
    }
    current(cx, None)
}

fn current(cx: &Context, opened: Opened) -> ReplyResult {
    let seen = cx.table()?;
    let language = cx.language;
    let table = &seen.table;
    let Phase::Lobby(lobby @ Lobby { closed: false, .. }) = &table.phase else {
        return Ok(Reply::step(say!(language, done)));
    };
    let open = |opened| TableIntent::Panel(opened).on(Anchor::Table(table.id));
    let message = view::settings(language, &seen, lobby);
    Ok(Reply::step(panel(
        language,
        message,
        list(language, table, lobby, &table.settings),
        opened,
        open,
    )))
}
