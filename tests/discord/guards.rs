use serde_json::json;

use crate::stand_in::{APPLICATION, Bot, Discord, Member};
use crate::{ISLAND, NONE, exported, post, start_game};

#[test]
fn a_move_counts_once_however_it_is_repeated() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    let ann = &members[0];
    let bob = &members[1];
    let button = board.post_button("1").unwrap();
    let clicks = [
        ann.click_on(&board, &button, None),
        ann.click_on(&board, &button, None),
        ann.send("move", post(6)).0,
    ];
    assert_eq!(
        clicks
            .iter()
            .filter(|&&click| !discord.answer(click).private)
            .count(),
        1
    );

    // Refused for being early, and delivered again once it would be legal.
    let reach = exported(ann).map().harbors().iter().last().unwrap();
    let (early, payload) = ann.send("card boat", post(reach));
    assert!(discord.answer(early).text.contains("**user2**'s turn"));
    bob.run("move", post(20));
    discord.world().dispatch(1, "INTERACTION_CREATE", payload);
    assert_eq!(exported(ann).turns().len(), 2);

    // Carried out, and delivered again after a restart.
    let other = discord.member(1, 11);
    let (id, payload) = other.send("game new", NONE);
    discord.answer(id);
    other.run("game leave", NONE);
    bot.kill();
    bot.start(&discord);
    discord.fail(|line| {
        line.contains("/interactions/")
            .then_some(crate::stand_in::Fault::Refuse(400, 40060))
    });
    discord.world().dispatch(1, "INTERACTION_CREATE", payload);
    discord.wait("the repeat", |world| {
        (world.attempts[&id] == 2).then_some(())
    });
    discord.heal();
    assert!(other.run("game join", NONE).text.contains("no game here"));
}

#[test]
fn a_new_game_names_the_permissions_that_are_missing_in_that_channel() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = Member {
        granted: 1 << 10 | 1 << 11,
        ..discord.member(1, 10)
    };
    assert!(
        ann.run("game new", NONE)
            .text
            .starts_with("I lack **Attach Files** here")
    );
    let answer = Member {
        in_thread: true,
        ..ann
    }
    .run("game new", NONE);
    assert!(
        answer.private
            && answer
                .text
                .contains("**Send Messages in Threads** and **Attach Files**")
    );
}

#[test]
fn names_stay_text() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = Member {
        name: "@everyone **<@2>** `x\n# 山🎲".into(),
        ..discord.member(1, 10)
    };
    let lobby = ann.run(
        "game new",
        json!({"order": "joined", "map": ISLAND.replace("Sample 48", "[a](http://b) @here")}),
    );
    let board = discord.member(2, 10).press(&lobby, "Join");
    for text in [&lobby.text, &board.text] {
        assert!(
            text.contains("@\u{200b}everyone \\*\\*\\<@\u{200b}2\\>\\*\\* \\`x \\# 山🎲"),
            "{text}"
        );
        assert!(
            text.contains("\\[a\\](http\\:\\/\\/b) @\u{200b}here"),
            "{text}"
        );
    }
    assert_eq!((lobby.notifies, board.notifies), (vec![], vec![1]));
}

#[test]
fn bad_options_and_maps_are_refused_privately() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    for (options, cause) in [
        (json!({"map": "{\"posts\": ["}), "not valid JSON"),
        (json!({"map": "{"}), "no map file"),
        (json!({"map": " ".repeat(600_000)}), "larger than the limit"),
        (json!({"map": ISLAND, "size": "tiny"}), "do not go together"),
        (json!({"players": 9}), "from 2 to 4"),
        (json!({"opponent": APPLICATION}), "Bots cannot play"),
    ] {
        let answer = discord.member(1, 10).run("game new", options);
        assert!(answer.private && answer.text.contains(cause), "{answer:?}");
    }
}

#[test]
fn a_button_reaches_only_the_presser_s_own_seat() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    let button = board.post_button("1").unwrap();
    let resign = members[0]
        .run("game resign", NONE)
        .button("Confirm")
        .unwrap();
    for stranger in [
        discord.member(3, 10),
        discord.member(3, 11),
        Member {
            server: 2,
            manager: true,
            ..discord.member(3, 12)
        },
    ] {
        for (id, value) in [
            (button.as_str(), None),
            (&resign, None),
            ("", None),
            ("move|x|y", None),
        ] {
            assert!(discord.answer(stranger.click(id, value)).private);
        }
    }
    assert!(
        discord
            .answer(members[1].click_on(&board, &button, None))
            .private
    );
    assert_eq!(exported(&members[0]).turns().len(), 0);
}

#[test]
fn every_registered_command_answers_with_and_without_a_game() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let commands = discord.world().commands.clone();
    let children =
        |parent: &serde_json::Value| parent["options"].as_array().cloned().unwrap_or_default();
    let paths = commands.iter().flat_map(|top| {
        let name = top["name"].as_str().unwrap();
        let subs = children(top)
            .into_iter()
            .filter(|option| option["type"] == 1);
        let subs: Vec<_> = subs
            .map(|sub| format!("{name} {}", sub["name"].as_str().unwrap()))
            .collect();
        if subs.is_empty() {
            vec![name.to_owned()]
        } else {
            subs
        }
    });
    for (channel, path) in (100..).step_by(2).zip(paths) {
        let on_server = |id, channel| Member {
            server: channel,
            ..discord.member(id, channel)
        };
        let alone = on_server(channel, channel);
        let playing = on_server(channel + 1, channel + 1);
        playing.run("game new", json!({"map": ISLAND}));
        on_server(1, channel + 1).run("game join", NONE);
        for member in [alone, playing] {
            let answer = member.run(&path, NONE);
            assert!(
                !answer.text.contains("do not know") && !answer.text.contains("went wrong"),
                "{path}: {answer:?}"
            );
        }
    }
}
