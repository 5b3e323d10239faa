use super::intent::{MapOptions, MapsIntent};
use super::library::{MapLibrary, read_upload, suggest_names};
use super::view;
use crate::app::{Answer, Context, Error, Reply};
use crate::features::command::Command;
use crate::options::{MapName, conflict};
use crate::play::{MapId, Names, Refusal, SavedMap};
use crate::rules::{Map, Setup};
use crate::typed::normalize;
use crate::view::{Catalog, Naming, Text, say};

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use MapsIntent::*;
    vec![
        Command::new("maps", Catalog::command_maps, Typed).in_servers().suggesting(suggest_names),
    ]
}

pub fn handle(cx: &mut Context, intent: MapsIntent) -> Answer {
    use MapsIntent::*;
    cx.charge(2)?;
    match intent {
        Typed(MapOptions {
            file: Some(_),
            island: Some(true),
            ..
        }) => Err(conflict(cx.language, "file", "island").into()),
        Typed(MapOptions {
            file: Some(file),
            name,
            ..
        }) => save(cx, read_upload(cx.language, &file)?, name),
        Typed(MapOptions {
            island: Some(true),
            name,
            ..
        }) => save(cx, played_island(cx)?, name),
        Typed(MapOptions {
            name: Some(MapName(name)),
            ..
        }) => {
            let library = MapLibrary::load(cx)?;
            Ok(Reply::step(view::one(
                Naming::new(cx.language, &library.names),
                library.named(&name)?,
            )))
        }
        Typed(_) => show_page(cx, 1),
        List { page } => show_page(cx, page),
        SaveIsland => save(cx, played_island(cx)?, None),
        Delete(id) => delete(cx, id),
    }
}

fn show_page(cx: &Context, page: usize) -> Answer {
    Ok(Reply::step(view::list(
        cx.language,
        &MapLibrary::load(cx)?,
        page,
    )))
}

fn played_island(cx: &Context) -> Result<Map, Error> {
    Ok(cx
        .game()?
        .table
        .game()
        .ok_or(Refusal::NotStarted)?
        .map()
        .clone())
}

/// It never takes another's place.
fn save(cx: &mut Context, map: Map, name: Option<MapName>) -> Answer {
    let name = name.map_or_else(|| map.name().to_owned(), |name| name.0);
    if normalize(&name).is_empty() || name.trim().chars().count() > SavedMap::NAME_LIMIT {
        return Err(say!(cx.language, problem_long_map_name, SavedMap::NAME_LIMIT).into());
    }
    let (map, library) = (map.renamed(Text::tidy(&name)), MapLibrary::load(cx)?);
    Setup::new(2).check(&map).map_err(Refusal::Setup)?;
    if let Ok(same) = library.named(map.name()) {
        return Err(Refusal::MapNameTaken(same.map.name().to_owned()).into());
    }
    if library.maps.len() >= SavedMap::LIMIT {
        return Err(Refusal::TooManyMaps.into());
    }
    let saved = SavedMap {
        id: MapId(cx.call.id),
        server: cx.call.server()?,
        owner: cx.user(),
        map,
    };
    cx.remember_names()?;
    cx.tx.put(&saved)?;
    let names = Names::from([(cx.user(), cx.call.who.name.clone())]);
    Ok(Reply::private(view::saved(
        Naming::new(cx.language, &names),
        &saved,
    )))
}

/// Games and leagues have copies of their own.
fn delete(cx: &mut Context, id: MapId) -> Answer {
    let library = MapLibrary::load(cx)?;
    let saved = library.with_id(id)?;
    saved.check_authority(cx.call.actor())?;
    let question = view::ask_to_delete(cx.language, saved);
    if !question.is_confirmed(cx) {
        return Ok(question.into());
    }
    cx.tx.remove::<SavedMap>(id)?;
    Ok(Reply::private(say!(cx.language, maps_deleted)))
}
