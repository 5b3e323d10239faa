//! Who is put at a table with whom.

use super::{HOUR, LONG, Scene};
use crate::console::input::person;

const WAITING: &str = "You are waiting";
const SEATED: &str = "You have a";

#[test]
fn nobody_is_paired_who_is_away_or_whose_pace_has_run_its_course() {
    for (first, minutes, pace, outcome) in [
        ("/play; /away 14d", 1, "", WAITING),
        ("/play; /away 1h", 2 * HOUR, "", SEATED),
        ("/game new; /away 14d", 1, "", WAITING),
        ("/play pace:10s", 4, "pace:10s", SEATED),
        ("/play pace:10s", 6, "pace:10s", WAITING),
        ("/game new pace:10s", 6, "pace:10s", WAITING),
        ("/play pace:1h", 13 * HOUR, "pace:1h", SEATED),
        ("/play pace:1h", 15 * HOUR, "pace:1h", WAITING),
    ] {
        let mut scene = Scene::new();
        scene.say(&format!("ann: {first}"));
        scene.wait(minutes);
        let told = scene.say(&format!("#other; bob: /play {pace}"));
        assert!(told.contains(outcome), "{first}, {minutes}: {told}");
    }
}

#[test]
fn the_oldest_wait_is_found_behind_any_number_of_newer_ones() {
    let mut scene = Scene::new();
    scene.say("ann: /play players:3 pace:1d");
    for hours in 100..220 {
        scene.say(&format!("other{hours}: /play pace:{hours}h"));
    }
    scene.says("bob: /game new players:3 pace:1d", "@ann, here is the game");
}

#[test]
fn a_block_stops_invitations_and_seats_and_is_not_told() {
    let mut scene = Scene::new();
    let map = scene.long_map();
    scene.say(&format!(
        "#old; ann: /game new map:{map}; bob: Join; bob: /game resign; Confirm"
    ));
    scene.say(&format!("#running; bob: /game new map:{map}; cy: Join"));
    let told = scene.says("ann: /block member:bob", "You have blocked bob");
    assert!(!told.contains("@bob"), "{told}");
    for attempt in [
        "#new; bob: /game new opponent:ann",
        "#running; bob: /game invite ann",
        "bob: /game substitute ann",
        "#old; bob: /game rematch",
    ] {
        let told = scene.says(attempt, "I cannot invite ann");
        assert!(!told.contains("@ann") && !told.contains("block"), "{told}");
    }
    scene.says("#new; ann: /game new opponent:bob", "You have blocked bob");
    scene.says(
        "ann: /game new players:3; bob: /game join",
        "I cannot seat you",
    );
    scene.says(
        "cy: /game join; cy: /game invite bob",
        "I cannot invite bob",
    );
    assert!(!scene.say("bob: /games").contains("free seat"));

    scene.says(
        "bob: /forget; Confirm; bob: /game join",
        "I cannot seat you",
    );
    scene.says("ann: /block", "You have blocked Former player");
    scene.says("Unblock Former player", "You have blocked nobody");
    scene.says("bob: /game invite eve", "no seat in this game");
    scene.says("ann: /block ann", "cannot block yourself");
    assert!(!scene.backup().contains(&person("bob").id.to_string()));
}

#[test]
fn play_keeps_the_two_apart_whoever_asks_first() {
    for lines in [
        "ann: /play; bob: /play",
        "bob: /play; ann: /play",
        "bob: /game new; #other; ann: /play",
        "ann: /play; bob: /game new; ann: /games",
        "ann: /play players:3; bob: /play players:3; cy: /play players:3",
    ] {
        let mut scene = Scene::new();
        scene.says(&format!("ann: /block bob; {lines}"), WAITING);
    }
}

#[test]
fn a_block_ends_what_is_pending_and_silences_votes_but_not_turns() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.say("#asked; bob: /game new opponent:ann; #hosted; ann: /game new players:3; bob: Join; ann: /block bob");
    assert!(!scene.table().seats().has_player(person("bob").id));
    scene.say("#asked");
    assert!(scene.table().seats().invitations.is_empty());
    scene.says("#general; 1; 21", "@ann, your turn");
    scene.says("bob: /game cancel", "a yes from ann");
}

#[test]
fn anybody_can_leave_or_resign_from_their_list_of_games() {
    let mut scene = Scene::playing(LONG, 2, "rated:true");
    scene.say("1; 21; #lobby; cy: /game new players:3; ann: Join; #dm");
    scene.says("ann: /games", "(b: lobby · cy and ann)");
    scene.says("b", "ann left");
    scene.says("#elsewhere; ann: /games; a", "about -105 points");
    scene.says("Confirm", "bob wins");
    scene.says("ann: /games", "You are in no game");
}
