//! Backups, damage, shards, and what earlier releases stored.

use std::fs::{self, File};
use std::path::Path;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Member, eventually};
use crate::{ISLAND, NONE, exported, post, start_game};

fn unzipped(path: &Path) -> String {
    std::io::read_to_string(flate2::read::GzDecoder::new(File::open(path).unwrap())).unwrap()
}

#[test]
fn a_backup_round_trips_and_never_overwrites_unasked() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    eventually("the bot's own backup", || bot.log().contains("backed up"));
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    members[0].run("move", post(1));
    members[0].run("plan", json!({"posts": "2, 9"}));
    members[1].run("settings", json!({"dm": true}));
    for args in [
        &["backup", "one"][..],
        &["check"],
        &["restore", "one", "--force"],
    ] {
        let (code, said) = bot.cli(args);
        assert!(
            code == 2 && said.contains("Stop it, run this again") && said.contains("backups"),
            "{said}"
        );
    }
    assert!(
        bot.cli(&["run"])
            .1
            .contains("in use by another chartagon process")
    );
    bot.kill();

    assert_eq!(
        bot.cli(&["backup", "one"]),
        (0, "6 records written to one\n".into())
    );
    assert!(bot.cli(&["restore", "one"]).1.contains("Add --force"));
    fs::write(bot.path("cut"), &fs::read(bot.path("one")).unwrap()[..600]).unwrap();
    assert!(
        bot.cli(&["restore", "cut", "--force"])
            .1
            .contains("not a whole backup")
    );
    assert!(
        bot.cli(&["restore", "one", "--force"])
            .1
            .contains("the old store is now")
    );
    assert_eq!(
        (bot.cli(&["backup", "two"]).0, unzipped(&bot.path("two"))),
        (0, unzipped(&bot.path("one")))
    );
    bot.start(&discord);
    assert!(
        members[1]
            .run("move", post(6))
            .text
            .contains("As planned, **user1** placed a marker at 2")
    );
}

#[test]
fn one_damaged_record_harms_no_other_game() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let (broken, whole) = (
        start_game(&discord, 10, 2, json!({})).0,
        start_game(&discord, 11, 2, json!({})).0,
    );
    bot.kill();
    let db = sled::open(bot.path("chartagon-data/store")).unwrap();
    let (key, value) = db.scan_prefix("r/table/").next().unwrap().unwrap();
    db.insert(&key, &value[..value.len() / 2]).unwrap();
    // Work is waiting for it, too.
    db.insert(
        format!(
            "i/due/post/{:020}/{}",
            0,
            str::from_utf8(&key[8..28]).unwrap()
        ),
        "",
    )
    .unwrap();
    db.flush().unwrap();
    drop(db);
    eventually("the check", || bot.cli(&["check"]).0 == 1);
    assert!(bot.cli(&["check"]).1.contains("is damaged"));

    bot.start(&discord);
    assert!(
        broken[0]
            .run("move", post(1))
            .text
            .contains("saved record is damaged")
    );
    assert!(
        !whole[0].run("move", post(1)).private
            && whole[0].run("games", NONE).text.contains("<#11>")
    );
    assert!(!broken[0].run("game new", NONE).private);
}

#[test]
fn one_store_splits_into_two_processes_and_merges_again() {
    let discord = Discord::new();
    let on_shard = |shard: u64, id| Member {
        server: shard << 22 | 5,
        ..discord.member(id, 10 + shard)
    };
    let mut whole = Bot::running(&discord);
    for shard in [0, 1] {
        on_shard(shard, 1).run("game new", json!({"map": ISLAND, "order": "joined"}));
        on_shard(shard, 2).run("game join", NONE);
    }
    whole.kill();
    whole.cli(&["backup", "all"]);

    discord.world().shards = 2;
    let mut halves =
        [0, 1].map(|shard| Bot::new(&discord, &format!("shard_count = 2\nshards = {shard}")));
    for half in &mut halves {
        assert!(
            half.cli(&["restore", whole.path("all").to_str().unwrap()])
                .1
                .starts_with("5 records")
        );
        half.start(&discord);
    }
    for shard in [0, 1] {
        assert_eq!(on_shard(shard, 1).run("move", post(1)).notifies, [2]);
        assert_eq!(
            on_shard(shard, 1).run("games", NONE).text.lines().count(),
            1
        );
    }
    let backups = halves.each_mut().map(|half| {
        half.kill();
        half.cli(&["backup", "half"]);
        half.path("half").to_str().unwrap().to_owned()
    });

    assert_eq!(
        whole
            .cli(&["restore", &backups[0], &backups[1], "--force"])
            .0,
        0
    );
    discord.wait("both to be gone", |world| {
        (world.connected() == 0).then_some(())
    });
    whole.start(&discord);
    discord.wait("both shards", |world| {
        (world.connected() == 2).then_some(())
    });
    assert_eq!(
        [0, 1].map(|shard| exported(&on_shard(shard, 2)).turns().len()),
        [1, 1]
    );
}
