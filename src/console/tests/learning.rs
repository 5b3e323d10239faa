use super::*;
use crate::puzzle::{daily_seed, mine};
use crate::view::{Language, turn};

/// Tries a step's buttons in turn, and returns what the right one printed.
fn pass_step(scene: &mut Scene, question: &str) -> String {
    for label in labels(question) {
        let answer = scene.say(label);
        if answer.contains('✅') {
            return answer;
        }
        assert!(
            answer.contains('❌') && answer.contains("lesson.png"),
            "{answer}"
        );
        if answer.contains("[Try again]") {
            assert_eq!(scene.say("Try again"), question);
        }
    }
    panic!("no right answer to {question}");
}

#[test]
fn a_newcomer_goes_from_help_to_a_first_win_by_buttons_and_through_a_restart() {
    let mut scene = Scene::new();
    let mut shown = scene.says("ann: /help; Learn", "Lesson 1 of 8");
    let mut tasks = Vec::new();
    let mut has_paused = false;
    while !shown.contains("[Play the computer]") {
        if shown.contains("[Play a first game]") {
            assert!(!std::mem::replace(&mut has_paused, true));
            shown = scene.says(labels(&shown)[1], "Lesson 9 of 14");
        }
        assert!(!tasks.contains(&shown), "{shown}");
        pass_step(&mut scene, &shown);
        tasks.push(std::mem::replace(&mut shown, scene.say("Next")));
        if tasks.len() == 4 {
            scene = scene.restarted(60);
            assert_eq!(scene.say("ann: /learn"), shown);
        }
    }
    assert_eq!(tasks.len(), crate::lessons::steps().len());
    assert!(has_paused);
    scene.says("Play the computer", "Computer (level 1)");
    shown = scene.follow_hints();
    assert!(shown.contains("ann wins"), "{shown}");
    assert_eq!(labels(&shown)[0], "Play again");
    scene.says("ann: /board", "no game here");
}

#[test]
fn only_a_first_table_offers_the_lessons() {
    let mut scene = Scene::new();
    scene.says("ann: /game new players:3", "New to Chartagon?");
    scene.says("bob: Join", "New to Chartagon?");
    assert!(
        !scene
            .says("#other; ann: /game new", "opened")
            .contains("New to")
    );
}

pub fn solve(scene: &mut Scene, who: &str) -> String {
    let puzzle = mine(daily_seed(crate::play::puzzle_day(scene.now)), None);
    let mut game = puzzle.game.clone();
    let seat = puzzle.game.position().turn();
    let mut shown = scene.says(&format!("{who}: /puzzle"), "Only one move wins");
    for &played in &puzzle.solution {
        if game.position().turn() == seat {
            shown = scene.say(&turn::label(Language::default(), played));
        }
        game.play(played).unwrap();
    }
    assert!(shown.contains("Solved!"), "{shown}");
    shown
}

#[test]
fn a_puzzle_is_rated_once_and_a_wrong_move_is_refuted() {
    let mut scene = Scene::new();
    assert!(solve(&mut scene, "ann").contains("(+"));
    assert!(!solve(&mut scene, "ann").contains("Your puzzle rating"));
    scene.says("Another puzzle", "A puzzle at your level");
    let puzzle = mine(20_300_107, None);
    let wrong = puzzle
        .game
        .legal_moves()
        .into_iter()
        .find(|&other| other != puzzle.solution[0])
        .unwrap();
    let refuted = scene.says(
        &format!("bob: /puzzle; {}", turn::label(Language::default(), wrong)),
        "lets the win go",
    );
    assert!(refuted.contains("(-"), "{refuted}");
    scene.says("Show the solution", "The key was");
    scene.says("bob: /forget; Confirm", "are gone");
    assert_eq!(scene.backup().matches("{\"student\"").count(), 1);
}

#[test]
fn the_daily_puzzle_comes_once_a_day_at_its_hour_with_solvers_and_streak() {
    let mut scene = Scene::new();
    scene.says("admin: /server settings puzzle-hour:9", "no channel yet");
    let first = scene.says(
        "admin: /settings timezone:Stockholm; /server settings puzzle-channel:#fun puzzle-hour:9am",
        "in #fun, at 09:00 Europe/Stockholm",
    );
    assert!(
        first.contains("Puzzle of 2030-01-07") && !first.contains("Themes") && !first.contains('@'),
        "{first}"
    );
    solve(&mut scene, "ann");
    solve(&mut scene, "bob");
    scene.say("bob: /forget; Confirm");
    let mut scene = scene.restarted(1);
    assert_eq!(scene.wait(19 * HOUR), "");
    let second = scene.hears(HOUR, "solved by ann and one other");
    assert!(second.contains("streak: 1 day"), "{second}");
    assert_eq!(
        scene
            .hears(24 * HOUR, "start this server's streak")
            .matches("Puzzle of")
            .count(),
        1
    );
    scene.says("admin: /server settings reset:puzzle", "not posted");
    assert_eq!(scene.wait(48 * HOUR), "");
}

#[test]
fn hints_are_only_for_games_against_the_computer() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("ann: /hint", "against the computer alone");
    let hint = scene.says(
        "#unrated; ann: /game new computer:easy size:tiny seed:1 order:joined; Hint",
        "💡 Try",
    );
    scene.says(labels(&hint)[0], "ann landed at");
}
