use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note(Vec<u64>);

impl Record for Note {
    type Id = ();
    fn key((): ()) -> String {
        "note".into()
    }
    fn id(&self) {}
}

#[test]
fn a_long_record_is_stored_in_small_values_and_can_shrink() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for length in [9000, 3] {
        let note = Note((0..length).map(|_| rng.random()).collect());
        store.transact(|tx| tx.put(&note)).unwrap();
        assert_eq!(store.transact(|tx| tx.get::<Note>(())).unwrap(), Some(note));
        assert!(
            store
                .disk(&mut store.lock())
                .unwrap()
                .db
                .iter()
                .values()
                .all(|value| value.unwrap().len() <= 4096)
        );
    }
    assert_eq!(store.disk(&mut store.lock()).unwrap().db.len(), 1);
}

#[test]
fn a_transaction_sees_its_own_writes_and_a_failed_one_leaves_none() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let seen = |request| Seen {
        request,
        at: Timestamp::UNIX_EPOCH,
    };
    store
        .transact(|tx| tx.put(&seen(1)).and(tx.put(&seen(2))))
        .unwrap();
    let failed: Result<(), StoreError> = store.transact(|tx| {
        tx.remove::<Seen>(1)?;
        tx.put(&seen(3))?;
        assert_eq!(tx.newest(Index::Due(Queue::Seen), 3)?, [3, 2]);
        Err(StoreError::Locked(PathBuf::new()))
    });
    assert!(failed.is_err());
    assert_eq!(
        store
            .transact(|tx| tx.newest(Index::Due(Queue::Seen), 9))
            .unwrap(),
        [2, 1]
    );
}

#[test]
fn a_newer_store_is_refused_untouched_and_an_open_one_is_locked() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("FORMAT"), "2").unwrap();
    assert!(matches!(
        Store::open(folder.path()),
        Err(StoreError::Newer(..))
    ));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

    let _open = Store::open(&folder.path().join("other")).unwrap();
    assert!(matches!(
        Store::open(&folder.path().join("other")),
        Err(StoreError::Locked(_))
    ));
}

fn profile(user: u64, direct: bool) -> crate::play::Profile {
    let mut profile = crate::play::Profile::new(crate::play::UserId(user));
    profile.direct = direct;
    profile
}

#[test]
fn a_store_opens_after_a_kill_while_it_was_opening() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("conf"),
        "segment_size: 524288\nuse_compression: false\nversion: 0.34\n",
    )
    .unwrap();
    Store::open(folder.path())
        .unwrap()
        .transact(|tx| tx.put(&profile(1, true)))
        .unwrap();
    std::fs::write(
        folder.path().join("snap.7FFFFFFFFFFFFFFF.generating"),
        "cut",
    )
    .unwrap();
    let kept = Store::open(folder.path())
        .unwrap()
        .transact(|tx| tx.get(crate::play::UserId(1)))
        .unwrap();
    assert_eq!(kept, Some(profile(1, true)));
}

#[test]
fn a_backup_shows_one_moment_though_writes_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store
        .transact(|tx| (0..300).try_for_each(|user| tx.put(&profile(user * 2, false))))
        .unwrap();
    let mut seen = Vec::new();
    let visit = |_: &str, json: Vec<u8>| {
        let step = seen.len() as u64;
        seen.push(serde_json::from_slice::<crate::play::Profile>(&json).unwrap());
        store.transact(|tx| {
            tx.put(&profile(599 - step, true))?;
            tx.remove::<crate::play::Profile>(crate::play::UserId(step + 200))
        })
    };
    store.walk(visit).unwrap();
    assert_eq!(
        seen,
        (0..300)
            .map(|user| profile(user * 2, false))
            .collect::<Vec<_>>()
    );
}

#[test]
fn rolling_backups_keep_the_newest_and_leave_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("store")).unwrap();
    let backups = Backups {
        folder: folder.path().to_owned(),
        every: jiff::SignedDuration::from_hours(6),
        keep: 2,
    };
    std::fs::write(folder.path().join("chartagon-mine.jsonl.gz"), "").unwrap();
    for _ in 0..4 {
        backups.roll(&store, backups.next()).unwrap();
    }
    let mut names: Vec<_> = folder
        .path()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(
        names,
        [
            "chartagon-19700101-120000.jsonl.gz",
            "chartagon-19700101-180000.jsonl.gz",
            "chartagon-mine.jsonl.gz",
            "store"
        ]
    );
}

#[test]
fn a_backup_that_is_cut_or_changed_anywhere_is_refused_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (file, target) = (folder.path().join("backup"), folder.path().join("new"));
    let store = Store::open(&folder.path().join("old")).unwrap();
    store
        .transact(|tx| (0..9).try_for_each(|user| tx.put(&profile(user, true))))
        .unwrap();
    store.back_up(&file).unwrap();
    let whole = std::fs::read(&file).unwrap();
    // The first ten bytes are gzip's header, which has no checksum.
    for at in (10..whole.len()).rev().step_by(7) {
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        for bytes in [&whole[..at], &changed] {
            std::fs::write(&file, bytes).unwrap();
            assert!(
                matches!(
                    restore(&target, std::slice::from_ref(&file), |_| true, false),
                    Err(StoreError::BadBackup(..))
                ),
                "{at}"
            );
            assert!(!target.exists());
        }
    }
}
