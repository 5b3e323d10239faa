//! Being added to a server, and what that server then changes.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Member, eventually};
use crate::{ISLAND, NONE};

#[test]
fn add_app_is_made_to_add_the_bot_unless_the_host_has_set_it() {
    let discord = Discord::new();
    drop(Bot::running(&discord));
    let install = discord.world().install.clone().unwrap();
    assert_eq!(
        install["0"]["oauth2_install_params"]["scopes"],
        json!(["applications.commands", "bot"])
    );
    assert_eq!(
        install["1"]["oauth2_install_params"]["scopes"],
        json!(["applications.commands"])
    );

    let discord = Discord::new();
    let own = json!({"0": {"oauth2_install_params": {"scopes": ["bot"], "permissions": "8"}}});
    discord.world().install = Some(own.clone());
    drop(Bot::running(&discord));
    assert_eq!(discord.world().install, Some(own));
}

#[test]
fn a_server_that_cannot_choose_its_language_gets_that_of_most_of_its_players() {
    let discord = Discord::new();
    discord.world().communities.insert(2);
    let _bot = Bot::running(&discord);
    let open = |server: u64, id: u64, own: &'static str| {
        let host = Member {
            server,
            locales: [own, "en-US"],
            ..discord.member(id, 100 * server + id)
        };
        host.run("game new", json!({"map": ISLAND})).text
    };
    assert!(open(1, 1, "sv-SE").contains("dagar"));
    assert!(open(1, 2, "en-GB").contains("dagar"));
    assert!(open(1, 3, "en-US").contains("days"));
    assert!(open(2, 1, "sv-SE").contains("days"));
}

#[test]
fn autocomplete_works_beside_a_member_and_a_file() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = discord.member(1, 10);
    ann.run("maps", json!({"file": ISLAND, "name": "Reef"}));
    assert_eq!(
        ann.complete(
            "game new",
            json!({"opponent": 2, "map": ISLAND, "saved-map": "re"})
        ),
        ["Reef"]
    );
}

#[test]
fn a_forum_a_puzzle_channel_and_a_voice_chat_are_checked_for_what_the_bot_needs() {
    let discord = Discord::new();
    discord.world().forums.insert(20);
    for (channel, denied) in [(20, 1u64 << 38), (21, 1 << 15)] {
        let overwrite = json!({"id": "1", "type": 0, "allow": "0", "deny": denied.to_string()});
        discord.world().set_overwrites(channel, &[overwrite]);
    }
    let _bot = Bot::running(&discord);
    let manager = Member {
        manager: true,
        ..discord.member(1, 10)
    };
    assert!(
        manager
            .run("server settings", json!({"forum": 20}))
            .text
            .contains("Send Messages in Threads")
    );
    assert!(
        manager
            .run("server settings", json!({"puzzle-channel": 21}))
            .text
            .contains("Attach Files")
    );
    assert!(!manager.run("server settings", NONE).text.contains("<#2"));
    let in_voice = Member {
        channel_type: 2,
        ..manager
    };
    assert!(in_voice.run("game new", NONE).text.contains("Connect"));
}

#[test]
fn a_forum_that_requires_a_tag_gets_one_that_anybody_may_set() {
    let discord = Discord::new();
    discord.world().forums.insert(20);
    discord.world().forum_tags =
        Some(json!([{"id": "7", "moderated": true}, {"id": "8", "moderated": false}]));
    let _bot = Bot::running(&discord);
    let manager = Member {
        manager: true,
        ..discord.member(1, 10)
    };
    manager.run("server settings", json!({"forum": 20}));
    manager.run("game new", NONE);
    assert_eq!(
        discord.wait("a post", |world| Some(world.threads.first()?.parent)),
        20
    );
}

#[test]
fn settings_follow_deletions_also_those_made_while_the_bot_was_off() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let manager = Member {
        manager: true,
        ..discord.member(1, 10)
    };
    for (is_off, channel, role) in [(false, 20, 40), (true, 21, 42)] {
        let named = [format!("<#{channel}>"), format!("<@&{role}>")];
        let shown = |text: String| named.iter().filter(|name| text.contains(*name)).count();
        assert_eq!(
            shown(
                manager
                    .run("server settings", json!({"channel": channel, "role": role}))
                    .text
            ),
            2
        );
        if is_off {
            bot.kill();
        }
        discord.world().delete_channel(channel);
        discord.world().delete_role(1, role);
        if is_off {
            bot.start(&discord);
        }
        eventually("the settings", || {
            !manager
                .run("server settings", NONE)
                .text
                .contains(&named[1])
        });
    }
    let refusal = manager.run("game new", NONE);
    assert!(
        refusal.private && refusal.text.contains("deleted"),
        "{refusal:?}"
    );
    manager.run("server settings", json!({"reset": "channels"}));
    assert!(!manager.run("game new", NONE).private);
}

#[test]
fn a_server_is_greeted_once_in_a_channel_where_anybody_may_talk() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let talk = json!({"id": "7", "type": 0, "allow": "2048", "deny": "0"});
    discord.world().add_server(7, &[(70, &[]), (71, &[talk])]);
    let greeting = discord.wait_for(71, "/server settings");
    // What is stored after it makes the greeting's report last too.
    std::thread::sleep(std::time::Duration::from_millis(500));
    discord.member(2, 10).run("settings", json!({"dm": true}));
    bot.kill();
    bot.start(&discord);
    discord.world().announce_server(7);
    let ann = Member {
        server: 7,
        manager: true,
        ..discord.member(1, 71)
    };
    assert!(ann.press(&greeting, "Learn").private);
    let help = ann.run("help", NONE);
    assert!(
        ann.press(&help, "Server settings")
            .text
            .contains("Old turns")
    );
    // A command is a link once the restarted bot has heard its id.
    eventually("a link to the command", || {
        let help = ann.run("help", NONE);
        ann.press(&help, "Leagues").text.contains("</league new:")
    });
    assert!(
        discord
            .member(2, 10)
            .run("help", NONE)
            .button("Leagues")
            .is_none()
    );
    let world = discord.world();
    assert_eq!(
        world
            .requests
            .iter()
            .filter(|line| line.starts_with("POST /channels"))
            .count(),
        1
    );
}
