//! A game belongs to those who can see its channel.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault, Member, OWNER, Thread, VIEW, view};
use crate::{ISLAND, NONE, post};

const STAFF: u64 = 50;
const OPEN: u64 = 10;
const CLOSED: u64 = 11;
const THREAD: u64 = 12;

/// Members 1 and 2 are staff, and only staff can see the closed channel.
fn server() -> (Discord, Bot) {
    let discord = Discord::new();
    let bot = Bot::running(&discord);
    let mut world = discord.world();
    world.set_overwrites(CLOSED, &[view(1, false), view(STAFF, true)]);
    world.set_role(1, STAFF, 0);
    world
        .people
        .roles
        .extend([(1, vec![STAFF]), (2, vec![STAFF])]);
    world.threads.push(Thread {
        id: THREAD,
        parent: OPEN,
        name: "ours".into(),
        members: vec![1, 2, 4],
        private: true,
    });
    world.add_channel(1, OPEN);
    drop(world);
    (discord, bot)
}

#[track_caller]
fn says(member: &Member, command: &str, words: &str) -> bool {
    member.run(command, NONE).text.contains(words)
}

#[test]
fn a_lobby_is_listed_for_those_who_can_see_it_as_channels_and_roles_change() {
    let (discord, mut bot) = server();
    discord
        .member(1, CLOSED)
        .run("game new", json!({"players": 4}));
    let is_listed = |id| says(&discord.member(id, OPEN), "games", "<#11>");
    assert_eq!([2, 3, OWNER].map(is_listed), [true, false, true]);
    let manager = Member {
        manager: true,
        ..discord.member(3, OPEN)
    };
    assert!(
        !says(&manager, "server games", "user1") && says(&manager, "server games", "cannot see")
    );

    bot.kill();
    bot.start(&discord);
    assert_eq!([2, 3].map(is_listed), [true, false]);
    discord.world().dispatch(
        1,
        "GUILD_ROLE_DELETE",
        json!({"guild_id": "1", "role_id": STAFF.to_string()}),
    );
    assert_eq!([1, 2].map(is_listed), [true, false]);
    discord.world().set_overwrites(CLOSED, &[]);
    assert!(is_listed(3));
    discord.world().set_role(1, 1, 0);
    assert!(!is_listed(3));
    discord.world().set_role(1, 1, VIEW);
    assert!(is_listed(3));
    let obfuscated = json!({"id": "11", "guild_id": "1", "type": 0, "name": "___hidden___", "flags": 1 << 17, "position": 0});
    discord.world().dispatch(1, "CHANNEL_UPDATE", obfuscated);
    assert_eq!([1, 3].map(is_listed), [true, false]);
}

#[test]
fn play_seats_nobody_where_they_cannot_see_or_after_they_have_left() {
    let (discord, _bot) = server();
    let wish = || json!({"players": 4});
    discord
        .world()
        .people
        .roles
        .extend([(5, vec![STAFF]), (6, vec![STAFF])]);
    for (id, channel) in [(3, OPEN), (5, OPEN), (6, CLOSED)] {
        assert!(
            discord
                .member(id, channel)
                .run("play", wish())
                .text
                .contains("You are waiting")
        );
    }
    discord.world().people.roles.remove(&5);
    discord.world().people.departed.insert(6);
    let lobby = discord.member(1, CLOSED).run("game new", wish());
    assert!(lobby.text.contains("1 of 4 seats"), "{lobby:?}");
    let outsider = discord.member(7, OPEN).run("play", wish());
    assert!(outsider.text.contains("You are waiting") && !outsider.text.contains("user1"));
    assert!(!says(&discord.member(6, OPEN), "games", "You are waiting"));
    assert!(says(&discord.member(2, OPEN), "play", "a seat in <#11>"));
}

