use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, eventually};
use crate::{NONE, exported, post, start_game};

fn posts(discord: &Discord, channel: u64) -> usize {
    discord
        .world()
        .requests
        .iter()
        .filter(|line| **line == format!("POST /channels/{channel}/messages"))
        .count()
}

/// Interaction answers fail, so that news has to be posted, and posts to channel 10 meet `fault`.
fn obstruct(discord: &Discord, mut fault: impl FnMut() -> Option<Fault> + Send + 'static) {
    discord.fail(move |line| match line {
        "POST /channels/10/messages" => fault(),
        _ => line
            .contains("/interactions/")
            .then_some(Fault::Refuse(500, 0)),
    });
}

#[test]
fn it_gets_past_rate_limits_server_errors_and_a_failed_registration() {
    let discord = Discord::new();
    let mut faults = vec![("PUT", 500), ("GET /gateway/bot", 503)];
    discord.fail(move |line| {
        faults
            .pop_if(|(start, _)| line.starts_with(*start))
            .map(|(_, status)| Fault::Refuse(status, 0))
    });
    let _bot = Bot::running(&discord);
    let members = crate::start_afresh(&discord, 10, json!({}));
    let mut faults = vec![Fault::Refuse(503, 0), Fault::Refuse(429, 0)];
    obstruct(&discord, move || faults.pop());
    members[0].send("move", post(1));
    assert_eq!(
        (
            discord.wait_for(10, "landed at 1").notifies,
            posts(&discord, 10)
        ),
        (vec![2], 3)
    );
}

#[test]
fn a_hanging_channel_delays_no_other_and_recovers() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let stuck = crate::start_afresh(&discord, 10, json!({}));
    let free = crate::start_afresh(&discord, 11, json!({}));
    let mut faults = vec![Fault::Hang];
    obstruct(&discord, move || faults.pop());
    stuck[0].send("move", post(1));
    eventually("the post", || posts(&discord, 10) == 1);
    free[0].send("move", post(1));
    discord.wait_for(11, "landed at 1");
    assert_eq!(posts(&discord, 10), 1);
    discord.wait_for(10, "landed at 1");
}

#[test]
fn it_reconnects_when_the_gateway_drops_or_invalidates_it() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    discord.drop_gateway(4000);
    discord.wait("a resumption", |world| {
        (world.connected() == 1).then_some(())
    });
    members[0].run("move", post(1));
    discord.invalidate_sessions();
    discord.wait("a login", |world| (world.logins == 2).then_some(()));
    assert_eq!(members[1].run("move", post(6)).notifies, [1]);
}

#[test]
fn final_errors_stop_it_with_the_fix() {
    let stops = |code: u16, logins: usize, fix: &str| {
        let discord = Discord::new();
        discord.world().close_with = Some(code).filter(|&code| code > 0);
        discord.fail(|line| line.starts_with("PUT").then_some(Fault::Refuse(403, 50001)));
        let mut bot = Bot::new(&discord, "shard_count = 1");
        bot.spawn();
        assert_eq!(
            (bot.exit_code(), discord.world().logins),
            (Some(2), logins),
            "{code}"
        );
        assert!(bot.log().contains(fix), "{}", bot.log());
    };
    // It takes a second login to learn a code that serenity does not tell.
    std::thread::scope(|scope| {
        for (code, logins, fix) in [
            (4010, 2, "shard_count"),
            (4011, 2, "shard_count"),
            (4012, 2, "Upgrade"),
            (4014, 1, "Upgrade"),
            (0, 1, "api_url"),
        ] {
            scope.spawn(move || stops(code, logins, fix));
        }
    });
}

#[test]
fn a_withdrawn_permission_parks_the_game_until_the_channel_changes() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let members = crate::start_afresh(&discord, 10, json!({}));
    obstruct(&discord, || Some(Fault::Refuse(403, 50013)));
    members[0].send("move", post(1));
    [1, 2]
        .into_iter()
        .for_each(|user| drop(discord.wait_for(user, "I may not post in its channel")));
    assert_eq!(posts(&discord, 10), 1);
    discord.heal();
    discord.world().dispatch(
        1,
        "CHANNEL_UPDATE",
        json!({"id": "10", "guild_id": "1", "type": 0, "name": "games"}),
    );
    let resumed = discord.wait_for(10, "landed at 1");
    assert!(resumed.text.contains("clock stood still") && resumed.notifies == [2]);
}

