use std::collections::HashSet;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, Member};
use crate::{NONE, exported};

/// Plays a league game to its end, always taking the first legal move.
fn play_out(discord: &Discord, channel: u64, players: [u64; 2]) -> String {
    let member = |id| Member {
        in_thread: channel != 10,
        ..discord.member(id, channel)
    };
    let mut game = exported(&member(players[0]));
    loop {
        let mover = players[game.position().turn().unwrap().number() - 1];
        let played = game.legal_moves()[0];
        let answer = member(mover).play(played);
        if answer.text.contains("Game over") {
            assert!(answer.text.contains("Ratings: "), "{answer:?}");
            return game.map().to_json();
        }
        game.play(played).unwrap();
    }
}

#[test]
fn a_whole_season_survives_a_failed_thread_and_a_kill_between_rounds() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let members: Vec<_> = (1..=4).map(|id| discord.member(id, 10)).collect();
    members[0].run("league new", json!({"name": "Cup", "size": "tiny"}));
    let sign_up = discord.wait_for(10, "open for sign-up");
    members
        .iter()
        .for_each(|member| drop(member.press(&sign_up, "Sign up")));
    let mut faults = vec![Fault::Refuse(403, 160_006), Fault::Refuse(500, 0)];
    discord.fail(move |line| faults.pop_if(|_| line.ends_with("/threads")));
    members[0].press(&sign_up, "Start the season");

    let mut met = HashSet::new();
    for round in 1..=3 {
        let mut islands = HashSet::new();
        for _ in 0..2 {
            let (channel, players) = discord.wait("a game", |world| {
                world
                    .messages
                    .iter()
                    .filter(|message| {
                        message.text.contains("The game begins") && !message.is_shrunk()
                    })
                    .find_map(|message| {
                        let seat = |token: &str| {
                            message.text.split(&format!("{token} user")).nth(1).unwrap()[..1]
                                .parse::<u64>()
                                .unwrap()
                        };
                        let players = [seat("🔵"), seat("🟡")];
                        (!met.contains(&players)).then_some((message.channel, players))
                    })
            });
            assert!(met.insert(players) && met.insert([players[1], players[0]]));
            islands.insert(play_out(&discord, channel, players));
        }
        assert_eq!(islands.len(), 2);
        if round == 1 {
            bot.kill();
            bot.start(&discord);
        }
    }
    let end = discord.wait_for(10, "is the champion");
    assert_eq!(
        (
            end.notifies.len(),
            end.files[0].name.as_str(),
            discord.world().threads.len()
        ),
        (1, "standings.png", 5)
    );
    assert_eq!(
        members[0]
            .run("leaderboard", NONE)
            .text
            .matches("of 3 won")
            .count(),
        4
    );
    let profile = members[1].run("profile", json!({"member": 1}));
    let past = members[1].choose(&profile, &profile.menu().unwrap().1[0]);
    assert_eq!(members[1].press(&past, "Export").files.len(), 1);
    assert!(
        Member {
            server: 2,
            ..discord.member(9, 20)
        }
        .press(&past, "Export")
        .files
        .is_empty()
    );
}

#[test]
fn the_largest_league_with_the_longest_names_fits_discord() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let member = |id| Member {
        name: "*🎲".repeat(16),
        ..discord.member(id, 10)
    };
    member(1).run(
        "league new",
        json!({"name": "_".repeat(500), "size": "tiny", "players": 4}),
    );
    (1..=64).for_each(|id| drop(member(id).run("league join", NONE)));
    assert!(
        discord
            .wait_for(10, "round 1 of 7 (Swiss): 16 games")
            .text
            .ends_with("more")
    );
    discord.wait("every thread", |world| {
        (world
            .threads
            .iter()
            .filter(|thread| world.public(thread.id).count() == 1)
            .count()
            == 16)
            .then_some(())
    });
    let standings = member(2).run("league standings", NONE);
    assert_eq!(
        (
            standings.files.len(),
            member(2).press(&standings, "Full table").files.len()
        ),
        (0, 1)
    );
    assert!(discord.world().threads[0].name.contains(", round 1: "));
}
