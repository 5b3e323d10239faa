//! What a game leaves in its channel.

use crate::stand_in::Member;
use crate::{set_tidy, wait_until_left};
use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, World};
use crate::{ISLAND, NONE, exported, post, start_game};

fn edits(world: &World) -> usize {
    world
        .requests
        .iter()
        .filter(|line| line.starts_with("PATCH /channels"))
        .count()
}

#[test]
fn a_tap_shrinks_the_board_and_pings_with_one_request_that_counts() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    set_tidy(&discord, "shrink");
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    let first = discord.settle(10);
    let before = discord.world().requests.len();
    let second = members[0].pick(&first, "1");
    assert_eq!((&second.notifies[..], second.files.len()), (&[2][..], 1));
    assert_eq!(discord.settle(10).id, second.id);
    let mut counted = discord.world().requests.split_off(before);
    counted.retain(|line| !line.contains("/webhooks/"));
    assert_eq!(counted, ["POST /channels/10/messages"]);

    let refused = members[0].pick(&second, "6");
    assert!(
        refused.private && refused.text.contains("**user2**'s turn"),
        "{refused:?}"
    );
    assert_eq!(discord.settle(10).text, second.text);
}

#[test]
fn a_lobby_and_a_vote_are_edited_in_place() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let members = [1, 2, 3].map(|id| discord.member(id, 10));
    let lobby = members[0].run(
        "game new",
        json!({"map": ISLAND, "order": "joined", "players": 3}),
    );
    assert!(members[1].run("game join", NONE).private);
    assert_eq!(discord.wait_for(10, "user2").id, lobby.id);
    members[2].press(&lobby, "Join");
    let mut board = discord.settle(10);
    for (member, post) in members.iter().zip(["1", "6", "20"]) {
        board = member.pick(&board, post);
    }

    members[0].run("game cancel", NONE);
    let vote = discord.wait("a vote", |world| {
        world
            .public(10)
            .find(|message| message.notifies == [2, 3])
            .cloned()
    });
    let agree = vote.components[..]
        .iter()
        .find_map(|button| {
            button["label"]
                .as_str()
                .filter(|label| label.contains("ancel"))
        })
        .unwrap();
    members[1].press(&vote, agree);
    discord.wait("the ballot", |world| {
        world
            .public(10)
            .find(|message| message.edited && message.id == vote.id)
            .map(drop)
    });
    assert_eq!(discord.settle(10).id, vote.id);
}

#[test]
fn a_sign_up_is_one_message_that_closes() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = discord.member(1, 10);
    let bob = discord.member(2, 10);
    ann.run("league new", json!({"name": "Spring"}));
    let sign_up = discord.wait_for(10, "Spring");
    ann.run("league join", NONE);
    bob.press(&sign_up, "Sign up");
    discord.member(3, 10).press(&sign_up, "Sign up");
    assert_eq!(discord.wait_for(10, "3 so far").id, sign_up.id);
    assert_eq!(discord.settle(10).id, sign_up.id);
    ann.run("league start", NONE);
    discord.wait("the sign-up to close", |world| {
        world
            .shown(10)
            .iter()
            .find(|message| message.id == sign_up.id && message.is_shrunk())
            .map(drop)
    });
}

#[test]
fn the_computer_shares_a_board_with_the_move_before() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = discord.member(1, 10);
    let first = ann.run(
        "game new",
        json!({"map": ISLAND, "computer": "easy", "order": "joined"}),
    );
    ann.pick(&first, "1");
    let second = discord.wait_for(10, "**Computer (easy)** landed");
    assert!(
        second.text.contains("landed at 1") && second.notifies == [1],
        "{second:?}"
    );
    assert_eq!(discord.settle(10).id, second.id);
    wait_until_left(&discord, 10, 1);
}

#[test]
fn a_refused_edit_or_a_deleted_message_holds_up_nothing() {
    for fault in [
        Some(Fault::Refuse(403, 50013)),
        Some(Fault::RateLimit {
            seconds: 3000.0,
            global: false,
        }),
        Some(Fault::Hang),
        None,
    ] {
        let discord = Discord::new();
        let _bot = Bot::running(&discord);
        set_tidy(&discord, "shrink");
        let (members, board) = start_game(&discord, 10, 2, json!({}));
        discord.settle(10);
        let before = edits(&discord.world());
        discord.world().standing.remove(&board.id);
        discord.fail(move |line| fault.filter(|_| line.starts_with("PATCH /channels")));
        members[0].run("move", post(1));
        discord.wait("an edit", |world| (edits(world) > before).then_some(()));
        // This one's board has to go through the channel.
        discord.fail(move |line| {
            if line.contains("/interactions/") {
                Some(Fault::Refuse(404, 10062))
            } else {
                fault.filter(|_| line.starts_with("PATCH"))
            }
        });
        members[1].send("move", post(6));
        assert_eq!(discord.wait_for(10, "landed at 6").notifies, [1]);
        assert!(
            discord
                .world()
                .requests
                .iter()
                .all(|line| !line.contains("/users/")),
            "the game was parked"
        );
    }
}

