use chartagon::rules::{Card, Game, Move};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, Member, Message};
use crate::{NONE, exported, post, start_game};

/// A random game from here that has both cards, a scatter and a move that loses its own group.
fn eventful(start: &Game) -> Game {
    let random = |seed| {
        let mut game = start.clone();
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
        while let Some(&chosen) = game.legal_moves().choose(&mut rng) {
            game.play(chosen).unwrap();
        }
        game
    };
    let is_eventful = |game: &Game| {
        let turns = game.turns();
        [Card::Boat, Card::Match]
            .iter()
            .all(|&card| turns.iter().any(|turn| turn.played.card() == Some(card)))
            && turns.iter().any(|turn| {
                turn.played
                    .post()
                    .is_some_and(|post| turn.scattered.contains(post))
            })
            && turns.len() < 75
    };
    (0..).map(random).find(is_eventful).unwrap()
}

fn by_typing(member: &Member, played: Move) -> Message {
    let Some(number) = played.post() else {
        return member.run("pass", NONE);
    };
    let path = played
        .card()
        .map_or("move".to_owned(), |card| format!("card {card}"));
    assert!(
        member
            .complete(&path, post(number))
            .contains(&number.to_string())
    );
    member.run(&path, post(format!(" #0{number}.")))
}

/// One tap for a post or a pass, and two for a card before it is confirmed.
fn by_buttons(member: &Member, board: &Message, played: Move) -> Message {
    let Some(number) = played.post().map(|post| post.to_string()) else {
        return member.press(board, "Pass");
    };
    match played.card() {
        Some(Card::Boat) => member.pick(&member.press(board, "Life boat"), &number),
        Some(Card::Match) => member.pick(&member.press(board, "Match"), &number),
        None => member.pick(board, &number),
    }
}

fn play_a_whole_game(players: u64) {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let (members, mut board) = start_game(&discord, 10, players, json!({}));
    let script = eventful(&exported(&members[0]));

    for (index, turn) in script.turns().iter().enumerate() {
        if index == 9 {
            discord.settle(10);
            bot.kill();
            bot.start(&discord);
        }
        let member = &members[turn.seat.number() - 1];
        assert_eq!(board.notifies, [member.id], "{board:?}");
        let typed = index % 2 == 0;
        let mut answer = if typed {
            by_typing(member, turn.played)
        } else {
            by_buttons(member, &board, turn.played)
        };
        let loses_own = turn
            .played
            .post()
            .is_some_and(|post| turn.scattered.contains(post));
        if loses_own || (!typed && turn.played.card().is_some()) {
            assert!(
                answer.private && answer.text.contains("scatters your own") == loses_own,
                "{answer:?}"
            );
            assert_eq!(answer.files[0].name, "preview.png");
            let before = discord.world().messages.len();
            member.press(&answer, "Confirm");
            answer = discord.wait("the board", |world| {
                world.messages[before..]
                    .iter()
                    .find(|message| !message.private && !message.files.is_empty())
                    .cloned()
            });
        }
        board = answer;
        assert!(
            !board.private && board.files[0].name == "board.png",
            "{board:?}"
        );
        if board.text.contains("Game over") {
            let others = members
                .iter()
                .map(|other| other.id)
                .filter(|&other| other != member.id);
            assert_eq!(board.notifies, Vec::from_iter(others));
            break;
        }
        assert!(
            turn.scattered.is_empty() || board.text.contains("scattered"),
            "{board:?}"
        );
    }
    assert_eq!(discord.settle(10).id, board.id);
    // At this speed a rate limit can be near, and a line that the board quotes has to stay.
    crate::wait_until_left(&discord, 10, 1 + usize::from(board.quotes.is_some()));
    let mut spent = discord.world().shown(10);
    spent.retain(|message| {
        message.private
            && !message.text.starts_with("Here is the record")
            && !message.text.starts_with("New to")
    });
    assert!(spent.is_empty(), "{spent:?}");
    let more = members[0].press(&board, "More");
    assert_eq!(
        members[0].press(&more, "Replay").files[0].name,
        "replay.gif"
    );
    let game = exported(&members[1]);
    assert_eq!(game.position().winners(), script.position().winners());
    assert!(
        game.position()
            .seats()
            .all(|seat| game.position().held(seat) == script.position().held(seat))
    );
    assert!(board.text.contains("win"), "{board:?}");
}

