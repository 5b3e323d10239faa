use super::{HOUR, LONG, Scene};

#[test]
fn one_reminder_comes_late_in_the_turn_and_can_be_snoozed() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("1", "@bob, your turn, due in 2 days.");
    assert_eq!(scene.wait(35 * HOUR), "");
    scene.hears(HOUR, "@bob, your turn, due in 12 hours.");
    scene.says("ann: Snooze", "It is bob's turn");
    scene.says("bob: Snooze", "remind you again in 6 hours");
    assert_eq!(scene.wait(5 * HOUR), "");
    assert_eq!(
        scene.hears(6 * HOUR, "running out").matches("@bob").count(),
        1
    );
}

#[test]
fn after_three_missed_turns_the_computer_keeps_the_seat_until_its_owner_is_back() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h cards:off");
    for (post, keeps) in [("21", false), ("20", false), ("22", true)] {
        scene.say(post);
        let heard = scene.hears(HOUR, "The computer stood in: bob");
        assert!(
            heard.contains("@ann, your turn") && heard.contains("@bob missed three turns") == keeps,
            "{heard}"
        );
    }
    assert!(!scene.says("19", "The computer stood in").contains("@bob"));
    scene.says("bob: Move", "I have you down as absent");
    scene.says("bob: I'm back", "bob is back");
    scene.says("23", "@bob, your turn");
}

#[test]
fn a_game_where_all_are_absent_sleeps_until_somebody_is_back() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h cards:off");
    scene.hears(2 * HOUR, "the game sleeps");
    assert_eq!(scene.table().game().unwrap().turns().len(), 1);
    assert_eq!(scene.wait(100 * HOUR), "");
    scene.says("ann: I'm back", "@bob, your turn, due in 1 hour");
    scene.hears(2 * HOUR, "the game sleeps");
    let free = scene.first_choice();
    scene.says(&free, "@bob, your turn, due in 1 hour");

    let mut alone = Scene::new();
    alone.say("ann: /game new computer:easy size:tiny order:joined pace:1h");
    assert!(!alone.hears(9 * HOUR, "the game sleeps").contains("landed"));
}

#[test]
fn with_wait_the_others_decide() {
    let mut scene = Scene::playing(LONG, 3, "pace:1h timeout:wait");
    scene.hears(HOUR, "@ann ran out of time. @bob and @cy, you can");
    assert_eq!(scene.wait(50 * HOUR), "");
    scene.says("ann: Give more time", "It is your turn");
    scene.says("dee: Give more time", "no seat");
    scene.says("bob: Give more time", "@ann, your turn, due in 1 hour");
    scene.says("cy: Let the computer play", "moved on");
    scene.wait(HOUR);
    scene.says("cy: Let the computer play", "stood in: ann landed");
}

#[test]
fn with_resign_the_late_player_resigns_and_without_a_pace_nothing_happens() {
    Scene::playing(LONG, 2, "pace:90 minutes timeout:resign")
        .hears(90, "Out of time, ann resigned.\n🏆 Game over: bob wins!");
    assert_eq!(Scene::playing(LONG, 2, "pace:off").wait(200 * HOUR), "");
    Scene::new().says(
        "ann: /game new pace:5s",
        "pace takes a time from 10 seconds to 30 days",
    );
}

#[test]
fn a_forgotten_lobby_expires() {
    let mut scene = Scene::new();
    scene.say("ann: /game new");
    assert_eq!(scene.wait(71 * HOUR), "");
    scene.hears(HOUR, "I closed it");
    scene.says("bob: /game new", "opened");
}

#[test]
fn time_off_or_cut_off_is_not_charged() {
    let mut scene = Scene::playing(LONG, 2, "pace:10h");
    scene.wait(4 * HOUR);
    let mut scene = scene.restarted(500 * HOUR);
    assert_eq!(scene.printed(), "");
    scene.says("ann: /games", "due in 6 hours");
    for _ in 0..20 {
        scene.now += jiff::SignedDuration::from_hours(1);
        assert!(scene.jobs(None).is_empty());
    }
    scene.says("ann: /games", "due in 6 hours");
    scene.hears(6 * HOUR + 1, "stood in");
}

#[test]
fn quiet_hours_hold_the_ping_and_the_deadline() {
    // It is noon in UTC, and 21:00 in Tokyo.
    let mut scene = Scene::playing(LONG, 2, "pace:4h");
    scene.says(
        "bob: /settings timezone:tokyo quiet:8pm to 7:00",
        "Asia/Tokyo, where it is 21:00\nQuiet hours: 20:00 to 07:00",
    );
    scene.says("1", "🟡 bob, your turn, due in 12 hours.");
    let mut scene = scene.restarted(0);
    assert_eq!(scene.wait(9 * HOUR + 30), "");
    assert_eq!(
        scene
            .hears(2 * HOUR, "@bob, your turn, due in 2 hours")
            .matches("@bob")
            .count(),
        1
    );
    scene.hears(30, "stood in");
    scene.says("bob: /settings quiet:25-7", "quiet takes a span");
    scene.says(
        "bob: /settings timezone:Atlantis",
        "timezone takes something like Europe/Stockholm",
    );
    scene.says("bob: /settings quiet:off", "Quiet hours: none");
}

#[test]
fn a_ping_can_come_as_a_direct_message() {
    let mut scene = Scene::playing(LONG, 2, "");
    let said = scene.says(
        "bob: /settings dm:true; 1",
        "(direct message to bob)\n#general Row: your turn, due in 2 days.",
    );
    assert!(!said.contains("@bob"));
}

