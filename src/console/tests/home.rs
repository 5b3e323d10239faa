//! A server's settings, finding a game, direct messages, maps, and following a league.

use super::*;
use crate::app::Anchor;
use crate::bot::TableIntent;
use crate::features::press::Pressable;
use crate::rules::Move;
use crate::rules::testing::post;

#[test]
fn a_manager_says_where_and_how_games_are_played() {
    let mut scene = Scene::new();
    scene.says("ann: /server settings pace:1d", "members who can manage");
    scene.says(
        "admin: /server settings",
        "Usual game: 2 days a turn, then the computer stands in (three misses in a row can cost the seat) · rated",
    );
    scene.says(
        "/server settings channel:#games threads:true pace:12h timeout:wait rated:no role:@players",
        "opened: in #games",
    );
    for command in ["game new", "play", "league new"] {
        scene.says(&format!("ann: /{command}"), "games are opened in #games");
    }
    scene.says(
        "#games; ann: /game new thread:false",
        "every game gets a thread",
    );
    let opened = scene.says(
        "ann: /game new",
        "unrated · 12 hours a turn, then the others decide",
    );
    assert_eq!(
        (
            opened.matches("@players, there is a free seat").count(),
            opened.matches("is in #game").count()
        ),
        (1, 1),
        "{opened}"
    );
    assert!(
        !scene
            .says("ann: /game new opponent:bob pace:3d", "3 days a turn")
            .contains("@players")
    );
    scene.says(
        "admin: /server settings remove-channel:#games",
        "only channel on the list",
    );
    scene.says("/server settings forum:#games", "takes a forum channel");
    let mut scene = scene.restarted(1);
    scene.says(
        "admin: /server settings reset:channels",
        "Threads: one for every game",
    );
    scene.says("/server settings reset:all", "Role for open games: none");
}

#[test]
fn a_manager_pages_through_the_games_and_ends_one_from_afar() {
    let mut scene = Scene::playing(LONG, 2, "");
    (1..=6).for_each(|number| drop(scene.say(&format!("#room{number}; host{number}: /game new"))));
    scene.says("ann: /server games", "members who can manage");
    scene.says("admin: /server games", "1 #general ann and bob: ann's turn");
    scene.says("Next", "2 #room6 host6: waiting for players");
    scene.says("Previous; a", "Cancel the game of ann and bob");
    let ended = scene.says("Confirm", "The news follows in #general");
    assert!(
        between(&ended, "(in #general)", "\n\n").contains("cancelled by admin"),
        "{ended}"
    );
    scene.says("/server games", "running games: 6");
}

#[test]
fn two_who_wait_are_paired_once_whatever_they_press_and_through_a_restart() {
    let mut scene = Scene::new();
    assert_eq!(
        labels(&scene.says("ann: /play; /play", "You are waiting")),
        ["Keep me playing", "Play the computer", "Stop waiting"]
    );
    let mut scene = scene.restarted(60);
    scene.says("ann: /games", "You are waiting for a game: 2 to 4 players");
    let paired = scene.says("#other; bob: /play pace:1d", "@ann, here is the game");
    assert!(
        paired.contains("The game begins") && paired.contains("1 day a turn"),
        "{paired}"
    );
    scene.says("bob: /play", "You have a seat in #game");
    scene.says("ann: /play", "You have a seat in #game");
    scene.says("cy: /play", "You are waiting");
    scene.says("admin: /server games", "running games: 1");
    scene.says("cy: Stop waiting", "no longer waiting");
    scene.says("dee: /play", "You are waiting");
}

#[test]
fn a_wait_shows_other_waits_takes_a_new_lobby_and_ends_after_a_week() {
    let mut scene = Scene::new();
    scene.say("ann: /play players:3 pace:1d; cy: /play pace:10m players:2");
    scene.says(
        "bob: /play pace:3d",
        "ann is waiting too: 3 players · 1 day a turn",
    );
    scene.says("Join ann", "You are waiting for a game: 3 players");
    let filled = scene.says(
        "dee: /game new players:3 pace:24h size:tiny",
        "The game begins",
    );
    assert!(
        filled.contains("@ann, here is") && filled.contains("@bob, here is"),
        "{filled}"
    );
    let lapsed = scene.hears(3 * HOUR, "@cy, your wait for a game has ended");
    assert_eq!(lapsed.matches("has ended").count(), 1);
    scene.says("cy: Wait again", "2 players · 10 minutes a turn");
    scene.say("cy: /forget; Confirm");
    assert!(!scene.backup().contains("{\"seek\""));
}

#[test]
fn a_free_seat_is_taken_where_the_hours_overlap_and_never_in_a_hurry() {
    let mut scene = Scene::new();
    scene.say("#fast; eve: /game new pace:1m; #kept; fay: /game new opponent:gus");
    scene.say("#far; ann: /settings timezone:Tokyo; /game new players:3; #near; bob: /settings timezone:Lisbon; /game new players:3");
    let list = scene.says(
        "#general; cy: /games",
        "#near A free seat with bob: 3 players · 2 days a turn",
    );
    assert!(!list.contains("#kept"), "{list}");
    scene.says(
        "cy: /settings timezone:London; /play",
        "You have a seat in #near",
    );
    scene.says("dee: /play players:2", "You are waiting");
}