#[test]
fn two_who_wait_play_in_the_less_open_channel_once_discord_has_vouched_for_them() {
    let (discord, _bot) = server();
    discord.member(2, OPEN).run("play", NONE);
    discord.fail(|line| line.contains("/members/").then_some(Fault::Refuse(500, 0)));
    assert!(says(&discord.member(1, CLOSED), "play", "You are waiting"));
    discord.heal();
    assert!(says(&discord.member(1, CLOSED), "play", "You have a game"));
    assert_eq!(
        discord.wait("a thread", |world| Some(world.threads.get(1)?.parent)),
        CLOSED
    );
}

#[test]
fn an_outsider_is_not_invited_and_a_guest_who_becomes_one_cannot_accept() {
    let (discord, _bot) = server();
    for channel in [CLOSED, THREAD] {
        let answer = discord
            .member(1, channel)
            .run("game new", json!({"opponent": 3}));
        assert!(
            answer.private && answer.text.contains("cannot invite"),
            "{answer:?}"
        );
    }
    assert_eq!(
        discord
            .member(1, THREAD)
            .run("game new", json!({"opponent": 4}))
            .notifies,
        [4]
    );

    let guest = discord.member(2, OPEN).direct();
    guest.run("settings", json!({"dm": true}));
    discord
        .member(1, CLOSED)
        .run("game new", json!({"opponent": 2}));
    let letter = discord.wait_for(guest.channel, "<#11>");
    discord.world().people.roles.remove(&2);
    assert!(guest.press(&letter, "Join").text.contains("no game here"));
}

#[test]
fn a_finished_game_is_for_its_players_and_for_those_who_can_see_its_channel() {
    for (channel, insider) in [(THREAD, OWNER), (CLOSED, 8)] {
        let (discord, _bot) = server();
        discord.world().people.roles.insert(8, vec![STAFF]);
        let [ann, bob] = [1, 2].map(|id| discord.member(id, channel));
        bob.press(
            &ann.run("game new", json!({"map": ISLAND, "order": "joined"})),
            "Join",
        );
        ann.run("move", post(1));
        bob.press(&bob.run("game resign", NONE), "Confirm");
        discord.world().people.roles.remove(&2);

        let profile = |id| {
            discord
                .member(id, OPEN)
                .run("profile", json!({"member": 1}))
        };
        assert_eq!(
            [2, 3, insider].map(|id| profile(id).text.contains("user2")),
            [true, false, true]
        );
        let player = discord.member(2, OPEN);
        let outsider = discord.member(3, OPEN);
        let own = profile(2);
        let (menu, games) = own.menu().unwrap();
        let game = player.choose(&own, &games[0]);
        assert_eq!(player.press(&game, "Export").files.len(), 1);
        let presses = ["Export", "Replay", "History"]
            .map(|label| outsider.click(&game.button(label).unwrap(), None));
        for press in presses
            .into_iter()
            .chain([outsider.click(&menu, Some(&games[0]))])
        {
            assert!(discord.answer(press).text.contains("no game here"));
        }

        let inside = discord.member(2, channel).press(&game, "Replay");
        assert_eq!(
            player.press(&game, "Replay").button("Post to the channel"),
            None
        );
        assert!(
            player
                .press(&inside, "Post to the channel")
                .text
                .contains("Not everybody here")
        );
        player.press(&profile(2), "Post to the channel");
        assert!(
            !discord
                .wait_for(OPEN, "has not finished a rated game")
                .text
                .contains("against")
        );
    }
}

#[test]
fn a_paused_game_is_not_carried_out_of_a_player_s_sight() {
    let (discord, _bot) = server();
    let lobby = discord
        .member(1, 20)
        .run("game new", json!({"map": ISLAND}));
    discord.member(3, 20).press(&lobby, "Join");
    discord
        .world()
        .dispatch(1, "CHANNEL_DELETE", json!({"id": "20", "guild_id": "1"}));
    discord.wait_for(1, "its channel was deleted");
    assert!(says(
        &discord.member(1, CLOSED),
        "game join",
        "Not all players"
    ));
    assert!(says(&discord.member(1, OPEN), "game join", "goes on here"));
}
