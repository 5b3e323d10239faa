//! Nobody can stall, dodge a result or flood a channel, and nothing is left hanging.

use jiff::SignedDuration;

use super::super::input::person;
use super::rivalry::league;
use super::{HOUR, LONG, Scene};
use crate::app::Hearing;
use crate::play::{Profile, Rating, ServerId};
use crate::store::TableRecord;

const DAY: i64 = 24 * HOUR;

impl Scene {
    /// In seconds.
    fn time_left(&mut self) -> i64 {
        let deadline = self.table().running().unwrap().deadline().unwrap();
        deadline.duration_since(self.now).as_secs_f64().round() as i64
    }
}

#[test]
fn a_turn_has_one_free_undo() {
    let mut scene = Scene::playing(LONG, 2, "pace:20s timeout:resign");
    scene.says("1; ann: /undo", "took back");
    scene.says("1; ann: /undo", "That needs a yes from @bob");
    scene.says("ann: /undo", "already agreed");
    scene.says("bob: Agree to undo", "took back");
    scene.says("1; 21; 2; ann: /undo", "took back");
}

#[test]
fn changing_quiet_hours_and_absences_gives_a_turn_one_night_at_most() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h timeout:resign");
    let began = scene.now;
    scene.say("ann: /settings quiet:11-3");
    scene.wait(HOUR + 1);
    for quiet in ["2-18", "17-9", "8-0"] {
        scene.say(&format!("ann: /away 10s; ann: /settings quiet:{quiet}"));
        scene.wait(1);
    }
    let turn = scene.now.duration_since(began).as_secs() + scene.time_left();
    assert!((15 * 3600..=19 * 3600 + 60).contains(&turn), "{turn}");
}

#[test]
fn passing_a_seat_back_and_forth_renews_a_turn_once() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h");
    for (from, to, left) in [
        ("ann", "eve", 3600),
        ("eve", "ann", 2400),
        ("ann", "eve", 1200),
    ] {
        scene.wait(20);
        scene.say(&format!("{from}: /game substitute {to}; {to}: Accept"));
        assert_eq!(scene.time_left(), left);
    }
}

#[test]
fn a_turn_s_time_starts_when_it_is_told() {
    let mut scene = Scene::new();
    let typed = super::super::input::command(
        Default::default(),
        "game new computer:easy size:tiny order:joined pace:10s timeout:resign",
    );
    scene.session.catch_up(scene.now).unwrap();
    let call = scene.call("ann");
    scene
        .session
        .carry_out(call, &typed.ok().unwrap(), None)
        .unwrap();
    // The island takes five minutes, and then so does the message.
    for _ in 0..2 {
        let job = scene.jobs(Some(&Hearing::perfect())).pop().unwrap();
        scene.now += SignedDuration::from_mins(5);
        assert!(scene.jobs(Some(&Hearing::perfect())).is_empty());
        scene.session.drive(job, scene.now).unwrap();
    }
    assert_eq!(scene.time_left(), 10);
    scene.hears(1, "Out of time, ann resigned");
}

#[test]
fn a_vote_is_decided_when_the_last_undecided_player_is_gone() {
    for going in [
        "cy: /game resign; Confirm",
        "cy: /game substitute; Confirm",
        "cy: /forget; Confirm",
    ] {
        let mut scene = Scene::playing(LONG, 3, "");
        scene.says(
            &format!("ann: /game cancel; bob: Agree to cancel; {going}"),
            "The game is cancelled",
        );
    }
    let mut scene = Scene::playing(LONG, 3, "");
    let shown = scene.say("ann: /game cancel; ann: /game resign; Confirm; bob: /board");
    assert!(!shown.contains("cancel"), "{shown}");
}

