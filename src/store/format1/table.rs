use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::news::{self, OldNews, OldOffer};
use super::parts::{OldOutbox, OldPerson, OldStage, People, Same};
use crate::computer::Level;
use crate::play::delivery::{Barrier, Delivery, HeldPing, Letter, Thread, ThreadKind};
use crate::play::table::{
    Before, Chair, Clock, Entry, Hold, Invitation, Lobby, Motion, Offer, Origin, Outcome, Phase,
    Plan, Running, Seats, Table, Vote, Waiting,
};
use crate::play::{
    ChairId, Change, InvitationId, LeagueId, Place, PlanId, Settings, TableId, UserId,
};
use crate::rules::{Game, Map, Move, Post};
use crate::store::form::DecodeError;
use crate::store::records::TableRecord;

#[derive(Deserialize)]
pub struct OldTable {
    id: u64,
    place: Same<Place>,
    rules: u8,
    settings: Same<Settings>,
    seed: u64,
    stage: OldStage,
    since: Timestamp,
    chairs: Vec<OldChair>,
    invited: Option<OldPerson>,
    record: Same<Option<Game>>,
    revision: u64,
    pub moved: Timestamp,
    clock: OldClock,
    seconds_left: Vec<i64>,
    finishing: bool,
    wants_thread: bool,
    parked: Same<Option<Barrier>>,
    rated: bool,
    changes: Option<Vec<OldChange>>,
    league: Option<u64>,
    rematch_of: Option<u64>,
    island: Same<Option<Map>>,
    votes: Vec<OldVote>,
    outbox: OldOutbox<OldNews>,
    letters: OldOutbox<Same<Letter>>,
}

#[derive(Deserialize)]
struct OldChair {
    people: Vec<OldPerson>,
    computer: Same<Option<Level>>,
    entrants: Option<Vec<OldPerson>>,
    pending: bool,
    missed: u8,
    plan: Option<OldPlan>,
    passing: Option<usize>,
    offers: Vec<OldOffer>,
}

#[derive(Deserialize)]
struct OldPlan {
    posts: Same<Vec<Post>>,
    fallback: bool,
    since: usize,
    held: Same<Option<Hold>>,
}

#[derive(Deserialize)]
struct OldClock {
    state: Same<Waiting>,
    began: Timestamp,
    due: Option<Timestamp>,
    remind: Option<Timestamp>,
    deadline: Option<Timestamp>,
    reminder: Option<Timestamp>,
    hushed: Vec<(u64, Timestamp)>,
    downtime: Option<SignedDuration>,
    away_until: Option<Timestamp>,
    stopped: Option<Timestamp>,
}

#[derive(Deserialize)]
struct OldChange {
    person: OldPerson,
    points: [i32; 2],
}

#[derive(Deserialize)]
struct OldVote {
    motion: Same<Motion>,
    seat: usize,
}

pub fn upgrade(
    old: OldTable,
    people: &mut People,
    now: Timestamp,
) -> Result<TableRecord, DecodeError> {
    let players = old.record.0.as_ref().map(|game| game.setup().players);
    if players.is_some_and(|players| players != old.chairs.len()) || old.chairs.len() > 4 {
        return Err(DecodeError::Impossible("the chairs do not match the game"));
    }
    let seats = seats(&old, people);
    let phase = match old.stage {
        OldStage::Lobby | OldStage::Starting => Phase::Lobby(Lobby {
            seats,
            island: old.island.0.clone(),
            closed: old.stage == OldStage::Starting,
            earlier: Vec::new(),
            clock: clock(&old.clock),
        }),
        OldStage::Running => Phase::Running(running(&old, seats, now)?),
        OldStage::Finished | OldStage::Cancelled => {
            let change = |old: &OldChange| Change {
                user: people.id(&old.person),
                before: old.points[0],
                after: old.points[1],
            };
            let changes = old
                .changes
                .as_ref()
                .map(|changes| changes.iter().map(change).collect());
            let outcome = Outcome::new(
                seats,
                old.record.0.clone(),
                old.stage == OldStage::Finished,
                old.rated,
            );
            Phase::Over(Outcome { changes, ..outcome })
        }
    };
    let origin = match (old.league, old.rematch_of) {
        (Some(league), _) => Origin::League(LeagueId(league)),
        (None, Some(table)) => Origin::Rematch(TableId(table)),
        (None, None) => Origin::Opened,
    };
    let table = Table {
        id: TableId(old.id),
        rules: old.rules,
        settings: old.settings.0,
        changes: 0,
        seed: old.seed,
        origin,
        phase,
        since: old.since,
    };
    let held_ping = |&(who, until): &(u64, Timestamp)| HeldPing {
        who: UserId(who),
        until,
    };
    let delivery = Delivery {
        thread: if old.wants_thread {
            Thread::wanted(ThreadKind::Public)
        } else {
            Thread::None
        },
        parked: old.parked.0,
        outbox: old
            .outbox
            .upgrade(|news| news::upgrade(news, &table, people)),
        letters: old.letters.upgrade(|Same(letter)| [letter]),
        held_pings: old.clock.hushed.iter().map(held_ping).collect(),
        ..Delivery::new(old.place.0.into(), None)
    };
    Ok(TableRecord { table, delivery })
}

