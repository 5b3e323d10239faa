//! Plans, undo and endings.

use super::{HOUR, LONG, Scene};
use crate::rules::testing::row;

#[test]
fn plans_are_secret_and_a_run_of_them_is_one_message() {
    let mut scene = Scene::playing(LONG, 3, "");
    scene.says(
        "bob: /plan 1, #21. 20",
        "(only for bob)\nYour secret plan, best first: 1, 21 or 20.",
    );
    scene.says("cy: /plan 41; ann: Plan", "You have no plan");
    let run = scene.says(
        "1",
        "ann landed at 1.\nAs planned, bob landed at 21.\nAs planned, cy landed at 41.",
    );
    assert_eq!(run.matches('@').count(), 1);
    scene.says("2", "As planned, bob placed a marker at 20.");
    scene.says("bob: /plan show; bob: Clear", "You have no plan");
    scene.says("bob: /plan 3, x", "“x” is not a post");
    scene.says("bob: /plan 99", "no post 99");
}

#[test]
fn a_plan_holds_back_after_a_charm_and_before_scattering_its_own() {
    let mut scene = Scene::playing("mmPPmmmmm", 2, "");
    scene.says("3; 4; 2; 5; bob: /plan 6; match 4", "@bob, your turn");
    scene.says("bob: Move", "a charm or a scatter has touched you");
    scene.says(
        "bob: Plan; bob: Resume",
        "As planned, bob placed a marker at 6.",
    );

    // bob's marker at 4 has no harbor, and 3 is its last gap.
    let mut scene = Scene::new();
    scene.seat(&row("mPmmPpPmm", &[[4, 6]]), 2, "");
    scene.says("5; 7; boat 2; 4; bob: /plan 3, 8; 6", "@bob, your turn");
    scene.says("bob: Plan", "it would scatter your own group");
}

#[test]
fn a_fallback_plan_waits_for_the_deadline() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h timeout:resign");
    scene.says(
        "bob: /plan 41; bob: Only at my deadline",
        "If your time runs out",
    );
    scene.says("1", "@bob, your turn");
    scene.hears(HOUR, "As planned, bob landed at 41.");
}

#[test]
fn an_undo_is_at_once_until_another_acts_and_restores_cards_markers_and_clock() {
    let mut scene = Scene::playing("mmmPPmmmmmmP", 2, "pace:10h");
    scene.says("ann: /undo", "nothing to take back");
    scene.say("4; 5; 3; 6; 2; 7; 1");
    scene.wait(4 * HOUR);
    scene.says("match 4", "ann's markers at 1, 2 and 3 were scattered");
    scene.says(
        "bob: Undo",
        "bob took back their move (match 4).\n🔵 ann 4 · 🟡 bob 3\n🟡 @bob, your turn, due in 6 hours",
    );
    scene.says("match 4", "were scattered");
}

#[test]
fn a_later_undo_takes_the_consent_of_those_affected() {
    let mut scene = Scene::playing(LONG, 3, "");
    scene.says(
        "bob: /plan 21; 1; ann: /undo",
        "take back the last 2 moves. That needs a yes from @bob",
    );
    scene.says("cy: Agree to undo", "does not affect you");
    scene.says("bob: Play on", "bob would rather play on");
    scene.says("bob: Agree to undo", "moved on");
    scene.says("ann: /undo; 41; bob: Agree to undo", "moved on");
    scene.says(
        "ann: /undo; bob: Agree to undo; cy: Agree to undo",
        "ann took back their move (1), and 2 moves after it.",
    );
    scene.says(
        "1; 21; cy: /game resign; cy: Confirm; bob: /undo",
        "cannot be taken back",
    );
}

#[test]
fn a_foregone_ending_is_filled_in() {
    let end = Scene::playing("pppppppPPppp", 2, "cards:no").says("8; 9", "I filled in the rest");
    assert!(
        end.contains("ann: 8 posts") && end.contains("bob: 4 posts"),
        "{end}"
    );
}

#[test]
fn an_uncontested_game_is_finished_by_consent_in_one_message() {
    let mut scene = Scene::playing("ppppPmmPpppp", 2, "");
    scene.says("5; 8; ann: /game finish", "can still be reached");
    scene.says("6; 7", "[Finish]");
    scene.says("ann: Finish", "That needs a yes from @bob");
    let end = scene.says("4; bob: Agree to finish", "Game over");
    assert_eq!(end.matches("board.png").count(), 1, "{end}");
}

#[test]
fn a_walled_in_player_can_pass_until_something_changes() {
    let mut scene = Scene::playing("PPmmmmmm", 2, "");
    scene.says("2; 1; 3; Move; Pass until something changes", "bob passed");
    scene.says("4", "As planned, bob passed");
    // The next marker fills the island, so this is the last chance for the card.
    scene.says("5; 6; 7", "@bob, your turn");
}

#[test]
fn an_undo_waits_for_an_absent_player_and_lapses_with_its_buttons() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h cards:off");
    scene.say("21; 1");
    for post in ["22", "23", "24"] {
        scene.say(post);
        scene.hears(HOUR, "stood in");
    }
    scene.says("ann: /undo", "That needs a yes from @bob");
    scene.says("bob: I'm back; ann: /undo", "That needs a yes from @bob");
    scene.says("bob: Agree to undo", "ann took back");
}
