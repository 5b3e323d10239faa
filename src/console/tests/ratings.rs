//! Nobody gets a result, or help with one, but by playing.

use super::{HOUR, LONG, Scene};
use crate::rules::testing::row;

const ISLAND: &str = "map:tests/cases/island-48.json order:joined";
const REFUSED: &str = "You have a rated game on this island";

#[test]
fn a_game_with_a_computer_seat_moves_no_rating() {
    let mut scene = Scene::new();
    scene.says(
        &format!("ann: /game new computer:easy rated:true markers:1 head-start:me 1 {ISLAND}"),
        "unrated, as the computer plays",
    );
    let harbor = scene.first_choice();
    assert!(!scene.says(&harbor, "ann wins").contains("Ratings"));

    scene.seat(&row(LONG, &[]), 2, "");
    scene.say("ann: /game resign; Confirm");
    let map = scene.long_map();
    scene.says(&format!("ann: /game new map:{map} players:3 order:joined rated:true; bob: Join; /game add-computer; 1; 21; ann: /game resign; Confirm; bob: /game resign; Confirm"), "Game over");
    scene.says("ann: /leaderboard", "Nobody here");
}

#[test]
fn only_a_standard_game_is_filled_by_play() {
    for options in [
        "markers:1",
        "cards:no",
        "seed:1",
        "ties:shared",
        "head-start:auto",
        "players:3 computer:easy",
        ISLAND,
    ] {
        let mut scene = Scene::new();
        scene.say(&format!("bob: /play players:4; ann: /game new {options}"));
        scene.says("bob: /play", "You are waiting");
        scene.says(&format!("#other; cy: /game new {options}"), "seats");
        assert!(
            !scene
                .table()
                .seats()
                .has_player(super::super::input::person("bob").id)
        );
    }
}

#[test]
fn settings_are_checked_against_the_game_that_starts() {
    let unclaimed = "The head start does not fit";
    for (options, then, refusal) in [
        (
            "players:4 head-start:me 47",
            "bob: Join; Start",
            "The island has 32 posts",
        ),
        (
            "players:4 head-start:green 5",
            "bob: Join; Start",
            unclaimed,
        ),
        ("head-start:computer 5", "bob: Join", unclaimed),
        (
            "players:3 head-start:me 5",
            "bob: Join; ann: Leave; cy: Join; Start",
            unclaimed,
        ),
        (
            "players:3 head-start:others 5",
            "bob: Join; ann: Leave; cy: Join; Start",
            unclaimed,
        ),
    ] {
        let mut scene = Scene::new();
        scene.says(&format!("ann: /game new {options}; {then}"), refusal);
        assert!(scene.table().has_free_seat(), "{options}");
    }

    Scene::new().says(
        "ann: /league new players:3 swap:true",
        "The swap is for two",
    );
}

#[test]
fn at_their_own_table_a_manager_is_a_player() {
    let mut scene = Scene::new();
    let map = scene.long_map();
    scene.say(&format!(
        "admin: /game new map:{map} order:joined rated:true; bob: Join; 1; 21"
    ));
    scene.says("admin: /game cancel", "That needs a yes from");
    scene.says(
        "admin: /game substitute seat:gold",
        "That takes the seat's own player",
    );
    scene.says(
        "admin: /server games; a",
        "In your own game you are a player",
    );
    scene.says(
        "admin: /game substitute eve; Confirm; eve: Accept; admin: /game cancel",
        "You have no seat",
    );
    assert!(scene.table().is_open());
}

#[test]
fn in_their_own_league_game_neither_a_manager_nor_the_organiser_decides() {
    let mut scene = Scene::new();
    let map = scene.long_map();
    scene.save_map("admin", &map);
    scene.say("admin: /league new saved-map:Row players:3 at-once:1 rated:true; /league join; bob: /league join; cy: /league join; admin: /league start");
    for command in [
        "settle admin result:win",
        "settle bob result:void",
        "remove bob",
    ] {
        scene.says(&format!("admin: /league {command}"), "In your own game");
    }
    scene.says("admin: /league cancel", "Your own game goes on");
    scene.says("Confirm; admin: /games", "turn");
}

#[test]
fn the_stand_in_spends_no_card() {
    let mut scene = Scene::new();
    scene.say(&format!("ann: /game new {ISLAND} pace:1h; bob: Join"));
    while scene.table().is_open() {
        let played = scene
            .table()
            .game()
            .unwrap()
            .legal_moves()
            .into_iter()
            .find(|legal| legal.card().is_none());
        scene.say(&format!("ann: {}; Confirm", played.unwrap()));
        if scene
            .table()
            .running()
            .is_ok_and(|running| running.turn().unwrap().index() == 1)
        {
            scene.wait(HOUR + 1);
        }
    }
    let table = scene.table();
    let turns = table.game().unwrap().turns();
    assert!(turns.len() > 10 && turns.iter().all(|turn| turn.played.card().is_none()));
}

#[test]
fn the_computer_keeps_off_the_island_of_a_rated_game() {
    let mut scene = Scene::new();
    scene.say(&format!(
        "#over; ann: /game new {ISLAND}; bob: Join; 1; bob: /game resign; Confirm"
    ));
    scene.say(&format!("#earlier; ann: /game new {ISLAND} computer:easy"));
    scene.say(&format!(
        "#rated; ann: /game new {ISLAND} rated:true; bob: Join"
    ));
    let copy = scene
        .table()
        .game()
        .unwrap()
        .map()
        .clone()
        .renamed("Copy".into());
    scene.save_map("ann", &scene.file(&copy.to_json()));
    for attempt in [
        "#new; ann: /game new saved-map:Copy computer:strong",
        "#lobby; ann: /game new saved-map:Copy; /game add-computer",
        "#friend; cy: /game new saved-map:Copy players:3 computer:easy; ann: /game join",
        "#earlier; ann: /hint",
        "ann: /move 1",
        "#over; ann: /game review",
    ] {
        scene.says(attempt, REFUSED);
    }
    scene.says(
        "#others; cy: /game new saved-map:Copy computer:easy",
        "Computer (easy)",
    );
    scene.says(
        "#rated; bob: /game resign; Confirm; #earlier; ann: /hint",
        "💡 Try",
    );
}

#[test]
fn nor_does_it_play_on_the_seed_of_one() {
    let mut scene = Scene::new();
    scene.say("ann: /game new size:tiny; bob: Join");
    let seed = scene.table().seed;
    scene.says(
        &format!("#dm; ann: /game new size:tiny seed:{seed}"),
        REFUSED,
    );
}
