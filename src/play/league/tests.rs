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
    league.at_once = None;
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
    let mut league = signed_up(field, size, seed);
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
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
            drop(league.apply(LeagueAction::Withdraw(Actor::member(user), user), NOW));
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

/// In days, for players of mixed speeds. Whoever is the `leaver` withdraws after the second result.
fn play_at_speeds(mut league: League, seed: u64, leaver: Option<u64>) -> (League, f64) {
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
    let days_a_game = Vec::from_iter(league.entrants.iter().map(|_| rng.random_range(2.0..16.0)));
    let mut day = 0.0;
    let mut running = Vec::<(f64, TableId, usize)>::new();
    for results in 0.. {
        if league.due().is_some() {
            let islands = vec![
                crate::island::Island {
                    seed: 1,
                    map: row("PPPPp", &[])
                };
                league.island_orders().len()
            ];
            for (table, _) in league
                .advance(islands, &Circumstances::default())
                .unwrap()
                .1
            {
                let days: f64 = table
                    .seats()
                    .people()
                    .map(|user| days_a_game[user.0 as usize - 1])
                    .sum();
                running.push((
                    day + days * rng.random_range(0.7..1.3),
                    table.id,
                    table.seats().chairs.len(),
                ));
            }
        }
        for user in league.players() {
            assert!(league.fixtures_of(user).count() <= league.games_at_once().unwrap_or(1));
        }
        running.sort_by(|a, b| b.0.total_cmp(&a.0));
        let Some((end, table, seats)) = running.pop() else {
            break;
        };
        day = end;
        let ranking = Ranking((0..seats).map(|seat| Some(seat.into())).collect());
        league
            .apply(LeagueAction::Report(table, ranking), NOW)
            .unwrap();
        if let Some(user) = leaver.map(UserId).filter(|_| results == 1) {
            league
                .apply(LeagueAction::Withdraw(Actor::member(user), user), NOW)
                .unwrap();
        }
    }
    assert_eq!(league.stage, Stage::Finished);
    (league, day)
}

#[test]
fn six_players_who_wait_for_no_round_finish_in_half_the_time() {
    let days = |at_once| -> f64 {
        let season = |seed| {
            play_at_speeds(
                League {
                    at_once,
                    ..signed_up(6, 2, seed)
                },
                seed,
                None,
            )
            .1
        };
        (0..50).map(season).sum::<f64>() / 50.0
    };
    let [at_once, in_step] = [Some(League::AT_ONCE), None].map(days);
    println!("{at_once:.0} days against {in_step:.0}");
    assert!(at_once < 0.5 * in_step);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn without_rounds_all_who_stay_still_meet(field in 3..=8usize, size in 2..=4usize, at_once in 1..=4usize, leaver in prop::option::of(1..=3u64), seed: u64) {
        let (league, _) = play_at_speeds(League { at_once: Some(at_once), ..signed_up(field, size, seed) }, seed, leaver);
        let stayed = Vec::from_iter(league.players().map(|user| user.0 as usize - 1));
        let met = league.meetings();
        for &a in &stayed {
            prop_assert!(stayed.iter().all(|&b| a == b || met[a][b] == 1 || (met[a][b] > 1 && size > 2)));
            prop_assert!(size > 2 || met[a].iter().sum::<usize>() + league.byes(a) == field - 1);
        }
    }
}
