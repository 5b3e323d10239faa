//! A server's saved maps.

use crate::app::App;
use crate::commands::argument::{MapName, Page, Upload};
use crate::commands::options::options;
use crate::commands::reply::{Answer, Reply};
use crate::commands::request::Request;
use crate::play::{MapId, Names, Refusal, SavedMap};
use crate::rules::Map;
use crate::typed::normalize;
use crate::view::control::Choice;
use crate::view::{self, Naming, Problem, Text, say};

options! {
    struct Maps {
        name: Option<MapName> = option_map_name,
        file: Option<Upload> = option_map_file,
        island: Option<bool> = option_map_island,
        page: Option<Page>,
    }
    struct Delete { id: u64 }
}

pub fn maps(app: &App, request: &Request, options: Maps) -> Answer {
    let (call, language) = (&request.call, request.language);
    let map = match (options.file, options.island) {
        (Some(_), Some(true)) => return Err(Problem::Conflict("file", "island")),
        (Some(Upload(file)), _) => Map::from_json(&file).map_err(Problem::BadMap)?,
        (None, Some(true)) => app
            .game(call)?
            .table
            .game()
            .ok_or(Refusal::NotStarted)?
            .map()
            .clone(),
        (None, _) => {
            let atlas = app.atlas(call)?;
            return Ok(Reply::step(match options.name {
                Some(MapName(name)) => {
                    view::maps::one(Naming::new(language, &atlas.names), atlas.named(&name)?)
                }
                None => view::maps::list(
                    language,
                    &atlas,
                    options.page.map_or(1, |page| page.0 as usize),
                ),
            }));
        }
    };
    let name = options
        .name
        .map_or_else(|| map.name().to_owned(), |name| name.0);
    if normalize(&name).is_empty() || name.trim().chars().count() > SavedMap::NAME_LIMIT {
        return Err(Problem::LongMapName);
    }
    let saved = app.save_map(call, map.renamed(Text::tidy(&name)))?;
    let names = Names::from([(call.who.id, call.who.name.clone())]);
    Ok(Reply::private(view::maps::saved(
        Naming::new(language, &names),
        &saved,
    )))
}

pub fn delete(app: &App, request: &Request, Delete { id }: Delete) -> Answer {
    let atlas = app.atlas(&request.call)?;
    let saved = atlas.with_id(MapId(id))?;
    saved.check_authority(request.call.actor())?;
    request.confirm(view::maps::ask_to_delete(request.language, saved))?;
    app.delete_map(&request.call, saved.id)?;
    Ok(Reply::private(say!(request.language, maps_deleted)))
}

pub(super) fn named(
    app: &App,
    request: &Request,
    name: Option<MapName>,
) -> Result<Option<Map>, Problem> {
    name.map(|MapName(name)| Ok(app.atlas(&request.call)?.named(&name)?.map.clone()))
        .transpose()
}

pub fn names(app: &App, request: &Request, typed: &str) -> Vec<Choice> {
    let (maps, typed) = (
        app.atlas(&request.call)
            .map(|atlas| atlas.maps)
            .unwrap_or_default(),
        normalize(typed),
    );
    let names = maps
        .iter()
        .map(|saved| saved.map.name())
        .filter(|name| normalize(name).contains(&typed));
    names
        .map(|name| Choice {
            label: name.to_owned(),
            value: name.to_owned(),
        })
        .collect()
}