#[test]
fn an_offer_lapses_with_its_seat() {
    for offer in ["invite", "substitute"] {
        for going in [
            "ann: /game resign; Confirm",
            "ann: /game substitute; Confirm",
        ] {
            let mut scene = Scene::playing(LONG, 3, "");
            scene.says(
                &format!("ann: /game {offer} eve; {going}; eve: Accept"),
                "has lapsed",
            );
        }
    }
}

#[test]
fn a_game_that_stands_still_is_closed_after_a_warning() {
    for timeout in ["computer", "wait"] {
        let mut scene = Scene::playing(LONG, 2, &format!("pace:1h timeout:{timeout}"));
        scene.hears(2 * HOUR, "If nothing happens, I close it in 30 days");
        scene.now += SignedDuration::from_hours(22 * 24);
        scene.hears(DAY, "@ann and @bob, this game has stood still for weeks");
        scene.now += SignedDuration::from_hours(7 * 24);
        scene.hears(1, "stood still for 30 days");
        scene.says("ann: /games", "You are in no game");
    }
}

#[test]
fn whoever_asks_for_a_rematch_can_cancel_it() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says(
        "bob: /game resign; Confirm; ann: Rematch; ann: /game cancel",
        "cancelled by ann",
    );
}

#[test]
fn an_undo_puts_played_posts_back_in_their_plan() {
    for plan in ["21", "21, 22, 23"] {
        let mut scene = Scene::playing(LONG, 2, "");
        scene.says(
            &format!("bob: /plan {plan}; 1; ann: /undo; bob: Agree to undo; bob: Plan"),
            "best first: 21",
        );
        scene.says("bob: Resume; 41", "As planned, bob landed at 21");
    }
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says(
        "bob: /plan 21, 22; 1; bob: /plan clear; ann: /undo; bob: Agree to undo; bob: Plan",
        "You have no plan",
    );
}

#[test]
fn a_seat_that_was_given_up_ranks_last_though_its_player_is_back() {
    for there_and_back in [
        "ann: /game substitute eve; Confirm; eve: Accept; eve: /game substitute ann; ann: Accept",
        "ann: /game invite eve; eve: Accept; ann: /game leave; Confirm; eve: /game invite ann; ann: Accept",
    ] {
        let mut scene = Scene::playing("pppppppPmmPp", 2, "rated:true cards:no");
        let end = scene.says(
            &format!("8; 11; {there_and_back}; 9; 10"),
            "bob 1605 (+105) · ann 1395 (-105)",
        );
        assert!(end.contains("ann did not see the game through"), "{end}");
    }
}

#[test]
fn a_damaged_rating_or_profile_is_reported_and_never_replaced() {
    let ann = person("ann").id;
    let mut scene = Scene::playing(LONG, 2, "rated:true");
    scene.say(
        "ann: /settings dm:no; 1; 21; ann: /game resign; Confirm; ann: Rematch; bob: Accept; 1; 21",
    );
    let mut scene = scene.with_store(|store| {
        store.damage::<Rating>((ServerId(1), ann));
        store.damage::<Profile>(ann);
    });
    scene.says("ann: /settings dm:yes", "Your saved settings are damaged");
    scene.says("ann: /away 1d", "Your saved settings are damaged");
    scene.says(
        "ann: /game resign; Confirm",
        "stored rating is damaged, so this game changed no ratings",
    );
    scene.says(
        "bob: /leaderboard",
        "1 bob 1605? · 1 of 1 won\n2 ann: the stored rating is damaged",
    );
    scene.with_store(|store| assert_eq!(store.check().unwrap().damaged.len(), 2));
}

