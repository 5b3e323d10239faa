use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::play::{ChannelId, ServerId};
use crate::rules::testing::{row, seeded};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn signed_up(field: usize, players: usize, seed: u64) -> League {
    let place = Place {
        server: ServerId(1),
        channel: ChannelId(1),
    };
    let mut league = League::open(
        LeagueId(1),
        place,
        "Cup",
        Person::nobody(),
        Settings {
            players,
            ..Settings::default()
        },
        seed,
        NOW,
    );
    (1..=field as u64).for_each(|id| league.join(&Person::new(UserId(id), "x"), NOW).unwrap());
    league
}

/// Random results. Somebody withdraws in `leavers` of the rounds.
fn season(field: usize, size: usize, leavers: f64, seed: u64) -> League {
    let (mut league, mut rng) = (
        signed_up(field, size, seed),
        rand_pcg::Pcg64Mcg::seed_from_u64(seed),
    );
    while league.is_open() {
        let active: Vec<usize> = (0..field)
            .filter(|&entrant| !league.entrants[entrant].withdrawn)
            .collect();
        let tables = league.advance(&row("PPPPp", &[]), NOW).unwrap();
        if let Some(round) = league.rounds.last().filter(|_| league.is_open()) {
            let mut placed: Vec<usize> = round
                .games
                .iter()
                .flat_map(|game| &game.seats)
                .chain(&round.byes)
                .copied()
                .collect();
            placed.sort();
            assert_eq!(
                placed, active,
                "everybody who is in plays once, or has a bye"
            );
            assert!(
                round
                    .games
                    .iter()
                    .all(|game| (2..=size).contains(&game.seats.len()))
            );
            assert_eq!(league.due().is_some(), tables.is_empty());
        }
        for table in tables {
            let merits: [usize; 4] = std::array::from_fn(|_| rng.random_range(0..9));
            league.report(table.id, |seat| Some(merits[seat]));
        }
        if rng.random_bool(leavers) {
            drop(league.withdraw(UserId(rng.random_range(1..=field as u64))));
        }
    }
    league
}

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn in_a_round_robin_everybody_meets_with_seats_and_byes_balanced(field in 3..=8usize, size in 2..=4usize, seed: u64) {
        let league = season(field, size, 0.0, seed);
        for (a, met) in league.meetings().iter().enumerate() {
            prop_assert!(met.iter().enumerate().all(|(b, &times)| a == b || times == 1 || (times > 1 && size > 2)));
            let most = if size == 2 { 1 } else { 2 };
            prop_assert!(spread((0..2).map(|seat| league.times_in_seat(a, seat))) <= most);
        }
        prop_assert_eq!(spread((0..field).map(|entrant| league.byes(entrant))), 0);
        prop_assert!(league.rounds.len() <= 7);
    }

    #[test]
    fn in_a_swiss_pairs_never_repeat_with_seats_and_byes_balanced(field in 9..=64usize, size in 2..=4usize, seed: u64) {
        let league = season(field, size, 0.0, seed);
        prop_assert_eq!(league.rounds.len(), league.planned_rounds());
        for (a, met) in league.meetings().iter().enumerate() {
            prop_assert!(met.iter().all(|&times| times < size));
            prop_assert!(league.byes(a) <= 1 && spread((0..2).map(|seat| league.times_in_seat(a, seat))) <= 3);
        }
    }

    #[test]
    fn withdrawals_never_stall_a_season_or_repeat_a_table(field in 3..=20usize, size in 2..=4usize, seed: u64) {
        let league = season(field, size, 0.7, seed);
        let ids: Vec<TableId> = league.rounds.iter().flat_map(|round| &round.games).map(|game| game.table).collect();
        prop_assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
        prop_assert_eq!(league.stage, Stage::Finished);
    }
}

#[test]
fn points_are_the_share_of_opponents_beaten_and_posts_break_a_tie() {
    let mut league = signed_up(4, 4, 1);
    let game = |result: [Option<usize>; 4]| Fixture {
        table: TableId(1),
        seats: vec![0, 1, 2, 3],
        result: Some(result.to_vec()),
    };
    league.rounds.push(Round {
        games: vec![game([Some(9), Some(5), Some(5), None])],
        byes: Vec::new(),
    });
    league.rounds.push(Round {
        games: vec![game([Some(1), Some(6), Some(7), Some(0)])],
        byes: Vec::new(),
    });
    league.rounds.push(Round {
        games: vec![game([None, Some(9), Some(1), None])],
        byes: Vec::new(),
    });
    let table: Vec<_> = league
        .standings()
        .iter()
        .map(|own| (own.entrant, own.twelfths, own.posts))
        .collect();
    assert_eq!(table, [(1, 26, 20), (2, 26, 13), (0, 16, 10), (3, 0, 0)]);
}
