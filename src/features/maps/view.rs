//! A server's saved maps.

use super::drawing;
use super::intent::MapsIntent;
use super::library::MapLibrary;
use crate::app::{Context, Error, Question, names};
use crate::features::controls::{page_of, pager};
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::play::SavedMap;
use crate::rules::Map;
use crate::view::board::island;
use crate::view::{
    Attachment, Block, Button, Language, MESSAGE_LIMIT, Message, Naming, Span, Text, say, verdict,
};

/// Discord shows four pictures as a square.
const PAGE: usize = 4;

fn name(saved: &SavedMap) -> Text {
    Text::quote(saved.map.name()).bold()
}

fn line(naming: Naming, saved: &SavedMap) -> Text {
    say!(
        naming.language,
        maps_line,
        name(saved),
        saved.map.posts().len(),
        saved.map.harbors().len(),
        naming.bold(saved.owner)
    )
}

pub fn list(cx: &Context, library: &MapLibrary, page: usize) -> Message {
    let language = cx.language;
    let (listed, [page, pages]) = page_of(&library.maps, PAGE, page);
    let naming = Naming::new(language, &library.names);
    let shown = || listed.clone().map(|(_, saved)| saved);
    let show = |saved: &SavedMap| {
        MapsIntent::Show(saved.id).quiet(say!(language, label_about_map, name(saved)).plain())
    };
    Message::from(say!(
        language,
        maps_heading,
        library.maps.len(),
        SavedMap::LIMIT
    ))
    .with(shown().map(|saved| Block::Item(line(naming, saved))))
    .with((pages > 1).then(|| Block::Note(say!(language, page_of, page, pages))))
    .with([Block::Note(say!(language, maps_how))])
    .attach(
        shown()
            .enumerate()
            .filter_map(|(at, saved)| island(language, &saved.map, &format!("map-{}.png", at + 1))),
    )
    .buttons(shown().map(|saved| play(language, saved)))
    .buttons(shown().map(show))
    .buttons([drawing::button(
        cx,
        language.catalog().label_draw_island(),
        None,
        MapsIntent::Draw,
    )])
    .buttons(pager(language, [page, pages], |page| {
        MapsIntent::List { page }.anywhere()
    }))
}

fn play(language: Language, saved: &SavedMap) -> Button {
    TableIntent::PlayMap(saved.id).main(say!(language, label_play_map, name(saved)).plain())
}

/// `news` stands above it.
pub fn one(cx: &Context, saved: &SavedMap, news: Option<Text>) -> Result<Message, Error> {
    let language = cx.language;
    let catalog = cx.language.catalog();
    let id = saved.id;
    let names = names::load(cx.tx, Some(saved.server), [saved.owner])?;
    let lines = [
        line(Naming::new(language, &names), saved),
        verdict::suits(language, &saved.map),
    ];
    let heading = match saved.verdict[..] {
        [] => say!(language, verdict_pending),
        _ => say!(language, verdict_heading),
    };
    let can_even = saved
        .verdict
        .iter()
        .any(|balance| balance.is_lopsided() && balance.evening.is_none());
    let even = can_even.then(|| MapsIntent::Even(id).main(catalog.label_even()));
    let uneven = (!saved.evenings().is_empty())
        .then(|| MapsIntent::Uneven(id).quiet(catalog.label_uneven()));
    Ok(Message::of(
        news.into_iter()
            .chain(lines)
            .chain([heading])
            .map(Block::Line),
    )
    .with(
        saved
            .verdict
            .iter()
            .map(|balance| Block::Item(verdict::balance(language, balance))),
    )
    .with([Block::Note(say!(language, maps_how_to_play))])
    .attach(island(language, &saved.map, "map.png"))
    .buttons(
        [play(language, saved)]
            .into_iter()
            .chain(even)
            .chain(uneven),
    )
    .buttons([
        drawing::button(
            cx,
            catalog.label_edit(),
            Some(&saved.map),
            MapsIntent::Edit(id),
        ),
        MapsIntent::Download(id).quiet(catalog.label_download()),
        MapsIntent::List { page: 1 }.quiet(catalog.label_all_maps()),
        MapsIntent::Delete(id).quiet(catalog.label_delete()),
    ]))
}

/// With its code, if a message has room for that.
pub fn download(language: Language, map: &Map) -> Message {
    let file = map.to_json();
    let code = Block::Line(Span::Code(map.to_code()).into());
    let heading = Block::Line(say!(language, maps_download, Text::name(map.name()).bold()));
    let fits = heading.length() + code.length() < MESSAGE_LIMIT;
    Message::of([heading])
        .with(fits.then_some(code))
        .attach([Attachment::new("map.json", None, move || {
            file.clone().into_bytes()
        })])
}

pub fn ask_to_replace(language: Language, saved: &SavedMap, successor: u64) -> Question {
    let mut question = MapsIntent::Replace(saved.id, successor)
        .anywhere()
        .ask(language, say!(language, maps_ask_replace, name(saved)));
    question.message = question.message.attach(
        saved
            .successor
            .as_ref()
            .and_then(|map| island(language, map, "map.png")),
    );
    question
}

pub fn ask_to_delete(language: Language, saved: &SavedMap) -> Question {
    MapsIntent::Delete(saved.id)
        .anywhere()
        .ask(language, say!(language, maps_ask_delete, name(saved)))
}
