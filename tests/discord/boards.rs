//! A running game's channel always has a board with buttons, soon has just one, and no message goes on
//! saying "your turn" after that turn.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, Member, Message, World};
use crate::{ISLAND, NONE, exported, post, set_tidy, start_afresh, wait_until_left};

fn boards(world: &World, channel: u64) -> Vec<Message> {
    let mut shown = world.shown(channel);
    shown.retain(|message| !message.private && !message.components.is_empty());
    shown
}

fn calls(world: &World, channel: u64) -> usize {
    let shown = world.shown(channel);
    shown
        .iter()
        .filter(|message| !message.private && message.text.contains("your turn"))
        .count()
}

/// `ROUNDS` sets how long it goes on.
#[test]
fn no_fault_or_kill_leaves_a_game_without_its_board() {
    let rounds = std::env::var("ROUNDS").map_or(3, |rounds| rounds.parse().unwrap());
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let seat = |table: u64| {
        let channel = 100 + table;
        let pair = [1, 2].map(|seat| Member {
            server: 1 + table % 3,
            ..discord.member(2 * table + seat, channel)
        });
        let manager = Member {
            manager: true,
            ..pair[0].clone()
        };
        manager.run(
            "server settings",
            json!({"tidy": (["delete", "shrink", "keep"][table as usize % 3])}),
        );
        pair[0].run("settings", json!({"dm": true}));
        pair[0].run(
            "game new",
            json!({"map": ISLAND, "order": "joined", "cards": false}),
        );
        pair[1].run("game join", NONE);
        discord.wait_for(channel, "your turn");
        discord.world().needs_board.insert(channel);
        pair
    };
    let pairs = Vec::from_iter((0..6).map(seat));
    discord.world().has_twins = true;
    for round in 0..rounds {
        let mut dice = Pcg64Mcg::seed_from_u64(round);
        discord.fail(move |line| {
            let faults = [
                Fault::Refuse(500, 0),
                Fault::LoseAnswer,
                Fault::Garble,
                Fault::RateLimit {
                    seconds: 0.2,
                    global: false,
                },
            ];
            let is_about_messages = !line.contains("/gateway") && !line.contains("/applications");
            faults
                .choose(&mut dice)
                .copied()
                .filter(|_| is_about_messages && dice.random_bool(0.2))
        });
        for _ in 0..4 {
            for pair in &pairs {
                let board = boards(&discord.world(), pair[0].channel).pop().unwrap();
                let labels = board
                    .components
                    .iter()
                    .filter_map(|button| button["label"].as_str());
                let posts = Vec::from_iter(labels.filter(|label| label.parse::<u8>().is_ok()));
                let Some(chosen) = posts.choose(&mut rng) else {
                    continue;
                };
                // Only one of them is to move.
                for member in pair {
                    match rng.random_bool(0.7) {
                        true => {
                            _ = member.click_on(&board, &board.post_button(chosen).unwrap(), None)
                        }
                        false => _ = member.send("move", post(chosen)),
                    }
                }
            }
            std::thread::sleep(Duration::from_millis(rng.random_range(0..400)));
            if rng.random_bool(0.4) {
                bot.kill();
                bot.start(&discord);
            }
        }
        discord.heal();
        for pair in &pairs {
            let channel = pair[0].channel;
            crate::stand_in::eventually("one board, and one call", || {
                let Some(turn) = exported(&pair[0]).position().turn() else {
                    return calls(&discord.world(), channel) == 0;
                };
                let mover = &pair[turn.number() - 1];
                std::thread::sleep(Duration::from_millis(700));
                let world = discord.world();
                for shown in [channel, pair[0].id].map(|channel| world.shown(channel)) {
                    let public = shown.iter().filter(|message| !message.private);
                    let gist = public.map(|message| {
                        (
                            message.id,
                            message.quotes,
                            message.components.len(),
                            &message.text,
                        )
                    });
                    println!(
                        "{channel}, {} to move: {:?}",
                        mover.name,
                        Vec::from_iter(gist)
                    );
                }
                let is_current = |board: &Message| {
                    board.text.lines().any(|line| {
                        line.contains("your turn")
                            && (line.contains(&mover.name)
                                || line.contains(&format!("<@{}>", mover.id)))
                    })
                };
                matches!(&boards(&world, channel)[..], [board] if is_current(board) && board.quotes.is_none_or(|old| world.standing.contains_key(&old)))
                    && calls(&world, channel) == 1
                    && calls(&world, pair[0].id) <= usize::from(mover.id == pair[0].id)
            });
        }
    }
    let moves: usize = pairs
        .iter()
        .map(|pair| exported(&pair[0]).turns().len())
        .sum();
    assert!(moves > 18, "{moves}");
}

