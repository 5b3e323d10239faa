//! Ratings, rematches and leagues.

use super::{HOUR, LONG, Scene};
use crate::app::Body;
use crate::features::rating::intent::{Period, RatingIntent};
use crate::play::{Rating, ServerId, UserId};
use crate::store::{Name, StoreError};
use crate::view::Block;

#[test]
fn the_lobby_says_whether_a_game_is_rated() {
    let map = "map:tests/cases/island-48.json";
    let forced = format!("{map} rated:true");
    let cases = [
        ("", true),
        ("rated:false", false),
        ("seed:1", false),
        (map, false),
        ("players:3 computer:easy", false),
        (&forced, true),
        ("size:tiny order:joined ties:later", true),
        ("markers:1", false),
        ("markers:1 rated:true", true),
        ("cards:no", false),
        ("ties:shared", false),
        ("head-start:me 3", false),
        ("head-start:auto", false),
    ];
    for (options, rated) in cases {
        Scene::new().says(
            &format!("ann: /game new {options}"),
            if rated { "· rated ·" } else { "· unrated" },
        );
    }
}

#[test]
fn a_rated_game_changes_ratings_once_and_ranks_a_resigner_last() {
    let mut scene = Scene::playing(LONG, 2, "rated:true");
    scene.says(
        "1; 21; 2; ann: /game resign; ann: Confirm",
        "Ratings: bob 1605 (+105) · ann 1395 (-105)",
    );
    let mut scene = scene.restarted(HOUR);
    let board = scene.says(
        "cy: /leaderboard",
        "1 bob 1605? · 1 of 1 won\n2 ann 1395? · 0 of 1 won",
    );
    assert!(!board.contains('@'));
    let profile = scene.says(
        "#other; cy: /profile member:bob",
        "bob is rated 1605?, number 1 here, with 1 win in 1 rated game.",
    );
    assert!(
        profile.contains("Against ann: won 1, lost 0") && profile.contains("rating.png"),
        "{profile}"
    );
    scene.says("cy: a", "Game over: bob wins");
    for (button, file) in [
        ("Review", "prospects.png"),
        ("Replay", "replay.gif"),
        ("Export", ".json"),
    ] {
        scene.says(button, file);
    }
    scene.says(
        "ann: /forget; ann: Confirm; bob: /profile",
        "Won against Former player",
    );
    assert!(!scene.backup().contains("\"ann\""));
}

#[test]
fn a_game_cancelled_or_left_in_its_first_round_counts_for_nothing() {
    for ending in [
        "1; bob: /game resign; bob: Confirm",
        "1; 21; 2; admin: /game cancel; Confirm",
    ] {
        Scene::playing(LONG, 2, "rated:true")
            .says(&format!("{ending}; ann: /leaderboard"), "Nobody here");
    }
}

#[test]
fn a_replaced_player_ranks_last_a_stand_in_is_not_rated_and_a_team_shares() {
    let mut scene = Scene::playing(LONG, 3, "rated:true");
    scene.say("bob: /game invite dee; dee: Accept; 1; 21; 41; ann: /game substitute member:eve; Confirm; eve: Accept; 2; 20");
    let end = scene.says(
        "cy: /game resign; cy: Confirm; bob: /game resign; bob: Confirm",
        "nobody wins",
    );
    assert!(
        end.contains("Ratings: ann 1500 (+0) · bob 1500 (+0) · dee 1500 (+0) · cy 1500 (+0)"),
        "{end}"
    );

    let mut scene = Scene::playing(LONG, 2, "rated:true");
    scene.says(
        "1; bob: /game invite dee; dee: Accept; 21; ann: /game resign; ann: Confirm",
        "bob 1553 (+53) · dee 1553 (+53)",
    );
}

#[test]
fn changing_teams_after_the_first_round_changes_nobody_s_stake() {
    let mut scene = Scene::playing(LONG, 2, "rated:true");
    scene.say("1; 21; ann: /game invite eve; eve: Accept; ann: /game leave; Confirm; bob: /game invite ann; ann: Accept");
    scene.says(
        "eve: /game resign; eve: Confirm",
        "Ratings: bob 1605 (+105) · ann 1395 (-105)\n",
    );
}

