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
    assert_eq!(
        bot.cli(&["backup", "live"]),
        (0, "7 records written to live\n".into())
    );
    let (code, said) = bot.cli(&["check"]);
    assert!(
        code == 0 && said.ends_with("7 records can be read\n"),
        "{said}"
    );
    for args in [&["restore", "live"][..], &["restore", "live", "--force"]] {
        let (code, said) = bot.cli(args);
        assert!(
            code == 2 && said.contains("Stop it, run this again"),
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
        (0, "7 records written to one\n".into())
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
fn a_record_that_is_changed_behind_the_bots_back_is_mended() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    members[0].run("move", post(1));
    bot.kill();
    let db = sled::open(bot.path("chartagon-data/store")).unwrap();
    let (key, value) = db.scan_prefix("r/table/").next().unwrap().unwrap();
    db.insert(&key, &value[..value.len() / 2]).unwrap();
    db.flush().unwrap();
    drop(db);
    let (code, said) = bot.cli(&["check"]);
    assert!(
        code == 1 && said.contains("does not hold what was written"),
        "{said}"
    );

    bot.start(&discord);
    assert!(bot.log().contains("rebuilt the database from the journal"));
    assert_eq!(exported(&members[0]).turns().len(), 1);
    bot.kill();
    assert_eq!(bot.cli(&["check"]).0, 0);
}

#[test]
fn a_loss_is_named_to_the_host_and_in_the_games() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    eventually("the bot's own backup", || bot.log().contains("backed up"));
    let (set_back, _) = start_game(&discord, 10, 2, json!({}));
    set_back[0].run("move", post(1));
    bot.cli(&["backup", "chartagon-data/backups/mine.jsonl.gz"]);
    set_back[1].run("move", post(6));
    let (gone, _) = start_game(&discord, 11, 2, json!({}));
    bot.kill();
    for file in fs::read_dir(bot.path("chartagon-data/store")).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        if name == "db" || name.starts_with("journal") {
            fs::remove_file(file.path()).unwrap();
        }
    }
    let (code, said) = bot.cli(&["check"]);
    assert!(code == 1 && said.contains("no whole copy"), "{said}");

    bot.start(&discord);
    let told = discord.wait_for(10, "may be lost");
    assert_eq!((told.notifies, told.files.len()), (vec![2], 1));
    assert_eq!(exported(&set_back[0]).turns().len(), 1);
    assert!(gone[0].run("move", post(1)).text.contains("was lost"));
    assert!(!gone[0].run("game new", NONE).private);
    let (code, said) = bot.cli(&["check"]);
    assert_eq!(code, 1);
    for line in ["in channel 10 may have lost moves", "in channel 11 is gone"] {
        assert!(said.contains(line) && bot.log().contains(line), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_at_the_start_exits_with_1_and_harms_nothing() {
    let discord = Discord::new();
    let mut bot = Bot::new(&discord, "");
    let start_on_a_full_disk = |bot: &Bot| {
        let run = bot.command(&[]);
        let mut shell = std::process::Command::new("/bin/sh");
        shell
            .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" run"])
            .arg(run.get_program())
            .current_dir(bot.path(""))
            .env_clear()
            .envs(run.get_envs().map(|(name, value)| (name, value.unwrap())));
        shell.output().unwrap().status.code()
    };
    assert_eq!(start_on_a_full_disk(&bot), Some(1));
    bot.start(&discord);
    let (members, _) = start_game(&discord, 10, 2, json!({}));
    bot.kill();
    assert_eq!(start_on_a_full_disk(&bot), Some(1));
    bot.start(&discord);
    assert!(!members[0].run("move", post(1)).private);
    assert!(!bot.log().contains("damaged"));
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
                .starts_with("6 records")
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
