//! A table under random actions, by everybody who can act on one.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::effects;
use crate::app::*;
use crate::computer::Level;
use crate::play::delivery::Delivery;
use crate::play::table::{Act, Action, Actor, Entry, Event, Motion, Phase, Table, Waiting, When};
use crate::play::*;
use crate::rules::testing::{post, row};
use crate::rules::{Move, Seat};
use crate::store::{Record, Store, Stored, TableRecord, Transaction};

const PEOPLE: u64 = 7;
const PLACE: Place = Place {
    server: Some(ServerId(1)),
    channel: ChannelId(1),
};

fn somebody(rng: &mut Pcg64Mcg) -> UserId {
    UserId(rng.random_range(1..=PEOPLE))
}

fn random_entry(rng: &mut Pcg64Mcg) -> Entry {
    let [target, taken] = [(); 2].map(|()| post(rng.random_range(1..=17)));
    let play = *[
        Move::Place(target),
        Move::Place(target),
        Move::Boat(target),
        Move::Match(target),
    ]
    .choose(rng)
    .unwrap();
    let line = When::Line {
        from: rng.random_range(0..4),
        moves: vec![Move::Place(taken)],
    };
    let when = [
        When::Always,
        When::Always,
        When::Taken {
            by: None,
            post: taken,
        },
        line,
    ]
    .choose(rng)
    .unwrap()
    .clone();
    Entry { when, play }
}

fn random_act(table: &Table, rng: &mut Pcg64Mcg) -> Act {
    let seat = Seat::at(rng.random_range(0..4));
    let open = table
        .running()
        .ok()
        .and_then(|running| running.votes.choose(rng));
    match rng.random_range(0..24) {
        0..=2 => Act::SitDown,
        3..=5 => Act::Accept(InvitationId::ANY),
        6 => Act::Decline(InvitationId::ANY),
        7 => Act::Leave,
        8 => [
            Act::Reserve(somebody(rng)),
            Act::AddComputer(Level::EASY.into()),
            Act::Start,
        ]
        .choose(rng)
        .unwrap()
        .clone(),
        9 => Act::Invite(somebody(rng)),
        10 => Act::Substitute {
            seat,
            heir: rng.random_bool(0.8).then(|| somebody(rng)),
        },
        11 => Act::ComeBack,
        12 => [
            Act::Swap,
            Act::Play(Move::Resign(seat)),
            Act::KeepPassing,
            Act::Snooze,
        ]
        .choose(rng)
        .unwrap()
        .clone(),
        13 | 14 => Act::Plan {
            entries: (0..3).map(|_| random_entry(rng)).collect(),
            fallback: rng.random(),
        },
        15 | 16 => Act::Undo,
        17 => Act::Finish,
        18 if rng.random_bool(0.4) => Act::Cancel,
        18..=21 => Act::Vote {
            motion: open.map_or(Motion::Cancel, |vote| vote.motion),
            agrees: rng.random_bool(0.7),
        },
        22 => Act::GiveTime,
        _ => Act::LetComputerPlay,
    }
}

/// Moves `now` on, if the action is the clock's.
fn random_action(table: &Table, now: &mut Timestamp, rng: &mut Pcg64Mcg) -> Action {
    let running = table.running().ok();
    let chosen = running.and_then(|running| running.game.legal_moves().choose(rng).copied());
    let mover =
        running.and_then(|running| running.seats.chair(running.turn()?).people.first().copied());
    match (rng.random_range(0..40), chosen, mover) {
        (0..=19, _, _) if table.island_order().is_some() => Action::Begin(crate::island::Island {
            seed: 1,
            map: row("PppfPmppPfppPmppP", &[[2, 7], [6, 11]]),
        }),
        (0..=1, Some(_), Some(user)) if running.unwrap().can_swap() => {
            Action::By(Actor::member(user), Act::Swap)
        }
        (2..=9, Some(_), _)
            if running.unwrap().can_swap() && running.unwrap().computer_to_move().is_some() =>
        {
            Action::ComputerSwaps
        }
        (0..=19, Some(chosen), _) if running.unwrap().computer_to_move().is_some() => {
            Action::ComputerPlays(chosen)
        }
        (0..=3, Some(chosen), Some(user)) => Action::By(Actor::member(user), Act::Play(chosen)),
        (4..=8, Some(_), _) => {
            *now = table.alarm().map_or(*now, |alarm| alarm.max(*now));
            Action::Tick
        }
        (9, ..) if rng.random_bool(0.2) => Action::Forget(somebody(rng)),
        (10, ..) => Action::Unreachable,
        _ => Action::By(
            Actor {
                user: somebody(rng),
                manager: rng.random_bool(0.05),
            },
            random_act(table, rng),
        ),
    }
}

/// Whether the bot will act by itself, or else somebody who is awaited can change the position.
fn can_go_on(table: &Table, now: Timestamp) -> bool {
    let Phase::Running(running) = &table.phase else {
        return !table.is_open() || table.alarm().is_some() || table.island_order().is_some();
    };
    let can_move = |user| {
        let actor = Actor::member(user);
        let legal = running.game.legal_moves()[0];
        let circumstances = Circumstances {
            now,
            ..Circumstances::default()
        };
        table
            .clone()
            .apply(Action::By(actor, Act::Play(legal)), &circumstances)
            .is_ok()
    };
    let will_ring = table.alarm().is_some();
    running.computer_to_move().is_some() || (will_ring && table.awaited().into_iter().any(can_move))
}

