//! What each released format stored has to open whole, and play on.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::Scene;
use crate::store::{self, Store};

const FORMAT_1: &str = "tests/frozen/1";

fn records(backup: &Path) -> Vec<Value> {
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(
        fs::File::open(backup).unwrap(),
    ))
    .unwrap();
    text.lines()
        .skip(1)
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn opens_whole_and_plays_on(fill: impl Fn(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let (path, copy) = (folder.path().join("store"), folder.path().join("copy"));
    fill(&path);
    let store = Store::open(&path).unwrap();
    assert!(store.check().unwrap().damaged.is_empty());
    store.back_up(&copy).unwrap();
    assert_eq!(
        records(&copy),
        records(&Path::new(FORMAT_1).join("backup.jsonl.gz"))
    );
    drop(store);

    let mut scene = Scene::open(folder, "2030-01-07T12:00:00Z".parse().unwrap());

    scene.says(
        "#finished; ann: /board",
        "Ratings: ann 1605 (+105) · bob 1395 (-105)",
    );
    scene.says("ann: /leaderboard", "1 ann 1605?");
    scene.says("cy: /settings", "Europe/Stockholm");
    scene.says(
        "#running; ann: /game cancel",
        "That needs a yes from @bob @dee",
    );
    scene.says("2", "As planned, bob & dee placed a marker at 12.");
    scene.says("eve: /game join", "eve takes over from cy");
    scene.says("#lobby; cy: /game join", "bob");
    scene.says(
        "#league; ann: /league settle bob result:win",
        "round 2 of 3",
    );
}

#[test]
fn a_store_of_format_1_opens() {
    opens_whole_and_plays_on(|path| {
        fs::create_dir(path).unwrap();
        for file in fs::read_dir(Path::new(FORMAT_1).join("store"))
            .unwrap()
            .map(Result::unwrap)
        {
            fs::copy(file.path(), path.join(file.file_name())).unwrap();
        }
    });
}

#[test]
fn a_backup_of_format_1_restores() {
    let backup = Path::new(FORMAT_1).join("backup.jsonl.gz");
    opens_whole_and_plays_on(|path| {
        drop(store::restore(path, std::slice::from_ref(&backup), |_| true, false).unwrap())
    });
}
