//! The move that is made for somebody who is out of time. Missing a turn must not pay.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::rules::{Game, Move};

/// Any of the moves without a card that cost the mover least. There always is one: a placement, or
/// else a pass. `None` once the game is over.
pub fn stand_in(game: &Game, seed: u64) -> Option<Move> {
    let mut moves = game.legal_moves();
    moves.retain(|legal| legal.card().is_none());
    moves.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
    let cost = |&played: &Move| {
        game.preview(played)
            .map_or(usize::MAX, |turn| turn.lost(turn.seat).len())
    };
    moves.into_iter().min_by_key(cost)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::{Budget, Level, choose};
    use crate::rules::{Map, Seat, Setup};

    #[test]
    fn it_keeps_its_cards_and_its_markers_and_is_no_better_than_gentle() {
        let map = Map::from_json(include_bytes!("../../tests/cases/island-48.json")).unwrap();
        let mut wins = 0;
        for seed in 0..60 {
            let mut game = Game::new(map.clone(), Setup::new(2)).unwrap();
            let own = Seat::at(seed as usize % 2);
            while let Some(seat) = game.position().turn() {
                let seed = seed << 8 | game.turns().len() as u64;
                if seat != own {
                    game.play(choose(&game, Level::GENTLE.style(), Budget::Usual, seed).unwrap())
                        .unwrap();
                    continue;
                }
                let is_safe = |played: &Move| {
                    played.card().is_none() && game.preview(*played).unwrap().lost(own).is_empty()
                };
                let chosen = stand_in(&game, seed).unwrap();
                assert_eq!(is_safe(&chosen), game.legal_moves().iter().any(is_safe));
                assert_eq!(game.play(chosen).unwrap().played.card(), None);
            }
            wins += usize::from(game.position().winners().contains(&own));
        }
        println!("the stand-in won {wins} of 60");
        assert!(wins < 30, "{wins}");
    }
}
