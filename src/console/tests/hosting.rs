use super::{HOUR, LONG, Scene};
use crate::bot::ServerEvent;
use crate::play::ServerId;
use crate::play::delivery::Barrier;

impl Scene {
    fn happens(&mut self, event: ServerEvent) -> String {
        crate::bot::note(&self.session.app, event, self.now).unwrap();
        self.wait(1)
    }
}

#[test]
fn a_game_whose_channel_is_deleted_waits_with_its_clock_stopped_and_can_move() {
    let mut scene = Scene::playing(LONG, 2, "pace:10h");
    scene.wait(4 * HOUR);
    let told = scene.happens(ServerEvent::Closed(
        super::super::input::channel("general"),
        Barrier::ChannelGone,
    ));
    assert_eq!(told.matches("its channel was deleted").count(), 2, "{told}");
    assert_eq!(scene.wait(100 * HOUR), "");
    scene.says("#new; cy: /game join", "no game here");
    scene.says("bob: /game join", "@ann, your turn, due in 6 hours");
}

#[test]
fn a_server_s_data_is_deleted_30_days_after_it_removed_the_bot_unless_it_comes_back() {
    let mut scene = Scene::playing(LONG, 2, "");
    assert!(
        scene
            .happens(ServerEvent::Removed(ServerId(1)))
            .contains("removed from its server")
    );
    scene.wait(29 * 24 * HOUR);
    assert!(
        scene
            .happens(ServerEvent::Joined(ServerId(1)))
            .contains("The game goes on here")
    );
    scene.say("admin: /game cancel; Confirm");
    scene.wait(31 * 24 * HOUR);
    scene.says("ann: /game export", "Here is the record");

    scene.happens(ServerEvent::Connected {
        present: Vec::new(),
        shard: 0,
        shards: 1,
    });
    scene.wait(30 * 24 * HOUR + HOUR);
    scene.says("ann: /game export", "no game here");
}

#[test]
fn open_games_and_expensive_commands_are_limited() {
    let mut scene = Scene::new();
    for channel in 0..25 {
        scene.says(&format!("#c{channel}; ann: /game new"), "opened");
    }
    scene.says("#last; ann: /game new", "You are in 25 games");
    scene.says(
        "bob: /game new map:tests/cases/island-48.json; ann: Join",
        "You are in 25 games",
    );
    let answers: Vec<String> = (0..12).map(|_| scene.say("cy: /game replay")).collect();
    assert_eq!(
        answers
            .iter()
            .position(|answer| answer.contains("Try again in")),
        Some(10)
    );
    scene.wait(1);
    scene.says("cy: /game replay", "not started");
}

#[test]
fn forgetting_removes_the_name_and_leaves_the_games_whole() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.say("1; bob: /game resign; bob: Confirm; #second");
    scene.seat(&crate::rules::testing::row(LONG, &[]), 2, "");
    scene.says(
        "1; 41; ann: /settings dm:yes; ann: /forget",
        "cannot be undone",
    );
    let said = scene.says(
        "ann: Confirm",
        "Computer (normal) takes over from Former player",
    );
    assert!(said.contains("@bob, your turn"), "{said}");
    scene.says("#general; bob: /board", "Former player wins");
    scene.says("ann: /settings", "in the game's channel");
    assert!(!scene.backup().contains("\"ann\""));
}

#[test]
fn nothing_is_sent_to_somebody_who_is_forgotten() {
    let mut scene = Scene::playing(LONG, 3, "");
    scene.say("ann: /game resign; ann: Confirm; ann: /forget; ann: Confirm");
    assert_eq!(
        scene
            .happens(ServerEvent::Removed(ServerId(1)))
            .matches("direct message")
            .count(),
        2
    );
}

#[test]
fn a_league_game_whose_thread_is_deleted_gets_another() {
    let mut scene = super::rivalry::league();
    let thread = |said: &str| {
        said.split("(in #")
            .nth(1)
            .unwrap()
            .split(')')
            .next()
            .unwrap()
            .to_owned()
    };
    let first = thread(&scene.say("ann: Start the season"));
    let said = scene.happens(ServerEvent::Closed(
        super::super::input::channel(&first),
        Barrier::ChannelGone,
    ));
    assert!(
        thread(&said) != first && said.contains("your turn") && !said.contains("direct message"),
        "{said}"
    );
}

