//! A server's saved maps.

use super::board::island;
use super::catalog::{Language, say};
use super::control::{Press, pager};
use super::message::{Block, Message};
use super::naming::Naming;
use super::question::Question;
use super::text::Text;
use crate::app::Atlas;
use crate::play::SavedMap;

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

pub fn list(language: Language, atlas: &Atlas, page: usize) -> Message {
    let pages = atlas.maps.len().div_ceil(PAGE).max(1);
    let (page, naming) = (page.clamp(1, pages), Naming::new(language, &atlas.names));
    let shown = || atlas.maps.iter().skip((page - 1) * PAGE).take(PAGE);
    let play = |saved: &SavedMap| {
        Press::PlayMap(saved.id)
            .anywhere()
            .main(say!(language, label_play_map, name(saved)).plain())
    };
    Message::from(say!(
        language,
        maps_heading,
        atlas.maps.len(),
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
        Press::Maps(page).anywhere()
    }))
}

pub fn one(naming: Naming, saved: &SavedMap) -> Message {
    let (language, catalog) = (naming.language, naming.language.catalog());
    Message::from(line(naming, saved))
        .with([Block::Note(say!(language, maps_how_to_play))])
        .attach(island(language, &saved.map, "map.png"))
        .buttons([
            Press::PlayMap(saved.id)
                .anywhere()
                .main(say!(language, label_play_map, name(saved)).plain()),
            Press::Maps(1).anywhere().quiet(catalog.label_all_maps()),
            Press::DeleteMap(saved.id)
                .anywhere()
                .quiet(catalog.label_delete()),
        ])
}

pub fn saved(naming: Naming, saved: &SavedMap) -> Message {
    Message::from(say!(naming.language, maps_saved)).with(one(naming, saved).blocks)
}

pub fn ask_to_delete(language: Language, saved: &SavedMap) -> Question {
    Question::grave(
        say!(language, maps_ask_delete, name(saved)),
        Press::DeleteMap(saved.id).anywhere(),
    )
}
