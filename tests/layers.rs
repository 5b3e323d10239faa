//! A module imports only from those above it, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 18] = [
    "geometry", "rules", "formats", "computer", "island", "lessons", "puzzle", "play", "typed",
    "render", "store", "app", "view", "commands", "config", "discord", "console", "cli",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    });
    files
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs"))
        .collect()
}

/// The word after each `prefix`.
fn words_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let word = |rest: &'a str| {
        rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .next()
            .unwrap()
    };
    text.split(prefix).skip(1).map(word)
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for path in sources(Path::new("src")) {
        let module = path
            .iter()
            .nth(1)
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        for used in words_after(&text, "crate::").filter(|used| !used.is_empty()) {
            assert!(
                layer(used).unwrap() <= layer(module).unwrap(),
                "{} imports {used}",
                path.display()
            );
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports: BTreeMap<PathBuf, BTreeSet<PathBuf>> = BTreeMap::new();
    for path in sources(Path::new("src")) {
        let text = fs::read_to_string(&path).unwrap();
        let siblings =
            words_after(&text, "use super::").map(|name| path.with_file_name(format!("{name}.rs")));
        imports.insert(
            path.clone(),
            siblings.filter(|sibling| sibling.exists()).collect(),
        );
    }
    // Files that import nothing that is left are taken away. What then remains holds a circle.
    while let Some(free) = imports
        .iter()
        .find(|(_, used)| used.iter().all(|used| !imports.contains_key(used)))
    {
        imports.remove(&free.0.clone());
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
