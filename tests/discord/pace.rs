use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, Member};
use crate::{ISLAND, NONE, post, start_game};

#[test]
fn a_ping_goes_by_direct_message_or_else_to_the_channel() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    assert!(
        members[0]
            .complete("settings", json!({"timezone": "stockh"}))
            .contains(&"Europe/Stockholm".to_owned())
    );
    members
        .iter()
        .for_each(|member| drop(member.run("settings", json!({"dm": true}))));
    assert!(members[0].run("move", post(1)).notifies.is_empty());
    discord.wait_for(2, "<#10>");

    discord.fail(|line| (line == "POST /channels/1/messages").then_some(Fault::Refuse(403, 50007)));
    members[1].run("move", post(6));
    discord.wait("the fallback", |world| {
        world
            .public(10)
            .last()
            .filter(|last| last.notifies == [1])
            .map(drop)
    });

    discord.member(3, 10).run("settings", json!({"dm": true}));
    discord.fail(|line| (line == "POST /channels/3/messages").then_some(Fault::Refuse(403, 50007)));
    members[0].run("game invite", json!({"member": 3}));
    discord.wait("a guest's fallback", |world| {
        world
            .public(10)
            .last()
            .filter(|last| last.notifies == [3])
            .map(drop)
    });
}

#[test]
fn one_channel_hosts_many_games_in_threads_or_without_them() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let options = json!({"thread": true, "map": ISLAND, "order": "joined"});
    for host in [1, 2] {
        discord.member(host, 10).run("game new", options.clone());
        let thread = discord.wait("a thread", |world| {
            Some(world.threads.get(host as usize - 1)?.id)
        });
        let lobby = discord.wait_for(thread, "opened a game");
        assert_eq!(lobby.notifies, [host]);
        assert_eq!(
            Member {
                in_thread: true,
                ..discord.member(9, thread)
            }
            .press(&lobby, "Join")
            .notifies,
            [host]
        );
    }

    discord.fail(|line| {
        line.ends_with("/threads")
            .then_some(Fault::Refuse(403, 50013))
    });
    for host in [3, 4] {
        discord.member(host, 10).run("game new", options.clone());
        discord.member(host + 10, 10).press(
            &discord.wait_for(10, &format!("**user{host}** opened")),
            "Join",
        );
    }
    for host in [3, 4] {
        assert_eq!(
            discord.member(host, 10).run("move", post(1)).notifies,
            [host + 10]
        );
    }
}

#[test]
fn an_old_button_in_an_archived_thread_brings_the_game_back() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    discord.fail(|line| {
        line.contains("/interactions/")
            .then_some(Fault::Refuse(400, 50083))
    });
    members[0].click_on(&board, &board.button("Plan").unwrap(), None);
    let fresh = discord.wait("a new message", |world| {
        world
            .public(10)
            .find(|message| message.answers.is_none())
            .cloned()
    });
    discord.heal();
    assert!(
        fresh.post_button("1").is_some() && members[0].run("games", NONE).text.contains("<#10>")
    );
}