fn drive(tx: &mut Transaction, seed: u64, seen: &mut BTreeSet<String>) -> Result<(), Error> {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut now = Timestamp::UNIX_EPOCH;
    let players = rng.random_range(2..=4);
    let settings = Settings {
        players,
        pace: rng
            .random_bool(0.9)
            .then_some(SignedDuration::from_hours(1)),
        timeout: *[
            Timeout::Computer,
            Timeout::Computer,
            Timeout::Wait,
            Timeout::Resign,
        ]
        .choose(rng)
        .unwrap(),
        rated: Some(rng.random()),
        swap: (players == 2 && rng.random()).then_some(true),
        head_start: rng.random_bool(0.3).then_some(HeadStart::Given {
            to: Receiver::Member(UserId(1)),
            points: 2,
        }),
        ..Settings::default()
    };
    let (table, _) = Table::open(
        TableId(seed),
        UserId(1),
        settings,
        seed,
        &Circumstances::default(),
    )?;
    let mut record = TableRecord {
        table,
        delivery: Delivery::new(PLACE.into(), None),
    };
    apply(tx, &mut record, Action::Told, now)?;
    // Those who have been called since they last became awaited.
    let mut told: BTreeSet<UserId> = BTreeSet::new();
    for _ in 0..400 {
        let before = record.table.clone();
        let action = random_action(&record.table, &mut now, rng);
        let what = format!("seed {seed}, {action:?}");
        let unreachable = matches!(action, Action::Unreachable);
        let Ok(events) = apply(tx, &mut record, action, now) else {
            assert_eq!(record.table, before, "{what}");
            continue;
        };
        if !events.is_empty() || unreachable {
            record.delivery.outbox.delivered(u64::MAX);
            assert_eq!(apply(tx, &mut record, Action::Told, now)?, [], "{what}");
        }
        effects::rate(tx, &mut record, now)?;
        tx.put(&record)?;
        let table = &record.table;
        let json = serde_json::to_vec(&record.to_form()).unwrap();
        assert_eq!(TableRecord::decode(&json).unwrap(), record, "{what}");
        assert!(can_go_on(table, now), "{what}");

        let running = table.running().ok();
        let awaited = table.awaited();
        let asleep = running.is_some_and(|running| running.waiting == Waiting::Anyone);
        let is_called = |who: UserId| events.contains(&Event::Called { who });
        told.retain(|user| awaited.contains(user));
        told.extend(awaited.iter().filter(|&&user| is_called(user)));
        assert!(
            asleep || awaited.iter().all(|user| told.contains(user)),
            "{what}"
        );
        if let Some(running) = running {
            let moved =
                before.game().map(|game| game.turns().len()) != Some(running.game.turns().len());
            let resigned = matches!(
                running.game.turns().last().map(|turn| turn.played),
                Some(Move::Resign(_))
            );
            if moved && !resigned && running.computer_to_move().is_none() {
                assert!(
                    running.on_the_clock().iter().all(|&user| is_called(user)),
                    "{what}"
                );
            }
            for vote in &running.votes {
                let undecided = running.undecided(vote);
                assert!(!undecided.is_empty() && !vote.ayes.is_empty(), "{what}");
                assert!(
                    undecided
                        .iter()
                        .all(|&seat| !running.seats.chair(seat).people.is_empty()),
                    "{what}"
                );
            }
        }
        let people: Vec<UserId> = table.seats().people().collect();
        assert_eq!(people.len(), BTreeSet::from_iter(&people).len(), "{what}");
        seen.extend(
            events
                .iter()
                .map(|event| format!("{event:?}").split(' ').next().unwrap().to_owned()),
        );

        if !table.is_open() {
            let circumstances = Circumstances {
                now,
                ..Circumstances::default()
            };
            let Ok((table, _)) = table.rematch(
                table.id,
                (somebody(rng), Level::EASY),
                None,
                seed,
                &circumstances,
            ) else {
                break;
            };
            record.table = table;
            apply(tx, &mut record, Action::Told, now)?;
            told = record.table.awaited().into_iter().collect();
        }
    }
    Ok(())
}

#[test]
fn no_sequence_of_actions_leaves_a_table_stuck_silent_or_unstorable() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_memory(folder.path());
    let mut seen = BTreeSet::new();
    let seeds = std::env::var("SEEDS").map_or(400, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        store.transact(|tx| drive(tx, seed, &mut seen)).unwrap();
    }
    for rare in [
        "Undone",
        "Swapped",
        "SwapUndone",
        "HandedOver",
        "Teamed",
        "KeptSeat",
        "FellAsleep",
        "Overdue",
        "Finishing",
        "FilledIn",
        "Expired",
    ] {
        assert!(seen.contains(rare), "no game came to {rare}: {seen:?}");
    }
}
