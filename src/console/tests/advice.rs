//! What a beginner is told: hints, reviews and the end of a game.

use super::{Scene, between, labels};
use crate::rules::Game;

/// `HINTS` names a folder for each with its picture.
#[test]
fn hints_and_reviews_are_short_and_name_something_on_the_board() {
    let mut scene = Scene::new();
    let mut told = Vec::new();
    let mut note = |scene: &Scene, advice: &str| {
        if let Some(folder) = std::env::var_os("HINTS") {
            let pictures = std::fs::read_dir(scene.folder.path())
                .unwrap()
                .map(|file| file.unwrap().path());
            let pictures =
                pictures.filter(|file| file.extension().is_some_and(|kind| kind == "png"));
            let newest = pictures.max_by_key(|file| file.metadata().unwrap().modified().unwrap());
            std::fs::copy(
                newest.unwrap(),
                std::path::Path::new(&folder).join(format!("{}.png", told.len())),
            )
            .unwrap();
            println!("{}: {advice}", told.len());
        }
        told.push(advice.to_owned());
    };
    for (seed, size) in [
        (1, "tiny"),
        (2, "tiny"),
        (3, "small"),
        (4, "small"),
        (5, "tiny"),
        (6, "small"),
    ] {
        scene.say(&format!(
            "/game new computer:easy size:{size} seed:{seed} swap:false"
        ));
        let mut turns = 0..;
        while scene
            .table()
            .running()
            .is_ok_and(|running| !running.can_finish())
        {
            scene.wait(1);
            let hint = scene.say("/hint");
            note(
                &scene,
                hint.lines()
                    .find(|line| line.contains("Try "))
                    .expect(&hint),
            );
            // A beginner follows two hints in three.
            let printed = match turns.next().unwrap() % 3 {
                2 => {
                    let own = scene.first_choice();
                    scene.say(&own)
                }
                _ => scene.say(labels(&hint)[0]),
            };
            if labels(&printed).contains(&"Confirm") {
                scene.say("Confirm");
            }
        }
        scene.say("/game finish");
        let mut page = scene.say("/game review");
        while let Some(&next) = labels(&page).iter().find(|label| label.starts_with("Next")) {
            page = scene.say(&String::from(next));
            if labels(&page).contains(&"Show me") {
                note(
                    &scene,
                    page.lines()
                        .find(|line| line.contains("Better"))
                        .expect(&page),
                );
            }
        }
    }
    let names_posts = |advice: &&String| {
        let reason = advice.rsplit_once(". ").unwrap().1;
        reason.contains(|letter: char| letter.is_ascii_digit())
    };
    let naming = told.iter().filter(names_posts).count();
    println!("{naming} of {} name posts", told.len());
    assert!(
        told.len() >= 50 && 5 * naming >= 4 * told.len(),
        "{naming} of {told:#?}"
    );
    assert!(
        told.iter().all(|advice| advice.chars().count() <= 200),
        "{told:#?}"
    );
}

#[test]
fn the_end_says_what_filling_in_has_changed() {
    let record = include_bytes!("../../../tests/cases/pearlfell.json");
    let game = Game::from_json(record).unwrap();
    let mut scene = Scene::new();
    scene.seat(game.map(), 2, "swap:false ties:later");
    let mut printed = String::new();
    for turn in game.turns() {
        if scene.table().is_finished() {
            break;
        }
        printed = scene.say(&turn.played.to_string());
        if labels(&printed).contains(&"Confirm") {
            printed = scene.say("Confirm");
        }
    }
    let told = between(&printed, "filled in the rest", "\n");
    assert!(
        told.contains("→ 11")
            && told.contains("→ 21")
            && told.contains("3, 7, 8, 14 and 21 were scattered"),
        "{printed}"
    );
}
