use std::path::PathBuf;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};

use super::form::{DecodeError, forms};
use super::*;
use crate::play::{Profile, UserId};

#[derive(Clone, Debug, PartialEq)]
struct Note {
    numbers: Vec<u64>,
}

forms! { struct Note { numbers: Vec<u64> } }

impl Record for Note {
    type Id = ();
    fn key((): ()) -> String {
        "note".into()
    }
    fn id(&self) {}
}

fn values(store: &Store) -> Vec<Vec<u8>> {
    let all = |tx: &mut Transaction| {
        tx.keys("", "~", usize::MAX, false)?
            .iter()
            .map(|key| Ok(tx.value(key)?.unwrap()))
            .collect::<Result<_, StoreError>>()
    };
    store.transact(all).unwrap()
}

#[test]
fn a_long_record_is_stored_in_small_values_and_can_shrink() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for length in [9000, 3] {
        let note = Note {
            numbers: (0..length).map(|_| rng.random()).collect(),
        };
        store.transact(|tx| tx.put(&note)).unwrap();
        assert_eq!(store.transact(|tx| tx.get::<Note>(())).unwrap(), Some(note));
        assert!(values(&store).iter().all(|value| value.len() <= 4096));
    }
    assert_eq!(values(&store).len(), 1);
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
    std::fs::write(folder.path().join("FORMAT"), "5").unwrap();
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

fn profile(user: u64, direct: bool) -> Profile {
    let mut profile = Profile::new(UserId(user));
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
        .transact(|tx| tx.get(UserId(1)))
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
        seen.push(Profile::decode(&json).unwrap());
        store.transact(|tx| {
            tx.put(&profile(599 - step, true))?;
            tx.remove::<Profile>(UserId(step + 200))
        })
    };
    walk::records(&store.renew_checkpoint().unwrap(), visit).unwrap();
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
    // The first is made by a clock that is a year ahead.
    backups
        .roll(&store, Timestamp::UNIX_EPOCH + crate::play::DAY * 365)
        .unwrap();
    let mut now = Timestamp::UNIX_EPOCH;
    for _ in 0..4 {
        now = backups.next(now);
        backups.roll(&store, now).unwrap();
        backups.expire(&store, now).unwrap();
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
    let file = folder.path().join("backup");
    let target = folder.path().join("new");
    let store = Store::open(&folder.path().join("old")).unwrap();
    store
        .transact(|tx| (0..9).try_for_each(|user| tx.put(&profile(user, true))))
        .unwrap();
    store.back_up(&file).unwrap();
    let whole = std::fs::read(&file).unwrap();
    // The first 52 bytes are gzip's header, which has no checksum.
    for at in (52..whole.len()).rev().step_by(7) {
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        for bytes in [&whole[..at], &changed] {
            std::fs::write(&file, bytes).unwrap();
            assert!(
                matches!(
                    restore(
                        &target,
                        std::slice::from_ref(&file),
                        |_| true,
                        false,
                        |_| Ok(())
                    ),
                    Err(StoreError::BadBackup(..))
                ),
                "{at}"
            );
            assert!(!target.exists());
        }
    }
}

impl Store {
    /// Makes a record unreadable, and leaves its index entries.
    pub fn damage<R: Record>(&self, id: R::Id) {
        self.transact(|tx| {
            tx.set_value(&format!("{}#0", R::key(id)), Some(b"damaged".to_vec()));
            Ok::<_, StoreError>(())
        })
        .unwrap();
    }
}

fn frozen_store_of_format_1(folder: &Path) -> PathBuf {
    let path = folder.join("store");
    std::fs::create_dir(&path).unwrap();
    for file in std::fs::read_dir("tests/frozen/1/store")
        .unwrap()
        .map(Result::unwrap)
    {
        std::fs::copy(file.path(), path.join(file.file_name())).unwrap();
    }
    path
}

fn unzipped(path: &Path) -> String {
    std::io::read_to_string(flate2::read::GzDecoder::new(
        std::fs::File::open(path).unwrap(),
    ))
    .unwrap()
}

#[test]
fn a_migration_backs_up_first_and_goes_on_from_wherever_it_was_stopped() {
    let migrated = |batches: Option<usize>| {
        let folder = tempfile::tempdir().unwrap();
        let path = frozen_store_of_format_1(folder.path());
        if let Some(batches) = batches {
            let store = Store::open_as_it_is(&path, None).unwrap();
            for _ in 0..batches {
                store
                    .transact(|tx| migration::upgrade_some(tx, 3, Timestamp::UNIX_EPOCH))
                    .unwrap();
            }
            if batches == 0 {
                // As if it had been killed just before it raised the format.
                std::fs::write(path.join("FORMAT"), "1").unwrap();
            }
        }
        let store = Store::open(&path).unwrap();
        assert_eq!(
            unzipped(&migration::backup_path(&path)),
            unzipped(Path::new("tests/frozen/1/backup.jsonl.gz"))
        );
        assert!(store.check().unwrap().damaged.is_empty());
        assert_eq!(format::read(&path).unwrap(), format::Format::Current(None));
        values(&store)
    };
    let whole = migrated(None);
    for batches in 0..12 {
        assert!(migrated(Some(batches)) == whole, "{batches}");
    }
}