#[test]
fn a_wall_clock_that_jumps_a_year_ahead_and_back_leaves_nothing_waiting_for_that_year() {
    let year = 365 * 24 * HOUR;
    let mut scene = Scene::playing(LONG, 2, "pace:1h");
    scene.say("#moved");
    scene.seat(&crate::rules::testing::row(LONG, &[]), 2, "pace:1h");
    scene.now += jiff::SignedDuration::from_mins(year);
    scene.jobs(None);
    scene.say("1; bob: /away 1d; #lobby; cy: /game new; cy: /league new");
    (0..12).for_each(|_| drop(scene.say("cy: /game replay")));

    scene.now -= jiff::SignedDuration::from_mins(year);
    scene.says("cy: /game replay", "not started");
    assert_eq!(
        scene
            .says("bob: /games", "your turn")
            .matches("due in 1 hour")
            .count(),
        2
    );
    assert_eq!(scene.wait(HOUR + 1).matches("stood in").count(), 2);
    assert!(
        scene
            .hears(7 * 24 * HOUR, "I closed it")
            .contains("League is cancelled")
    );
}

#[test]
fn backups_go_on_after_the_wall_clock_is_set_back() {
    let folder = tempfile::tempdir().unwrap();
    let every = jiff::SignedDuration::from_hours(6);
    let backups = crate::store::Backups {
        folder: folder.path().join("backups"),
        every,
        keep: 9,
    };
    let app = crate::app::App::new(
        crate::store::Store::open(&folder.path().join("store")).unwrap(),
        Default::default(),
        Some(backups),
    );
    let backs_up = |hours: i64| {
        let now = jiff::Timestamp::UNIX_EPOCH + jiff::SignedDuration::from_hours(hours);
        let mut jobs = crate::bot::tick(&app, now, Some(&crate::app::Hearing::perfect())).unwrap();
        let Some(crate::app::Job::Save(back_up)) = jobs.pop() else {
            return false;
        };
        back_up(&app, now).is_ok()
    };
    assert_eq!(
        [0, 8760, 1, 2, 7].map(backs_up),
        [true, true, true, false, true]
    );
}

#[test]
fn a_game_without_a_pace_and_a_parked_game_end_after_a_warning() {
    const DAY: i64 = 24 * HOUR;
    let mut scene = Scene::playing(LONG, 2, "pace:off");
    assert_eq!(scene.wait(29 * DAY), "");
    scene.hears(2 * DAY, "the game sleeps");
    scene.hears(23 * DAY, "@ann and @bob, this game has stood still");
    assert!(scene.table().is_open());
    scene.wait(7 * DAY);
    assert!(!scene.table().is_open());

    let mut scene = Scene::playing(LONG, 2, "");
    let channel = scene.snapshot().delivery.place.channel;
    scene.happens(ServerEvent::Closed(channel, Barrier::ChannelGone));
    assert_eq!(scene.wait(22 * DAY), "");
    assert_eq!(
        scene
            .hears(DAY, "I close it in 7 days")
            .matches("direct message to")
            .count(),
        2
    );
    assert!(scene.table().is_open());
    scene.wait(8 * DAY);
    assert!(!scene.table().is_open());
}

#[test]
fn a_request_is_charged_for_what_it_reads_and_a_move_is_never_refused_for_that() {
    use crate::play::{Rating, UserId};
    let mut scene = Scene::playing(LONG, 2, "").with_store(|store| {
        let fill = |tx: &mut crate::store::Transaction| {
            (1..=20_000).try_for_each(|user| tx.put(&Rating::new(ServerId(1), UserId(user))))
        };
        store.transact(fill).unwrap();
    });
    let answered = (0..60)
        .take_while(|_| scene.say("ann: /leaderboard").contains("Page 1"))
        .count();
    assert_eq!(answered, 6);
    scene.says("ann: /move 1", "ann landed");
}

#[test]
fn one_members_many_islands_let_anothers_go_first() {
    let mut scene = Scene::new();
    for (name, channel) in [("ann", "a"), ("ann", "b"), ("ann", "c"), ("bob", "d")] {
        let mut call = scene.call(name);
        call.place.channel = super::super::input::channel(channel);
        let typed = super::super::input::command(
            Default::default(),
            "game new computer:easy size:tiny seed:1",
        )
        .ok()
        .unwrap();
        scene.session.carry_out(call, &typed, None).unwrap();
    }
    let due = |tx: &mut crate::store::Transaction| {
        tx.due(crate::store::Queue::Chart, jiff::Timestamp::MAX, 9)
    };
    let order = scene.session.app.store.transact(due).unwrap();
    let opened = Vec::from_iter(
        order
            .iter()
            .map(|id| order.iter().filter(|other| *other < id).count()),
    );
    assert_eq!(opened, [0, 3, 1, 2]);
}