#[test]
fn a_thousand_of_the_longest_names_page_within_the_limit() {
    let mut scene = Scene::new().with_store(|store| {
        let fill = |tx: &mut crate::store::Transaction| {
            for id in 1..=1000 {
                let server = ServerId(1);
                let user = UserId(id);
                let name = if id % 2 == 0 { "*" } else { "🎲" }.repeat(32);
                tx.put(&Rating {
                    games: 10_000,
                    wins: 10_000,
                    ..Rating::new(server, user)
                })?;
                tx.put(&Name {
                    server: Some(server),
                    user,
                    name,
                    since: jiff::Timestamp::UNIX_EPOCH,
                    reads: None,
                })?;
            }
            Ok::<_, StoreError>(())
        };
        store.transact(fill).unwrap();
    });
    let mut rows = 0;
    for page in 1..=67 {
        scene.now += jiff::SignedDuration::from_secs(1);
        let Body::Message(message) = scene
            .ask(
                "ann",
                RatingIntent::Leaderboard {
                    period: Period::AllTime,
                    page,
                    share: false,
                },
            )
            .body
        else {
            panic!("no message")
        };
        assert!(message.blocks.iter().map(Block::length).sum::<usize>() <= 2000);
        rows += message
            .blocks
            .iter()
            .filter_map(Block::text)
            .filter(|text| text.plain().ends_with(" won"))
            .count();
    }
    assert_eq!(rows, 1000);
    scene.says("ann: /leaderboard; Next; Next; Previous", "Page 2 of 67");
}

#[test]
fn a_rematch_rotates_the_seats_and_starts_when_all_accept() {
    let mut scene = Scene::playing(LONG, 3, "");
    scene.says("ann: /game rematch", "until the game is over");
    scene.says(
        "bob: /game resign; bob: Confirm; cy: /game resign; cy: Confirm; dee: Rematch",
        "no seat",
    );
    scene.says("ann: Rematch", "It starts when @bob and @cy accept.");
    scene.says("ann: /game start", "when all its players");
    scene.says("dee: Accept", "does not affect you");
    scene.says("bob: Rematch", "when cy accepts");
    scene.says(
        "cy: Accept",
        "begins on Row.\n🔵 bob 0 · 🟡 cy 0 · 🔴 ann 0",
    );
    scene.says(
        "admin: /game cancel; Confirm; ann: /game rematch island:new",
        "A medium island",
    );
    scene.says("cy: Decline", "cancelled");
}

#[test]
fn a_rematch_can_keep_a_generated_island() {
    let mut scene = Scene::new();
    let begins = scene
        .say("ann: /game new computer:easy size:tiny")
        .lines()
        .find(|line| line.contains("begins"))
        .unwrap()
        .to_owned();
    scene.says(
        "ann: /game resign; Confirm; More; Rematch on this island",
        &begins,
    );
}

pub fn league() -> Scene {
    league_with("")
}

pub fn league_with(options: &str) -> Scene {
    let mut scene = Scene::new();
    scene.says(
        &format!("ann: /league new Winter Cup size:tiny pace:1h {options}"),
        "Winter Cup is open for sign-up",
    );
    scene.says(
        "ann: Sign up; bob: Sign up; ann: Start the season",
        "needs three",
    );
    scene.says(
        "cy: Sign up; bob: Start the season",
        "Only ann or a server manager",
    );
    scene
}

#[test]
fn a_season_in_which_nobody_moves_still_ends() {
    let mut scene = league();
    let said = scene.hears(8 * 24 * HOUR, "is the champion of Winter Cup");
    let threads = said.lines().filter(|line| line.starts_with("(in #game"));
    assert_eq!(std::collections::BTreeSet::from_iter(threads).len(), 3);
}

#[test]
fn the_organiser_settles_games_and_removes_players() {
    let mut scene = league_with("at-once:1");
    scene.says(
        "ann: Start the season",
        "(round robin): 1 game to play. /games leads to yours.\n- bob and cy",
    );
    scene.says("dee: Sign up", "has started");
    scene.says("bob: /league settle bob result:win", "Only ann");
    scene.says("ann: /league settle ann", "no running game");
    scene.says(
        "ann: /league settle bob result:win; Confirm",
        "start as these end: 1",
    );
    scene.says("admin: /league remove ann; Confirm", "ann resigned");
    scene.says("ann: /league standings", "bob is the champion");
    scene.says(
        "ann: /forget; ann: Confirm; bob: /league standings",
        "Points: 2.",
    );
    assert!(!scene.backup().contains("\"ann\""));
}
