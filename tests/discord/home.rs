use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, Member};
use crate::{ISLAND, NONE, exported, start_game};

fn manager(discord: &Discord) -> Member<'_> {
    Member {
        manager: true,
        ..discord.member(9, 10)
    }
}

#[test]
fn a_wait_becomes_one_forum_post_through_a_kill_and_a_lost_answer() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    discord.world().forums.insert(30);
    assert!(
        manager(&discord)
            .run("server settings", json!({"role": 7}))
            .text
            .contains("cannot ping")
    );
    manager(&discord).run(
        "server settings",
        json!({"channel": 10, "forum": 30, "role": 8}),
    );
    assert!(
        discord
            .member(1, 11)
            .run("play", NONE)
            .text
            .contains("opened in <#10>")
    );
    discord.member(1, 10).run("play", NONE);
    assert_eq!(
        discord.wait_for(10, "who would like a game").notifies_roles,
        [8]
    );
    let mut faults = vec![Fault::LoseAnswer];
    discord.fail(move |line| faults.pop_if(|_| line.ends_with("/threads")));
    let [first, second] = [(); 2].map(|()| discord.member(2, 10).send("play", NONE).0);
    assert!(
        [first, second]
            .iter()
            .all(|&id| discord.answer(id).text.starts_with("You have a"))
    );
    bot.kill();
    bot.start(&discord);
    let post = discord.wait("a post", |world| Some(world.threads.first()?.id));
    discord.wait_for(10, &format!("/channels/1/{post} "));
    discord.wait_for(post, "your turn");
    assert!(
        discord
            .world()
            .public(post)
            .any(|message| message.notifies.contains(&1))
    );
    let in_post = Member {
        in_thread: true,
        ..discord.member(3, post)
    };
    assert!(
        in_post
            .run("game new", json!({"thread": false}))
            .text
            .contains("already a game here")
    );
    assert!(
        manager(&discord)
            .run("server games", NONE)
            .text
            .contains("running games: 1.")
    );
    assert_eq!(
        Vec::from_iter(discord.world().threads.iter().map(|thread| thread.parent)),
        [30]
    );
}

#[test]
fn old_turns_are_deleted_or_kept_as_the_server_likes() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    for (channel, tidy, left) in [(20, "delete", 1), (21, "keep", 4)] {
        manager(&discord).run("server settings", json!({"tidy": tidy}));
        let (members, board) = start_game(&discord, channel, 2, json!({}));
        let first = || exported(&members[0]).legal_moves()[0].to_string();
        members[0].pick(&board, &first());
        members[1].run("move", json!({"post": first()}));
        discord.wait(tidy, |world| {
            let mut shown = world.shown(channel);
            shown.retain(|message| !message.private);
            let live = shown
                .iter()
                .filter(|message| !message.components.is_empty())
                .count();
            (shown.len() == left
                && live == 1
                && shown.iter().all(|message| message.files.len() == 1))
            .then_some(())
        });
    }
}

#[test]
fn a_turn_is_played_in_a_direct_message_after_a_kill_and_so_is_a_game_against_the_computer() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let bob = discord.member(2, 10).direct();
    bob.run("settings", json!({"dm": true}));
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    let first = || exported(&members[0]).legal_moves()[0].to_string();
    members[0].pick(&board, &first());
    let letter = discord.wait_for(2, "your turn");
    assert_eq!(letter.files[0].name, "board.png");
    bot.kill();
    bot.start(&discord);
    let receipt = bob.pick(&letter, &first());
    assert_eq!(
        (receipt.id, receipt.components.len(), receipt.files.len()),
        (letter.id, 0, 0)
    );
    assert_eq!(discord.wait_for(10, "<@1>, your turn").notifies, [1]);
    assert_eq!(exported(&members[0]).turns().len(), 2);
    for (command, expected) in [
        ("games", "<#10>"),
        ("help", "Chartagon"),
        ("learn", "Lesson 1"),
        ("puzzle", "Puzzle of"),
        ("away", "how long"),
    ] {
        assert!(bob.run(command, NONE).text.contains(expected), "{command}");
    }
    let own = bob.run(
        "game new",
        json!({"computer": "easy", "map": ISLAND, "order": "joined"}),
    );
    bob.pick(&own, &exported(&bob).legal_moves()[0].to_string());
    discord.wait_for(2, "(easy)** landed");
}

#[test]
fn a_hundred_maps_and_a_thousand_games_with_the_longest_names_fit_discord() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let member = |id| Member {
        name: "*🎲".repeat(16),
        manager: true,
        ..discord.member(id, (1 << 60) + id)
    };
    let name = |id: u64| format!("{id:03}{}", "🎲".repeat(37));
    for id in 1..=101 {
        let saved = member(id).run("maps", json!({"name": name(id), "file": ISLAND}));
        assert_eq!(saved.text.contains("the limit"), id == 101);
    }
    let page = member(1).press(&member(1).run("maps", NONE), "Next");
    assert!(
        page.text.contains("Page 2 of 25") && page.files.len() == 4,
        "{page:?}"
    );
    assert_eq!(
        member(1)
            .complete("game new", json!({"saved-map": ""}))
            .len(),
        25
    );
    assert_eq!(
        member(1).complete("league new", json!({"saved-map": "042"})),
        [name(42)]
    );
    for id in 1001..=2000 {
        member(id).run("game new", json!({"players": 4}));
    }
    for id in 1001..=1025 {
        for guest in [200, 201] {
            Member {
                id: guest,
                ..member(id)
            }
            .run("game join", NONE);
        }
    }
    let roster = member(1).run("server games", NONE);
    assert!(
        roster.text.contains("games: 1000.") && roster.text.contains("Page 1 of 200"),
        "{roster:?}"
    );
    let mut page = member(200).run("games", NONE);
    let mut lines = 0;
    loop {
        lines += page.text.lines().count();
        if page.button("Next").is_none() {
            break;
        }
        page = member(200).press(&page, "Next");
    }
    assert_eq!(lines, 50);
}
