//! Moves that are tried from a position, apart from the game.

use crate::play::{Names, Refusal};
use crate::rules::{Game, Move};
use crate::view::{Language, Naming, Text, refusal, say, turn};

/// As many as a button's id has room for.
pub const LONGEST_LINE: usize = 24;

/// The game after `moves`, or why they cannot be played.
pub fn play_out(language: Language, game: &Game, moves: &[Move]) -> Result<Game, Text> {
    if moves.len() > LONGEST_LINE {
        return Err(say!(language, sandbox_too_long, LONGEST_LINE));
    }
    let mut game = game.clone();
    for (number, &wanted) in (1_usize..).zip(moves) {
        if let Err(reason) = game.play(wanted) {
            let why = Refusal::Illegal {
                reason,
                wanted,
                legal: game.legal_moves(),
            };
            let why = refusal(Naming::new(language, &Names::new()), &why);
            return Err(say!(
                language,
                sandbox_illegal,
                number,
                turn::notation(language, wanted)
            )
            .then(why));
        }
    }
    Ok(game)
}
