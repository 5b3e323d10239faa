//! A button does what it was shown for, or nothing. What cannot be taken back is asked first.

use super::rivalry::league;
use super::{LONG, Scene};
use crate::app::{Anchor, Audience, Body};
use crate::bot::{self, Input, TableIntent};
use crate::computer::Level;
use crate::features::plan::intent::PlanIntent;
use crate::features::press::Pressable;
use crate::rules::Move;
use crate::rules::testing::post;

#[test]
fn a_doubled_add_computer_fills_one_seat() {
    let mut scene = Scene::new();
    scene.say("ann: /game new players:4; bob: Join");
    let id = TableIntent::AddComputer {
        shown: Some(0),
        level: crate::play::Opponent::Level(Level::EASY),
    }
    .on(Anchor::Table(scene.table().id))
    .id();
    assert!(scene.press("ann", &id).contains("3 of 4 seats"));
    assert!(scene.press("ann", &id).contains("changed nothing"));
    scene.says("ann: Add computer; ann: Easy", "4 of 4 seats");
}

#[test]
fn only_the_guest_can_answer_an_invitation_and_only_the_one_that_was_shown() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.say("bob: /game invite cy; cy: Accept; ann: /game invite dee");
    scene.says("cy: Decline", "not yours");
    let table = scene.table();
    let leave = TableIntent::LeaveLobby.on(Anchor::Table(table.id)).id();
    assert!(scene.press("cy", &leave).contains("already started"));
    scene.says("dee: Join", "already started");

    scene.says("ann: /game substitute dee", "will you take over");
    let team_up = TableIntent::Accept(table.seats().invitations[0].id)
        .on(Anchor::Table(table.id))
        .id();
    assert!(scene.press("dee", &team_up).contains("has lapsed"));
    scene.says("dee: Accept", "🔵 dee 0 · 🟡 bob & cy 0");
}

#[test]
fn a_league_s_buttons_never_reach_the_next_league() {
    let mut scene = league();
    scene.says("ann: /league cancel", "Cancel Winter Cup");

    scene.says(
        "admin: /league cancel; admin: Confirm",
        "Winter Cup is cancelled by admin",
    );
    scene.says(
        "ann: /league new Spring Cup; ann: Confirm",
        "a league that has ended",
    );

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
    let plan = table.seats().chairs[1].plan.as_ref().unwrap().id;
    let clear = PlanIntent::Clear(plan).on(Anchor::Table(table.id)).id();
    scene.say("bob: /plan 41");
    assert!(scene.press("bob", &clear).contains("changed nothing"));
    scene.says("1", "As planned, bob landed at 41");
}

#[test]
fn giving_up_a_seat_asks_first_and_names_the_cost_that_follows() {
    for giving_up in [
        "ann: /game substitute",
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

    let mut scene = super::rivalry::league_with("at-once:1");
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
    scene.says("ann: /league standings", "start as these end: 1");
    scene.says("ann: /league remove cy", "Take cy out of Winter Cup");
    scene.says("ann: Confirm", "ann has taken cy out of the league");
}

#[test]
fn a_button_of_another_release_changes_nothing_and_gets_the_board_or_the_way_in() {
    let mut scene = Scene::playing(LONG, 2, "");
    let before = scene.table();
    for old in [
        format!("move|{}|1|0|post=1", before.id),
        "game resign|||1".into(),
        String::new(),
    ] {
        let shown = scene.press("ann", &old);
        assert!(
            shown.contains("board.png") && shown.contains("another version"),
            "{shown}"
        );
    }
    assert_eq!(scene.table(), before);
    scene.say("#empty");
    assert!(scene.press("ann", "help|||0").contains("[Learn]"));
}

#[test]
fn a_question_is_a_reply_and_a_second_delivery_changes_nothing() {
    let mut scene = Scene::playing(LONG, 2, "");
    let asked = scene.ask("ann", TableIntent::Resign);
    assert!(matches!(asked.body, Body::Question(_)) && scene.table().is_open());

    scene.say("1; 21");
    let call = scene.call("bob");
    let undo = Input::Intent(TableIntent::Undo.into());
    let audiences = [(); 2].map(|()| {
        bot::handle(&scene.session.app, &call, &undo)
            .unwrap()
            .reply
            .audience
    });
    assert_eq!(audiences, [Audience::Public, Audience::Private]);
    assert_eq!(scene.table().game().unwrap().turns().len(), 1);
}

#[test]
fn a_change_behind_a_message_on_its_way_asks_the_front_end_to_wait_and_writes_nothing() {
    let mut scene = Scene::playing(LONG, 2, "");
    let on_its_way = scene.ask("ann", TableIntent::Play(Move::Place(post(1))));
    let mut call = scene.call("bob");
    let reply = Input::Intent(TableIntent::Play(Move::Place(post(21))).into());
    assert!(bot::handle(&scene.session.app, &call, &reply).is_err());
    assert_eq!(scene.table().game().unwrap().turns().len(), 1);
    call.has_waited = true;
    assert!(bot::handle(&scene.session.app, &call, &reply).is_ok());
    assert_eq!(scene.table().game().unwrap().turns().len(), 2);
    drop(on_its_way);
}

#[test]
fn a_rematch_opens_only_where_and_how_a_new_game_does() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.say("ann: /game resign; Confirm; admin: /server settings channel:#games");
    assert_eq!(scene.say("ann: /game rematch"), scene.say("ann: /game new"));
    assert!(!scene.table().is_open());

    scene.say("admin: /server settings reset:channels threads:true");
    scene.says("ann: /game rematch", "(in #game");
    scene.says("bob: /game rematch", "your turn");
    assert_eq!(scene.say("ann: /games").matches("#game").count(), 1);
}

#[test]
fn every_button_of_the_help_in_a_direct_message_leads_somewhere() {
    let mut scene = Scene::new();
    let help = scene.say("#dm; ann: /help");
    for label in super::labels(&help) {
        assert!(
            !super::labels(&scene.say(&format!("/help; {label}"))).is_empty(),
            "{label}"
        );
    }
    scene.says("#general; /help", "[Play a friend]");
}
