use xxhash_rust::xxh3::xxh3_64;

use super::intent::{MapOptions, MapsIntent};
use super::library::{MapLibrary, load, read_upload, suggest_names};
use super::{drawing, verdict, view};
use crate::app::{Audience, Context, Error, Reply, ReplyResult};
use crate::features::command::Command;
use crate::options::{MapName, Upload, conflict};
use crate::play::{MapId, Refusal, SavedMap};
use crate::rules::{Map, Setup};
use crate::typed::normalize;
use crate::view::{Catalog, Text, say};

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use MapsIntent::*;
    vec![
        Command::new("maps", Catalog::command_maps, Typed).in_servers().suggesting(suggest_names),
    ]
}

pub fn handle(cx: &mut Context, intent: MapsIntent) -> ReplyResult {
    use MapsIntent::*;
    cx.charge(2)?;
    match intent {
        Typed(options) => typed(cx, options),
        List { page } => show_page(cx, page),
        Show(id) => verdict::show(cx, load(cx, id)?, None),
        SaveIsland => save(cx, played_island(cx)?, None),
        Replace(id, successor) => replace(cx, load(cx, id)?, successor),
        Download(id) => Ok(Reply::private(view::download(
            cx.language,
            &load(cx, id)?.map,
        ))),
        Even(id) => verdict::even(cx, load(cx, id)?),
        Uneven(id) => verdict::uneven(cx, load(cx, id)?),
        Delete(id) => delete(cx, load(cx, id)?),
        Draw => Ok(drawing::hand_over(cx, None)),
        Edit(id) => Ok(drawing::hand_over(cx, Some(load(cx, id)?.map))),
        EditIsland => Ok(drawing::hand_over(cx, Some(played_island(cx)?))),
    }
}

fn typed(cx: &mut Context, options: MapOptions) -> ReplyResult {
    let language = cx.language;
    let name = options.name;
    let map = match (options.code, options.file, options.island == Some(true)) {
        (Some(_), Some(_), _) => return Err(conflict(language, "code", "file").into()),
        (Some(_), _, true) => return Err(conflict(language, "code", "island").into()),
        (_, Some(_), true) => return Err(conflict(language, "file", "island").into()),
        (Some(code), ..) => read_upload(language, &Upload(code.into_bytes()))?,
        (_, Some(file), _) => read_upload(language, &file)?,
        (.., true) => played_island(cx)?,
        _ => match name {
            // The name is the first option, so a code may well be pasted there.
            Some(MapName(name)) => match Map::from_json(name.as_bytes()) {
                Ok(map) => return save(cx, map, None),
                Err(_) => {
                    return verdict::show(cx, MapLibrary::load(cx)?.named(&name)?.clone(), None);
                }
            },
            None => return show_page(cx, 1),
        },
    };
    save(cx, map, name)
}

fn show_page(cx: &Context, page: usize) -> ReplyResult {
    Ok(Reply::step(view::list(cx, &MapLibrary::load(cx)?, page)))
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

fn save(cx: &mut Context, map: Map, name: Option<MapName>) -> ReplyResult {
    let name = name.map_or_else(|| map.name().to_owned(), |name| name.0);
    if normalize(&name).is_empty() || name.trim().chars().count() > SavedMap::NAME_LIMIT {
        return Err(say!(cx.language, problem_long_map_name, SavedMap::NAME_LIMIT).into());
    }
    let map = map.renamed(Text::tidy(&name));
    let library = MapLibrary::load(cx)?;
    Setup::new(2).check(&map).map_err(Refusal::Setup)?;
    let saved = match library.named(map.name()) {
        Ok(old) if old.owner != cx.user() => {
            return Err(Refusal::MapNameTaken(old.map.name().to_owned()).into());
        }
        Ok(old) if old.map == map => old.clone(),
        Ok(old) => {
            let successor = checksum(&map);
            let old = SavedMap {
                successor: Some(map),
                ..old.clone()
            };
            cx.tx.put(&old)?;
            return Ok(view::ask_to_replace(cx.language, &old, successor).into());
        }
        Err(_) if library.maps.len() >= SavedMap::LIMIT => return Err(Refusal::TooManyMaps.into()),
        Err(_) => SavedMap::new(MapId(cx.call.id), cx.call.server()?, cx.user(), map),
    };
    keep(cx, saved)
}

fn keep(cx: &mut Context, saved: SavedMap) -> ReplyResult {
    cx.remember_names()?;
    cx.tx.put(&saved)?;
    let reply = verdict::show(cx, saved, Some(say!(cx.language, maps_saved)))?;
    Ok(reply.to(Audience::Private))
}

fn checksum(map: &Map) -> u64 {
    xxh3_64(map.to_json().as_bytes())
}

/// Only its question's Confirm button leads here. Games and leagues have copies of their own.
fn replace(cx: &mut Context, old: SavedMap, successor: u64) -> ReplyResult {
    old.check_authority(cx.call.actor())?;
    let map = old
        .successor
        .filter(|map| checksum(map) == successor)
        .ok_or(Refusal::Stale)?;
    keep(cx, SavedMap::new(old.id, old.server, old.owner, map))
}

fn delete(cx: &mut Context, saved: SavedMap) -> ReplyResult {
    saved.check_authority(cx.call.actor())?;
    let question = view::ask_to_delete(cx.language, &saved);
    if !question.is_confirmed(cx) {
        return Ok(question.into());
    }
    cx.tx.remove::<SavedMap>(saved.id)?;
    Ok(Reply::private(say!(cx.language, maps_deleted)))
}