#[test]
fn being_away_pauses_the_clock_within_limits() {
    let mut scene = Scene::playing(LONG, 2, "pace:10h");
    scene.wait(4 * HOUR);
    scene.says("ann: /away 3 Days", "ann is away, and back in 3 days");
    scene.says("bob: /games", "ann's turn, due in 3 days 6 hours");
    assert_eq!(scene.wait(24 * HOUR), "");
    scene.says("ann: /away off", "ann is back");
    scene.says("ann: /games", "your turn, due in 6 hours");
    scene.says(
        "bob: /away 1d; 1",
        "🟡 bob, your turn, due in 1 day 10 hours",
    );
    scene.hears(24 * HOUR, "@bob, your turn, due in 10 hours");

    scene.says("cy: /away 15d", "up to 14 days");
    for _ in 0..4 {
        scene.says("cy: /away 2 weeks", "Your clocks start again");
        scene.now += jiff::SignedDuration::from_hours(15 * 24);
    }
    scene.says("cy: /away 5d", "4 days of absence left");
}

#[test]
fn my_games_are_listed_with_those_waiting_for_me_first() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h");
    scene.say("#second");
    scene.seat(&crate::rules::testing::row(LONG, &[]), 2, "");
    scene.says("1; #third; bob: /game new thread:true", "(in #game");
    let list = scene.say("bob: /games");
    let lines: Vec<&str> = list.lines().collect();
    assert!(
        lines[1].starts_with("#second Row: your turn")
            && lines[2].starts_with("#general Row: ann's turn"),
        "{list}"
    );
    assert!(
        lines[3].starts_with("#game") && lines[3].ends_with("waiting for players"),
        "{list}"
    );
}

#[test]
fn a_deadline_that_quiet_hours_have_pushed_back_stays_the_one_to_go_by() {
    // The turn is due at 16:00, and quiet hours push that to 22:00. It is now 21:00.
    let in_overtime = || {
        let mut scene = Scene::playing(LONG, 2, "pace:4h");
        scene.say("ann: /settings quiet:13-20");
        scene.wait(9 * HOUR);
        scene
    };
    in_overtime()
        .restarted(3 * HOUR)
        .says("ann: /games", "your turn, due in 1 hour");
    in_overtime().says(
        "ann: /settings quiet:off; ann: /games",
        "your turn, due in 1 hour",
    );
    in_overtime().says("ann: /away 2h; ann: /games", "your turn, due in 3 hours");
}

#[test]
fn every_question_asked_in_quiet_hours_pings_when_they_end_if_it_is_still_open() {
    let cases = [
        ("pace:1h timeout:wait", "ann: /games", 1),
        ("", "ann: /game cancel", 1),
        ("", "ann: /game cancel; bob: Play on", 0),
        ("", "1; bob: /move 21", 0),
        ("", "ann: /game invite cy", 1),
        ("", "ann: /game resign; ann: Confirm; ann: Rematch", 1),
        ("", "#lobby; ann: /game new opponent:cy", 1),
    ];
    for (options, lines, pings) in cases {
        let mut scene = Scene::playing(LONG, 2, options);
        let said = scene.say(&format!(
            "bob: /settings quiet:11-15; cy: /settings quiet:11-15; {lines}"
        ));
        let pinged = |text: &str| usize::from(text.contains("@bob") || text.contains("@cy"));
        assert_eq!(pinged(&(said + &scene.wait(2 * HOUR + 30))), 0, "{lines}");
        assert_eq!(pinged(&scene.wait(HOUR)), pings, "{lines}");
        assert_eq!(pinged(&scene.wait(5 * HOUR)), 0, "{lines}");
    }
}

#[test]
fn a_plan_shows_that_its_maker_is_not_absent() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h cards:off");
    let miss = |scene: &mut Scene, post: &str| {
        scene.say(post);
        scene.hears(HOUR, "stood in").contains("missed three turns")
    };
    scene.say("21; 1");
    assert!(!miss(&mut scene, "22") && !miss(&mut scene, "23"));
    scene.says("bob: /plan 4; 24", "As planned");
    assert!(!miss(&mut scene, "25") && !miss(&mut scene, "26") && miss(&mut scene, "27"));
    scene.says("bob: /plan 8", "bob is back");
    scene.says("28", "As planned");
}

#[test]
fn a_live_game_says_so_and_is_stretched_by_neither_quiet_hours_nor_an_absence() {
    for excuse in ["/settings quiet:11:00-17:00", "/away for:3d"] {
        let mut scene = Scene::new();
        scene.say(&format!("bob: {excuse}"));
        scene.says(
            "ann: /game new pace:59m order:joined size:tiny",
            "a live game",
        );
        scene.say("bob: /game join");
        let landing = scene.first_choice();
        let turn = scene.says(&landing, "@bob, your turn, due in 59 minutes");
        assert!(!turn.contains("deadline is later"));
    }
}

#[test]
fn the_table_is_told_why_a_deadline_is_later_but_not_the_hours() {
    for (excuse, why) in [
        ("/settings quiet:11:00-17:00", "quiet hours"),
        ("/away for:3d", "bob is away"),
    ] {
        let mut scene = Scene::playing(LONG, 2, "pace:1h");
        scene.say(&format!("bob: {excuse}"));
        let turn = scene.says("1", "The deadline is later");
        assert!(turn.contains(why) && !turn.contains("17:00"), "{turn}");
    }
}
