use super::Scene;
use crate::console::output::Boards;

#[test]
fn a_lobby_fills_empties_and_starts_short() {
    let mut scene = Scene::new();
    scene.says("ann: /game new players:4 size:Tiny", "1 of 4 seats: ann");
    scene.says("bob: /game new thread:false", "already a game here");
    scene.says("ann: Start", "needs two players");
    scene.says(
        "bob: Join; cy: [join]; bob: Leave",
        "2 of 4 seats: ann and cy",
    );
    scene.says("bob: Start", "no seat in this game");
    scene.says("cy: /game cancel", "Only ann or a server manager");
    scene.says("cy: Start", "Land at a harbor");
    scene.says("bob: Join", "already started");
    scene.says("#other; bob: /game new; bob: Leave", "cancelled");
}

#[test]
fn an_invited_opponent_must_accept() {
    let mut scene = Scene::new();
    scene.says("ann: /game new opponent:ann", "Invite someone else");
    scene.says(
        "ann: /game new opponent:@bob size:tiny",
        "@bob, you are invited",
    );
    scene.says("ann: /game start", "needs two players");
    scene.says("cy: Join", "kept for bob");
    scene.says("bob: Leave", "bob declined");
    scene.says("cy: Join", "The game begins");
}

#[test]
fn a_refused_move_says_why_and_what_is_possible() {
    let mut scene = Scene::playing("PpmppP", 2, "");
    scene.says(
        "ann: /move 2",
        "2 is not a harbor, and your first marker lands on one. You can land at 1 or 6.",
    );
    scene.says(
        "1; 6; ann: /move post 4",
        "4 is out of reach: the way crosses the mountain at 3. You can reach 2 and 3.",
    );
    scene.says("ann: /move 77", "This island has no post 77.");
    scene.says("ann: /move **x**", "“**x**” is not a post");
    scene.says("ann: /pass", "only pass when you cannot place");
    scene.says("bob: /move 5", "It is ann's turn");
    scene.says(
        "ann: /move to:5",
        "/move has no option \"to\". It takes post.",
    );
}

#[test]
fn a_confirmation_goes_stale_when_the_game_moves_on() {
    let mut scene = Scene::playing("PpppPpP", 2, "");
    scene.says(
        "1; 7; ann: Move; ann: Life boat; ann: 5",
        "Take the life boat to 5?",
    );
    scene.says("ann: /move 2; 6; ann: Confirm", "moved on since then");
}

#[test]
fn resigning_asks_first_and_the_last_player_wins() {
    let mut scene = Scene::playing("PpPpPp", 3, "");
    scene.says("cy: /game resign", "Resign?");
    scene.says("1; cy: Confirm", "cy resigned.");
    scene.says("cy: /move 5", "You have resigned");
    let end = scene.says("ann: /game resign; ann: Confirm", "Game over: bob wins!");
    assert!(
        end.contains("1st 🟡 @bob: 0 posts\n2nd 🔵 ann: 1 post, resigned"),
        "{end}"
    );
    scene.says("ann: /game new; ann: /game export", "Here is the record");
}

#[test]
fn cancelling_takes_every_player_or_a_manager() {
    let mut scene = Scene::playing("PpPpPp", 3, "");
    scene.says("ann: /game cancel", "That needs a yes from @bob and @cy");
    scene.says("ann: /game cancel", "already agreed");
    scene.says("dee: /game cancel", "no seat");
    scene.says("bob: Agree to cancel", "That needs a yes from cy");
    scene.says("1", "That needs a yes from @ann and cy");
    scene.says("cy: Agree to cancel", "That needs a yes from ann");
    scene.says("ann: /game cancel", "The game is cancelled");
    Scene::playing("PpPpPp", 2, "").says(
        "admin: /game cancel; admin: Confirm",
        "The game is cancelled by admin",
    );
}

