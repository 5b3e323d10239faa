//! What people are told and offered where a promise stands in their way.

use jiff::SignedDuration;

use super::server::{MANAGER, place};
use super::users::Users;
use super::world::{Shown, World};
use crate::play::{ChannelId, UserId};

const GENERAL: ChannelId = ChannelId(100);
const OTHER: ChannelId = ChannelId(102);
const STAFF: ChannelId = ChannelId(103);
const MORE_STAFF: ChannelId = ChannelId(104);
const ANN: UserId = UserId(1);
const BO: UserId = UserId(2);
const CY: UserId = UserId(3);

struct Scene {
    world: World,
    users: Users,
}

impl Scene {
    fn new() -> Self {
        Self {
            world: World::new(1),
            users: Users::new(1),
        }
    }

    /// All that is shown because of it.
    fn after(&mut self, what: impl FnOnce(&mut World, &mut Users)) -> String {
        let before = self.world.shown.len();
        self.world.stock_islands();
        what(&mut self.world, &mut self.users);
        self.world.catch_up();
        let shown = self.world.shown[before..].iter();
        Vec::from_iter(shown.map(|shown| shown.text.as_str())).join("\n")
    }

    fn say(&mut self, user: UserId, channel: ChannelId, line: &str) -> String {
        self.after(|world, users| drop(users.type_line(world, user, place(channel), line)))
    }

    fn wait(&mut self, hours: i64) -> String {
        self.after(|world, _| world.now += SignedDuration::from_hours(hours))
    }

    /// The newest message that `user` can read and that has this button.
    #[track_caller]
    fn with(&self, user: UserId, label: &str) -> Shown {
        let mut messages = self.world.shown.iter().rev();
        let found = messages.find(|shown| {
            shown.reader.is_none_or(|reader| reader == user)
                && shown.controls.iter().any(|(own, _)| own.starts_with(label))
        });
        found.expect(label).clone()
    }

    fn press_on(&mut self, user: UserId, shown: &Shown, label: &str) -> String {
        let (_, input) = shown
            .controls
            .iter()
            .find(|(own, _)| own.starts_with(label))
            .unwrap();
        self.after(|world, _| world.request(user, shown.place, input, true))
    }

    #[track_caller]
    fn press(&mut self, user: UserId, label: &str) -> String {
        self.press_on(user, &self.with(user, label), label)
    }

    /// Ann against Bo, in that order, who have both landed.
    fn start(&mut self, channel: ChannelId) {
        self.say(ANN, channel, "game new order:joined");
        self.say(BO, channel, "game join");
        self.play();
        self.play();
    }

    fn play(&mut self) -> String {
        self.after(|world, users| drop(users.play(world, &world.open_tables()[0])))
    }
}

#[track_caller]
fn has(shown: String, words: &str) {
    assert!(shown.contains(words), "no {words:?} in:\n{shown}");
}

#[test]
fn a_join_from_before_a_change_shows_what_has_changed_and_seats_nobody() {
    let mut scene = Scene::new();
    scene.say(BO, GENERAL, "settings dm:true");
    scene.say(ANN, GENERAL, "game new opponent:2 rated:false");
    let invitation = scene.with(BO, "Join");
    assert_eq!(invitation.reader, Some(BO));
    for label in ["Settings", "Rated", "Pace"] {
        scene.press(ANN, label);
    }
    has(
        scene.press(ANN, "1 minute"),
        "Changed: Pace 2 days → 1 minute · Rated off → on",
    );
    let answer = scene.press_on(BO, &invitation, "Join");
    has(answer.clone(), "I have not seated you");
    has(answer, "Rated off → on");
    has(scene.press(BO, "Join"), "The game begins");
}

#[test]
fn a_plain_rematch_does_not_accept_one_on_the_same_island_which_is_unrated() {
    let mut scene = Scene::new();
    scene.start(GENERAL);
    scene.say(ANN, GENERAL, "game resign");
    scene.press(ANN, "Confirm");
    has(
        scene.say(ANN, GENERAL, "game rematch island:same"),
        "unrated, as the island is known",
    );
    has(scene.press(BO, "Rematch"), "I have not seated you");
    has(scene.press(BO, "Accept"), "The game begins");
}

