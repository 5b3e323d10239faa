//! What is on the host's disk, and who can read it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::stand_in::{Bot, Discord, Member, TOKEN, eventually};
use crate::{ISLAND, NONE};

const NAME: &str = "Zebulonia";

/// With the folder itself.
fn tree(path: &Path) -> Vec<PathBuf> {
    let inner = fs::read_dir(path).into_iter().flatten().flatten();
    inner
        .flat_map(|entry| tree(&entry.path()))
        .chain([path.to_owned()])
        .collect()
}

fn open_to_others(path: &Path) -> Vec<PathBuf> {
    let is_open = |path: &PathBuf| {
        fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o077 != 0)
    };
    tree(path).into_iter().filter(is_open).collect()
}

fn chmod(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

/// Looks into every zlib stream too.
fn holds_name(folder: &Path) -> bool {
    let has = |bytes: &[u8]| {
        bytes
            .windows(NAME.len())
            .any(|part| part == NAME.as_bytes())
    };
    let unpacked = |bytes: &[u8]| {
        let mut out = Vec::with_capacity(512);
        let _ = flate2::Decompress::new(true).decompress_vec(
            bytes,
            &mut out,
            flate2::FlushDecompress::Sync,
        );
        out
    };
    tree(folder)
        .iter()
        .filter_map(|path| fs::read(path).ok())
        .any(|bytes| {
            has(&bytes)
                || (0..bytes.len()).any(|at| bytes[at] == 0x78 && has(&unpacked(&bytes[at..])))
        })
}

#[test]
fn the_data_is_made_for_its_owner_alone_and_tightened_at_the_start() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    eventually("a backup", || bot.log().contains("backed up"));
    bot.kill();
    assert_eq!(bot.cli(&["backup", "own.gz"]).0, 0);
    let data = bot.path("chartagon-data");
    let nothing = Vec::<PathBuf>::new();
    assert_eq!(
        [open_to_others(&data), open_to_others(&bot.path("own.gz"))].concat(),
        nothing
    );

    tree(&data).iter().for_each(|path| chmod(path, 0o755));
    bot.start(&discord);
    assert_eq!(open_to_others(&data), nothing);

    bot.kill();
    fs::write(data.join("notes"), "the host's own").unwrap();
    tree(&data).iter().for_each(|path| chmod(path, 0o755));
    bot.start(&discord);
    assert_eq!(open_to_others(&data), [data.join("notes"), data]);
}

#[test]
fn the_doctor_flags_a_token_that_others_can_read() {
    let discord = Discord::new();
    let bot = Bot::new(&discord, &format!("token = \"{TOKEN}\""));
    fs::write(bot.path(".env"), format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    for (mode, is_flagged) in [(0o644, true), (0o600, false)] {
        for file in ["config.toml", ".env"] {
            chmod(&bot.path(file), mode);
            let (_, findings) = bot.cli(&["doctor"]);
            assert_eq!(
                findings.contains(&format!("chmod 600 {file}")),
                is_flagged,
                "{findings}"
            );
        }
    }
}

#[test]
fn a_forgotten_name_leaves_the_store_and_no_older_backup_brings_it_back() {
    let discord = Discord::new();
    let mut bot = Bot::running(&discord);
    let store = bot.path("chartagon-data/store");
    let ann = discord.member(1, 10);
    let zeb = Member {
        name: NAME.into(),
        ..discord.member(2, 10)
    };
    zeb.press(&ann.run("game new", json!({"map": ISLAND})), "Join");
    assert_eq!(bot.cli(&["backup", "before.gz"]).0, 0);
    assert!(holds_name(&store));

    zeb.press(&zeb.run("forget", NONE), "Confirm");
    eventually("the scrub", || {
        !store.join("scrub").exists() && !store.join("scrubbing").exists()
    });
    assert!(!holds_name(&store));
    zeb.run("settings", json!({"timezone": "Tokyo"}));
    assert_eq!(bot.cli(&["backup", "after.gz"]).0, 0);

    for (backup, has_returned) in [("before.gz", false), ("after.gz", true)] {
        bot.kill();
        let (code, printed) = bot.cli(&["restore", "--force", backup]);
        assert_eq!(
            (code, printed.contains("left out: 1")),
            (0, !has_returned),
            "{printed}"
        );
        assert!(!holds_name(&store));
        bot.start(&discord);
        assert!(!ann.run("board", NONE).text.contains(NAME));
        assert_eq!(
            zeb.run("settings", NONE).text.contains("Tokyo"),
            has_returned
        );
    }
}
