use jiff::civil::date;

use super::*;
use crate::rules::{Game, Map, Position, Seat};

/// Plain minimax, which shares nothing with the solver but the rules.
fn wins(
    map: &Map,
    position: Position,
    seat: Seat,
    known: &mut std::collections::HashMap<Position, bool>,
) -> bool {
    let Some(mover) = position.turn() else {
        return position.winners() == [seat];
    };
    if let Some(&known) = known.get(&position) {
        return known;
    }
    let mut results = position.legal(map).map(|played| {
        let mut next = position;
        next.play(map, played);
        wins(map, next, seat, known)
    });
    let result = if mover == seat {
        results.any(|won| won)
    } else {
        results.all(|won| won)
    };
    known.insert(position, result);
    result
}

fn after(game: &Game, moves: &[crate::rules::Move]) -> Game {
    let mut game = game.clone();
    for &played in moves {
        game.play(played).unwrap();
    }
    game
}

#[test]
fn exactly_one_move_wins_and_every_other_is_refuted_to_the_end() {
    let mut checked = 0;
    for seed in 0..12 {
        let Puzzle {
            game,
            solution,
            themes,
            ..
        } = mine(seed, None);
        let seat = game.position().turn().unwrap();
        let from = game.turns().len();
        let mut known = Default::default();
        assert!(game.legal_moves().len() >= 4 && !themes.is_empty());
        assert_eq!(judge(&after(&game, &solution), from), Soundness::Solved);
        let is_small = game.position().empty().len() <= 6;
        checked += usize::from(is_small);
        for played in game.legal_moves() {
            let line = after(&game, &[played]);
            match judge(&line, from) {
                Soundness::Refuted(rest) => {
                    assert_ne!(played, solution[0]);
                    assert_eq!(after(&line, &rest).position().turn(), None);
                    assert_ne!(after(&line, &rest).position().winners(), [seat]);
                }
                Soundness::GoesOn(answers) => {
                    assert!(solution.starts_with(&[vec![played], answers].concat()))
                }
                Soundness::Solved => assert_eq!(solution, [played]),
            }
            if is_small {
                assert_eq!(
                    wins(game.map(), *line.position(), seat, &mut known),
                    played == solution[0]
                );
            }
        }
    }
    assert!(checked >= 2, "{checked}");
}

#[test]
fn a_day_always_has_the_same_puzzle_and_the_next_day_another() {
    let of = |day| mine(daily_seed(date(2030, 1, day)), None);
    assert_eq!(of(7), of(7));
    assert_ne!(of(7).game.map(), of(8).game.map());
}

#[test]
fn puzzles_follow_the_rating_that_is_asked_for() {
    let total = |rating| {
        (0..4)
            .map(|seed| mine(seed, Some(rating)).rating)
            .sum::<i32>()
    };
    let low = total(900);
    let high = total(1700);
    assert!(low + 4 * 300 < high, "{low} {high}");
}