#[test]
fn the_board_in_words_has_every_post_and_path() {
    let mut scene = Scene::playing(&format!("P{}P", "fmp".repeat(42)), 2, "");
    let mut text = scene.says(
        "1; 128; 3; bob: /board text:yes",
        "ann's group at 3 has no harbor; its gaps are 2 and 4.",
    );
    while text.ends_with("[Next]\n\n") {
        text += &scene.say("bob: Next");
    }
    assert!(
        text.contains("1, plain harbor, ann's. To 2.")
            && text.contains("128, plain harbor, bob's. To 127.")
    );
    assert_eq!(text.matches(". To ").count(), 128);
}

#[test]
fn a_terminal_without_pictures_gets_the_board_in_text() {
    let mut scene = Scene::playing(super::LONG, 2, "");
    scene.session.screen.boards = Boards::AsText;
    scene.session.screen.size = || (80, 24);
    scene.says("1", "(●1)~");
    scene.session.screen.size = || (30, 24);
    let narrow = scene.says("21", "too narrow");
    assert!(
        narrow.lines().all(|line| line.chars().count() <= 30),
        "{narrow}"
    );
}

#[test]
fn every_turn_and_hint_fits_eighty_by_twenty_four() {
    let mut scene = Scene::new();
    scene.say("ann: /game new computer:2 order:joined seed:1");
    scene.session.screen.boards = Boards::AsText;
    scene.session.screen.size = || (80, 24);
    for turn in 0.. {
        if !scene.table().is_open() {
            return assert!(turn > 5);
        }
        for line in (turn % 4 == 1)
            .then(|| "Hint".to_owned())
            .into_iter()
            .chain([scene.first_choice()])
        {
            let printed = anstream::adapter::strip_str(&scene.say(&line)).to_string();
            let widest = printed
                .lines()
                .map(textwrap::core::display_width)
                .max()
                .unwrap();
            // The last line is the prompt's.
            assert!(widest <= 80 && printed.lines().count() < 24, "{printed}");
        }
    }
}

#[test]
fn commands_options_and_values_are_completed() {
    let mut scene = Scene::playing(super::LONG, 2, "");
    for (typed, expected) in [
        ("ann: /resi", &["ann: /game resign "][..]),
        ("/GAME new si", &["/GAME new size:"]),
        ("/game new size:t", &["/game new size:tiny "]),
        ("/game new size:tiny si", &[]),
        ("/game new opponent:b", &["/game new opponent:bob "]),
        ("ann: /move 4", &["ann: /move 41 "]),
        ("12", &[]),
    ] {
        let lines = Vec::from_iter(
            scene
                .session
                .complete(typed, scene.now)
                .into_iter()
                .map(|completion| completion.line),
        );
        assert_eq!(lines, expected, "{typed}");
    }
}

#[test]
fn after_a_restart_anybody_can_press_what_the_console_shows() {
    let mut scene = Scene::playing(super::LONG, 3, "");
    scene.say("ann: /game cancel");
    let mut scene = scene.restarted(0);
    scene.session.resume(scene.now).unwrap();
    assert!(
        scene
            .printed()
            .contains("ann would like to cancel the game. That needs a yes from bob and cy.")
    );
    scene.says(
        "bob: [Agree to cancel]",
        "bob agrees to cancel the game. That needs a yes from cy.",
    );
    assert!(
        !scene
            .says("ann: Move", "(1 · plain harbor)")
            .contains("Life boat")
    );
    scene.says("(1 · plain harbor)", "ann landed at 1");
}

#[test]
fn a_mistyped_command_gets_suggestions() {
    let mut scene = Scene::new();
    scene.says("ann: /leaderbord", "Try /leaderboard.");
    scene.says("ann: /card", "Try /card boat, /card match");
    scene.says("ann: /frobnicate", "/help lists them");
}

#[test]
fn the_player_to_move_is_warned_of_a_last_gap() {
    let mut scene = Scene::new();
    scene.seat(&crate::rules::testing::row("mPmmPpPmm", &[[4, 6]]), 2, "");
    scene.says(
        "5; 7; boat 2; 4; 6",
        "⚠ bob has 1 marker with no harbor and one gap left, at 3.",
    );
}
