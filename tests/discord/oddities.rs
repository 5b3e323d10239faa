//! Payloads that serenity cannot parse.

use serde_json::{Value, json};

use crate::stand_in::{Bot, Discord, Fault, Member};
use crate::{ISLAND, NONE, post, start_game};

fn make_odd(user: &mut Value) {
    user["avatar_decoration_data"] = json!({"asset": "a", "sku_id": null});
    user["collectibles"] = json!({"nameplate": {"sku_id": null}});
    user["flags"] = json!(1u64 << 50);
}

/// Spoils every part that the bot does not need.
fn spoil(payload: &mut Value) {
    make_odd(&mut payload["member"]["user"]);
    payload["member"]["joined_at"] = json!("long ago");
    payload["channel"]["thread_metadata"] = json!(7);
    payload["entitlements"] = json!([{}]);
    let granted: u128 = payload["app_permissions"]
        .as_str()
        .unwrap()
        .parse()
        .unwrap();
    payload["app_permissions"] = json!((granted | 1 << 70).to_string());
    if payload["type"] == 3 {
        make_odd(&mut payload["message"]["author"]);
        payload["message"]["components"] = json!([{"type": 1000}]);
    } else if payload["data"]["resolved"]["users"]["2"].is_object() {
        let resolved = &mut payload["data"]["resolved"];
        make_odd(&mut resolved["users"]["2"]);
        resolved["members"]["2"] = json!({"nick": "Bea", "roles": null});
    }
}

#[test]
fn odd_fields_do_not_keep_anybody_from_playing() {
    let discord = Discord::new();
    let bot = Bot::running(&discord);
    let [ann, bea] = [1, 2].map(|id| Member {
        alter: spoil,
        ..discord.member(id, 10)
    });
    let options = json!({"opponent": 2, "map": ISLAND, "order": "joined"});
    let lobby = ann.run("game new", options);
    assert!(lobby.text.contains("user1"), "{lobby:?}");
    let button = lobby.components[0]["label"].as_str().unwrap();
    bea.press(&lobby, button);
    let board = discord.wait_for(10, "your turn");
    assert!(!ann.complete("move", post("")).is_empty());
    ann.pick(&board, "1");
    discord.wait_for(10, "landed at 1");
    assert!(!bot.log().contains("not understood"));

    let limited = Member {
        granted: 1 << 10 | 1 << 11,
        channel: 11,
        ..ann.clone()
    };
    assert!(limited.run("game new", NONE).text.contains("Attach Files"));
    let stranger = Member {
        installed: false,
        ..ann
    };
    assert!(stranger.run("help", NONE).text.contains("not been added"));
}

#[test]
fn what_cannot_be_read_at_all_is_answered_and_logged() {
    let discord = Discord::new();
    let bot = Bot::running(&discord);
    let ann = Member {
        // The parser's error quotes this, and the bot's log is checked for tokens.
        alter: |payload| payload["type"] = payload["token"].clone(),
        ..discord.member(1, 10)
    };
    let answer = ann.run("help", NONE);
    assert!(answer.private && answer.text.contains("could not read"));
    assert!(bot.log().contains("an interaction was not understood"));
}

#[test]
fn an_odd_ready_and_odd_server_events_are_not_lost() {
    let discord = Discord::new();
    discord.world().sockets.alter_ready = Some(|ready| {
        make_odd(&mut ready["user"]);
        ready["application"]["flags"] = json!("many");
    });
    let _bot = Bot::running(&discord);
    for channel in 10..=11 {
        start_game(&discord, channel, 2, json!({}));
    }
    let deleted = json!({"id": "10", "guild_id": "1", "type": 1000});
    discord.world().dispatch(1, "CHANNEL_DELETE", deleted);
    discord.wait_for(2, "its channel was deleted");
    let locked = json!({"id": "11", "guild_id": "1", "thread_metadata": {"locked": true}});
    discord.world().dispatch(1, "THREAD_UPDATE", locked);
    discord.wait_for(2, "its thread is locked");
}

#[test]
fn each_change_that_can_bring_back_a_permission_is_noticed_parsed_or_not() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let role = json!({"id": "5", "name": "a", "color": 0, "colors": {"primary_color": 0}, "hoist": false,
        "managed": false, "mentionable": false, "permissions": "0", "position": 1});
    let changes = [
        ("GUILD_ROLE_UPDATE", json!({"guild_id": "1", "role": role})),
        ("GUILD_ROLE_UPDATE", json!({"guild_id": "1", "role": 7})),
        ("GUILD_MEMBER_UPDATE", json!({"guild_id": "1", "user": 7})),
        ("GUILD_CREATE", json!({"id": "1", "members": 7})),
        ("THREAD_CREATE", json!({"guild_id": "1", "type": 12})),
    ];
    for (channel, (event, data)) in (10..).zip(changes) {
        let (members, _) = start_game(&discord, channel, 2, json!({}));
        discord.fail(move |line| {
            let refused = line.contains("/interactions/")
                || line == format!("POST /channels/{channel}/messages");
            refused.then_some(Fault::Refuse(403, 50013))
        });
        members[0].send("move", post(1));
        discord.wait_for(2, &format!("<#{channel}>"));
        discord.heal();
        discord.world().dispatch(1, event, data);
        discord.wait_for(channel, "landed at 1");
    }
}
