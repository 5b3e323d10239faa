use super::*;
use crate::rules::testing::{game, grid, play_randomly, row};
use crate::rules::{Map, Position, Seat};

fn strong(game: &Game) -> String {
    choose(game, Style::Strong, Budget::Iterations(400), 1)
        .unwrap()
        .to_string()
}

fn without_cards(terrain: &str, extra: &[[usize; 2]], moves: &str) -> Game {
    let setup = crate::rules::Setup {
        cards: false,
        ..crate::rules::Setup::new(2)
    };
    let mut game = Game::new(row(terrain, extra), setup).unwrap();
    for text in moves.split(',') {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

/// Seat 1 holds 4 and 5, whose only gap is 3, on the way to its harbor at 2. Seat 2 is beside 3 and 5.
const STRANDED: (&str, &[[usize; 2]]) = ("mPpmmPmmmm", &[[3, 6]]);

#[test]
fn it_takes_a_scatter() {
    assert_eq!(
        strong(&without_cards(STRANDED.0, STRANDED.1, "2,6,4,7,5")),
        "3"
    );
}

#[test]
fn it_saves_a_group() {
    assert_eq!(
        strong(&without_cards(STRANDED.0, STRANDED.1, "2,6,4,7,5,8")),
        "3"
    );
}

#[test]
fn it_cuts_a_group_from_its_harbor_with_the_match() {
    // Taking 5 strands 3 and 4 between two of seat 1's markers. The posts behind 8 keep the game going.
    let game = game(
        row("PmmmmPmmmm", &[[1, 5], [2, 10], [1, 10]]),
        2,
        "1,6,2,5,10,4,9,3",
    );
    assert_eq!(strong(&game), "match 5");
}

#[test]
fn it_does_not_waste_a_card() {
    let mut tested = 0;
    for seed in 0..400 {
        let game = play_randomly(
            game(row("PpmPfmPp", &[[1, 5], [3, 8]]), 2, ""),
            3 + seed as usize % 3,
            seed,
        );
        let Some(mover) = game.position().turn() else {
            continue;
        };
        let outcome = |played: Move| {
            best_margin(game.map(), game.preview(played).unwrap().after, mover).signum()
        };
        let best = |card: bool| {
            game.legal_moves()
                .into_iter()
                .filter(|legal| legal.card().is_some() == card)
                .map(outcome)
                .max()
        };
        if best(true).is_some() && best(true) < best(false) && tested < 25 {
            assert_eq!(
                choose(&game, Style::Strong, Budget::Iterations(2000), 1)
                    .unwrap()
                    .card(),
                None,
                "{seed}"
            );
            tested += 1;
        }
    }
    assert_eq!(tested, 25);
}

/// With perfect play by two.
fn best_margin(map: &Map, position: Position, seat: Seat) -> i32 {
    let margins = position.legal(map).map(|legal| {
        let mut next = position;
        next.play(map, legal);
        best_margin(map, next, seat)
    });
    let lead = || position.score(seat) as i32 - position.score(Seat::at(1 - seat.index())) as i32;
    if position.turn() == Some(seat) {
        margins.max()
    } else {
        margins.min()
    }
    .unwrap_or_else(lead)
}

#[test]
fn even_easy_scatters_itself_only_when_forced() {
    for seed in 0..40 {
        let mut game = game(grid(5, 4, seed), 2, "");
        while let Some(chosen) = choose(&game, Level::EASY.style(), Budget::Usual, seed) {
            let loses = |played| {
                game.preview(played)
                    .is_ok_and(|turn| !turn.lost(turn.seat).is_empty())
            };
            assert!(!loses(chosen) || game.legal_moves().into_iter().all(loses));
            game.play(chosen).unwrap();
        }
    }
}

#[test]
fn the_same_seed_and_budget_give_the_same_move() {
    let game = play_randomly(game(grid(8, 6, 1), 3, ""), 5, 1);
    let moves = |level: Level| {
        (0..12)
            .map(|seed| choose(&game, level.style(), Budget::Iterations(50), seed))
            .collect::<Vec<_>>()
    };
    for level in [Level::EASY, Level::NORMAL, Level::STRONG] {
        assert_eq!(moves(level), moves(level));
    }
    assert!(moves(Level::EASY).windows(2).any(|pair| pair[0] != pair[1]));
}

#[test]
fn each_level_beats_the_one_below() {
    for (weaker, stronger) in [
        (Level::GENTLE, Level::EASY),
        (Level::EASY, Level::NORMAL),
        (Level::NORMAL, Level::STRONG),
    ] {
        let wins = (0..24).filter(|&seed| {
            let mut game = game(grid(6, 5, seed / 2), 2, "");
            let own = seed as usize % 2;
            while let Some(seat) = game.position().turn() {
                let level = if seat.index() == own {
                    stronger
                } else {
                    weaker
                };
                game.play(choose(&game, level.style(), Budget::Iterations(300), seed).unwrap())
                    .unwrap();
            }
            game.position().winners() == [Seat::at(own)]
        });
        assert!(wins.count() >= 15, "{stronger}");
    }
}

#[test]
fn its_judgement_stays_sound_on_the_oddest_maps() {
    let spokes: Vec<_> = (3..=128).map(|post| [1, post]).collect();
    let mesh: Vec<_> = (1..=45)
        .flat_map(|a| (a + 2..=45).map(move |b| [a, b]))
        .collect();
    let maps = [
        row("PMFP", &[]),
        row(&"P".repeat(128), &spokes),
        row(&format!("MMMM{}", "p".repeat(124)), &[]),
        row(&"Ppfmp".repeat(9), &mesh),
    ];
    for (map, players) in maps.iter().flat_map(|map| [(map, 2), (map, 4)]) {
        for moves in [0, 5, 40, 100, 2000] {
            let game = play_randomly(game(map.clone(), players, ""), moves, 1);
            let mut search = Search::new(Network::trained(), map, *game.position(), 1);
            search.run(10);
            assert!((search.prospects().iter().sum::<f32>() - 1.0).abs() < 0.01);
            assert!(
                search
                    .lines()
                    .iter()
                    .all(|line| line.prior > 0.0 && line.worth.is_finite())
            );
            for level in [Level::EASY, Level::STRONG] {
                let chosen = choose(&game, level.style(), Budget::Iterations(10), 1);
                assert!(chosen.map_or(game.position().turn().is_none(), |chosen| {
                    game.preview(chosen).is_ok()
                }));
            }
        }
    }
}

#[test]
fn the_stored_weights_fill_the_network_exactly() {
    assert!(Network::trained().clone().into_bytes() == include_bytes!("weights.bin"));
}

#[test]
fn a_review_finds_the_move_that_lost_the_game() {
    let game = without_cards(STRANDED.0, STRANDED.1, "2,6,4,7,5,8,1,3");
    let review = review(&game, 0, &[Seat::at(0)]);
    assert_eq!(review.prospects.len(), 9);
    assert!(
        review
            .prospects
            .iter()
            .all(|chances| (chances.iter().sum::<f32>() - 1.0).abs() < 0.01)
    );
    let (slip, _) = review.slips.last().unwrap();
    assert_eq!(
        (slip.turn, slip.better.to_string()),
        (6, "3".to_owned()),
        "{review:?}"
    );
}

fn small_ending(seed: u64, players: usize) -> Game {
    let setup = crate::rules::Setup {
        ties: [crate::rules::Ties::Shared, crate::rules::Ties::Later][seed as usize % 2],
        head_start: [0, (seed % 3) as u8, 0, 0],
        markers: Some(7),
        ..crate::rules::Setup::new(players)
    };
    play_randomly(
        Game::new(row("PpmPfmPpm", &[[1, 5], [3, 8]]), setup).unwrap(),
        5,
        seed,
    )
}

/// By plain recursion.
fn wins(map: &Map, position: Position, seat: Seat) -> bool {
    let mut outcomes = position.legal(map).map(|legal| {
        let mut next = position;
        next.play(map, legal);
        wins(map, next, seat)
    });
    match position.turn() {
        None => position.winners() == [seat],
        Some(mover) if mover == seat => outcomes.any(|won| won),
        Some(_) => outcomes.all(|won| won),
    }
}

#[test]
fn the_solver_agrees_with_plain_recursion_and_strong_keeps_what_it_proves() {
    let mut won = 0;
    for seed in 0..120 {
        let game = small_ending(seed, 2 + seed as usize / 100);
        let map = game.map();
        let position = *game.position();
        let Some(seat) = position.turn() else {
            continue;
        };
        let truth = wins(map, position, seat);
        assert_eq!(
            Solver::new(map, seat, Goal::Win, usize::MAX).forces(&position),
            Some(truth),
            "{seed}"
        );
        if truth {
            // The worst order that a search could give it.
            let mut moves = game.legal_moves();
            moves.sort_by_key(|&legal| wins(map, game.preview(legal).unwrap().after, seat));
            let surest = solver::surest(map, &position, &moves, 1_000_000).unwrap();
            let chosen = choose(&game, Style::Strong, Budget::Iterations(1000), seed).unwrap();
            assert!(
                [surest, chosen]
                    .iter()
                    .all(|&it| wins(map, game.preview(it).unwrap().after, seat)),
                "{seed}"
            );
            won += 1;
        }
    }
    assert!((25..95).contains(&won), "{won}");
}

#[test]
fn a_solver_out_of_budget_claims_nothing() {
    let game = game(grid(5, 4, 1), 2, "");
    assert_eq!(
        Solver::new(game.map(), Seat::at(0), Goal::Win, 5000).forces(game.position()),
        None
    );
}

#[test]
fn it_takes_over_a_winning_landing_and_no_losing_one() {
    let decide =
        |game: &Game, swap| decide(game, swap, Level::EASY.style(), Budget::Usual, 1).unwrap();
    let after = |post: &str| without_cards("PmPmmmmmPmmmmmmm", &[], post);
    assert_eq!(decide(&after("9"), Swapping::Chooses), Decision::Swap);
    assert_ne!(decide(&after("1"), Swapping::Chooses), Decision::Swap);
}

/// `--nocapture` shows the figures.
#[test]
fn the_lead_in_land_seldom_changes_and_does_not_follow_the_turn() {
    use crate::island::{Size, draft};
    use rand::SeedableRng;
    for players in 2..=4 {
        let mut leaders = Vec::new();
        for seed in 0..40 {
            let map = draft(
                Size::for_players(players),
                &mut rand_pcg::Pcg64Mcg::seed_from_u64(seed),
            );
            let mut game = Game::new(map, crate::rules::Setup::new(players)).unwrap();
            let mut previous = None;
            while let Some(played) = choose(
                &game,
                Level::NORMAL.style(),
                Budget::Usual,
                seed << 8 | game.turns().len() as u64,
            ) && !game.position().is_foregone(game.map())
            {
                game.play(played).unwrap();
                let Some(land) = game.position().land(game.map()) else {
                    continue;
                };
                let most = land.iter().map(|posts| posts.len()).max();
                let first = game
                    .position()
                    .seats()
                    .filter(|seat| Some(land[seat.index()].len()) == most);
                if let [leader] = Vec::from_iter(first)[..] {
                    let has_changed = previous.replace(leader).is_some_and(|old| old != leader);
                    leaders.push(Some((has_changed, game.position().turn() == Some(leader))));
                } else {
                    leaders.push(None);
                }
            }
        }
        let led = Vec::from_iter(leaders.iter().flatten());
        let changes = 100 * led.iter().filter(|board| board.0).count() / leaders.len();
        let movers = 100 * led.iter().filter(|board| board.1).count() / led.len();
        println!(
            "{players} players, {} boards: the leader changes on {changes}%, and is to move on {movers}%",
            leaders.len()
        );
        assert!(changes <= 15 && movers.abs_diff(100 / players) <= 10);
    }
}