#[test]
fn two_play_a_whole_game() {
    play_a_whole_game(2);
}

#[test]
fn three_play_a_whole_game() {
    play_a_whole_game(3);
}

#[test]
fn four_play_a_whole_game() {
    play_a_whole_game(4);
}

#[test]
fn the_next_player_is_told_though_the_bot_died_before_announcing() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let members = crate::start_afresh(&discord, 10, json!({}));
    discord.fail(|line| {
        Some(if line.contains("/interactions/") {
            Fault::Refuse(500, 0)
        } else {
            Fault::Hang
        })
    });
    members[0].send("move", post(1));
    discord.wait("the outbox", |world| {
        world
            .requests
            .iter()
            .find(|line| line.contains("/channels/10/"))
            .map(drop)
    });
    bot.kill();
    discord.heal();
    bot.start(&discord);
    let told = discord.wait_for(10, "landed at 1");
    assert_eq!(
        (told.notifies, told.files.len(), told.answers),
        (vec![2], 1, None)
    );
}

#[test]
fn a_post_that_is_tried_again_appears_once() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let members = crate::start_afresh(&discord, 10, json!({}));
    let mut faults = vec![Fault::LoseAnswer, Fault::Refuse(404, 10062)];
    discord.fail(move |_| faults.pop());
    members[0].send("move", post(1));
    let posts = |requests: &[String]| {
        requests
            .iter()
            .filter(|line| line.contains("/channels/10/"))
            .count()
    };
    discord.wait("a second try", |world| {
        (posts(&world.requests) == 2).then_some(())
    });
    members[1].run("move", post(6));
    assert_eq!(
        discord
            .world()
            .public(10)
            .filter(|message| message.answers.is_none() && message.text.contains("landed at 1"))
            .count(),
        1
    );
}

#[test]
fn many_posts_are_menus_on_the_board() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let posts: Vec<_> = (1..=60)
        .map(|id| json!({"id": id, "x": id % 8, "y": id / 8, "terrain": "plain", "harbor": true}))
        .collect();
    let (members, board) = start_game(
        &discord,
        10,
        2,
        json!({"map": json!({"posts": posts, "paths": [[1, 60], [2, 59]]}).to_string()}),
    );
    assert_eq!(members[0].complete("move", post("")).len(), 25);
    assert_eq!(members[0].complete("move", post("post 6")), ["6", "60"]);
    assert!(
        by_buttons(&members[0], &board, "60".parse().unwrap())
            .text
            .contains("landed at 60")
    );
}

#[test]
fn the_computer_moves_on_after_a_restart_and_its_run_is_one_message() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let ann = discord.member(1, 10);
    let lobby = ann.run(
        "game new",
        json!({"players": 3, "computer": "14", "order": "joined", "map": crate::ISLAND}),
    );
    ann.press(&ann.press(&lobby, "Add computer"), "Normal");
    discord.wait_for(10, "your turn");
    assert!(ann.run("move", post(1)).notifies.is_empty());
    bot.kill();
    bot.start(&discord);
    let told = discord.wait_for(10, "**Computer (level 14)** landed");
    assert!(
        told.text.contains("**Computer 2 (normal)** landed") && told.notifies == [1],
        "{told:?}"
    );

    assert!(
        ann.run("game review", NONE)
            .text
            .contains("until the game is over")
    );
    ann.run("game cancel", NONE);
    assert_eq!(ann.run("game review", NONE).files[0].name, "prospects.png");
}