#[test]
fn nobody_can_flood_a_channel() {
    for (lines, sign, most) in [
        ("ann: /game invite eve", "@eve", 1),
        ("ann: /game invite guest#", "@guest", 19),
        ("ann: /game substitute guest#", "@guest", 10),
        (
            "ann: /game invite eve; ann: /game substitute eve",
            "@eve",
            13,
        ),
        ("ann: /away 1#m", "is away, and back", 4),
        ("ann: /away 1h; ann: /away off", "ann is back", 4),
        (
            "#lobby; bob: /game new opponent:eve; bob: /game cancel",
            "@eve",
            10,
        ),
        (
            "#lobby; bob: /game new players:3; cy: Join; cy: Leave",
            "cy joined",
            20,
        ),
    ] {
        let mut scene = Scene::playing(LONG, 2, "");
        let mut count = 0;
        for round in 0..25 {
            for line in lines
                .replace("t#", &format!("t{round}"))
                .replace("1#", &format!("1{round}"))
                .split(';')
            {
                count += scene.say(line).matches(sign).count();
            }
        }
        assert_eq!(count, most, "{lines}");
    }
}

#[test]
fn absences_take_one_entry_a_day_and_still_add_up() {
    let mut profile = Profile::default();
    let mut now = jiff::Timestamp::UNIX_EPOCH;
    for _ in 0..200 {
        profile.go_away(SignedDuration::from_mins(1), now).unwrap();
        now += SignedDuration::from_mins(2);
    }
    let [[from, until]] = profile.absences[..] else {
        panic!("{profile:?}")
    };
    assert_eq!(until.duration_since(from).as_mins(), 200);
}

#[test]
fn a_new_name_shows_everywhere() {
    let mut scene = league();
    scene.say("#game");
    scene.seat(&crate::rules::testing::row(LONG, &[]), 2, "rated:true");
    // The console takes names that differ only in case for one person.
    scene.say("1; 21; ann: /game resign; Confirm; BOB: /games");
    for line in [
        "ann: /leaderboard",
        "ann: /profile",
        "ann: /board",
        "ann: /game rematch",
        "#general; ann: Start the season",
    ] {
        let shown = scene.says(line, "BOB");
        assert!(!shown.contains("bob"), "{shown}");
    }
    assert_eq!(scene.backup().to_lowercase().matches("\"bob\"").count(), 1);
}

#[test]
fn forgetting_leaves_no_id_anywhere() {
    let mut scene = league();
    scene.say("ann: Start the season; #game");
    scene.seat(&crate::rules::testing::row(LONG, &[]), 3, "rated:true");
    scene.say("bob: /settings quiet:11-15; 1; cy: /game cancel; ann: /game invite eve; #lobby; cy: /game new opponent:bob");
    scene.says(
        "bob: /forget; Confirm",
        "Your name, settings and ratings are gone",
    );
    let stored = scene.backup();
    assert!(stored.contains(&person("cy").id.to_string()));
    assert!(
        !stored.contains(&person("bob").id.to_string()) && !stored.contains("\"bob\""),
        "{stored}"
    );
}

#[test]
fn forgetting_owns_up_to_what_it_could_not_reach() {
    let mut scene = Scene::playing(LONG, 2, "");
    let id = scene.table().id;
    let mut scene = scene.with_store(|store| store.damage::<TableRecord>(id));
    scene.says("ann: /games", "record is damaged");
    assert!(
        !scene
            .says(
                "ann: /forget; Confirm",
                "could not remove you from one game"
            )
            .contains("Done")
    );
}

#[test]
fn a_panic_in_one_game_does_not_stop_the_tick_for_another() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h");
    let id = scene.table().id;
    scene.say("#other");
    scene.seat(&crate::rules::testing::row(LONG, &[]), 2, "pace:1h");
    let mut scene = scene.with_store(|store| {
        let mut record: TableRecord = store.transact(|tx| tx.get(id)).unwrap().unwrap();
        // Giving any time back now overflows.
        if let crate::play::table::Phase::Running(running) = &mut record.table.phase {
            running.clock.began = jiff::Timestamp::MAX;
        }
        store.transact(|tx| tx.put(&record)).unwrap();
    });
    let said = scene.hears(2 * HOUR, "The computer stood in: ann");
    assert_eq!(
        said.matches("File:").count(),
        said.matches("(in #other)").count(),
        "{said}"
    );
}