#[test]
fn a_whole_turn_is_played_in_a_direct_message_and_told_in_the_channel() {
    let mut scene = Scene::playing(LONG, 2, "");
    let ping = scene.says(
        "bob: /settings dm:true; ann: /move 1",
        "direct message to bob",
    );
    let letter = ping.split_once("direct message to bob").unwrap().1;
    assert!(
        letter.contains("ann landed at 1")
            && letter.contains("board.png")
            && letter.contains("[21] [41]"),
        "{letter}"
    );
    let position = Anchor::Position(scene.table().id, scene.table().running().unwrap().revision);
    let letter_id = TableIntent::Play(Move::Place(post(21))).on(position).id();
    scene.say("#dm");
    assert!(scene.press("cy", &letter_id).contains("no game here"));
    let moved = scene.says("bob: 41", "The news follows in #general");
    assert!(
        between(&moved, "(in #general)", "\n\n").contains("bob landed at 41")
            && moved.contains("@ann, your turn"),
        "{moved}"
    );
    assert!(scene.press("bob", &letter_id).contains("moved on"));
    scene.says("bob: /games", "#general Row: ann's turn");
}

#[test]
fn direct_messages_have_games_against_the_computer_and_refuse_what_needs_a_server() {
    let mut scene = Scene::new();
    for command in [
        "play",
        "maps",
        "leaderboard",
        "league new",
        "game new opponent:bob",
        "game new thread:true",
        "server games",
    ] {
        scene.says(&format!("#dm; ann: /{command}"), "only in a server");
    }
    let map = scene.long_map();
    scene.says(
        &format!("ann: /game new map:{map} order:joined rated:true"),
        "Computer (level 1)",
    );
    scene.says("ann: /game invite bob", "only in a server");
    let mut scene = scene.restarted(1);
    scene.says("#dm; ann: /move 1", "Computer (level 1) landed");
    scene.says("ann: /games", "Direct messages Row: your turn");
    scene.says("bob: /board", "no game here");
    scene.says("ann: /forget; Confirm", "are gone");
    assert!(!scene.backup().contains("\"ann\""));
}

#[test]
fn a_league_is_followed_in_its_channel_and_repeated_with_one_press() {
    let mut scene = Scene::new();
    let map = scene.long_map();
    scene.save_map("ann", &map);
    scene.say("ann: /league new name:Cup saved-map:row at-once:1; ann: Sign up; bob: Sign up; cy: Sign up");
    scene.says("dee: Sign up", "Signed up: ann, bob, cy and dee");
    let mut shown = scene.says("ann: Start the season", "start as these end: 4");
    assert_eq!(
        shown
            .lines()
            .filter(|line| line.starts_with("- ") && line.contains(" #game"))
            .count(),
        2,
        "{shown}"
    );
    // ann and bob end on two points, and cy and dee on one.
    let wins = [
        "bob ann", "ann cy", "ann dee", "cy bob", "bob dee", "dee cy",
    ];
    while !shown.contains("champion") {
        let pairing = scene
            .say("ann: /league standings")
            .lines()
            .find(|line| line.starts_with("- "))
            .unwrap()
            .to_owned();
        let winner = wins
            .iter()
            .find(|pair| pair.split(' ').all(|name| pairing.contains(name)))
            .unwrap()
            .split(' ')
            .next()
            .unwrap();
        shown = scene.says(
            &format!("admin: /league settle {winner} result:win; Confirm"),
            &format!(": {winner} wins against"),
        );
    }
    assert!(
        shown.contains("bob is the champion") && shown.contains("standings.png"),
        "{shown}"
    );
    scene.says(
        "ann: /league standings",
        "1 bob 2 · 2–1\n2 ann 2 · 2–1\n3 dee 1 · 1–2\n4 cy 1 · 1–2",
    );
    scene.says("bob: Repeat the season", "Only ann or");
    scene.says(
        "ann: Repeat the season",
        "Signed up: @ann, @bob, @cy and @dee",
    );
    scene.says("ann: Repeat the season", "has a league already");
    let round = scene.says(
        "dee: Withdraw; ann: Start the season",
        "The game begins on Row",
    );
    let playing = between(&round, "\n- ", " #");
    let waiting = ["ann", "bob", "cy"]
        .into_iter()
        .find(|name| !playing.contains(name))
        .unwrap();
    scene.says(&format!("{waiting}: /games"), "#general Cup: ");
}

#[test]
fn a_servers_records_go_to_its_shard_and_direct_messages_to_the_first() {
    let mut scene = Scene::new();
    let map = scene.long_map();
    scene.save_map("ann", &map);
    scene.say(&format!(
        "admin: /server settings pace:5h; ann: /play; #dm; /game new map:{map} order:joined"
    ));
    let backup = scene.folder.path().join("all");
    let scene = scene.with_store(|store| store.dump(&backup));
    for shard_of in [0, 1] {
        let folder = tempfile::tempdir().unwrap();
        crate::store::restore(
            &folder.path().join("store"),
            std::slice::from_ref(&backup),
            |server| server.0 == shard_of,
            false,
            |_| Ok(()),
        )
        .unwrap();
        let mut part = Scene::open(folder, scene.now);
        let found = [
            ("admin: /server settings", "5 hours"),
            ("ann: /maps", "Row"),
            ("/games", "waiting for a game"),
            ("/games", "Direct messages Row"),
        ]
        .map(|(line, sign)| part.say(line).contains(sign));
        assert_eq!(found, [1, 1, 1, 0].map(|home| home == shard_of));
    }
}
