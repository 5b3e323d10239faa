//! The gateway. Final close codes are in `faults.rs`.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Member, Stall, eventually};
use crate::{ISLAND, NONE, post, start_game};

const DOWN: &str = "the gateway is down";
const UP: &str = "200 OK";
const LOST: &str = "the connection is lost";

fn healthy_bot(discord: &Discord) -> Bot {
    let mut bot = Bot::new(discord, "health_address = 0");
    bot.start(discord);
    wait_for_health(&bot, UP);
    bot
}

fn health(bot: &Bot) -> Option<String> {
    let log = bot.log();
    let (address, _) = log.split_once("are at http://")?.1.split_once('\n')?;
    let mut stream = TcpStream::connect(address).unwrap();
    let mut answer = String::new();
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    Some(answer)
}

#[track_caller]
fn wait_for_health(bot: &Bot, words: &str) {
    eventually(words, || {
        health(bot).is_some_and(|answer| answer.contains(words))
    });
}

fn stall_after_op_7(discord: &Discord, shard: u64, stall: Stall) {
    let mut world = discord.world();
    world.sockets.stalls.push_back(stall);
    world.ask_to_reconnect(shard);
}

/// In Unix seconds.
fn deadline(member: &Member) -> i64 {
    let board = member.run("board", NONE).text;
    let (_, rest) = board.split_once("<t:").expect(&board);
    rest.split(':').next().unwrap().parse().unwrap()
}

/// The one test that waits out a stall.
#[test]
fn a_stall_after_op_7_is_downtime_and_is_tried_again() {
    let discord = Discord::new();
    let bot = healthy_bot(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({"pace": "1h"}));
    let before = deadline(&members[0]);
    stall_after_op_7(&discord, 0, Stall::Upgrade);
    wait_for_health(&bot, DOWN);
    wait_for_health(&bot, UP);
    assert_eq!(discord.world().sockets.opened, 3);
    assert_eq!(bot.log().matches("logging in").count(), 2);
    // The bot waits 25 seconds for a sign of life, so no machine makes this gap any shorter.
    assert!(deadline(&members[0]) - before >= 19);
    assert_eq!(members[0].run("move", post(1)).notifies, [2]);
}

#[test]
fn an_unanswered_resume_fails_the_health_check_before_it_is_given_up() {
    for stall in [Stall::Hello, Stall::Session] {
        let discord = Discord::new();
        let bot = healthy_bot(&discord);
        stall_after_op_7(&discord, 0, stall);
        wait_for_health(&bot, DOWN);
        assert!(!bot.log().contains(LOST), "{stall:?}");
    }
}

#[test]
fn a_first_connect_that_stalls_is_not_healthy() {
    for stall in [Stall::Upgrade, Stall::Hello, Stall::Session] {
        let discord = Discord::new();
        discord.world().sockets.stalls.push_back(stall);
        let mut bot = Bot::new(&discord, "health_address = 0");
        bot.spawn();
        discord.wait("a socket", |world| (world.sockets.opened > 0).then_some(()));
        wait_for_health(&bot, DOWN);
    }
}

#[test]
fn op_7_is_resumed_without_a_login() {
    let discord = Discord::new();
    let bot = healthy_bot(&discord);
    discord.world().ask_to_reconnect(0);
    eventually("the resume", || discord.world().connected() == 1);
    assert!(discord.member(1, 10).run("help", NONE).private);
    wait_for_health(&bot, UP);
    assert_eq!(discord.world().logins, 1);
}

#[test]
fn an_unanswered_heartbeat_is_downtime_since_the_last_sign_of_life() {
    let discord = Discord::new();
    let bot = healthy_bot(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({"pace": "1h"}));
    let before = deadline(&members[0]);
    discord.world().sockets.ignore_heartbeats = true;
    discord.world().send_op(0, 1);
    wait_for_health(&bot, DOWN);
    discord.world().send_op(0, 11);
    wait_for_health(&bot, UP);
    assert_eq!(discord.world().sockets.opened, 1);
    // It takes the bot 5 seconds to notice.
    assert!(deadline(&members[0]) - before >= 5);
}

#[test]
fn one_stalled_shard_fails_the_health_check_and_leaves_the_other_alone() {
    let discord = Discord::new();
    discord.world().shards = 2;
    let bot = healthy_bot(&discord);
    assert_eq!(discord.world().connected(), 2);
    stall_after_op_7(&discord, 1, Stall::Session);
    wait_for_health(&bot, DOWN);
    assert!(discord.member(1, 10).run("help", NONE).private);
}

#[test]
fn a_socket_that_closes_without_a_code_is_replaced() {
    let discord = Discord::new();
    // No heartbeat comes to its aid.
    discord.world().sockets.heartbeat_interval = Some(3_600_000);
    let _bot = healthy_bot(&discord);
    discord.world().hang_up(0);
    discord.wait("a session", |world| (world.connected() == 1).then_some(()));
    assert!(discord.member(1, 10).run("help", NONE).private);
}

