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
        assert!(store.disk.db.iter().values().all(|value| value.unwrap().len() <= 4096));
    }
    assert_eq!(store.disk.db.len(), 1);
}

#[test]
fn a_transaction_sees_its_own_writes_and_a_failed_one_leaves_none() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let seen = |request| Seen { request, at: Timestamp::UNIX_EPOCH };
    store.transact(|tx| tx.put(&seen(1)).and(tx.put(&seen(2)))).unwrap();
    let failed: Result<(), StoreError> = store.transact(|tx| {
        tx.remove::<Seen>(1)?;
        tx.put(&seen(3))?;
        assert_eq!(tx.newest(Index::Due(Queue::Seen), 3)?, [3, 2]);
        Err(StoreError::Locked(PathBuf::new()))
    });
    assert!(failed.is_err());
    assert_eq!(store.transact(|tx| tx.newest(Index::Due(Queue::Seen), 9)).unwrap(), [2, 1]);
}

#[test]
fn a_newer_store_is_refused_untouched_and_an_open_one_is_locked() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("FORMAT"), "2").unwrap();
    assert!(matches!(Store::open(folder.path()), Err(StoreError::Newer(..))));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

    let _open = Store::open(&folder.path().join("other")).unwrap();
    assert!(matches!(Store::open(&folder.path().join("other")), Err(StoreError::Locked(_))));
}
