//! Slow work waits its turn, and nobody waits in the dark. `benches/load.rs` has the timings.

use serde_json::json;

use crate::stand_in::{Bot, Discord};
use crate::{ISLAND, NONE, post, start_game};

/// Asks for the reviews of so many games, each as somebody else. Returns the interactions.
fn ask_for_reviews(discord: &Discord, games: u64) -> Vec<u64> {
    let host = |game| discord.member(100 + game, 100 + game);
    for game in 0..games {
        host(game).run("game new", json!({"map": ISLAND, "order": "joined"}));
        discord
            .member(1000 + game, 100 + game)
            .run("game join", NONE);
        host(game).run("move", post(1));
        host(game).press(&host(game).run("game resign", NONE), "Confirm");
    }
    (0..games)
        .map(|game| host(game).send("game review", NONE).0)
        .collect()
}

#[cfg(target_os = "linux")]
#[test]
fn those_who_queue_for_a_review_are_told_so_and_are_not_left_waiting_by_a_stop() {
    use rustix::process::{Pid, Signal, kill_process};

    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let reviews = ask_for_reviews(&discord, 30);
    discord.wait("a place in line", |world| {
        world
            .messages
            .iter()
            .any(|message| message.text.contains("ahead of yours"))
            .then_some(())
    });

    let ann = discord.member(1, 10);
    ann.run(
        "game new",
        json!({"map": ISLAND, "computer": "easy", "order": "joined"}),
    );
    ann.run("move", post(1));
    discord.wait_for(10, "**Computer (easy)** landed");

    kill_process(Pid::from_raw(bot.pid() as i32).unwrap(), Signal::TERM).unwrap();
    assert_eq!(bot.exit_code(), Some(0));
    for review in reviews.into_iter().map(|review| discord.answer(review)) {
        assert!(
            review.text.contains("I am restarting") || !review.files.is_empty(),
            "{review:?}"
        );
    }
}

#[test]
fn all_who_ask_for_one_replay_get_it_without_queueing_behind_each_other() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    start_game(&discord, 10, 2, json!({})).0[0].run("move", post(1));
    let asked: Vec<u64> = (20..40)
        .map(|id| discord.member(id, 10).send("game replay", NONE).0)
        .collect();
    assert!(
        asked
            .into_iter()
            .all(|id| discord.answer(id).files[0].name == "replay.gif")
    );
    assert!(
        discord
            .world()
            .messages
            .iter()
            .all(|message| !message.text.contains("ahead of yours"))
    );
}

#[test]
fn with_an_island_in_stock_the_last_join_is_answered_with_the_board() {
    let discord = Discord::new();
    let mut bot = Bot::new(&discord, "island_stock = 1");
    bot.start(&discord);
    crate::stand_in::eventually("the stock", || {
        bot.log().contains("the stock of islands is full")
    });
    let [ann, bob] = [1, 2].map(|id| discord.member(id, 10));
    bob.press(&ann.run("game new", NONE), "Join");
    let first = discord.wait_for(10, "may then swap");
    let [opener, second] = if first.notifies == [1] {
        [&ann, &bob]
    } else {
        [&bob, &ann]
    };
    opener.press(&first, first.components[0]["label"].as_str().unwrap());
    second.press(&discord.wait_for(10, "Or press **Swap**"), "Swap");
    assert_eq!(discord.wait_for(10, "swapped").notifies, [opener.id]);
    assert!(
        discord
            .world()
            .public(10)
            .all(|message| !message.text.contains("being charted"))
    );
}
