//! Rate limits, errors by their code, registration, threads and direct messages.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, Member, eventually};
use crate::{ISLAND, NONE, post, start_game};

fn count(discord: &Discord, request: &str) -> usize {
    discord
        .world()
        .requests
        .iter()
        .filter(|line| *line == request)
        .count()
}

/// Answers are refused, so that news has to be posted, and the first posts to channel 10 meet `faults`.
fn obstruct(discord: &Discord, mut faults: Vec<Fault>) {
    discord.fail(move |line| match line {
        "POST /channels/10/messages" => faults.pop(),
        _ => line
            .contains("/interactions/")
            .then_some(Fault::Refuse(404, 10062)),
    });
}

#[test]
fn it_waits_for_a_bucket_before_discord_has_to_say_so() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    for host in 1..=12 {
        discord
            .member(host, 10)
            .send("game new", json!({"thread": true}));
    }
    discord.wait("every link", |world| {
        (world.public(10).count() == 12).then_some(())
    });
    let world = discord.world();
    assert_eq!((world.threads.len(), world.rate_limits.exceeded), (12, 0));
}

#[test]
fn a_long_rate_limit_stops_that_game_s_clock_and_no_other_game() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let free = crate::start_afresh(&discord, 11, json!({}));
    let limited = crate::start_afresh(&discord, 10, json!({"pace": "10s", "timeout": "resign"}));
    obstruct(
        &discord,
        vec![Fault::RateLimit {
            seconds: 12.0,
            global: false,
        }],
    );
    limited[0].send("move", post(1));
    eventually("the 429", || {
        count(&discord, "POST /channels/10/messages") == 1
    });
    free[0].send("move", post(1));
    discord.wait_for(11, "landed at 1");
    assert_eq!(count(&discord, "POST /channels/10/messages"), 1);
    let told = discord.wait_for(10, "landed at 1");
    assert!(
        told.notifies == [2] && !told.text.contains("Out of time"),
        "{told:?}"
    );
    assert_eq!(count(&discord, "POST /channels/10/messages"), 2);
}

#[test]
fn the_global_limit_holds_back_every_channel() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let games = [10, 11].map(|channel| start_game(&discord, channel, 2, json!({})).0);
    obstruct(
        &discord,
        vec![Fault::RateLimit {
            seconds: 3.0,
            global: true,
        }],
    );
    games[0][0].send("move", post(1));
    eventually("the 429", || {
        count(&discord, "POST /channels/10/messages") == 1
    });
    games[1][0].send("move", post(1));
    // The stand-in calls any request within those seconds a violation.
    discord.wait_for(10, "landed at 1");
    discord.wait_for(11, "landed at 1");
}

#[test]
fn errors_that_pass_are_retried_and_park_nothing() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let mut faults = [
        (403, 40333),
        (400, 40004),
        (403, 0),
        (404, 0),
        (400, 130_000),
    ]
    .map(Some);
    let games: Vec<_> = (10..15)
        .map(|channel| start_game(&discord, channel, 2, json!({})).0)
        .collect();
    discord.fail(move |line| {
        let Some(rest) = line.strip_prefix("POST /channels/1") else {
            return Some(Fault::Refuse(404, 10062));
        };
        faults[rest[..1].parse::<usize>().ok()?]
            .take()
            .map(|(status, code)| Fault::Refuse(status, code))
    });
    for members in &games {
        members[0].send("move", post(1));
    }
    for channel in 10..15 {
        assert!(
            !discord
                .wait_for(channel, "landed at 1")
                .text
                .contains("stood still")
        );
    }
    assert_eq!(count(&discord, "POST /users/@me/channels"), 0);
}

