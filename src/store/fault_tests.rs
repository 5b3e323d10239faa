//! `FAULTS=1000 cargo test --lib single_fault -- --nocapture` is the long form.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::TempDir;

use super::content::Overlay;
use super::error::DamageError;
use super::*;
use crate::play::delivery::News;
use crate::play::{ChannelId, TableId};

const GAMES: u64 = 30;
const FAULTS_A_STORE: u64 = 25;
const BLOCK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    FlippedBit,
    ZeroedBlock,
    Cut,
    Missing,
}

/// A real game in play.
fn sample_game() -> TableRecord {
    let mut backup = backup::Reader::open(Path::new("tests/frozen/1/backup.jsonl.gz")).unwrap();
    loop {
        for record in backup.next().unwrap().unwrap() {
            if let any_record::AnyRecord::Table(record) = record
                && record.table.running().is_ok()
                && !record.delivery.wants_thread()
            {
                return *record;
            }
        }
    }
}

/// Game `id` is in channel `100 + id`. Its seed stands for its moves.
fn put_game(tx: &mut Transaction, id: u64, version: u64) -> Result<(), StoreError> {
    static SAMPLE: std::sync::LazyLock<TableRecord> = std::sync::LazyLock::new(sample_game);
    let mut record = SAMPLE.clone();
    record.table.id = TableId(id);
    record.table.seed = version;
    record.delivery.place.channel = ChannelId(100 + id);
    tx.put(&record)
}

fn save(store: &Store, id: u64, version: u64) {
    store.transact(|tx| put_game(tx, id, version)).unwrap();
}

/// Its version, and whether it is told of a loss.
fn game(store: &Store, id: u64) -> (u64, bool) {
    let record = store.transact(|tx| tx.get::<TableRecord>(TableId(id)));
    let TableRecord { table, delivery } = record.unwrap().unwrap();
    let is_told = delivery.outbox.items().any(|news| *news == News::SetBack);
    (table.seed, is_told)
}

fn play(store: &Store, rng: &mut Pcg64Mcg) {
    for _ in 0..rng.random_range(20..150) {
        let id = rng.random_range(0..GAMES);
        let is_removed = rng.random_bool(0.1);
        if is_removed {
            let remove = |tx: &mut Transaction| tx.remove::<TableRecord>(TableId(id));
            store.transact(remove).unwrap();
        } else {
            save(store, id, rng.random());
        }
    }
}