#[test]
fn a_board_whose_follow_up_fails_is_posted() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    set_tidy(&discord, "shrink");
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    let board = discord.settle(10);
    let mut failures = 0..2;
    discord.fail(move |line| {
        (line.starts_with("POST /webhooks") || line.starts_with("POST /channels"))
            .then(|| failures.next())?
            .and(Some(Fault::Refuse(500, 0)))
    });
    members[0].click_on(&board, &board.post_button("1").unwrap(), None);
    let next = discord.wait_for(10, "landed at 1");
    assert_eq!(
        (&next.notifies[..], discord.settle(10).id),
        (&[2][..], next.id)
    );
}

#[test]
fn a_confirmation_shows_the_board_to_come_and_then_goes_away() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    members[0].run("settings", json!({"confirm": true}));
    let question = members[0].pick(&board, "1");
    assert!(question.private && question.files[0].name == "preview.png");
    assert!(exported(&members[0]).turns().is_empty());
    members[0].press(&question, "Confirm");
    assert_eq!(discord.wait_for(10, "landed at 1").answers, None);
    discord.wait("it to go", |world| {
        (!world.standing.contains_key(&question.id)).then_some(())
    });
}

#[test]
fn the_tools_share_one_private_message() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    let board = members[0].run("move", post(1));
    let spectator = discord.member(9, 10);
    let tools = spectator.press(&board, "Think");
    for label in ["Threats", "Who gets where", "Try moves", "History"] {
        let shown = spectator.press(&tools, label);
        assert!(
            shown.private && shown.id == tools.id && shown.files.len() == 1,
            "{shown:?}"
        );
    }
}

#[test]
fn a_replay_is_posted_once_on_request() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    members[0].run("move", post(1));
    let replay = members[1].run("game replay", NONE);
    for _ in 0..2 {
        assert!(members[1].press(&replay, "Post to the channel").private);
    }
    let shared = discord.wait_for(10, "Posted by user2");
    assert!(shared.files[0].name == "replay.gif" && shared.components.is_empty());
    assert_eq!(
        discord
            .world()
            .public(10)
            .filter(|message| message.text.contains("Posted by"))
            .count(),
        1
    );
}

#[test]
fn a_mover_who_is_awaited_elsewhere_gets_a_link() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    start_game(&discord, 11, 2, json!({}));
    let (members, board) = start_game(&discord, 10, 2, json!({}));
    members[0].pick(&board, "1");
    discord.wait("the link", |world| {
        world
            .shown(10)
            .iter()
            .find(|message| message.private && message.text.contains("<#11>"))
            .map(drop)
    });
}

#[test]
fn near_a_rate_limit_the_board_comes_at_once_and_the_tidying_later() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    let first = discord.settle(10);
    let mut limited = Some(Fault::RateLimit {
        seconds: 60.0,
        global: false,
    });
    discord.fail(move |line| limited.take_if(|_| line == "POST /channels/10/messages"));
    let second = members[0].pick(&first, "1");
    assert_eq!(
        (second.quotes, &second.notifies[..]),
        (Some(first.id), &[2][..])
    );
    wait_until_left(&discord, 10, 2);
    members[1].run("move", post(6));
    wait_until_left(&discord, 10, 1);
}

#[test]
fn a_games_own_thread_keeps_a_line_for_each_turn_and_none_for_a_reminder() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let options =
        json!({"map": ISLAND, "order": "joined", "thread": true, "pace": "10s", "timeout": "wait"});
    discord.member(1, 10).run("game new", options);
    let thread = discord.wait("a thread", |world| Some(world.threads.first()?.id));
    let [ann, bob] = [1, 2].map(|id| Member {
        in_thread: true,
        ..discord.member(id, thread)
    });
    bob.press(&discord.wait_for(thread, "opened a game"), "Join");
    discord.wait_for(thread, "Time is running out");
    ann.run("move", post(1));
    bob.pick(&discord.settle(thread), "6");
    discord.wait("three lines and a board", |world| {
        let left = world
            .shown(thread)
            .into_iter()
            .filter(|message| !message.private);
        let texts = Vec::from_iter(left.map(|message| message.text));
        let has = |index: usize, words: &str| texts[index].contains(words);
        (texts.len() == 4
            && has(0, "opened")
            && has(1, "begins")
            && has(2, "landed at 1")
            && has(3, "landed at 6"))
        .then_some(())
    });
}

#[test]
fn a_game_has_one_live_direct_message_and_none_with_moves_at_its_end() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    members[1].run("settings", json!({"dm": true}));
    for round in 1..=3 {
        members[0].play(exported(&members[0]).legal_moves()[0]);
        discord.wait("a ping", |world| {
            (world.public(2).count() == round).then_some(())
        });
        wait_until_left(&discord, 2, 1);
        members[1].play(exported(&members[1]).legal_moves()[0]);
    }
    members[1].press(&members[1].run("game resign", NONE), "Confirm");
    wait_until_left(&discord, 2, 0);
}

#[test]
fn panels_change_in_place() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = Member {
        manager: true,
        ..discord.member(1, 10)
    };
    let lobby = ann.run("game new", NONE);
    for (panel, [before, after]) in [
        (
            ann.run("settings", NONE),
            ["Direct messages · off", "Direct messages · on"],
        ),
        (
            ann.run("server settings", NONE),
            ["Threads · off", "Threads · on"],
        ),
        (ann.press(&lobby, "Settings"), ["Cards · on", "Cards · off"]),
    ] {
        let changed = ann.press(&panel, before);
        assert!(
            changed.id == panel.id && changed.button(after).is_some(),
            "{changed:?}"
        );
    }
    assert_eq!(discord.wait_for(10, "no cards").id, lobby.id);
}
