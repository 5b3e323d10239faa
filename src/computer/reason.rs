//! Why a move is good: what it wins or saves against another move, a few turns on.
//!
//! The computer only chooses the two lines. What is claimed of them is a fact of the rules.

use super::network::Network;
use super::search::Search;
use super::solver::surest;
use crate::rules::{Game, Move, Position, PostSet, Seat, Turn};

/// For each move of a line: the search's iterations, and the solver's positions.
const ITERATIONS: usize = 48;
const PROOF: usize = 5000;
/// More would be hard to follow on a picture.
const LONGEST_LINE: usize = 8;
/// How many of the likeliest other moves are tried for a contrast.
const OTHERS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Contrast(Contrast),
    /// The other move spends a card for no more land.
    KeepsCard,
    /// No rival can walk to any post that the mover can, so the order hardly matters.
    FillsIn,
    OnlyMove,
    /// It shows only further on.
    Prepares,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    /// From the good move and from the other, each up to the same turn of the mover, or to the end.
    pub good: Vec<Turn>,
    pub other: Vec<Turn>,
    pub stake: Stake,
    pub posts: PostSet,
}

/// What becomes of a contrast's posts. After the good line, all but the first kind are the mover's land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The good line scatters rivals' markers there, and the other does not.
    Scatters,
    /// The other line scatters the mover's.
    Scattered,
    /// After the other line, the mover neither holds them nor can walk to them.
    ShutOut,
    /// After the other line, they are a rival's land.
    Outrun,
}

impl Contrast {
    /// The line in which it happens.
    pub fn shown(&self) -> &[Turn] {
        if self.stake == Stake::Scatters {
            &self.good
        } else {
            &self.other
        }
    }
}

/// Against `instead`, or else against the likeliest move that does worse.
pub fn reason(game: &Game, good: Move, instead: Option<Move>) -> Reason {
    let (map, position) = (game.map(), game.position());
    let mut others = instead.map_or_else(
        || Search::new(Network::trained(), map, *position, 0).ranked(),
        |instead| vec![instead],
    );
    others.retain(|&other| other != good);
    let Some(seat) = position.turn().filter(|_| !others.is_empty()) else {
        return Reason::OnlyMove;
    };
    let own = line(game, good);
    let contrast = others
        .iter()
        .take(OTHERS)
        .find_map(|&other| clearest(game, seat, &own, &line(game, other)));
    match contrast {
        Some(contrast) => Reason::Contrast(contrast),
        None if good.card().is_none() && others[0].card().is_some() => Reason::KeepsCard,
        None if good.card().is_none() && position.is_uncontested(map) => Reason::FillsIn,
        None => Reason::Prepares,
    }
}

/// How the computer would go on from `first`.
fn line(game: &Game, first: Move) -> Vec<Turn> {
    let (from, mut game, mut next) = (game.turns().len(), game.clone(), Some(first));
    while let Some(played) = next
        && game.play(played).is_ok()
        && game.turns().len() < from + LONGEST_LINE
        && game.position().turn().is_some()
    {
        let mut search = Search::new(Network::trained(), game.map(), *game.position(), 0);
        search.run(ITERATIONS);
        next = surest(game.map(), game.position(), &search.ranked(), PROOF).or(search.best());
    }
    game.turns()[from..].to_vec()
}

/// The beginnings of `line` after which `seat` is to move again, or can move no more.
fn rounds(line: &[Turn], seat: Seat) -> impl Iterator<Item = &[Turn]> {
    let ends = (1..=line.len())
        .filter(move |&end| end == line.len() || line[end - 1].after.turn() == Some(seat));
    ends.map(|end| &line[..end])
}

/// At the round in which the lead in land differs most for the length of the lines.
fn clearest(game: &Game, seat: Seat, good: &[Turn], other: &[Turn]) -> Option<Contrast> {
    let lead = |line: &[Turn]| {
        let land = land(game, &line[line.len() - 1].after);
        let rivals = game.position().remaining().filter(|&rival| rival != seat);
        2 * land[seat.index()].len() as isize
            - rivals
                .map(|rival| land[rival.index()].len())
                .max()
                .unwrap_or(0) as isize
    };
    let pairs = rounds(good, seat)
        .zip(rounds(other, seat))
        .filter(|(good, other)| lead(good) > lead(other));
    let contrasts = pairs.filter_map(|(good, other)| {
        Some((
            lead(good) - lead(other) - 2 * good.len() as isize,
            contrast(game, seat, good, other)?,
        ))
    });
    contrasts
        .min_by_key(|&(clarity, _)| -clarity)
        .map(|(_, contrast)| contrast)
}

fn land(game: &Game, position: &Position) -> Vec<PostSet> {
    let first = position.race(game.map());
    position
        .seats()
        .map(|seat| position.held(seat) | first[seat.index()])
        .collect()
}

