use std::collections::HashSet;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Member};
use crate::{ISLAND, NONE, exported};

#[test]
fn private_answers_follow_the_reader_and_public_ones_the_server() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let member = |id, locale| Member {
        locales: [locale, "sv-SE"],
        manager: true,
        ..discord.member(id, 10)
    };
    let ann = member(1, "de");
    let bob = member(2, "es-419");
    for (reader, word) in [
        (&ann, "Hafen"),
        (&bob, "puerto"),
        (&member(3, "fi"), "harbor"),
    ] {
        assert!(reader.run("rules", NONE).text.contains(word), "{word}");
    }
    bob.run("settings", json!({"dm": true, "language": "ja"}));
    assert!(bob.run("rules", NONE).text.contains('港'));
    ann.run(
        "game new",
        json!({"map": ISLAND, "order": "joined", "pace": "3 Tage"}),
    );
    discord.wait_for(10, "3 dagar");
    assert!(bob.run("game join", NONE).text.contains("hamn"));
    bot.kill();
    bot.start(&discord);
    ann.run("server settings", json!({"language": "pl"}));
    ann.run(
        "move",
        json!({"post": exported(&ann).legal_moves()[0].to_string()}),
    );
    discord.wait_for(10, "ląduje");
    discord.wait_for(2, "港");
    let commands = discord.world().commands.clone();
    let game = commands
        .iter()
        .find(|command| command["name"] == "game")
        .unwrap();
    let level = &game["options"][0]["options"][2]["choices"][0];
    assert_eq!(
        [
            &game["description_localizations"],
            &level["name_localizations"]
        ]
        .map(|all| all.as_object().unwrap().len()),
        [8, 8]
    );
}

/// The stand-in checks the limits, and the bot would cut a message that passed them with an ellipsis.
#[test]
fn with_the_longest_names_nothing_is_cut_off_in_any_language() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let locales = ["sv-SE", "de", "fr", "es-ES", "pt-BR", "pl", "ja"];
    let speaker = |server: u64, locale, id: u64| Member {
        server,
        locales: [locale; 2],
        name: "*ש_🎲".repeat(8),
        manager: true,
        ..discord.member((server << 56) + id, server << 56)
    };
    let use_a_server = |server: u64, locale| {
        let member = |id| speaker(server, locale, id);
        member(0).run("game new", json!({"map": ISLAND, "players": 4, "order": "joined", "rated": true, "head-start": "me 9", "pace": "29d 23h 59m 59s"}));
        (1..4).for_each(|id| drop(member(id).run("game join", NONE)));
        let mut game = exported(&member(0));
        while let (Some(seat), Some(&played)) = (game.position().turn(), game.legal_moves().last())
        {
            let mover = member(seat.number() as u64 - 1);
            mover.play(played);
            if game.turns().len() == 24 {
                for (command, options) in [
                    ("board", json!({"text": true})),
                    ("board", json!({"view": "threats"})),
                    ("board", json!({"view": "race"})),
                    ("try", NONE),
                    ("games", NONE),
                    ("server games", NONE),
                    ("game cancel", NONE),
                ] {
                    mover.run(command, options);
                }
            }
            game = exported(&mover);
        }
        for command in [
            "history",
            "profile",
            "leaderboard",
            "rules",
            "help",
            "settings",
            "learn",
            "maps",
        ] {
            member(1).run(command, NONE);
        }
        for channel in 1..=25 {
            member(2).run("server settings", json!({"channel": (server << 56) + channel - 1, "role": 1_u64 << 60, "puzzle-channel": 1_u64 << 60}));
        }
        member(3).run(
            "league new",
            json!({"name": "_".repeat(40), "players": 4, "size": "tiny"}),
        );
        (0..63).for_each(|id| drop(member(id).run("league join", NONE)));
        member(3).run("league standings", NONE);
    };
    std::thread::scope(|scope| {
        for (server, locale) in (1..).zip(locales) {
            scope.spawn(move || use_a_server(server, locale));
        }
    });
    // One game for all, since a review takes seconds.
    let reviews = (0..).zip(locales).map(|(turn, locale)| {
        let review = speaker(1, locale, turn % 4).run("game review", NONE);
        assert_eq!(review.files[0].name, "prospects.png");
        review.text
    });
    assert_eq!(HashSet::<String>::from_iter(reviews).len(), locales.len());
    for message in &discord.world().messages {
        let labels = message
            .components
            .iter()
            .filter_map(|component| component["label"].as_str());
        assert!(
            labels
                .chain([message.text.as_str()])
                .all(|text| !text.ends_with('…')),
            "{message:?}"
        );
    }
}
