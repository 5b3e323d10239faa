//! A module imports only from those above it, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const LAYERS: &str = "cache geometry rules formats computer island lessons puzzle play typed language render store view editor options app features bot config discord console cli";
const FEATURES: &str = "help maps seek table think plan learn league rating person server";

/// Each file's text, by its module's path.
type Sources = BTreeMap<String, String>;

fn read(path: &Path, module: &str, sources: &mut Sources) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap().map(Result::unwrap) {
            let path = entry.path();
            match path.file_stem().unwrap().to_str().unwrap() {
                "mod" => read(&path, module, sources),
                name if name.ends_with("tests") || ["lib", "main"].contains(&name) => {}
                name => read(&path, &format!("{module}::{name}"), sources),
            }
        }
    } else if path.extension().is_some_and(|kind| kind == "rs") {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.split("mod tests {").next().unwrap().lines();
        let code = Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//")));
        sources.insert(module.to_owned(), code.join("\n"));
    }
}

/// The paths that `text` begins with, like `a::b` and `a::c` for `a::{b, c}`, and the rest of it.
fn paths(text: &str) -> (Vec<String>, &str) {
    let text = text.trim_start();
    let (start, rest) = text.split_at(
        text.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter))
            .unwrap(),
    );
    let Some(mut rest) = rest.strip_prefix('{').filter(|_| start.ends_with("::")) else {
        return (vec![start.to_owned()], rest);
    };
    let mut all = Vec::new();
    while !rest.trim_start().starts_with('}') {
        let (inner, after) = paths(rest);
        all.extend(inner.iter().map(|path| format!("{start}{path}")));
        rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
    }
    (all, &rest.trim_start()[1..])
}

/// The file that has what `path` names, also if a `mod.rs` only passes that on.
fn resolve(path: &str, sources: &Sources) -> Option<String> {
    if sources.contains_key(path) {
        return Some(path.to_owned());
    }
    let (module, name) = path.rsplit_once("::")?;
    let passed_on = sources
        .get(module)
        .into_iter()
        .flat_map(|text| text.split("use ").skip(1))
        .flat_map(|rest| paths(rest).0);
    let child = passed_on
        .filter(|path| path.ends_with(&format!("::{name}")) || path.ends_with("::"))
        .find(|path| {
            sources.contains_key(&format!("{module}::{}", path.split("::").next().unwrap()))
        });
    resolve(
        &child.map_or(module.to_owned(), |child| format!("{module}::{child}")),
        sources,
    )
}

fn imports(sources: &Sources) -> BTreeMap<String, BTreeSet<String>> {
    let of_file = |(module, text): (&String, &String)| {
        let parent = module.rsplit_once("::").unwrap().0;
        let mut used = BTreeSet::new();
        for (at, _) in text
            .match_indices("crate::")
            .chain(text.match_indices("super::"))
        {
            used.extend(
                paths(&text[at..])
                    .0
                    .iter()
                    .filter_map(|path| resolve(&path.replace("super", parent), sources)),
            );
        }
        used.remove(module);
        (module.clone(), used)
    };
    sources.iter().map(of_file).collect()
}

fn own_imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut sources = Sources::new();
    read(Path::new("src"), "crate", &mut sources);
    imports(&sources)
}

/// The files that are in a circle.
fn circles(imports: &BTreeMap<String, BTreeSet<String>>) -> Vec<&String> {
    let reaches_itself = |start: &&String| {
        let mut next = Vec::from_iter(&imports[*start]);
        let mut seen = BTreeSet::new();
        while let Some(file) = next.pop() {
            if seen.insert(file) {
                next.extend(&imports[file]);
            }
        }
        seen.contains(*start)
    };
    imports.keys().filter(reaches_itself).collect()
}

#[test]
fn a_module_or_feature_imports_only_from_those_before_it_and_no_front_end_from_the_store() {
    let place = |order: &str, module: &str, depth| {
        order
            .split(' ')
            .position(|name| module.split("::").nth(depth) == Some(name))
    };
    for (file, imports) in own_imports() {
        for used in imports {
            let [own, other] = [&file, &used].map(|module| place(LAYERS, module, 1).unwrap());
            assert!(other <= own, "{file} imports {used}");
            if [&file, &used]
                .iter()
                .all(|module| module.starts_with("crate::features::"))
                && let [Some(own), Some(other)] =
                    [&file, &used].map(|module| place(FEATURES, module, 2))
            {
                assert!(
                    other <= own || used.ends_with("::intent"),
                    "{file} imports {used}"
                );
            }
            let is_front_end = place("discord console", &file, 1).is_some();
            assert!(
                !is_front_end || !used.starts_with("crate::store"),
                "{file} imports {used}"
            );
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&own_imports()), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_group_and_through_a_re_export() {
    let sources = [
        ("crate::m", "pub use a::A;"),
        ("crate::m::a", "use super::{c::{self, C}, b};"),
        ("crate::m::b", "use crate::m::A;"),
        ("crate::m::c", ""),
    ];
    let sources = sources
        .map(|(module, text)| (module.to_owned(), text.to_owned()))
        .into();
    assert_eq!(circles(&imports(&sources)), ["crate::m::a", "crate::m::b"]);
}
