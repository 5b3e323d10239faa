//! What each released format stored has to open whole, and play on.

use std::fs;
use std::path::Path;

use super::Scene;
use crate::store::{self, Store};

const FORMAT_1: &str = "tests/frozen/1";
const FORMAT_2: &str = "tests/frozen/2";
const FORMAT_3: &str = "tests/frozen/3";
const FORMAT_4: &str = "tests/frozen/4";

fn opens_whole_and_plays_on(fill: impl Fn(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("store");
    fill(&path);
    let tally = Store::open(&path).unwrap().check().unwrap();
    // Eleven records, and the names of five people.
    assert_eq!((tally.whole, tally.damaged.len()), (16, 0));

    let mut scene = Scene::open(folder, "2030-01-07T12:00:00Z".parse().unwrap());

    scene.says(
        "#finished; ann: /board",
        "Ratings: ann 1605 (+105) · bob 1395 (-105)",
    );
    scene.says("ann: /leaderboard", "1 ann 1605?");
    scene.says("cy: /settings", "Europe/Stockholm");
    scene.says(
        "#running; ann: /game cancel",
        "That needs a yes from bob & dee",
    );
    scene.says("2", "As planned, bob & dee placed a marker at 12.");
    scene.says("eve: /game join", "eve takes over from cy");
    scene.says("#lobby; cy: /game join", "bob");
    scene.says(
        "#league; ann: /league settle bob result:win; Confirm",
        "round 2 of 3",
    );
}

fn copy_store(format: &str, path: &Path) {
    fs::create_dir(path).unwrap();
    for file in fs::read_dir(Path::new(format).join("store"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), path.join(file.file_name())).unwrap();
    }
}

fn restore_backup(format: &str, path: &Path) {
    store::restore(
        path,
        &[Path::new(format).join("backup.jsonl.gz")],
        |_| true,
        false,
        |_| Ok(()),
    )
    .unwrap();
}

#[test]
fn a_store_of_format_1_opens() {
    opens_whole_and_plays_on(|path| copy_store(FORMAT_1, path));
}

#[test]
fn a_backup_of_format_1_restores() {
    opens_whole_and_plays_on(|path| restore_backup(FORMAT_1, path));
}

#[test]
fn a_store_and_a_backup_of_format_2_open_and_play_on() {
    for fill in [copy_store, restore_backup] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("store");
        fill(FORMAT_2, &path);
        let report = store::verify(&path).unwrap();
        assert_eq!((report.tally.whole, report.problems()), (10, Vec::new()));

        let mut scene = Scene::open(folder, "2026-12-26T12:00:00Z".parse().unwrap());
        scene.says(
            "#running; ann: /move 2",
            "As planned, bob placed a marker at 6.",
        );
        scene.says("cy: /settings", "Forced moves: played for you");
        scene.says("#finished; ann: /board", "ann wins");
        scene.says("#lobby; ann: /board", "2 of 3 seats");
        scene.says("#league; cy: /league join", "as number 3");
        assert_eq!(
            fs::read_to_string(scene.folder.path().join("store/FORMAT")).unwrap(),
            "4\n4\n"
        );
    }
}

#[test]
fn a_practice_game_of_format_2_becomes_a_table_once_and_plays_on() {
    for fill in [copy_store, restore_backup] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("store");
        fill(&format!("{FORMAT_2}/practice"), &path);
        assert_eq!(store::verify(&path).unwrap().problems(), [""; 0]);
        let mut scene = Scene::open(folder, "2026-12-30T12:00:00Z".parse().unwrap());
        let game = scene.practice().unwrap().game().unwrap().clone();
        assert_eq!(
            (game.turns().len(), game.turns()[0].played.to_string()),
            (2, "9".into())
        );
        scene.say("ann: /help; Play the computer; Resume my game");
        scene.say(&game.legal_moves()[0].to_string());

        let Scene {
            session,
            folder,
            now,
        } = scene;
        drop(session);
        let played = Scene::open(folder, now).practice().unwrap();
        assert_eq!(played.game().unwrap().turns().len(), 4);
    }
}

