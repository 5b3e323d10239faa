//! A board gets through, once, and disturbs nobody whom it should not.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault};
use crate::{ISLAND, NONE, exported, start_game};

#[test]
fn somebody_who_is_away_joins_their_games_thread_without_a_notification() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = discord.member(1, 10);
    ann.run("away", json!({"for": "2d"}));
    ann.run("game new", json!({"map": ISLAND, "thread": true}));
    let thread = discord.wait("her to be added", |world| {
        Some(
            world
                .threads
                .first()
                .filter(|thread| thread.members.contains(&1))?
                .id,
        )
    });
    discord.settle(thread);
    assert!(
        discord
            .world()
            .messages
            .iter()
            .all(|message| message.notifies.is_empty())
    );
    assert!(
        ann.run("games", NONE)
            .text
            .contains(&format!("https://discord.com/channels/1/{thread} "))
    );
}

#[test]
fn where_uploads_are_limited_or_keep_failing_the_game_goes_on_in_words() {
    for refusal in [(403, 400_001), (500, 0)] {
        let discord = Discord::new();
        let _bot = Bot::running(&discord);
        let (members, board) = start_game(&discord, 10, 2, json!({}));
        discord.world().refuses_uploads = Some(refusal);
        members[0].click_on(&board, &board.post_button("1").unwrap(), None);
        let words = discord.wait_for(10, "does not take my files");
        assert!(
            words.text.contains("user1 holds 1") && words.notifies == [2],
            "{words:?}"
        );

        discord.world().refuses_uploads = None;
        let reply = exported(&members[1]).legal_moves()[0].to_string();
        assert_eq!(members[1].pick(&words, &reply).files.len(), 1);
    }
}

#[test]
fn a_board_whose_answer_was_lost_does_not_stay_beside_its_repeat() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    crate::set_tidy(&discord, "shrink");
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    let mut refusals = vec![Fault::Refuse(500, 0)];
    discord.fail(move |line| match line {
        _ if line.starts_with("POST /channels") => refusals.pop(),
        _ => line
            .starts_with("POST /webhooks")
            .then_some(Fault::LoseAnswer),
    });
    members[0].click_on(&board, &board.post_button("1").unwrap(), None);
    discord.wait("the repeat", |world| {
        (world
            .public(10)
            .filter(|message| message.notifies == [2])
            .count()
            >= 2)
            .then_some(())
    });
    assert_eq!(discord.settle(10).answers, None);
}
