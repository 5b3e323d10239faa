//! Between games: being kept playing, watching, months and records.

use super::{HOUR, LONG, Scene, between, labels};

impl Scene {
    /// In the thread that was last printed.
    fn enter_thread(&mut self, printed: &str) {
        self.say(&format!(
            "#game{}",
            between(printed, "#game", "\n")
                .chars()
                .take(6)
                .collect::<String>()
        ));
    }

    /// A rated game, which ann wins against `loser`.
    fn win_against(&mut self, loser: &str) {
        let map = self.long_map();
        self.says(&format!("ann: /game new map:{map} order:joined rated:true swap:false; {loser}: Join; 1; 41; {loser}: /game resign; Confirm"), "ann wins");
    }
}

#[test]
fn the_next_game_starts_by_itself_with_another_opponent_until_it_is_stopped() {
    let mut scene = Scene::new();
    scene.says("ann: /play players:4; Keep me playing", "2 days a turn");
    scene.says("1 at a time", "I keep you playing");
    let first = scene.says(
        "bob: /play players:3; Keep me playing; 1 at a time",
        "The game begins",
    );
    scene.say("cy: /play players:2 pace:5d; Keep me playing; 1 at a time");
    scene.says("bob: /games; No more new games", "no more games");
    scene.enter_thread(&first);
    let mut end = scene.says("bob: /game resign; Confirm", "here is the game");
    assert!(end.contains("@ann") && end.contains("@cy"), "{end}");
    end = scene.says("cy: /forget; Confirm", "are gone");
    assert!(!end.contains("here is the game"), "{end}");
    let backup = scene.backup();
    assert_eq!(backup.lines().find(|line| line.contains("\"cy\"")), None);
    assert_eq!(scene.backup().matches("{\"regular\"").count(), 1);
}

#[test]
fn new_terms_end_it_with_a_word() {
    let mut scene = Scene::new();
    scene.say("ann: /play; Keep me playing; 2 at a time; admin: /server settings timeout:resign");
    scene.hears(2 * HOUR, "@ann, this server's usual game");
    scene.says("ann: Keep me playing", "then you resign");
}

#[test]
fn a_follower_gets_the_result_with_the_replay() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("1; 41; cy: /games", "Games to watch");
    scene.says("cy: a", "You follow");
    let end = scene.says("bob: /game resign; Confirm", "A game that you follow");
    assert!(end.contains("replay.gif"), "{end}");
    assert_eq!(
        labels(&end),
        ["Rematch", "Review", "Keep me playing", "More"]
    );
}

#[test]
fn a_second_pair_gets_a_thread() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("cy: /help; Play a friend", "opening a thread");
    scene.says("dee: /game new thread:false", "already a game here");
}

#[test]
fn a_month_has_a_champion_who_is_told_once_and_remembered() {
    let mut scene = Scene::new();
    scene.say("admin: /server settings puzzle-channel:#fun");
    for loser in ["bob", "cy", "dee", "bob", "cy"] {
        scene.win_against(loser);
    }
    scene.says("dee: /leaderboard; This month", "1 · ann played at");
    scene = scene.restarted(25 * 24 * HOUR);
    let told = scene.printed() + &scene.wait(2 * HOUR);
    assert_eq!(
        told.matches("Champion of 2030-01 · ann played at").count(),
        1,
        "{told}"
    );
    scene.says("dee: /leaderboard; Champions", "2030-01 · ann");
    scene.says("dee: /profile ann", "Months won (1): 2030-01");

    scene.win_against("bob");
    scene = scene.restarted(30 * 24 * HOUR);
    assert!(
        !scene
            .says(
                "ann: /forget; Confirm; dee: /leaderboard; Champions",
                "2030-01 · Former"
            )
            .contains("2030-02")
    );
}

#[test]
fn what_one_has_learned_is_on_one_s_own_profile_alone() {
    let mut scene = Scene::new();
    super::learning::solve(&mut scene, "ann");
    scene.says("ann: /profile", "solved: 1 · days in a row: 1");
    assert!(!scene.say("Post to the channel").contains("Puzzle"));
    assert!(!scene.say("bob: /profile ann").contains("Puzzle"));
    scene.says(
        "ann: /help; Play the computer; Easy; /games",
        "Your practice game",
    );
}

#[test]
fn a_round_robin_starts_its_games_at_once_and_keeps_its_champions() {
    let mut scene = Scene::new();
    scene.say("ann: /league new name:Cup size:tiny; ann: /league join; bob: /league join; cy: /league join");
    scene.says("cy: /games", "you are signed up");
    let start = scene.says("ann: /league start", "3 games to play");
    assert_eq!(start.matches("The game begins").count(), 3);
    scene.says("admin: /league settle member:bob", "several games");
    scene.says(
        "bob: /league leave; Confirm; cy: /league leave; Confirm",
        "@ann is the champion",
    );
    scene.says("dee: /profile ann", "Leagues won (1): Cup");
    scene.says(
        "ann: Repeat the season; /league standings; Champions",
        "Cup 🏆 ann",
    );
}