#[test]
fn a_guest_who_blocks_another_leaves_the_lobby() {
    let mut scene = Scene::new();
    scene.say(ANN, GENERAL, "game new players:4");
    scene.say(BO, GENERAL, "game join");
    scene.say(CY, GENERAL, "game join");
    has(
        scene.say(BO, GENERAL, "block member:3"),
        "2 of 4 seats: user1 and user3",
    );
    has(
        scene.say(BO, GENERAL, "game join"),
        "You have blocked user3",
    );
}

#[test]
fn an_opponent_can_give_a_seat_away_after_three_misses_and_no_sooner() {
    let mut scene = Scene::new();
    scene.start(GENERAL);
    for _ in 0..3 {
        has(
            scene.say(BO, GENERAL, "game substitute seat:blue"),
            "three missed deadlines",
        );
        has(scene.wait(49), "The computer stood in");
        scene.play();
    }
    has(
        scene.say(BO, GENERAL, "game substitute seat:blue"),
        "Give the seat of user1",
    );
}

#[test]
fn whoever_a_manager_puts_out_of_a_seat_loses_nothing() {
    let mut scene = Scene::new();
    scene.start(GENERAL);
    has(
        scene.say(MANAGER, GENERAL, "game substitute seat:blue"),
        "count for no ratings",
    );
    scene.press(MANAGER, "Confirm");
    scene.say(BO, GENERAL, "game resign");
    let result = scene.press(BO, "Confirm");
    assert!(
        result.contains("wins!")
            && !result.contains("user1 did not")
            && !result.contains("Ratings")
    );
}

#[test]
fn a_hidden_game_goes_public_only_when_both_ask() {
    for (there, is_as_hidden) in [(GENERAL, false), (MORE_STAFF, true)] {
        let mut scene = Scene::new();
        scene.start(STAFF);
        scene.after(|world, _| world.delete(STAFF));
        let answer = scene.say(ANN, there, "game join");
        assert_eq!(
            answer.contains("The game goes on here"),
            is_as_hidden,
            "{answer}"
        );
        if !is_as_hidden {
            has(answer.clone(), "It waits for user2");
            has(answer, "user1 would go on in 100");
            has(scene.say(BO, OTHER, "game join"), "It waits for user1");
            has(scene.say(BO, there, "game join"), "The game goes on here");
        }
    }
}

#[test]
fn a_hidden_game_is_unrated_until_a_manager_taps_once() {
    let mut scene = Scene::new();
    has(
        scene.say(ANN, STAFF, "game new"),
        "unrated, as ratings are public",
    );
    scene.say(MANAGER, MORE_STAFF, "help");
    has(
        scene.press(MANAGER, "Rate hidden channels"),
        "In hidden channels: rated too",
    );
    has(scene.say(ANN, MORE_STAFF, "game new"), "· rated ·");
}

#[test]
fn deleting_the_last_allowed_channel_opens_no_other() {
    let mut scene = Scene::new();
    scene.say(MANAGER, GENERAL, "server settings");
    scene.press(MANAGER, "Games only here");
    scene.after(|world, _| world.delete(GENERAL));
    has(scene.say(ANN, OTHER, "game new"), "has been deleted");
    scene.say(MANAGER, OTHER, "game new");
    has(
        scene.press(MANAGER, "Allow games here"),
        "Games are opened: in 102",
    );
    has(scene.say(ANN, OTHER, "game new"), "opened a game");
}

#[test]
fn a_league_drops_who_cannot_see_it_and_waits_while_discord_does_not_say() {
    let mut scene = Scene::new();
    scene.say(ANN, STAFF, "league new");
    for user in [ANN, BO, CY, MANAGER] {
        scene.say(user, STAFF, "league join");
    }
    scene.world.server.staff.remove(&CY);
    scene.world.is_mute = true;
    scene.say(ANN, STAFF, "league start");
    assert_eq!(scene.world.open_tables(), []);
    scene.world.is_mute = false;
    let news = scene.wait(1);
    has(news.clone(), "user3 can no longer see this channel");
    has(news, "3 games to play");
}