#[test]
fn what_automod_blocks_is_sent_again_without_users_text() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    discord.world().blocked_word = Some("rude");
    let rude = |channel| Member {
        name: "rude".into(),
        ..discord.member(1, channel)
    };
    rude(10).run(
        "game new",
        json!({"thread": true, "order": "joined", "map": ISLAND.replace("Sample 48", "rude isle")}),
    );
    let thread = discord.wait("a thread", |world| Some(world.threads.first()?.id));
    let lobby = discord.wait_for(thread, "**(1)** opened a game");
    discord
        .member(2, thread)
        .click_on(&lobby, &lobby.button("Join").unwrap(), None);
    let board = discord.wait_for(thread, "your turn");
    assert!(
        board.text.contains("numbers in place of names")
            && board.notifies == [1]
            && board.files.len() == 1,
        "{board:?}"
    );
}

#[test]
fn a_bad_body_is_logged_by_field_and_the_players_hear_if_nothing_gets_through() {
    let discord = Discord::new();
    let bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    obstruct(&discord, vec![Fault::Refuse(400, 50035); 2]);
    members[0].send("move", post(1));
    discord.wait_for(2, "Discord refuses my messages");
    assert!(
        bot.log()
            .contains("components.0.label: Too long (BASE_TYPE_MAX_LENGTH)"),
        "{}",
        bot.log()
    );
}

#[test]
fn a_garbled_answer_is_asked_for_again_and_doubles_nothing() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let members = crate::start_afresh(&discord, 10, json!({}));
    obstruct(&discord, vec![Fault::Garble]);
    members[0].send("move", post(1));
    let board = discord.wait_for(10, "landed at 1");
    crate::wait_until_left(&discord, 10, 1);
    assert_eq!(discord.settle(10).id, board.id);
}

#[test]
fn registration_survives_a_refusal_and_keeps_an_entry_point() {
    let discord = Discord::new();
    discord.world().entry_point = Some(
        json!({"id": "7", "type": 4, "name": "launch", "description": "Launch", "handler": 2}),
    );
    let mut faults = vec![("PUT", 50001), ("GET /gateway/bot", 40333)];
    discord.fail(move |line| {
        faults
            .pop_if(|(start, _)| line.starts_with(*start))
            .map(|(_, code)| Fault::Refuse(403, code))
    });
    let _bot = Bot::running(&discord);
    assert_eq!(
        discord
            .world()
            .commands
            .iter()
            .filter(|command| command["name"] == "launch")
            .count(),
        1
    );
}

#[test]
fn a_thread_is_made_once_linked_and_joined_by_every_player() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    discord.member(1, 10).run("settings", json!({"dm": true}));
    // The first two answers are lost, one of them to a kill.
    discord.fail(|line| line.ends_with("/threads").then_some(Fault::LoseAnswer));
    discord
        .member(1, 10)
        .run("game new", json!({"thread": true, "map": ISLAND}));
    discord.wait_for(10, "is in https://");
    discord
        .member(3, 10)
        .send("game new", json!({"thread": true}));
    discord.wait("the second", |world| world.threads.get(1).map(drop));
    bot.kill();
    bot.start(&discord);
    let threads = [0, 1].map(|index| discord.world().threads[index].id);
    discord
        .member(2, threads[0])
        .press(&discord.wait_for(threads[0], "opened a game"), "Join");
    discord.wait("both players", |world| {
        [1, 2]
            .iter()
            .all(|user| world.threads[0].members.contains(user))
            .then_some(())
    });
    discord.wait_for(
        10,
        &format!(
            "**user3** is in https://discord.com/channels/1/{} ",
            threads[1]
        ),
    );
    assert_eq!(discord.world().threads.len(), 2);
}

#[test]
fn a_direct_message_channel_is_opened_once() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    members[1].run("settings", json!({"dm": true}));
    members[0].run("move", post(1));
    // The second is sent only when the first is noted.
    members[0].run("game cancel", NONE);
    discord.wait("two letters", |world| {
        (world.public(2).count() == 2).then_some(())
    });
    bot.kill();
    bot.start(&discord);
    members[1].run("move", post(6));
    members[0].run("move", post(2));
    discord.wait("a third", |world| {
        (world.public(2).count() == 3).then_some(())
    });
    assert_eq!(count(&discord, "POST /users/@me/channels"), 1);
}
