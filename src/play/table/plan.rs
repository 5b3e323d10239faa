//! Moves that are decided in advance: plans and standing passes.

use crate::play::PlanId;
use crate::rules::{Card, Game, Move, Post, PostSet, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub id: PlanId,
    /// Best first.
    pub entries: Vec<Entry>,
    /// Played only when the time runs out.
    pub fallback: bool,
    /// How many moves the game had when it was made.
    pub since: usize,
    pub held: Option<Hold>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub when: When,
    pub play: Move,
}

#[derive(Clone, Debug, PartialEq)]
pub enum When {
    Always,
    /// This rival, or any, has played on the post since one's last turn.
    Taken {
        by: Option<Seat>,
        post: Post,
    },
    /// The moves from this index on are exactly these, as in a line from the sandbox.
    Line {
        from: usize,
        moves: Vec<Move>,
    },
}

/// Why a plan did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Touched,
    WouldScatter,
    /// It would let a card go unplayed.
    LastChance,
    Undone,
    Swapped,
}

/// Why an entry cannot become legal, unless somebody's card or a scatter changes the island.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hopeless {
    Taken(Post),
    CutOff(Post),
    NoCard(Card),
    NoHarbor(Post),
    OwnMarker(Post),
}

impl Entry {
    pub fn always(play: Move) -> Self {
        Self {
            when: When::Always,
            play,
        }
    }

    /// The moves of `seat` in a line that goes on from `game`, each for the position that it was tried in.
    pub fn of_line(game: &Game, line: &Game, seat: Seat) -> Vec<Self> {
        let from = game.turns().len();
        let mut moves = Vec::new();
        let mut entries = Vec::new();
        for turn in &line.turns()[from..] {
            if turn.seat == seat {
                entries.push(Self {
                    when: When::Line {
                        from,
                        moves: moves.clone(),
                    },
                    play: turn.played,
                });
            }
            moves.push(turn.played);
        }
        entries
    }

    /// Whether the game has left its line.
    pub fn is_past(&self, game: &Game) -> bool {
        let When::Line { from, moves } = &self.when else {
            return false;
        };
        game.turns().len() < *from || !moves.starts_with(&moves_from(game, *from))
    }

    fn applies(&self, game: &Game, seat: Seat) -> bool {
        match &self.when {
            When::Always => true,
            When::Taken { by, post } => {
                let mut unseen = game
                    .turns()
                    .iter()
                    .rev()
                    .take_while(|turn| turn.seat != seat);
                unseen.any(|turn| {
                    turn.played.post() == Some(*post) && by.is_none_or(|by| by == turn.seat)
                })
            }
            When::Line { from, moves } => {
                game.turns().len() >= *from && moves_from(game, *from) == *moves
            }
        }
    }
}

fn moves_from(game: &Game, from: usize) -> Vec<Move> {
    game.turns()
        .iter()
        .skip(from)
        .map(|turn| turn.played)
        .collect()
}

impl Plan {
    pub const LIMIT: usize = 30;

    /// The index of the first entry that applies and is legal, if there is one. While its maker
    /// `may_swap`, that is only one that was made for the landing that there has been.
    pub fn next(&self, game: &Game, seat: Seat, may_swap: bool) -> Result<Option<usize>, Hold> {
        if let Some(hold) = self.held {
            return Err(hold);
        }
        let touched = is_touched(game, seat, self.since);
        let may_waste_card =
            !self.fallback && self.since < game.turns().len() && game.has_new_last_chance();
        for (index, entry) in self.entries.iter().enumerate() {
            if may_swap && self.since == 0 && entry.when == When::Always {
                continue;
            }
            let Some(turn) = game
                .preview(entry.play)
                .ok()
                .filter(|_| entry.applies(game, seat))
            else {
                continue;
            };
            return match entry.when {
                // Its maker has seen this very position.
                When::Line { .. } => Ok(Some(index)),
                _ if touched => Err(Hold::Touched),
                _ if !turn.lost(seat).is_empty() => Err(Hold::WouldScatter),
                _ if may_waste_card && entry.play.card().is_none() => Err(Hold::LastChance),
                _ => Ok(Some(index)),
            };
        }
        if touched {
            Err(Hold::Touched)
        } else {
            Ok(None)
        }
    }

    /// What is left of it once an entry is played.
    pub fn without(&self, index: usize) -> Option<Self> {
        let mut rest = self.clone();
        rest.entries.remove(index);
        (!rest.entries.is_empty()).then_some(rest)
    }

    pub fn hopeless(&self, game: &Game, seat: Seat) -> Vec<Hopeless> {
        let map = game.map();
        let position = game.position();
        // The plan's own cards open ways too.
        let by_card: PostSet = self
            .entries
            .iter()
            .filter(|entry| entry.play.card().is_some())
            .filter_map(|entry| entry.play.post())
            .collect();
        let open = position.hinterland(map, seat)
            | map.spread(map.around(by_card) & position.empty(), position.empty());
        let mut found = Vec::new();
        for entry in self
            .entries
            .iter()
            .filter(|entry| !matches!(entry.when, When::Line { .. }))
        {
            let why = match (entry.play, entry.play.card()) {
                (_, Some(card)) if !position.has_card(seat, card) => Hopeless::NoCard(card),
                (Move::Boat(post), _) if !map.site(post).harbor => Hopeless::NoHarbor(post),
                (Move::Place(post) | Move::Boat(post), _) if !position.empty().contains(post) => {
                    Hopeless::Taken(post)
                }
                (Move::Place(post), _) if !open.contains(post) => Hopeless::CutOff(post),
                (Move::Match(post), _) if position.owner(post) == Some(seat) => {
                    Hopeless::OwnMarker(post)
                }
                _ => continue,
            };
            if !found.contains(&why) {
                found.push(why);
            }
        }
        found
    }
}

fn is_touched(game: &Game, seat: Seat, since: usize) -> bool {
    let mut turns = game.turns().iter().skip(since);
    turns.any(|turn| turn.charmed() == Some(seat) || !turn.lost(seat).is_empty())
}

/// Whether the pass at index `since` still speaks for `seat`. It ends with a new option, a charm or
/// a scatter, and at the last chance to play a card.
pub fn keeps_passing(game: &Game, seat: Seat, since: usize) -> bool {
    let map = game.map();
    let position = game.position();
    let Some(pass) = game.turns().get(since) else {
        return false;
    };
    let known: Vec<Move> = pass.before.legal(map).collect();
    !game.has_new_last_chance()
        && !is_touched(game, seat, since)
        && position.legal(map).all(|legal| known.contains(&legal))
}