#[test]
fn deletions_locks_and_removal_park_games_but_an_outage_does_not() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    (10..=13).for_each(|channel| drop(start_game(&discord, channel, 2, json!({}))));
    let locked = json!({"archived": true, "locked": true, "auto_archive_duration": 60});
    for (event, data, told) in [
        (
            "GUILD_DELETE",
            json!({"id": "1", "unavailable": true}),
            None,
        ),
        (
            "CHANNEL_DELETE",
            json!({"id": "10", "guild_id": "1", "type": 0, "name": "a"}),
            Some("<#10> **Sample 48**: paused, with its clock stopped: its channel was deleted"),
        ),
        (
            "THREAD_DELETE",
            json!({"id": "11", "guild_id": "1", "type": 11, "parent_id": "9"}),
            Some("<#11>"),
        ),
        (
            "THREAD_UPDATE",
            json!({"id": "12", "guild_id": "1", "type": 11, "name": "a", "thread_metadata": locked}),
            Some("its thread is locked"),
        ),
        (
            "GUILD_DELETE",
            json!({"id": "1"}),
            Some("<#13> **Sample 48**: paused, with its clock stopped: I was removed"),
        ),
    ] {
        discord.world().dispatch(1, event, data);
        told.into_iter()
            .for_each(|text| drop(discord.wait_for(2, text)));
    }
    assert_eq!(discord.world().public(2).count(), 4);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{Read, Write};

    use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

    use super::*;

    fn get(bot: &Bot, path: &str) -> String {
        let log = bot.log();
        let address = log
            .split("metrics are at http://")
            .nth(1)
            .unwrap()
            .split(['\n', '"'])
            .next()
            .unwrap();
        let mut stream = std::net::TcpStream::connect(address).unwrap();
        let mut answer = String::new();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n")
            .and_then(|()| stream.read_to_string(&mut answer))
            .unwrap();
        answer
    }

    #[test]
    fn a_full_disk_gives_no_false_done_fails_the_health_check_and_heals() {
        let discord = Discord::new();
        let mut bot = Bot::new(&discord, "health_address = 0\nlog_format = 'json'");
        bot.start(&discord);
        let (members, _) = start_game(&discord, 10, 2, json!({}));
        eventually("health", || get(&bot, "/health").contains("200 OK"));
        assert!(get(&bot, "/metrics").contains("\nchartagon_interactions_total 2\n"));
        assert!(
            bot.log()
                .lines()
                .all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
        );

        let limit = |bytes| {
            prlimit(
                Pid::from_raw(bot.pid() as i32),
                Resource::Fsize,
                Rlimit {
                    current: bytes,
                    maximum: None,
                },
            )
            .unwrap()
        };
        limit(Some(0));
        let answer = members[0].run("move", post(1));
        assert!(
            answer.private && answer.text.contains("could not save"),
            "{answer:?}"
        );
        eventually("ill health", || {
            get(&bot, "/health").contains("the store cannot write")
        });
        limit(None);
        eventually("health", || get(&bot, "/health").contains("200 OK"));
        assert!(!members[0].run("move", post(1)).private);
        assert_eq!(exported(&members[0]).turns().len(), 1);

        discord.world().close_with = Some(4000);
        discord.invalidate_sessions();
        eventually("ill health", || {
            get(&bot, "/health").contains("the gateway is down")
        });
    }

    #[test]
    fn sigterm_finishes_what_is_in_flight() {
        let discord = Discord::new();
        let mut bot = Bot::running(&discord);
        let (members, _) = start_game(&discord, 10, 2, json!({}));
        let pid = Pid::from_raw(bot.pid() as i32).unwrap();
        // The download shows that the bot has taken the command on.
        discord.fail(move |line| {
            line.contains("/attachments/")
                .then(|| kill_process(pid, Signal::TERM).unwrap())
                .and(None)
        });
        let (id, _) = discord.member(1, 11).send(
            "game new",
            json!({"map": crate::ISLAND, "computer": "easy"}),
        );
        assert_eq!(
            (bot.exit_code(), discord.answer(id).files.len()),
            (Some(0), 1)
        );
        discord.heal();
        bot.start(&discord);
        assert!(members[0].run("games", NONE).text.contains("<#11>"));
    }
}
