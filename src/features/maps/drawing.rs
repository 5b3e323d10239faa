//! The way to the editor: a link where the host has published it, and else the page itself.

use super::intent::MapsIntent;
use crate::app::{Context, Reply};
use crate::editor;
use crate::features::press::Pressable;
use crate::rules::Map;
use crate::view::{Attachment, Block, Button, MESSAGE_LIMIT, Message, Span, say};

fn link(cx: &Context, island: Option<&Map>) -> Option<String> {
    Some(editor::link(cx.app.editor_url.as_ref()?, island))
}

/// A link if there is one that fits a button. `intent` leads to [`hand_over`].
pub fn button(cx: &Context, label: String, island: Option<&Map>, intent: MapsIntent) -> Button {
    let link = link(cx, island).and_then(|url| Button::link(label.clone(), url));
    link.unwrap_or_else(|| intent.quiet(label))
}

pub fn hand_over(cx: &Context, island: Option<Map>) -> Reply {
    let language = cx.language;
    let how = Block::Line(say!(language, maps_how_to_draw));
    let Some(url) =
        link(cx, island.as_ref()).filter(|url| url.len() + how.length() + 10 < MESSAGE_LIMIT)
    else {
        let page = Attachment::new("island-editor.html", None, move || {
            editor::page(island.as_ref(), Some(language)).into_bytes()
        });
        return Reply::private(
            Message::from(say!(language, maps_editor_file))
                .with([how, Block::Note(say!(language, maps_editor_on_iphone))])
                .attach([page]),
        );
    };
    Reply::private(
        match Button::link(language.catalog().label_edit_island(), url.clone()) {
            Some(button) => Message::of([how]).buttons([button]),
            None => Message::of([how, Block::Line(Span::Link(url).into())]),
        },
    )
}