#[test]
fn a_store_and_a_backup_of_format_3_open_and_play_on() {
    for fill in [copy_store, restore_backup] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("store");
        fill(FORMAT_3, &path);
        assert_eq!(store::verify(&path).unwrap().problems(), [""; 0]);

        let mut scene = Scene::open(folder, "2026-12-29T20:00:00Z".parse().unwrap());
        scene.says("#running; ann: /board", "ann, your turn");
        scene.says("ann: /block", "You have blocked Former player and cy");
        scene.says("#lobby; dee: /game join", "I cannot seat you");
        scene.says("bob: /games", "You are waiting for a game: 4 players");
        scene.says(
            "admin: /server settings",
            "in #fun, at 19:00 America/New_York",
        );
    }
}

#[test]
fn the_last_fields_of_format_3_open_and_play_on() {
    for fill in [copy_store, restore_backup] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("store");
        fill(&format!("{FORMAT_3}/late"), &path);
        let report = store::verify(&path).unwrap();
        assert_eq!((report.tally.whole, report.problems()), (22, Vec::new()));

        let mut scene = Scene::open(folder, "2026-12-30T08:00:00Z".parse().unwrap());
        scene.says(
            "#fun; admin: /server settings",
            "Old turns: shrink to a line\n",
        );
        scene.says(
            "ann: /maps; About Short Row",
            "It is evened: a head start of 5",
        );
        scene.says("#auto; ann: /board", "Computer (level 1) wins");
        scene.says("#handed; cy: /board", "cy did not see the game through");
        scene.says("#running; bob: /move 20", "bob placed a marker at 20");
        scene.says("#lobby; bob: /game join", "bob accepted");
        scene.says("eve: /games", "You are waiting for a game: 4 players");
        scene.says(
            "#league; ann: /league settle cy result:win; Confirm",
            "round 2 of 3",
        );
        scene.says(
            "fay: /help; Play the computer; Resume my game",
            "Land at a harbor: 1, 4, 14",
        );
    }
}

#[test]
fn a_store_and_a_backup_of_format_4_open_and_play_on() {
    for fill in [copy_store, restore_backup] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("store");
        fill(FORMAT_4, &path);
        let report = store::verify(&path).unwrap();
        assert_eq!((report.tally.whole, report.problems()), (16, Vec::new()));

        let mut scene = Scene::open(folder, "2026-12-30T12:00:00Z".parse().unwrap());
        scene.says("#general; dee: /games", "I keep you playing, 2 at a time");
        scene.says("cy: /games", "⭐");
        scene.says(
            "#league; ann: /league standings",
            "Games that start as these end: 2",
        );
        scene.says("#done; eve: /board", "eve wins");
    }
}

const STATES_WRITTEN: &str = "2030-01-10T13:00:00Z";

/// `states.jsonl.gz` was written by the release, and `states.tsv` says what each channel holds.
fn states() -> Scene {
    let folder = tempfile::tempdir().unwrap();
    let backup = Path::new(FORMAT_1).join("states.jsonl.gz");
    store::restore(
        &folder.path().join("store"),
        &[backup],
        |_| true,
        false,
        |_| Ok(()),
    )
    .unwrap();
    Scene::open(folder, STATES_WRITTEN.parse().unwrap())
}

fn rows(file: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(Path::new(FORMAT_1).join(file)).unwrap();
    text.lines()
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

#[test]
fn every_state_of_format_1_opens_with_its_names_and_tells_its_news() {
    let mut scene = states();
    let mut shown = scene.wait(1);
    for row in rows("states.tsv") {
        shown += &scene.say(&format!("#{}; visitor-{}: /board", row[0], row[0]));
    }
    for fault in ["Somebody", "damaged", "went wrong", "from .", "Oldrena"] {
        assert!(!shown.contains(fault), "{fault}");
    }
    scene.with_store(|store| assert!(store.check().unwrap().damaged.is_empty()));
}
