//! A board gets through, once, and disturbs nobody whom it should not.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault};
use crate::{ISLAND, NONE, exported, post, start_game};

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
