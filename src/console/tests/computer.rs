use super::{Scene, between};
use crate::rules::testing::row;

#[test]
fn a_lone_player_plays_a_whole_game_and_has_it_reviewed() {
    let mut scene = Scene::new();
    let mut last = scene.says(
        "ann: /game new computer:easy size:tiny seed:1",
        "Computer (easy)",
    );
    scene.says("ann: /game review", "until the game is over");
    while !last.contains("Game over") {
        let picker = scene.say("Move");
        let choice = picker
            .split(['(', ' '])
            .find(|word| word.parse::<u8>().is_ok())
            .unwrap_or("Pass")
            .to_owned();
        last = scene.say(&choice);
        if last.contains("[Confirm]") {
            last = scene.say("Confirm");
        }
    }
    scene.says("Review", "prospects.png");
    let review = scene.says("Next", "Better was");
    assert!(
        review.contains("moment.png") && review.contains("[Lesson: "),
        "{review}"
    );
    let slip = between(&review, " chose ", ",");
    let better = between(&review, "Better was ", ".")
        .split(',')
        .next()
        .unwrap();
    let label = |noun: &str| {
        noun.replace("the life boat to", "Boat")
            .replace("the match on", "Match")
            .replace("a pass", "Pass")
    };
    scene.says("Try again", "Find something better");
    scene.says(&label(slip), "There is better than");
    scene.says(&label(better), "is as good as");
}

#[test]
fn a_game_needs_a_person() {
    let mut scene = Scene::new();
    scene.says("ann: /game new opponent:bob computer:easy", "Add players:3");
    scene.says(
        "ann: /game new players:4 computer:normal; bob: Add computer",
        "no seat",
    );
    scene.says(
        "ann: /game add-computer level:genius",
        "takes auto, gentle, easy, normal, strong, 1, 2,",
    );
    scene.says("ann: Leave", "cancelled");
}

#[test]
fn auto_is_the_default_follows_results_once_a_game_and_shows_in_ones_own_profile() {
    let mut scene = Scene::new();
    use crate::computer::{Budget, Level, choose};
    // Whoever lands on 2 has the island, so it is no measure.
    let map = scene.file(&row("PPmmm", &[]).to_json());
    let won = scene.says(
        &format!("ann: /game new map:{map} order:joined cards:false computer:auto; 2"),
        "ann wins",
    );
    assert!(!won.contains("moves up"));
    scene.says(
        "ann: /game new size:tiny order:joined; ann: /game add-computer",
        "Computer (level 1)",
    );
    let mut said = String::new();
    while let Ok(running) = scene.table().running() {
        let best = choose(&running.game, Level::NORMAL.style(), Budget::Usual, 1);
        said = scene.say(&best.unwrap().to_string());
        if said.contains("[Confirm]") {
            said = scene.say("ann: Confirm");
        }
    }
    assert!(said.contains("ann moves up to level 4"), "{said}");
    scene.says(
        "ann: /game new size:tiny computer:auto",
        "Computer (gentle)",
    );
    let lost = scene.say("ann: /game resign; ann: Confirm");
    assert!(!lost.contains("moves up"));
    scene.says("ann: /profile", "level 3 of 16. Game by game: 4 → 3");
    assert!(!scene.say("bob: /profile member:ann").contains("level 3 of"));
    scene.says(
        &format!("ann: /game new map:{map} order:joined cards:false computer:2; 2"),
        "ann wins",
    );
    scene.says("ann: /profile", "4 → 3\n");
}
