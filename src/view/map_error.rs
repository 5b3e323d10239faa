//! Why a map file cannot be used.

use super::text::Text;
use super::{Language, say};
use crate::formats::{FILE_LIMIT, FileError};
use crate::rules::{Map, MapError, Post};

pub fn unusable_map(language: Language, error: &FileError) -> Text {
    let refusal = say!(language, map_unusable, cause(language, error));
    match error {
        // Most photos are too large.
        FileError::NotAMap | FileError::TooLarge => refusal.then(say!(language, map_draw_instead)),
        _ => refusal,
    }
}

fn cause(language: Language, error: &FileError) -> Text {
    match *error {
        FileError::TooLarge => say!(language, map_too_large, FILE_LIMIT / 1024),
        FileError::NotAMap => say!(language, map_not_a_map),
        FileError::SeveralCodes => say!(language, map_several_codes),
        FileError::BadCode => say!(language, map_bad_code),
        FileError::Fence(line) => say!(language, map_fence, line),
        FileError::Comment(line) => say!(language, map_comment, line),
        FileError::Encoding => say!(language, not_utf8),
        FileError::Empty => say!(language, map_empty),
        FileError::RepeatedId(id) => say!(language, map_repeated_id, id),
        FileError::MissingId(id) => say!(language, map_missing_id, id),
        FileError::Map(MapError::PostCount(count)) => {
            say!(language, map_post_count, Post::LIMIT, count)
        }
        FileError::Map(MapError::PathCount(count)) => {
            say!(language, map_path_count, Map::PATH_LIMIT, count)
        }
        FileError::Map(MapError::LoosePath(from, to)) => say!(language, map_loose_path, from, to),
        FileError::Map(MapError::Loop(post)) => say!(language, map_loop, post),
        FileError::Map(MapError::OffTheChart(post)) => say!(language, map_off_the_chart, post),
        FileError::Map(MapError::NoHarbor(post)) => say!(language, map_no_harbor, post),
        // The JSON parser's own words, with the place in the file.
        _ => Text::quote(&error.to_string()),
    }
}