#[test]
fn an_invalid_session_is_given_up_at_once() {
    let discord = Discord::new();
    let bot = healthy_bot(&discord);
    discord.world().sockets.stalls.push_back(Stall::Session);
    discord.invalidate_sessions();
    wait_for_health(&bot, DOWN);
    eventually("the reason", || bot.log().contains("the session has ended"));
}

#[cfg(target_os = "linux")]
#[test]
fn it_logs_off_when_told_to_stop() {
    use rustix::process::{Pid, Signal, kill_process};

    let discord = Discord::new();
    let mut bot = healthy_bot(&discord);
    kill_process(Pid::from_raw(bot.pid() as i32).unwrap(), Signal::TERM).unwrap();
    assert_eq!(bot.exit_code(), Some(0));
    discord.wait("a close", |world| {
        (world.sockets.closed == [1000]).then_some(())
    });
}

#[test]
fn only_those_who_can_be_heard_run_out_of_time() {
    const SECOND_SHARD: u64 = 1 << 22;
    let discord = Discord::new();
    discord.world().shards = 2;
    let bot = healthy_bot(&discord);
    let players = [SECOND_SHARD, 2, 1].map(|server| {
        let [host, guest] = [1, 2].map(|id| Member {
            server,
            ..discord.member(id, server + 10)
        });
        let options = json!({"map": ISLAND, "order": "joined", "pace": "10s", "timeout": "resign"});
        guest.press(&host.run("game new", options), "Join");
        host
    });
    let [cut_off, in_outage, heard] = &players;
    discord.world().sockets.dead_shard = Some(1);
    discord
        .world()
        .dispatch(2, "GUILD_DELETE", json!({"id": "2", "unavailable": true}));

    // Its deadline is the last of the three.
    discord.wait_for(heard.channel, "Game over");
    wait_for_health(&bot, DOWN);
    discord.world().sockets.dead_shard = None;
    discord.world().send_op(1, 11);
    discord.world().announce_server(2);
    wait_for_health(&bot, UP);
    for member in [cut_off, in_outage] {
        assert_eq!(member.run("move", post(1)).notifies, [2]);
    }
}

#[test]
fn a_close_is_logged_with_its_code_and_reason_and_resumed_at_the_sessions_own_address() {
    let discord = Discord::new();
    let bot = healthy_bot(&discord);
    discord.drop_gateway(4000);
    discord.wait("a resume", |world| (world.connected() == 1).then_some(()));
    assert!(
        bot.log()
            .contains("close 4000: Some(\"closed by the stand-in\")")
    );
    assert_eq!(discord.world().logins, 1);
}

#[test]
fn the_health_command_says_what_the_bot_says() {
    let discord = Discord::new();
    let bot = healthy_bot(&discord);
    let log = bot.log();
    let address = log
        .split_once("are at http://")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    assert_eq!(bot.cli(&["health", "--health-address", address]).0, 0);
    stall_after_op_7(&discord, 0, Stall::Hello);
    wait_for_health(&bot, DOWN);
    let (code, said) = bot.cli(&["health", "--health-address", address]);
    assert!(code == 1 && said.contains(DOWN), "{said}");
}

#[test]
fn a_ready_that_takes_half_a_minute_is_waited_for() {
    let discord = Discord::new();
    // They come at least two seconds apart.
    discord.world().sockets.ready_after = 14;
    let _bot = healthy_bot(&discord);
    assert_eq!(discord.world().sockets.opened, 1);
}

#[test]
fn reconnect_in_place_of_hello_is_resumed_from() {
    let discord = Discord::new();
    let _bot = healthy_bot(&discord);
    stall_after_op_7(&discord, 0, Stall::Reconnect);
    discord.wait("a resume", |world| (world.connected() == 1).then_some(()));
    let world = discord.world();
    assert_eq!((world.sockets.opened, world.logins), (3, 1));
}

#[test]
fn a_bot_that_has_outgrown_its_shards_takes_the_advised_number() {
    let discord = Discord::new();
    let bot = healthy_bot(&discord);
    discord.world().shards = 2;
    discord.drop_gateway(4011);
    discord.wait("two shards", |world| (world.connected() == 2).then_some(()));
    wait_for_health(&bot, UP);
    let far = Member {
        server: 1 << 22,
        ..discord.member(1, 10)
    };
    assert!(far.run("help", NONE).private);
}

#[test]
fn serenity_parses_all_that_the_stand_in_sends_in_a_game() {
    let discord = Discord::new();
    let mut bot = Bot::new(&discord, "log_level = \"debug\"");
    bot.start(&discord);
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    discord.world().set_role(1, 7, 0);
    discord.world().pin(&board);
    members[0].pick(&board, "1");
    assert!(!bot.log().contains("could not parse"), "{}", bot.log());
    discord
        .world()
        .dispatch(1, "GUILD_ROLE_UPDATE", json!({"guild_id": "1"}));
    eventually("an odd event", || bot.log().contains("could not parse"));
}
