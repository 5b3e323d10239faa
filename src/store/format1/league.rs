use jiff::Timestamp;
use serde::Deserialize;

use super::parts::{OldOutbox, OldPerson, OldStage, People, Same};
use crate::play::delivery::ThreadKind;
use crate::play::league::{Entrant, League, LeagueEvent, Round, Stage};
use crate::play::{LeagueId, Place, Settings};
use crate::store::records::LeagueRecord;

/// What format 1 stored for a league without a name.
const UNNAMED: &str = "Chartagon League";

#[derive(Deserialize)]
pub struct OldLeague {
    id: u64,
    place: Same<Place>,
    name: String,
    organiser: OldPerson,
    settings: Same<Settings>,
    seed: u64,
    stage: OldStage,
    since: Timestamp,
    entrants: Vec<OldEntrant>,
    rounds: Same<Vec<Round>>,
    outbox: OldOutbox<OldNews>,
}

#[derive(Deserialize)]
struct OldEntrant {
    person: OldPerson,
    withdrawn: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldNews {
    Opened,
    Round,
    Withdrew(usize),
    Ended,
}

pub fn upgrade(old: OldLeague, people: &mut People) -> LeagueRecord {
    let entrant = |old: &OldEntrant| Entrant {
        user: people.id(&old.person),
        withdrawn: old.withdrawn,
    };
    let entrants: Vec<Entrant> = old.entrants.iter().map(entrant).collect();
    let outbox = old.outbox.upgrade(|news| match news {
        OldNews::Opened => Some(LeagueEvent::SignUp),
        OldNews::Round => Some(LeagueEvent::Round),
        OldNews::Withdrew(index) => entrants.get(index).map(|entrant| LeagueEvent::Withdrew {
            who: entrant.user,
            by: None,
        }),
        OldNews::Ended => Some(LeagueEvent::Ended { by: None }),
    });
    let league = League {
        at_once: None,
        schedule: Vec::new(),
        id: LeagueId(old.id),
        name: (old.name != UNNAMED).then_some(old.name),
        organiser: people.id(&old.organiser),
        settings: old.settings.0,
        seed: old.seed,
        stage: match old.stage {
            OldStage::Lobby => Stage::SignUp,
            OldStage::Starting | OldStage::Running => Stage::Running,
            OldStage::Finished => Stage::Finished,
            OldStage::Cancelled => Stage::Cancelled,
        },
        since: old.since,
        head_to_head: false,
        entrants,
        rounds: old.rounds.0,
    };
    LeagueRecord {
        league,
        place: old.place.0,
        threads: ThreadKind::Public,
        sign_up: None,
        parent: None,
        private: false,
        stall: None,
        outbox,
    }
}
