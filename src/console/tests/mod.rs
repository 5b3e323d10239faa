//! Whole scenes, from typed line to printed answer, on a clock that the test moves.

mod advice;
mod basics;
mod buttons;
mod club;
mod computer;
mod corners;
mod fairness;
mod frozen;
mod hearing;
mod home;
mod hosting;
mod languages;
mod learning;
mod maps;
mod pace;
mod panels;
mod practice;
mod ratings;
mod results;
mod rivalry;
mod seats;
mod shortcuts;
mod strangers;
mod thinking;
mod typing;

use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

use super::output::Screen;
use super::session::Session;
use crate::app::{App, Call, Hearing, Job, Reply, Snapshot};
use crate::bot::{self, Input};
use crate::features::intent::Intent;
use crate::rules::testing::row;
use crate::store::Store;

const HOUR: i64 = 60;
/// Long enough for many moves. Its harbors are 1, 21 and 41.
const LONG: &str = "PmmmmmmmmmmmmmmmmmmmPmmmmmmmmmmmmmmmmmmmP";

/// The labels of the buttons that were printed.
fn labels(printed: &str) -> Vec<&str> {
    let rows = printed.lines().filter(|line| line.starts_with('['));
    rows.flat_map(|row| row.trim_matches(['[', ']']).split("] ["))
        .collect()
}

/// What stands between the first `before` and the next `after`.
#[track_caller]
fn between<'a>(printed: &'a str, before: &str, after: &str) -> &'a str {
    let rest = printed
        .split_once(before)
        .unwrap_or_else(|| panic!("no {before} in:\n{printed}"))
        .1;
    rest.split(after).next().unwrap()
}

struct Scene {
    session: Session<Vec<u8>>,
    now: Timestamp,
    folder: TempDir,
}

impl Scene {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_memory(&folder.path().join("store"));
        Self::on(store, folder, "2030-01-07T12:00:00Z".parse().unwrap())
    }

    /// On the store in `folder`. The others are in memory.
    fn open(folder: TempDir, now: Timestamp) -> Self {
        Self::on(
            Store::open(&folder.path().join("store")).unwrap(),
            folder,
            now,
        )
    }

    fn on(store: Store, folder: TempDir, now: Timestamp) -> Self {
        let app = App::new(store, Default::default(), None);
        Self {
            session: Session::new(
                app,
                Screen::new(
                    Vec::new(),
                    folder.path(),
                    crate::console::output::Boards::Not,
                ),
                1,
            ),
            now,
            folder,
        }
    }

    /// ann, bob, cy and dee, as many as `players`, in that order on a [`row`] of posts.
    fn playing(terrain: &str, players: usize, options: &str) -> Self {
        let mut scene = Self::new();
        scene.seat(&row(terrain, &[]), players, options);
        scene
    }

    fn seat(&mut self, map: &crate::rules::Map, players: usize, options: &str) -> String {
        let file = self.folder.path().join("map.json");
        std::fs::write(&file, map.to_json()).unwrap();
        self.says(
            &format!(
                "ann: /game new map:{} order:joined players:{players} {options}",
                file.display()
            ),
            "opened",
        );
        ["bob", "cy", "dee"][..players - 1]
            .iter()
            .map(|name| self.say(&format!("{name}: /game join")))
            .collect()
    }

    /// Types lines, separated by semicolons, and returns what the last one printed.
    fn say(&mut self, lines: &str) -> String {
        for line in lines.split(';') {
            self.session.screen.out.clear();
            self.now += SignedDuration::from_millis(1);
            self.session.enter(line, self.now).unwrap();
        }
        self.printed()
    }

    fn file(&self, text: &str) -> String {
        let file = self.folder.path().join("upload.json");
        std::fs::write(&file, text).unwrap();
        file.display().to_string()
    }

    fn long_map(&self) -> String {
        self.file(&row(LONG, &[]).to_json())
    }

    /// Saves a map file as that person, and does not wait for its verdict.
    fn save_map(&mut self, name: &str, path: &str) {
        let input = super::input::command(Default::default(), &format!("maps file:{path}"))
            .ok()
            .unwrap();
        let call = self.call(name);
        bot::handle(&self.session.app, &call, &input).unwrap();
    }

    /// The first post that can be played.
    fn first_choice(&mut self) -> String {
        self.table().game().unwrap().legal_moves()[0].to_string()
    }

    /// Lets time pass with the bot running, and returns what it said.
    fn wait(&mut self, minutes: i64) -> String {
        let end = self.now + SignedDuration::from_mins(minutes);
        while self.now < end {
            self.now = end.min(self.now + SignedDuration::from_mins(30));
            self.session.catch_up(self.now).unwrap();
        }
        self.printed()
    }

    #[track_caller]
    fn hears(&mut self, minutes: i64, expected: &str) -> String {
        let printed = self.wait(minutes);
        assert!(printed.contains(expected), "printed:\n{printed}");
        printed
    }

    fn restarted(self, minutes_off: i64) -> Self {
        let mut scene = Self::on(
            self.session.app.store,
            self.folder,
            self.now + SignedDuration::from_mins(minutes_off),
        );
        scene.session.catch_up(scene.now).unwrap();
        scene
    }

    /// Works on the store while the bot is off.
    fn with_store(self, work: impl FnOnce(&Store)) -> Self {
        work(&self.session.app.store);
        Self::on(
            self.session.app.store,
            self.folder,
            self.now + SignedDuration::from_secs(1),
        )
    }

    fn call(&mut self, name: &str) -> Call {
        self.now += SignedDuration::from_millis(1);
        self.session.call(super::input::person(name), self.now)
    }

    /// Presses a button by its id.
    fn press(&mut self, name: &str, id: &str) -> String {
        self.session.screen.out.clear();
        let call = self.call(name);
        let id = id.to_owned();
        self.session
            .carry_out(call, &Input::Button { id, chosen: None }, None)
            .unwrap();
        self.session.catch_up(self.now).unwrap();
        self.printed()
    }

    /// The reply as a value.
    fn ask(&mut self, name: &str, intent: impl Into<Intent>) -> Reply {
        let call = self.call(name);
        bot::handle(&self.session.app, &call, &Input::Intent(intent.into()))
            .unwrap()
            .reply
    }

    fn jobs(&self, hearing: Option<&Hearing>) -> Vec<Job> {
        bot::tick(&self.session.app, self.now, hearing).unwrap()
    }

    fn snapshot(&mut self) -> Snapshot {
        let call = self.session.call(super::input::person("you"), self.now);
        self.session.table(&call).unwrap()
    }

    /// The table in the current channel.
    fn table(&mut self) -> crate::play::table::Table {
        self.snapshot().table
    }

    /// All that is stored, as text.
    fn backup(&self) -> String {
        let file = self.folder.path().join("backup");
        self.session.app.store.dump(&file);
        std::io::read_to_string(flate2::read::GzDecoder::new(
            std::fs::File::open(file).unwrap(),
        ))
        .unwrap()
    }

    fn printed(&mut self) -> String {
        String::from_utf8(std::mem::take(&mut self.session.screen.out)).unwrap()
    }

    #[track_caller]
    fn says(&mut self, lines: &str, expected: &str) -> String {
        let printed = self.say(lines);
        assert!(printed.contains(expected), "{lines} printed:\n{printed}");
        printed
    }
}