#[test]
fn a_direct_call_goes_after_the_turn_whatever_became_of_its_answers() {
    for (fault, count) in [(Fault::Garble, 1), (Fault::LoseAnswer, 5)] {
        let discord = Discord::new();
        let _bot = Bot::running(&discord);
        let members = start_afresh(&discord, 10, json!({}));
        members[1].run("settings", json!({"dm": true}));
        let mut faults = vec![fault; count];
        discord.fail(move |line| faults.pop_if(|_| line == "POST /channels/2/messages"));
        members[0].run("move", post(1));
        discord.wait_for(2, "your turn");
        members[1].run("move", post(6));
        discord.wait("no call", |world| (calls(world, 2) == 0).then_some(()));
    }
}

#[test]
fn a_garbled_search_for_a_twin_is_made_again() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let members = start_afresh(&discord, 10, json!({}));
    let mut faults = vec![("GET", Fault::Garble), ("POST", Fault::LoseAnswer)];
    discord.fail(move |line| {
        let is_next =
            |(method, _): &mut (&str, Fault)| line == format!("{method} /channels/10/messages");
        Some(faults.pop_if(is_next)?.1)
    });
    members[0].pick(&discord.settle(10), "1");
    discord.wait("two searches, and one board", |world| {
        let searches = world
            .requests
            .iter()
            .filter(|line| *line == "GET /channels/10/messages");
        (searches.count() > 1 && boards(world, 10).len() == 1).then_some(())
    });
}

#[test]
fn while_posts_fail_the_tap_carries_the_board() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let members = start_afresh(&discord, 10, json!({}));
    discord.world().needs_board.insert(10);
    discord.fail(|line| {
        line.starts_with("POST /channels")
            .then_some(Fault::Refuse(500, 0))
    });
    let next = members[0].pick(&discord.settle(10), "1");
    assert_eq!(
        (discord.settle(10).id, &next.notifies[..]),
        (next.id, &[2][..])
    );
}

#[test]
fn an_old_board_goes_however_long_deleting_has_failed() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let members = start_afresh(&discord, 10, json!({}));
    let mut failures = 0..5;
    discord.fail(move |line| {
        line.starts_with("DELETE")
            .then(|| failures.next())?
            .and(Some(Fault::Refuse(500, 0)))
    });
    members[0].run("move", post(1));
    wait_until_left(&discord, 10, 1);
}

#[test]
fn a_pinned_board_keeps_its_picture_and_loses_its_buttons() {
    for (tidy, is_tapped) in [("delete", true), ("delete", false), ("shrink", false)] {
        let discord = Discord::new();
        let _bot = Bot::running(&discord);
        let members = start_afresh(&discord, 10, json!({}));
        set_tidy(&discord, tidy);
        let board = discord.settle(10);
        discord.world().pin(&board);
        match is_tapped {
            true => members[0].pick(&board, "1"),
            false => members[0].run("move", post(1)),
        };
        discord.wait("one board", |world| {
            (boards(world, 10).len() == 1).then_some(())
        });
        let world = discord.world();
        assert_eq!(
            (
                world.messages[world.standing[&board.id]].files.len(),
                calls(&world, 10)
            ),
            (1, 1)
        );
    }
}

#[test]
fn an_invitation_and_a_greeting_outlast_a_failure() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    discord.member(2, 10).run("settings", json!({"dm": true}));
    let mut routes = vec!["GET /guilds/1/members/2", "POST /channels/30/messages"];
    discord.fail(move |line| {
        routes.remove(routes.iter().position(|route| *route == line)?);
        Some(Fault::Refuse(500, 0))
    });
    discord
        .member(1, 10)
        .run("game new", json!({"opponent": 2}));
    discord.wait_for(2, "user1");
    discord.world().add_server(
        3,
        &[(
            30,
            &[json!({"id": "3", "type": 0, "allow": "2048", "deny": "0"})],
        )],
    );
    discord.wait_for(30, "Chartagon");
}

#[test]
fn a_deleted_channel_parks_the_games_in_its_threads() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    discord
        .member(1, 10)
        .run("game new", json!({"thread": true}));
    let thread = discord.wait("a thread", |world| Some(world.threads.first()?.id));
    discord.wait_for(thread, "opened a game");
    discord.world().delete_channel(10);
    discord.wait_for(1, "its channel was deleted");
}
