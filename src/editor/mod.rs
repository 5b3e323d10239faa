//! The island editor: one web page that needs nothing but a browser.
//!
//! Its source is in `page`, as ordinary modules for `tsc` and the tests. They are joined into one script, so a
//! name may be declared in only one of them, and an import has to fit on one line.

mod words;

use serde_json::{Value, json};

use crate::render;
use crate::rules::Map;
use crate::view::Language;

macro_rules! modules {
    ($($name:ident)*) => { concat!($(include_str!(concat!("page/", stringify!($name), ".js"))),*) };
}

/// Each after those that it imports.
const MODULES: &str = modules!(geometry island refusal code file checks suggest given words storage pictures shelf photo state camera tools pointer keyboard draw show open migrate menu main);

/// It opens on `island`, and in `language` or else the browser's.
pub fn page(island: Option<&Map>, language: Option<Language>) -> String {
    let script =
        Vec::from_iter(MODULES.lines().filter(|line| !line.starts_with("import "))).join("\n");
    let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    // As a code, so that nobody's words are in the page.
    let given = json!({
        "code": island.map(Map::to_code).unwrap_or_default(),
        "language": language.as_ref().map(Language::tag),
        "words": Value::from_iter(Language::all().map(|language| (language.tag().to_owned(), words::all(language)))),
        "inks": Value::from_iter(render::inks().map(|(name, rgb)| (name, hex(rgb)))),
        "shapes": Value::from_iter(render::post_shapes()),
    });
    let readers = Language::all().filter(|&known| language.is_none_or(|own| own == known));
    let preview = Vec::from_iter(readers.map(|reader| reader.catalog().editor_preview()));
    include_str!("page/page.html")
        .replace("/*PREVIEW*/", &preview.join("\n\n"))
        .replace("/*STYLE*/", include_str!("page/style.css"))
        .replace("/*SCRIPT*/", &script)
        .replace("/*GIVEN*/", &given.to_string().replace('<', "\\u003c"))
}

/// The address of a published page, opened on `island`. A browser sends no server what follows the `#`.
pub fn link(published: &str, island: Option<&Map>) -> String {
    let page = published.split('#').next().unwrap_or(published);
    island.map_or(page.to_owned(), |map| format!("{page}#{}", map.to_code()))
}
