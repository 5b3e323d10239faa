//! Moves that are decided in advance: plans and standing passes.

use crate::play::PlanId;
use crate::rules::{Game, Move, Post, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub id: PlanId,
    /// Best first.
    pub posts: Vec<Post>,
    /// Played only when the time runs out.
    pub fallback: bool,
    /// How many moves the game had when it was made.
    pub since: usize,
    pub held: Option<Hold>,
}

/// Why a plan did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Touched,
    WouldScatter,
    Undone,
}

impl Plan {
    pub const LIMIT: usize = 30;

    /// The first post in reach, if there is one.
    pub fn next(&self, game: &Game, seat: Seat) -> Result<Option<Post>, Hold> {
        if let Some(hold) = self.held {
            return Err(hold);
        }
        if is_touched(game, seat, self.since) {
            return Err(Hold::Touched);
        }
        for &post in &self.posts {
            match game.preview(Move::Place(post)) {
                Ok(turn) if turn.lost(seat).is_empty() => return Ok(Some(post)),
                Ok(_) => return Err(Hold::WouldScatter),
                Err(_) => {}
            }
        }
        Ok(None)
    }

    /// What is left of it once `post` is played.
    pub fn after(&self, post: Post) -> Option<Self> {
        let mut rest = self.clone();
        rest.posts.retain(|&planned| planned != post);
        (!rest.posts.is_empty()).then_some(rest)
    }
}

fn is_touched(game: &Game, seat: Seat, since: usize) -> bool {
    let mut turns = game.turns().iter().skip(since);
    turns.any(|turn| turn.charmed() == Some(seat) || !turn.lost(seat).is_empty())
}

/// Whether the pass at index `since` still speaks for `seat`. It ends with a new option, a charm or
/// a scatter, and at the last chance to play a card.
pub fn keeps_passing(game: &Game, seat: Seat, since: usize) -> bool {
    let (map, position) = (game.map(), game.position());
    let Some(pass) = game.turns().get(since) else {
        return false;
    };
    let known: Vec<Move> = pass.before.legal(map).collect();
    let placing = position
        .remaining()
        .filter(|&other| !position.placements(map, other).is_empty())
        .count();
    let last_chance = placing == 0 || position.empty().len() <= placing;
    !last_chance
        && !is_touched(game, seat, since)
        && position.legal(map).all(|legal| known.contains(&legal))
}
