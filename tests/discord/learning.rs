use serde_json::json;

use crate::NONE;
use crate::stand_in::{Bot, Discord, Member, Message, eventually};

fn labels(message: &Message) -> Vec<&str> {
    message
        .components
        .iter()
        .filter_map(|component| component["label"].as_str())
        .collect()
}

#[test]
fn lessons_and_a_first_game_are_one_private_message_that_survives_a_kill() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let ann = discord.member(1, 10);
    eventually("the commands' ids", || {
        discord
            .member(2, 11)
            .run("help", NONE)
            .text
            .contains("</learn:7")
    });
    let help = ann.run("help", NONE);
    let mut shown = ann.press(&help, "Learn");
    while shown.button("Play a first game").is_none() {
        let question = shown.clone();
        for label in labels(&question) {
            shown = ann.press(&question, label);
            if shown.text.contains('✅') {
                break;
            }
        }
        shown = ann.press(&shown, "Next");
    }
    shown = ann.press(&shown, "Play a first game");
    bot.kill();
    bot.start(&discord);
    while shown.button("Hint").is_some() {
        shown = match shown.menu() {
            Some((_, moves)) => ann.choose(&shown, &moves[0]),
            None => ann.press(&shown, labels(&shown)[0]),
        };
    }
    let puzzle = ann.press(&shown, "Today's puzzle");
    assert!(
        ann.press(&puzzle, "Show the solution")
            .text
            .contains("The key was")
    );
    let left = discord.world().shown(10);
    assert_eq!(
        (left.len(), left[0].id, left[0].private),
        (1, help.id, true)
    );
}

#[test]
fn the_daily_puzzle_pings_nobody_and_is_solved_in_private() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    Member {
        manager: true,
        ..discord.member(1, 10)
    }
    .run("server settings", json!({"puzzle-channel": 20}));
    let daily = discord.wait_for(20, "Puzzle of");
    assert_eq!((daily.notifies.len(), daily.files.len()), (0, 1));
    let own = discord.member(2, 20).press(&daily, "Solve it");
    assert!(own.private && own.id != daily.id && own.text.contains("Only one move wins"));
}