fn contrast(game: &Game, seat: Seat, good: &[Turn], other: &[Turn]) -> Option<Contrast> {
    let end = other.last()?.after;
    let (with, without) = (land(game, &good.last()?.after), land(game, &end));
    let gained = with[seat.index()] - without[seat.index()];
    let own_losses = |line: &[Turn]| PostSet::from_iter(line.iter().map(|turn| turn.lost(seat)));
    let rivals_losses = |line: &[Turn]| {
        PostSet::from_iter(line.iter().map(|turn| turn.scattered - turn.lost(seat)))
    };
    let shut = gained - end.hinterland(game.map(), seat);
    let outrun = gained & without.iter().copied().collect();
    // A post that is simply taken is a race that was lost.
    let is_shut = 2 * (shut & end.empty()).len() >= gained.len() || outrun.is_empty();
    let stakes = [
        (
            Stake::Scattered,
            gained & (own_losses(other) - own_losses(good)),
        ),
        (Stake::Scatters, rivals_losses(good) - rivals_losses(other)),
        if is_shut {
            (Stake::ShutOut, shut)
        } else {
            (Stake::Outrun, outrun)
        },
    ];
    let (stake, posts) = stakes.into_iter().find(|(_, posts)| !posts.is_empty())?;
    Some(Contrast {
        good: good.to_vec(),
        other: other.to_vec(),
        stake,
        posts,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::{Budget, Level, choose};
    use crate::rules::testing::{game, grid};

    /// Plays the moves of `line` anew, and returns the game and what was scattered, of `seat` and of its rivals.
    fn replayed(start: &Game, line: &[Turn], seat: Seat) -> (Game, [PostSet; 2]) {
        let (mut game, mut lost) = (start.clone(), [PostSet::NONE; 2]);
        for told in line {
            let turn = game.play(told.played).unwrap();
            assert_eq!(turn.seat, told.seat);
            for owner in game.position().seats() {
                lost[usize::from(owner != seat)] |= turn.lost(owner);
            }
        }
        (game, lost)
    }

    fn check(start: &Game, good: Move, contrast: &Contrast) {
        let seat = start.position().turn().unwrap();
        assert!(
            contrast.good[0].played == good
                && contrast.other[0].played != good
                && !contrast.posts.is_empty()
        );
        let [(with, lost_with), (without, lost_without)] =
            [&contrast.good, &contrast.other].map(|line| replayed(start, line, seat));
        let is_land = |game: &Game, seat: Seat, post| {
            game.position().owner(post) == Some(seat)
                || game.position().race(game.map())[seat.index()].contains(post)
        };
        for post in contrast.posts.iter() {
            assert!(
                contrast.stake == Stake::Scatters
                    || (is_land(&with, seat, post) && !is_land(&without, seat, post))
            );
            assert!(match contrast.stake {
                Stake::Scatters => lost_with[1].contains(post) && !lost_without[1].contains(post),
                Stake::Scattered => lost_without[0].contains(post) && !lost_with[0].contains(post),
                Stake::ShutOut => !without
                    .position()
                    .hinterland(without.map(), seat)
                    .contains(post),
                Stake::Outrun => without
                    .position()
                    .seats()
                    .any(|rival| rival != seat && is_land(&without, rival, post)),
            });
        }
    }

    #[test]
    fn every_claim_holds_on_the_engine_and_few_reasons_are_the_catch_all() {
        let (mut reasons, mut stakes) = (Vec::new(), Vec::new());
        for seed in 0..24 {
            let mut game = game(grid(6, 5, seed), 2 + seed as usize % 4 / 3, "");
            let choose = |game: &Game, level: Level| {
                choose(
                    game,
                    level.style(),
                    Budget::Usual,
                    seed << 8 | game.turns().len() as u64,
                )
            };
            while let Some(played) = choose(&game, Level::EASY)
                && !game.position().is_foregone(game.map())
            {
                if (game.turns().len() + seed as usize).is_multiple_of(3) {
                    let good = choose(&game, Level::NORMAL).unwrap();
                    reasons.push(reason(&game, good, None));
                    match reasons.last().unwrap() {
                        Reason::Contrast(contrast) => {
                            check(&game, good, contrast);
                            stakes.push(contrast.stake);
                        }
                        Reason::OnlyMove => assert_eq!(game.legal_moves(), [good]),
                        Reason::KeepsCard => assert!(
                            game.legal_moves()
                                .iter()
                                .any(|legal| legal.card().is_some())
                                && good.card().is_none()
                        ),
                        Reason::FillsIn | Reason::Prepares => {}
                    }
                }
                game.play(played).unwrap();
            }
        }
        let vague = reasons
            .iter()
            .filter(|reason| **reason == Reason::Prepares)
            .count();
        println!(
            "of {} reasons, {} are contrasts and {vague} the catch-all",
            reasons.len(),
            stakes.len()
        );
        assert!(reasons.len() > 150 && 10 * vague <= reasons.len());
        assert!(
            [
                Stake::Scatters,
                Stake::Scattered,
                Stake::ShutOut,
                Stake::Outrun
            ]
            .iter()
            .all(|stake| stakes.contains(stake))
        );
    }
}
