//! A server's saved maps.

use super::intent::MapsIntent;
use super::library::MapLibrary;
use crate::app::Question;
use crate::features::controls::pager;
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::play::SavedMap;
use crate::view::board::island;
use crate::view::{Block, Language, Message, Naming, Text, say};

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

pub fn list(language: Language, library: &MapLibrary, page: usize) -> Message {
    let pages = library.maps.len().div_ceil(PAGE).max(1);
    let (page, naming) = (page.clamp(1, pages), Naming::new(language, &library.names));
    let shown = || library.maps.iter().skip((page - 1) * PAGE).take(PAGE);
    let play = |saved: &SavedMap| {
        TableIntent::PlayMap(saved.id)
            .anywhere()
            .main(say!(language, label_play_map, name(saved)).plain())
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
    .buttons(shown().map(play))
    .buttons(pager(language, [page, pages], |page| {
        MapsIntent::List { page }.anywhere()
    }))
}

pub fn one(naming: Naming, saved: &SavedMap) -> Message {
    let (language, catalog) = (naming.language, naming.language.catalog());
    Message::from(line(naming, saved))
        .with([Block::Note(say!(language, maps_how_to_play))])
        .attach(island(language, &saved.map, "map.png"))
        .buttons([
            TableIntent::PlayMap(saved.id)
                .anywhere()
                .main(say!(language, label_play_map, name(saved)).plain()),
            MapsIntent::List { page: 1 }
                .anywhere()
                .quiet(catalog.label_all_maps()),
            MapsIntent::Delete(saved.id)
                .anywhere()
                .quiet(catalog.label_delete()),
        ])
}

pub fn saved(naming: Naming, saved: &SavedMap) -> Message {
    Message::from(say!(naming.language, maps_saved)).with(one(naming, saved).blocks)
}

pub fn ask_to_delete(language: Language, saved: &SavedMap) -> Question {
    MapsIntent::Delete(saved.id)
        .anywhere()
        .ask(language, say!(language, maps_ask_delete, name(saved)))
}
