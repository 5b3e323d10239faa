//! Where games can be played, and the advice where they cannot.

use serde_json::{Value, json};

use crate::stand_in::{Bot, Discord, Fault, GRANTED, Member};
use crate::{ISLAND, NONE, post};

const CONNECT: u64 = 1 << 20;

/// Somebody in a channel of Discord's type `kind`, with a channel and an id of their own.
fn member_in(discord: &Discord, kind: u64) -> Member<'_> {
    Member {
        channel_type: kind,
        granted: GRANTED | CONNECT,
        ..discord.member(50 + kind, 100 + kind)
    }
}

#[track_caller]
fn refusal(member: &Member, path: &str, options: Value) -> String {
    let answer = member.run(path, options);
    assert!(answer.private, "{answer:?}");
    answer.text
}

#[test]
fn a_game_works_in_every_kind_of_channel() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    for kind in [0, 2, 5, 10, 11, 12, 13] {
        let host = member_in(&discord, kind);
        let lobby = host.run("game new", json!({"map": ISLAND, "order": "joined"}));
        let guest = Member {
            id: 2,
            ..host.clone()
        };
        guest.press(&lobby, "Join");
        discord.wait_for(host.channel, "your turn");
        host.run("move", post(1));
        discord.wait_for(host.channel, "landed at 1");
    }
}

#[test]
fn threads_and_leagues_get_advice_where_no_thread_can_be_opened() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let voice = "voice or stage chat";
    let thread = "thread or forum post";
    for (kind, place) in [
        (2, voice),
        (13, voice),
        (10, thread),
        (11, thread),
        (12, thread),
    ] {
        let member = member_in(&discord, kind);
        let advice = refusal(&member, "game new", json!({"thread": true}));
        assert!(advice.contains(place) && advice.contains("Leave out `thread`"));
        let advice = refusal(&member, "league new", json!({"name": "Spring"}));
        assert!(advice.contains(place) && advice.contains("Open it in a text channel"));
    }
    assert!(discord.world().threads.is_empty());
}

#[test]
fn a_private_thread_works_once_the_bot_has_been_added() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = member_in(&discord, 12);
    discord.fail(|line| {
        line.contains("/channels/112")
            .then_some(Fault::Refuse(403, 50001))
    });
    assert!(refusal(&ann, "game new", NONE).contains("Mention me"));
    assert!(ann.run("help", NONE).text.contains("/game new"));
    discord.heal();
    assert!(ann.run("game new", NONE).button("Join").is_some());
}

#[test]
fn it_refuses_kindly_where_it_is_not_installed() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let lobby = discord.member(1, 10).run("game new", NONE);
    let stranger = Member {
        installed: false,
        ..discord.member(2, 10)
    };
    for answer in [
        stranger.run("game new", NONE),
        stranger.press(&lobby, "Join"),
    ] {
        assert!(answer.private && answer.text.contains("not been added to this server"));
    }
    assert_eq!(stranger.complete("move", post("")), [""; 0]);
}

#[test]
fn an_announcement_channel_gets_its_own_kind_of_thread() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let host = member_in(&discord, 5);
    discord.world().announcement_channels.insert(host.channel);
    host.run("game new", json!({"thread": true}));
    let thread = discord.wait("a thread", |world| Some(world.threads.first()?.id));
    discord.wait_for(host.channel, &format!("/channels/1/{thread} "));
}