fn seats(old: &OldTable, people: &mut People) -> Seats {
    let mut seats = Seats::default();
    let mut offers: Vec<(UserId, Offer)> = old
        .invited
        .iter()
        .map(|guest| (people.id(guest), Offer::Seat))
        .collect();
    for old in &old.chairs {
        let chair = ChairId(seats.next_serial());
        let seated = people.ids(&old.people);
        let entrants = people.ids(old.entrants.as_ref().unwrap_or(&old.people));
        if old.pending {
            offers.extend(
                seated
                    .iter()
                    .map(|&guest| (guest, Offer::Rematch { chair })),
            );
        }
        for old in &old.offers {
            let offer = if old.replaces {
                Offer::Takeover {
                    chair,
                    by: None,
                    for_absence: old.for_absence,
                }
            } else {
                Offer::Team { chair }
            };
            offers.push((people.id(&old.guest), offer));
        }
        let plan = old.plan.as_ref().map(|plan| Plan {
            id: PlanId(seats.next_serial()),
            entries: plan
                .posts
                .0
                .iter()
                .map(|&post| Entry::always(Move::Place(post)))
                .collect(),
            fallback: plan.fallback,
            since: plan.since,
            held: plan.held.0,
        });
        seats.chairs.push(Chair {
            id: chair,
            given_up: entrants != seated
                && !entrants.iter().any(|entrant| seated.contains(entrant)),
            people: seated,
            computer: old.computer.0,
            entrants,
            missed: old.missed,
            plan,
            passing: old.passing,
            head_start: 0,
            is_auto: false,
        });
    }
    for (guest, offer) in offers {
        // Format 1 kept offers to those who had since sat down, and several to one guest.
        let is_seated = seats.seat_of(guest).is_ok() && !matches!(offer, Offer::Rematch { .. });
        if guest.is_known() && !is_seated {
            seats.invitations.retain(|open| open.guest != guest);
            let id = InvitationId(seats.next_serial());
            seats.invitations.push(Invitation { id, guest, offer });
        }
    }
    seats
}

fn clock(old: &OldClock) -> Clock {
    let delay = |shown: Option<Timestamp>, base: Option<Timestamp>| {
        shown
            .zip(base)
            .map_or(SignedDuration::ZERO, |(shown, base)| {
                shown.duration_since(base)
            })
    };
    Clock {
        began: old.began,
        due: old.due,
        overtime: delay(old.deadline, old.due),
        remind: old.remind,
        reminder_delay: delay(old.reminder, old.remind),
        downtime: old.downtime,
        away_until: old.away_until,
        stopped: old.stopped,
    }
}

fn running(old: &OldTable, seats: Seats, now: Timestamp) -> Result<Running, DecodeError> {
    let game = old
        .record
        .0
        .clone()
        .ok_or(DecodeError::Impossible("a running table has no game"))?;
    let waiting = if old.finishing {
        Waiting::Finisher
    } else {
        old.clock.state.0
    };
    let now = now.max(old.clock.deadline.unwrap_or(now));
    let clock = match waiting {
        // These had no end, so their time counts from the upgrade.
        Waiting::Others | Waiting::Anyone => Clock {
            downtime: old.clock.downtime,
            stopped: old.clock.stopped.map(|_| now),
            ..Clock::new(Some(Running::IDLE_LIFE), now).reminding(Running::IDLE_WARNING)
        },
        _ => clock(&old.clock),
    };
    let before = |seconds: &i64| Before {
        time_left: SignedDuration::from_secs(*seconds),
        plan: None,
    };
    let mut before: Vec<Before> = old.seconds_left.iter().map(before).collect();
    before.resize(game.turns().len(), Before::default());
    let mut running = Running {
        revision: old.revision,
        waiting,
        clock,
        before,
        ..Running::new(seats, game, old.rated, old.moved)
    };
    let mut votes: Vec<Vote> = Vec::new();
    for old in &old.votes {
        let motion = old.motion.0;
        let Some(chair) = running.seats.chairs.get(old.seat) else {
            continue;
        };
        match votes.iter_mut().find(|vote| vote.motion == motion) {
            Some(vote) => vote.ayes.push(chair.id),
            None => votes.push(Vote {
                motion,
                ayes: vec![chair.id],
            }),
        }
    }
    // One that waited for nobody lapses, so that no upgrade ends a game.
    votes.retain(|vote| !running.undecided(vote).is_empty());
    running.votes = votes;
    Ok(running)
}
