//! A button does what it was shown for, or nothing. What cannot be taken back is asked first.

use super::rivalry::league;
use super::{LONG, Scene};

#[test]
fn a_doubled_add_computer_fills_one_seat() {
    let mut scene = Scene::new();
    scene.say("ann: /game new players:4; bob: Join");
    let id = format!("game add-computer|{}||0|computers=0", scene.table().id);
    assert!(scene.press("ann", &id, None, 0).contains("3 of 4 seats"));
    assert!(scene.press("ann", &id, None, 0).contains("changed nothing"));
    scene.says("ann: Add computer; ann: Easy", "4 of 4 seats");
}

#[test]
fn only_the_guest_can_answer_an_invitation_and_only_the_one_that_was_shown() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.say("bob: /game invite cy; cy: Accept; ann: /game invite dee");
    scene.says("cy: Decline", "not yours");
    let table = scene.table();
    // The first release's Decline, and a lobby's Leave.
    assert!(
        scene
            .press("cy", &format!("game leave|{}||0", table.id), None, 0)
            .contains("not yours")
    );
    assert!(
        scene
            .press(
                "cy",
                &format!("game leave|{}||0|as=player", table.id),
                None,
                0
            )
            .contains("already started")
    );
    scene.says("dee: Join", "already started");

    scene.says("ann: /game substitute dee", "will you take over");
    let team_up = format!(
        "game join|{}||0|as=guest|offer={}",
        table.id,
        table.seats().invitations[0].id
    );
    assert!(scene.press("dee", &team_up, None, 0).contains("has lapsed"));
    scene.says("dee: Accept", "🔵 dee 0 · 🟡 bob & cy 0");
}

#[test]
fn a_league_s_buttons_never_reach_the_next_league() {
    let mut scene = league();
    scene.says("ann: /league cancel", "Cancel Winter Cup");
    let message = scene
        .session
        .call(super::super::input::person("you"), scene.now)
        .id;
    scene.says(
        "admin: /league cancel; admin: Confirm",
        "Winter Cup is cancelled by admin",
    );
    scene.says(
        "ann: /league new Spring Cup; ann: Confirm",
        "a league that has ended",
    );
    for first_release in ["league cancel|||1", "league join|||0"] {
        assert!(
            scene
                .press("ann", first_release, None, message)
                .contains("a league that has ended")
        );
    }
    scene.says(
        "ann: /league standings",
        "Spring Cup is open for sign-up, for 3 to 64 people; 0 so far",
    );
}

#[test]
fn a_plan_s_buttons_never_reach_the_next_plan() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.say("bob: /plan 21");
    let table = scene.table();
    let clear = format!(
        "plan|{}||0|posts=clear|plan={}",
        table.id,
        table.seats().chairs[1].plan.as_ref().unwrap().id
    );
    scene.say("bob: /plan 41");
    assert!(
        scene
            .press("bob", &clear, None, 0)
            .contains("changed nothing")
    );
    scene.says("1", "As planned, bob landed at 41");
}

#[test]
fn giving_up_a_seat_asks_first_and_names_the_cost_that_follows() {
    for giving_up in [
        "ann: /game substitute",
        "admin: /game substitute seat:blue",
        "ann: /game substitute member:eve",
        "ann: /game resign",
        "ann: /game invite eve; eve: Accept; ann: /game leave",
    ] {
        let mut scene = Scene::playing(LONG, 2, "rated:true");
        let asked = scene.says(
            &format!("1; 21; {giving_up}"),
            "a change of about -105 points",
        );
        assert!(
            asked.starts_with("(only for") && !asked.contains("board.png"),
            "{asked}"
        );
        scene.say("Confirm; eve: /game join");
        let ranking = scene.table().ranking().unwrap();
        assert_eq!(
            Vec::from_iter(ranking.seats().map(|seat| ranking.score(seat))),
            [None, Some(1)],
            "{giving_up}"
        );
    }
}

#[test]
fn a_confirmation_counts_only_while_its_question_holds() {
    let mut scene = Scene::playing(LONG, 2, "rated:true");
    scene.says("1; ann: /game resign", "would then count for no ratings");
    scene.says("21; ann: Confirm", "a change of about -105 points");
    scene.says("ann: Confirm", "ann 1395 (-105)");
}

#[test]
fn those_in_charge_are_asked_first_and_named() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says(
        "admin: /game cancel",
        "Cancel the game of ann and bob, for everybody?",
    );
    scene.says("1; admin: Confirm", "cancelled by admin");
    scene.says("ann: /game new; admin: /game cancel", "[Confirm]");

    let mut scene = league();
    scene.say("ann: Start the season");
    let asked = scene.says(
        "ann: /league settle bob result:win",
        "in round 1, as a win for bob? It changes no rating",
    );
    assert!(!asked.contains("round 2"));
    scene.says(
        "admin: /league settle bob result:void; admin: Confirm",
        "admin has ended this league game",
    );
    scene.says("ann: Confirm", "(only for ann)");
    scene.says("ann: /league standings", "round 2 of 3");
    scene.says("ann: /league remove cy", "Take cy out of Winter Cup");
    scene.says("ann: Confirm", "ann has taken cy out of the league");
}