fn everything(store: &Store) -> Overlay {
    let read = |tx: &mut Transaction| {
        let mut all = Overlay::new();
        for key in tx.keys("", "~", usize::MAX, false)? {
            all.insert(key.clone(), tx.value(&key)?);
        }
        Ok::<_, StoreError>(all)
    };
    store.transact(read).unwrap()
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for name in files::names(folder).unwrap() {
        let path = folder.join(name);
        if path.is_dir() {
            found.extend(files_in(&path));
        } else {
            found.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    found
}

fn new_place() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("store");
    (folder, path)
}

fn close(store: Store) {
    let folder = store.folder().to_owned();
    drop(store);
    assert!(lock::sled_lets_go(
        &folder,
        std::time::Duration::from_secs(60)
    ));
}

/// Leaves a store in `to`, and returns what it has acknowledged.
fn used_store(to: &Path, is_killed: bool, is_reopened: bool, rng: &mut Pcg64Mcg) -> Overlay {
    let (_folder, path) = new_place();
    let mut store = Store::open(&path).unwrap();
    play(&store, rng);
    if is_reopened {
        close(store);
        store = Store::open(&path).unwrap();
    }
    if rng.random_bool(0.5) {
        store.renew_checkpoint().unwrap();
    }
    play(&store, rng);
    let acknowledged = everything(&store);
    if is_killed {
        // A kill leaves the files as they are while it is open, perhaps with the start of a batch.
        files::copy(&path, to).unwrap();
        let segment = newest_segment(to);
        let bytes = fs::read(&segment).unwrap();
        fs::write(
            segment,
            [&bytes, &bytes[..rng.random_range(0..99)]].concat(),
        )
        .unwrap();
    } else {
        close(store);
        files::copy(&path, to).unwrap();
    }
    acknowledged
}

fn newest_segment(folder: &Path) -> PathBuf {
    journal::path(folder, *journal::segments(folder).unwrap().last().unwrap())
}

/// Aims at bytes that are in use, since most of sled's file is padding.
fn hurt(path: &Path, harm: Harm, rng: &mut Pcg64Mcg) {
    let mut bytes = fs::read(path).unwrap();
    let used = bytes.iter().rposition(|&byte| byte > 1).unwrap_or(0);
    let at = rng.random_range(0..=used);
    match harm {
        Harm::FlippedBit => bytes[at] ^= 1 << rng.random_range(0..8),
        Harm::ZeroedBlock => bytes.chunks_mut(BLOCK).nth(at / BLOCK).unwrap().fill(0),
        Harm::Cut => bytes.truncate(at),
        Harm::Missing => return fs::remove_file(path).unwrap(),
    }
    fs::write(path, bytes).unwrap();
}

/// One of the store's files, with as much weight on the large ones as on all the small.
fn pick_file(folder: &Path, rng: &mut Pcg64Mcg) -> (String, PathBuf) {
    let mut kinds: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for (path, bytes) in files_in(folder) {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap();
        let kind = name.split(|letter: char| !letter.is_alphabetic()).next();
        if !bytes.is_empty() {
            let paths = kinds.entry(kind.unwrap().to_owned()).or_default();
            paths.push(path);
        }
    }
    let mut choices = Vec::from_iter(kinds.keys().map(String::as_str));
    choices.extend(["db", "db", "db", "journal", "journal", "checkpoint"]);
    let kind = *choices.choose(rng).unwrap();
    let paths = &kinds[kind];
    let path = &paths[rng.random::<u32>() as usize % paths.len()];
    (kind.to_owned(), path.clone())
}

#[test]
fn no_single_fault_loses_anything() {
    let faults: u64 = std::env::var("FAULTS").map_or(24, |faults| faults.parse().unwrap());
    let faults_a_store = (faults / 4).clamp(1, FAULTS_A_STORE);
    let mut counts: BTreeMap<String, u64> = BTreeMap::new();
    for seed in 0..faults.div_ceil(faults_a_store) {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let (_folder, whole) = new_place();
        let acknowledged = used_store(&whole, seed % 2 == 1, seed % 4 >= 2, &mut rng);
        assert_eq!(verify(&whole).unwrap().problems(), [""; 0], "seed {seed}");
        for trial in seed * faults_a_store..faults.min((seed + 1) * faults_a_store) {
            let mut rng = Pcg64Mcg::seed_from_u64(!trial);
            let (_folder, path) = new_place();
            files::copy(&whole, &path).unwrap();
            let harms = [
                Harm::FlippedBit,
                Harm::ZeroedBlock,
                Harm::Cut,
                Harm::Missing,
            ];
            let harm = *harms.choose(&mut rng).unwrap();
            let (kind, file) = pick_file(&path, &mut rng);
            hurt(&file, harm, &mut rng);
            let what = format!("trial {trial}, {harm:?} in {kind}");
            let found = survives(&path, &acknowledged, &what);

            // sled keeps blobs that it no longer needs.
            let is_needed = kind != "blobs";
            assert!(
                harm != Harm::Missing || !is_needed || !found.is_empty(),
                "{what}"
            );
            let outcome = match &found[..] {
                [] => "harmless",
                _ if found.contains(&DamageError::Crashes) => {
                    "mended, after a caught panic in sled"
                }
                _ if found.contains(&DamageError::Hangs) => "mended, after a hang in sled",
                _ => "mended",
            };
            for row in ["all".to_owned(), kind, format!("{harm:?}")] {
                *counts.entry(format!("{row}: {outcome}")).or_default() += 1;
            }
        }
    }
    println!("{faults} faults, nothing lost: {counts:#?}");
}

/// Checks a hurt store, backs it up, starts it, and goes on with it. Returns what the check found.
fn survives(path: &Path, acknowledged: &Overlay, what: &str) -> Vec<DamageError> {
    let games = acknowledged
        .keys()
        .filter(|key| key.ends_with("#0"))
        .count();
    let before = files_in(path);
    let report = verify(path).expect(what);
    let saved = back_up(path, &path.with_extension("gz")).expect(what);
    assert_eq!(
        (report.tally.whole, saved.tally.whole),
        (games, games),
        "{what}"
    );
    assert!(files_in(path) == before, "{what}");

    let store = Store::open(path).expect(what);
    assert!(everything(&store) == *acknowledged, "{what}");
    save(&store, GAMES, 1);
    close(store);
    let after = verify(path).expect(what);
    assert_eq!(after.problems(), [""; 0], "{what}");
    assert_eq!(after.tally.whole, games + 1, "{what}");
    report.faults
}

/// Games 1 to 3 are at version 1 in a backup and the checkpoint. Then 1 moves, 4 begins, and 2 moves.
fn store_with_history() -> (TempDir, PathBuf, PathBuf) {
    let (folder, path) = new_place();
    let backups = folder.path().join("backups");
    fs::create_dir(&backups).unwrap();
    let store = Store::open(&path).unwrap();
    for id in 1..=3 {
        save(&store, id, 1);
    }
    store.back_up(&backups.join("one.jsonl.gz")).unwrap();
    for (id, version) in [(1, 2), (4, 1), (2, 2)] {
        save(&store, id, version);
    }
    close(store);
    (folder, path, backups)
}

#[test]
fn the_backup_and_the_journal_make_up_for_the_database_and_the_checkpoint() {
    let (_folder, path, backups) = store_with_history();
    fs::remove_file(path.join("db")).unwrap();
    fs::remove_file(path.join("checkpoint")).unwrap();
    assert!(matches!(verify(&path), Err(StoreError::NoWholeCopy(_))));
    let store = Store::open_with_backups(&path, Some(&backups)).unwrap();
    assert_eq!(
        [1, 2, 3, 4].map(|id| game(&store, id)),
        [(2, false), (2, false), (1, false), (1, false)]
    );
    assert_eq!(verify(&path).unwrap().problems(), [""; 0]);
}

#[test]
fn a_gap_in_the_journal_is_told_only_to_games_that_have_not_moved_since() {
    let (_folder, path, _) = store_with_history();
    fs::remove_file(path.join("db")).unwrap();
    let mut bytes = fs::read(newest_segment(&path)).unwrap();
    bytes[50] ^= 1;
    fs::write(newest_segment(&path), bytes).unwrap();
    let store = Store::open(&path).unwrap();
    assert_eq!(
        [1, 2, 3, 4].map(|id| game(&store, id)),
        [(1, true), (2, false), (1, true), (1, false)]
    );
}

#[test]
fn what_is_lost_is_named_until_the_host_takes_note() {
    let (_folder, path, backups) = store_with_history();
    for file in [
        path.join("db"),
        path.join("checkpoint"),
        newest_segment(&path),
    ] {
        fs::remove_file(file).unwrap();
    }
    close(Store::open_with_backups(&path, Some(&backups)).unwrap());
    let store = Store::open(&path).unwrap();
    assert_eq!([1, 2, 3].map(|id| game(&store, id)), [(1, true); 3]);
    let gone = store.transact(|tx| tx.get::<TableRecord>(TableId(4)));
    assert!(gone.unwrap_err().is_lost_game());
    let problems = verify(&path).unwrap().problems();
    assert_eq!(
        problems[1..5],
        [
            "game 1 in channel 101 may have lost moves",
            "game 2 in channel 102 may have lost moves",
            "game 3 in channel 103 may have lost moves",
            "game 4 in channel 104 is gone"
        ]
    );
    fs::remove_file(path.join("LOSSES.txt")).unwrap();
    assert_eq!(verify(&path).unwrap().problems(), [""; 0]);
}

#[test]
fn a_batch_that_reached_only_the_journal_is_no_damage() {
    let (folder, path, _) = store_with_history();
    let earlier = folder.path().join("earlier");
    files::copy(&path, &earlier).unwrap();
    let store = Store::open(&path).unwrap();
    save(&store, 3, 9);
    fs::copy(newest_segment(&path), newest_segment(&earlier)).unwrap();
    assert_eq!(verify(&earlier).unwrap().problems(), [""; 0]);
    assert_eq!(game(&Store::open(&earlier).unwrap(), 3), (9, false));
}

#[test]
fn a_missing_snapshot_is_noticed() {
    let (_folder, path, _) = store_with_history();
    close(Store::open(&path).unwrap());
    for name in tree::file_names(&path).unwrap() {
        if name.starts_with("snap.") {
            fs::remove_file(path.join(name)).unwrap();
        }
    }
    assert_eq!(
        verify(&path).unwrap().faults[0],
        DamageError::Missing("snapshot")
    );
}

#[test]
fn a_database_that_kills_the_start_twice_is_rebuilt() {
    let (_folder, path, _) = store_with_history();
    fs::write(path.join(recovery::OPENING), "xx").unwrap();
    assert_eq!(game(&Store::open(&path).unwrap(), 2), (2, false));
    let names = files::names(&path).unwrap();
    assert!(names.iter().any(|name| name.starts_with("damaged-")));
    assert!(!path.join(recovery::OPENING).exists());
}

#[test]
fn a_checkpoint_that_is_hurt_while_the_bot_runs_is_mended_by_the_next_backup() {
    let (_folder, path, backups) = store_with_history();
    let store = Store::open(&path).unwrap();
    hurt(
        &path.join("checkpoint"),
        Harm::FlippedBit,
        &mut Pcg64Mcg::seed_from_u64(1),
    );
    assert!(verify(&path).is_err());
    assert_eq!(store.back_up(&backups.join("two")).unwrap().whole, 4);
    assert_eq!(verify(&path).unwrap().problems(), [""; 0]);
}

#[test]
fn a_long_journal_is_folded_into_the_checkpoint_while_writes_and_checks_go_on() {
    let (_folder, path) = new_place();
    let store = Store::open(&path).unwrap();
    let first = journal::segments(&path).unwrap()[0];
    let mut version = 0;
    while journal::segments(&path).unwrap()[0] == first {
        version += 1;
        let all = |tx: &mut Transaction| (0..GAMES).try_for_each(|id| put_game(tx, id, version));
        store.transact(all).unwrap();
        let report = verify(&path).unwrap();
        assert_eq!(
            (report.tally.whole as u64, report.problems()),
            (GAMES, vec![])
        );
    }
    close(store);
    fs::remove_file(path.join("db")).unwrap();
    assert_eq!(game(&Store::open(&path).unwrap(), 7), (version, false));
}

#[test]
fn a_forced_restore_needs_nothing_of_the_old_store() {
    let (_folder, path, backups) = store_with_history();
    for file in files_in(&path).into_keys() {
        fs::write(file, "rubbish").unwrap();
    }
    let backup = [backups.join("one.jsonl.gz")];
    assert!(restore(&path, &backup, |_| true, false, |_| Ok(())).is_err());
    let old = restore(&path, &backup, |_| true, true, |_| Ok(()))
        .unwrap()
        .old_store;
    let old = files_in(&old.unwrap());
    assert!(old.values().all(|bytes| bytes == b"rubbish"));
    assert_eq!(game(&Store::open(&path).unwrap(), 2), (1, false));
}

#[test]
fn a_store_of_format_1_is_left_as_it_is_by_a_check_a_backup_and_a_refused_restore() {
    let (folder, path) = new_place();
    files::copy(Path::new("tests/frozen/1/store"), &path).unwrap();
    let before = files_in(&path);
    let backup = [folder.path().join("backup")];
    assert!(matches!(verify(&path), Err(StoreError::Unmigrated)));
    assert!(matches!(
        back_up(&path, &backup[0]),
        Err(StoreError::Unmigrated)
    ));
    let refused = restore(&path, &backup, |_| true, false, |_| Ok(()));
    assert!(matches!(refused, Err(StoreError::Occupied(_))));
    assert!(files_in(&path) == before);

    fs::remove_file(path.join("FORMAT")).unwrap();
    assert!(matches!(Store::open(&path), Err(StoreError::NoFormat(_))));
    fs::write(path.join("FORMAT"), "1").unwrap();
    fs::remove_file(path.join("db")).unwrap();
    assert!(matches!(Store::open(&path), Err(StoreError::OnlyCopy(_))));
}

#[test]
fn without_the_head_a_lone_copy_is_not_taken_for_everything() {
    for missing in [&["head", "db"][..], &["head"]] {
        let (_folder, path, _) = store_with_history();
        for name in missing {
            fs::remove_file(path.join(name)).unwrap();
        }
        let bytes = fs::read(newest_segment(&path)).unwrap();
        fs::write(newest_segment(&path), &bytes[..bytes.len() - 1]).unwrap();
        assert!(matches!(verify(&path), Err(StoreError::NoWholeCopy(_))));
        let store = Store::open(&path).unwrap();
        assert_eq!(
            game(&store, 2),
            (if missing.len() == 2 { 1 } else { 2 }, true)
        );
        assert!(verify(&path).unwrap().problems()[0].contains("may be lost"));
    }
}

#[test]
fn a_store_that_is_gone_or_older_than_its_backups_says_so_once() {
    for is_gone in [true, false] {
        let (folder, path, backups) = store_with_history();
        let earlier = folder.path().join("earlier");
        files::copy(&path, &earlier).unwrap();
        let store = Store::open(&path).unwrap();
        save(&store, 3, 9);
        store.back_up(&backups.join("two")).unwrap();
        close(store);
        fs::remove_dir_all(&path).unwrap();
        if !is_gone {
            fs::rename(earlier, &path).unwrap();
        }
        close(Store::open_with_backups(&path, Some(&backups)).unwrap());
        assert!(verify(&path).unwrap().problems()[0].contains("older than the backup"));
        fs::remove_file(path.join("LOSSES.txt")).unwrap();
        close(Store::open_with_backups(&path, Some(&backups)).unwrap());
        assert_eq!(verify(&path).unwrap().problems(), [""; 0]);
    }
}

#[test]
fn a_scrub_leaves_no_trace_of_what_was_deleted_and_loses_no_write() {
    let (_folder, path, _) = store_with_history();
    let store = Store::open(&path).unwrap();
    let holders = || {
        files_in(&path)
            .into_values()
            .filter(|bytes| bytes.windows(9).any(|part| part == b"Zebulonia"))
            .count()
    };
    for value in [Some(b"Zebulonia".to_vec()), None] {
        let write = |tx: &mut Transaction| {
            tx.set_value("secret", value);
            Ok::<_, StoreError>(())
        };
        store.transact(write).unwrap();
        store.renew_checkpoint().unwrap();
    }
    assert!(holders() > 0 && !store.is_scrub_due());
    store.order_scrub().unwrap();
    assert!(store.is_scrub_due());
    std::thread::scope(|scope| {
        scope.spawn(|| (1..=50).for_each(|version| save(&store, 1, version)));
        store.scrub().unwrap();
    });
    assert_eq!(
        (holders(), game(&store, 1), scrub::is_ordered(&path)),
        (0, (50, false), false)
    );
    close(store);
    assert_eq!(verify(&path).unwrap().problems(), [""; 0]);
}

#[test]
fn a_store_that_was_moved_aside_is_kept_for_a_week_from_then() {
    let (_folder, path, backups) = store_with_history();
    let age = |path: &Path| {
        let long_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(8 * 24 * 3600);
        fs::File::open(path)
            .unwrap()
            .set_modified(long_ago)
            .unwrap();
    };
    age(&path);
    let restored = restore(
        &path,
        &[backups.join("one.jsonl.gz")],
        |_| true,
        true,
        |_| Ok(()),
    );
    let old = restored.unwrap().old_store.unwrap();
    let store = Store::open(&path).unwrap();
    assert!(old.exists());
    age(&old);
    store.renew_checkpoint().unwrap();
    assert!(!old.exists());
}
