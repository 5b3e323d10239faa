//! No time is charged to somebody who cannot be heard.

use jiff::{SignedDuration, Timestamp};

use super::{LONG, Scene};
use crate::app::{Hearing, Job, Outage};
use crate::play::{ServerId, Shard};

const OWN: Shard = Shard { id: 0, count: 2 };
const OTHER: Shard = Shard { id: 1, count: 2 };
const MINUTE: SignedDuration = SignedDuration::from_mins(1);

fn live(shards: &[Shard], heard: Timestamp) -> Hearing {
    Hearing {
        shards: shards.iter().map(|&shard| (shard, heard)).collect(),
        ..Hearing::default()
    }
}

impl Scene {
    /// A game whose deadline passed a minute ago.
    fn overdue() -> Self {
        let mut scene = Self::playing(LONG, 2, "pace:10m timeout:resign");
        scene.wait(9);
        scene.now += MINUTE * 2;
        scene
    }

    /// Returns the shards that are asked for a heartbeat, and whether the game goes on.
    fn tick(&mut self, hearing: Hearing) -> (Vec<Shard>, bool) {
        let jobs = self.jobs(Some(&hearing));
        let asked = jobs.iter().filter_map(|job| {
            if let Job::Heartbeat(shard) = job {
                Some(*shard)
            } else {
                None
            }
        });
        (asked.collect(), self.table().is_open())
    }
}

#[test]
fn a_deadline_acts_only_after_its_own_shard_has_shown_life_since() {
    let mut scene = Scene::overdue();
    let now = scene.now;
    assert_eq!(
        scene.tick(live(&[OWN, OTHER], now - MINUTE * 2)),
        (vec![OWN], true)
    );
    assert_eq!(scene.tick(live(&[OTHER], now)), (vec![], true));
    let unavailable = [ServerId(1)].into();
    assert_eq!(
        scene.tick(Hearing {
            unavailable,
            ..live(&[OWN], now)
        }),
        (vec![], true)
    );
    assert_eq!(scene.tick(live(&[OWN], now)), (vec![], false));
}

#[test]
fn an_outage_is_given_back_to_those_whom_it_cut_off_and_to_nobody_else() {
    for (outage, is_own) in [
        (Outage::Shard(OWN), true),
        (Outage::Server(ServerId(1)), true),
        (Outage::Shard(OTHER), false),
        (Outage::Server(ServerId(2)), false),
    ] {
        let mut scene = Scene::overdue();
        let hearing = Hearing {
            outages: vec![(outage, MINUTE * 6)],
            ..live(&[OWN], scene.now)
        };
        assert_eq!(scene.tick(hearing), (vec![], is_own), "{outage:?}");
        if is_own {
            scene.restarted(0).says("ann: /games", "due in 5 minutes");
        }
    }
}
