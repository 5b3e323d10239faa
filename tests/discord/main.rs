//! The real binary, through real serenity, against the stand-in.

mod arrival;
mod boards;
mod connection;
mod crowd;
mod delivery;
mod doctor;
mod faults;
mod games;
mod guards;
mod home;
mod kills;
mod languages;
mod league;
mod learning;
mod maps;
mod oddities;
mod pace;
mod places;
mod privacy;
mod requests;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod startup;
mod tidy;
mod tls;
mod upkeep;
mod visibility;

use chartagon::rules::Game;
use serde_json::{Value, json};
use stand_in::{Discord, Member, Message};

const ISLAND: &str = include_str!("../cases/island-48.json");
const NONE: Value = Value::Null;

/// Seats users 1 to `players` in that order on the sample island. Returns them and the first board.
fn start_game(
    discord: &Discord,
    channel: u64,
    players: u64,
    mut options: Value,
) -> (Vec<Member<'_>>, Message) {
    let members: Vec<_> = (1..=players)
        .map(|id| discord.member(id, channel))
        .collect();
    options["players"] = json!(players);
    options["order"] = json!("joined");
    if options["map"].is_null() && options["size"].is_null() {
        options["map"] = json!(ISLAND);
    }
    let lobby = members[0].run("game new", options);
    members[1..]
        .iter()
        .for_each(|member| drop(member.press(&lobby, "Join")));
    (members, discord.wait_for(channel, "your turn"))
}

/// Like [`start_game`] for two, with the lobby gone and no request on record.
fn start_afresh(discord: &Discord, channel: u64, options: Value) -> Vec<Member<'_>> {
    let (members, _) = start_game(discord, channel, 2, options);
    wait_until_left(discord, channel, 1);
    discord.world().requests.clear();
    members
}

fn exported(member: &Member) -> Game {
    let answer = member.run("game export", NONE);
    assert!(answer.private, "{answer:?}");
    Game::from_json(answer.files[0].text.as_bytes()).unwrap()
}

fn post(number: impl ToString) -> Value {
    json!({"post": number.to_string()})
}

fn set_tidy(discord: &Discord, tidy: &str) {
    let manager = Member {
        manager: true,
        ..discord.member(99, 99)
    };
    manager.run("server settings", json!({"tidy": tidy}));
}

/// Waits until the channel has so many public messages.
#[track_caller]
fn wait_until_left(discord: &Discord, channel: u64, count: usize) {
    discord.wait("the channel to be tidy", |world| {
        let left = world
            .shown(channel)
            .into_iter()
            .filter(|message| !message.private);
        (left.count() == count).then_some(())
    });
}