#[test]
fn a_migration_keeps_a_damaged_record_and_upgrades_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = frozen_store_of_format_1(folder.path());
    Store::open_as_it_is(&path, None)
        .unwrap()
        .damage::<TableRecord>(crate::play::TableId(7365381811249152));
    let store = Store::open(&path).unwrap();
    let tally = store.check().unwrap();
    assert_eq!(tally.damaged.len(), 1);
    assert!(tally.whole >= 10 && values(&store).contains(&b"damaged".to_vec()));
}

#[test]
fn a_read_sees_neither_a_write_that_was_taken_back_nor_an_outdated_record() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let seen = |second| Seen {
        request: 1,
        at: Timestamp::from_second(second).unwrap(),
    };
    let second = |tx: &Transaction| tx.get::<Seen>(1).unwrap().map(|seen| seen.at.as_second());
    let fail = |tx: &mut Transaction, to| {
        tx.put(&seen(to))?;
        assert_eq!(second(tx), Some(to));
        Err::<(), _>(StoreError::Reopening)
    };
    store.transact(|tx| tx.put(&seen(1))).unwrap();
    store.transact(|tx| fail(tx, 2)).unwrap_err();
    store
        .transact(|tx| {
            assert_eq!(second(tx), Some(1));
            tx.put(&seen(3))?;
            tx.nested(|tx| fail(tx, 4)).unwrap_err();
            assert_eq!(second(tx), Some(3));
            tx.remove::<Seen>(1)
        })
        .unwrap();
    store
        .transact(|tx| {
            assert_eq!(second(tx), None);
            tx.newest(Index::Due(Queue::Seen), 9)
                .map(|left| assert!(left.is_empty()))
        })
        .unwrap();
}

/// `BLESS=1` writes the file anew. A line that changes or goes needs a new format and a migration.
#[test]
fn the_stored_schema_is_the_one_on_file() {
    const GOLDEN: &str = "tests/frozen/schema.txt";
    let queues = <Queue as strum::VariantArray>::VARIANTS.iter();
    let mut lines =
        std::collections::BTreeSet::from_iter(queues.map(|&queue| Index::Due(queue).prefix()));
    any_record::AnyRecord::describe(&mut lines);
    Seen::describe(&mut lines);
    Stocked::describe(&mut lines);
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(GOLDEN, Vec::from_iter(lines.clone()).join("\n") + "\n").unwrap();
    }
    let golden = std::fs::read_to_string(GOLDEN)
        .unwrap()
        .lines()
        .map(String::from)
        .collect();
    assert_eq!(Vec::from_iter(lines.symmetric_difference(&golden)), [""; 0]);
}

#[test]
fn a_store_that_is_copied_into_a_folder_that_cannot_move_is_whole() {
    let folder = tempfile::tempdir().unwrap();
    let [fresh, mounted] = ["fresh", "mounted"].map(|name| folder.path().join(name));
    let backup = [PathBuf::from("tests/frozen/2/backup.jsonl.gz")];
    restore(&fresh, &backup, |_| true, false, |_| Ok(())).unwrap();
    std::fs::create_dir(&mounted).unwrap();
    super::restore::copy_in(&fresh, &mounted).unwrap();
    let report = verify(&mounted).unwrap();
    assert_eq!((report.tally.whole, report.problems()), (10, Vec::new()));
}

/// The bot runs now and then, for a moment or for days, and some of its backups fail.
#[test]
fn backups_go_by_their_age_and_the_newest_never_goes() {
    use rand::{RngExt, SeedableRng};
    let hour = jiff::SignedDuration::from_hours(1);
    for seed in 0..8 {
        let rng = &mut rand_pcg::Pcg64Mcg::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_memory(&folder.path().join("store"));
        let backups = Backups {
            folder: folder.path().join("backups"),
            every: hour * 6,
            keep: 28,
        };
        let mut now = Timestamp::UNIX_EPOCH;
        let mut newest = None;
        for step in 0..40 {
            now += hour * [6, 6, 24, 24, 400][rng.random_range(0..5)];
            if step == 0 || rng.random_bool(0.7) {
                backups.roll(&store, now).unwrap();
                newest = Some(now);
            }
            backups.expire(&store, now).unwrap();
            let mut left = backups.existing(now);
            assert_eq!(left.pop().map(|(made, _)| made), newest);
            assert!(
                left.iter().all(|(made, _)| *made > now - hour * 24 * 7),
                "{left:?} at {now}"
            );
        }
    }
}
