//! The tools to think with, and what spares a player taps.

use super::{LONG, Scene};

#[test]
fn the_sandbox_changes_nothing_until_its_first_move_is_played_for_real() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("cy: /try 1, 21, 2", "The line: 1, 21, 2");
    scene.says("cy: Back", "The line: 1, 21\n");
    scene.says("cy: /try 1, 1", "Move 2 of that line, 1, cannot be played.");
    assert!(scene.table().game().unwrap().turns().is_empty());
    assert!(!scene.say("bob: /try 1").contains("for real"));
    scene.says("ann: /try 41, 1; ann: Play 41 for real", "ann landed at 41");
}

#[test]
fn a_kept_line_is_played_only_while_the_others_follow_it() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says(
        "bob: /try 1, 21, 2, 20; bob: Keep as my plan",
        "After 1, 21, 2: 20",
    );
    scene.says("1", "As planned, bob landed at 21.");
    scene.says("boat 41", "@bob, your turn");
}

#[test]
fn a_plan_answers_a_condition_and_can_hold_a_card() {
    for (taken, answer) in [("1", "landed at 21"), ("21", "landed at 41")] {
        let mut scene = Scene::playing(LONG, 2, "");
        scene.says(
            "bob: /plan if ann takes 1, I take 21, else 41",
            "If ann takes 1: 21",
        );
        scene.says(taken, answer);
    }
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("1; 21; bob: /plan boat 41; 2", "As planned, bob");
    assert_eq!(
        scene.table().game().unwrap().turns()[3].played.to_string(),
        "boat 41"
    );
    scene.says("bob: /plan if eve takes 3 then 20", "which rival “eve” is");
}

#[test]
fn a_plan_is_made_by_buttons_and_points_out_what_cannot_become_legal() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("1; 21; bob: /plan 1", "1 is taken");
    scene.says("bob: /plan boat 5", "5 is not a harbor");
    scene.says(
        "bob: /plan clear; bob: Add a post; bob: 20",
        "best first: 20",
    );
    scene.says("bob: Add an if; bob: 2; bob: 22", "If a rival takes 2: 22");
    assert!(!scene.say("bob: Remove the last").contains("22"));
    scene.says("ann: /move 2", "As planned, bob placed a marker at 20.");
}

#[test]
fn the_views_tell_what_a_match_would_cut_off_and_who_gets_where() {
    let mut scene = Scene::playing("mmmPPmmmmmmP", 2, "");
    scene.say("4; 5; 3; 6; 2; 7; 1");
    scene.says(
        "cy: /board view:threats",
        "bob: the match on 4 scatters ann's markers at 1, 2 and 3.",
    );
    scene.says(
        "bob: /board text:true",
        "One match could cut off and scatter 1, 2 and 3.",
    );
    scene.says("cy: Who gets where", "bob: 5 posts");
    scene.says("cy: Gold's reach", "bob can reach 8.");
}

#[test]
fn the_history_steps_through_the_turns() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("1; 21; 2; cy: /history", "After move 3 of 3.");
    scene.says("cy: Previous", "After move 2 of 3.");
    scene.says("cy: First", "Before the first move");
    scene.says("cy: /history turn:4", "Choose a turn from 0 to 3.");
}

#[test]
fn a_forced_move_is_played_for_whoever_has_asked() {
    let mut scene = Scene::playing("PmmmmmmPmmmP", 2, "cards:false");
    scene.says("ann: /settings forced:true", "played for you");
    scene.says("1; 8", "With no other move, ann placed a marker at 2.");
    scene.says("bob: /move 7", "ann placed a marker at 3.");
}

#[test]
fn the_turn_message_tells_all_since_that_players_last_turn() {
    let mut scene = Scene::playing(LONG, 3, "");
    let told = scene.says("1; 21; 41", "bob landed at 21.\ncy landed at 41.");
    assert!(!told.contains("ann landed"), "{told}");
}

#[test]
fn a_profile_and_the_leaderboard_can_be_posted() {
    let mut scene = Scene::playing(LONG, 2, "");
    let posted = scene.says("ann: /profile; ann: Post to the channel", "Posted by ann.");
    assert!(!posted.contains("only for"), "{posted}");
}
