use jiff::Timestamp;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::play::table::Actor;
use crate::play::{Circumstances, LeagueId, Ranking, Settings, TableId, UserId};
use crate::rules::testing::{row, seeded};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn signed_up(field: usize, players: usize, seed: u64) -> League {
    let settings = Settings {
        players,
        ..Settings::default()
    };
    let mut league = League::open(LeagueId(1), "Cup", UserId(1), settings, seed, NOW);
    for id in 1..=field as u64 {
        league.apply(LeagueAction::Join(UserId(id)), NOW).unwrap();
    }
    league
}

/// Random results. `leavers` says who withdraws during a round.
fn season(
    field: usize,
    size: usize,
    seed: u64,
    mut leavers: impl FnMut(usize) -> Vec<u64>,
) -> League {
    let (mut league, mut rng) = (
        signed_up(field, size, seed),
        rand_pcg::Pcg64Mcg::seed_from_u64(seed),
    );
    loop {
        let active: Vec<usize> = (0..field)
            .filter(|&entrant| !league.entrants[entrant].withdrawn)
            .collect();
        let island = crate::island::Island {
            seed: 1,
            map: row("PPPPp", &[]),
        };
        let islands = vec![island; league.island_orders().len()];
        let (_, tables) = league.advance(islands, &Circumstances::default()).unwrap();
        if !league.is_open() {
            return league;
        }
        let round = league.rounds.last().unwrap();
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
        let rests_again = round.byes.iter().any(|&entrant| league.byes(entrant) > 1);
        assert!(
            !rests_again || active.iter().all(|&entrant| league.byes(entrant) > 0),
            "{league:?}"
        );
        assert!(league.due().is_none());
        for (table, _) in tables {
            let scores = table
                .seats()
                .all()
                .map(|_| Some(rng.random_range(0..9_usize).into()))
                .collect();
            league
                .apply(LeagueAction::Report(table.id, Ranking(scores)), NOW)
                .unwrap();
        }
        for user in leavers(league.rounds.len()).into_iter().map(UserId) {
            drop(league.apply(
                LeagueAction::Withdraw(
                    Actor {
                        user,
                        manager: false,
                    },
                    user,
                ),
                NOW,
            ));
        }
    }
}

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn in_a_round_robin_everybody_meets_with_seats_and_byes_balanced(field in 3..=8usize, size in 2..=4usize, seed: u64) {
        let league = season(field, size, seed, |_| vec![]);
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
        let league = season(field, size, seed, |_| vec![]);
        prop_assert_eq!(Some(league.rounds.len()), league.planned_rounds());
        for (a, met) in league.meetings().iter().enumerate() {
            prop_assert!(met.iter().all(|&times| times < size));
            prop_assert!(league.byes(a) <= 1 && spread((0..2).map(|seat| league.times_in_seat(a, seat))) <= 3);
        }
    }

    #[test]
    fn withdrawals_never_stall_a_season_or_repeat_a_table(field in 3..=12usize, size in 2..=4usize, seed: u64) {
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
        let league = season(field, size, seed, |_| vec![rng.random_range(1..=field as u64 * 3 / 2)]);
        let ids: Vec<TableId> = league.rounds.iter().flat_map(|round| &round.games).map(|game| game.table).collect();
        prop_assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
        prop_assert_eq!(league.stage, Stage::Finished);
    }
}

#[test]
fn after_a_withdrawal_in_round_1_the_others_of_five_meet_once_and_rest_once_at_most() {
    for leaver in 0..5 {
        let league = season(5, 2, 1, |_| vec![leaver as u64 + 1]);
        let others = || (0..5).filter(|&entrant| entrant != leaver);
        assert!(others().all(
            |a| league.byes(a) <= 1 && others().all(|b| a == b || league.meetings()[a][b] == 1)
        ));
    }
}

#[test]
fn with_any_two_withdrawals_from_a_round_robin_the_others_all_meet() {
    for (field, round) in (4..=8).flat_map(|field| (1..field - 1).map(move |round| (field, round)))
    {
        let league = season(
            field,
            2,
            1,
            |now| if now == round { vec![2, 3] } else { vec![] },
        );
        let others = || (0..field).filter(|entrant| ![1, 2].contains(entrant));
        assert!(others().all(|a| others().all(|b| a == b || league.meetings()[a][b] > 0)));
    }
}

#[test]
fn nobody_who_has_left_is_crowned() {
    assert_eq!(season(3, 2, 1, |_| vec![1, 2, 3]).champion(), None);
    assert_eq!(
        season(3, 2, 1, |_| vec![1, 3]).champion().unwrap().entrant,
        1
    );
}

#[test]
fn points_are_the_share_of_opponents_beaten_and_posts_break_a_tie() {
    let mut league = signed_up(4, 4, 1);
    for result in [
        [Some(9), Some(5), Some(5), None],
        [Some(1), Some(6), Some(7), Some(0)],
        [None, Some(9), Some(1), None],
    ] {
        let game = Fixture {
            table: TableId(1),
            seats: vec![0, 1, 2, 3],
            result: Some(Ranking(
                result
                    .iter()
                    .map(|points: &Option<usize>| points.map(Into::into))
                    .collect(),
            )),
        };
        league.rounds.push(Round {
            games: vec![game],
            byes: Vec::new(),
        });
    }
    let table: Vec<_> = league
        .standings()
        .iter()
        .map(|own| (own.entrant, own.twelfths, own.posts))
        .collect();
    assert_eq!(table, [(1, 26, 20), (2, 26, 13), (0, 16, 10), (3, 0, 0)]);
}
