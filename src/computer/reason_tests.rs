//! Every reason's claim, checked by trying moves on the engine.

use std::collections::BTreeSet;

use super::*;
use crate::rules::testing::{game, grid};
use crate::rules::{Card, Map, Position, PostSet, Seat, Turn};

/// The turn in which `seat` first could take each empty post, if nobody else moved.
fn turns_to(map: &Map, position: &Position, seat: Seat) -> Vec<usize> {
    let mut turns = vec![usize::MAX; map.posts().len()];
    let mut position = *position;
    let empty = position.empty();
    let mut reached = position.placements(map, seat);
    position = position.with_turn(seat);
    for turn in 1..=map.posts().len() {
        for post in reached.iter() {
            turns[post.index()] = turns[post.index()].min(turn);
        }
        reached |= map.reach(reached | position.held(seat), empty);
    }
    turns
}

fn holds(map: &Map, turn: &Turn, Reason { idea, posts, .. }: &Reason) -> bool {
    let Turn {
        seat,
        before,
        after,
        ..
    } = *turn;
    let rivals = Vec::from_iter(before.remaining().filter(|&rival| rival != seat));
    let all = |holds: &dyn Fn(usize) -> bool| posts.iter().all(|post| holds(post.index()));
    let walks = |at: &Position, seat, post: usize| turns_to(map, at, seat)[post] < usize::MAX;
    let rival_walks = |at: &Position, post| rivals.iter().any(|&rival| walks(at, rival, post));
    let is_first = |at: &Position, seat, post: usize| {
        let mut others = at.remaining().filter(|&other| other != seat);
        others.all(|other| turns_to(map, at, seat)[post] < turns_to(map, at, other)[post])
    };
    let tried = |at: &Position, seat, played| {
        at.options(map, seat)
            .find(|turn| turn.played == played)
            .unwrap()
    };
    let mut replies = rivals.iter().flat_map(|&rival| after.options(map, rival));
    let has = |more: PostSet| (*posts - more).is_empty();
    let is_harbored = |at: &Position| {
        !at.exposed_groups(map, seat)
            .any(|(group, _)| group.meets(*posts))
    };
    match *idea {
        Idea::Scatters => has(turn.scattered) && !posts.meets(before.held(seat)),
        Idea::Threatens(next) => {
            has(tried(&after, seat, next).scattered) && !posts.meets(after.held(seat))
        }
        Idea::Guards(rival, reply) => {
            has(tried(&before, rival, reply).lost(seat))
                && replies.all(|reply| !reply.lost(seat).meets(*posts))
        }
        Idea::ReachesHarbor => {
            has(after.held(seat)) && is_harbored(&after) && !is_harbored(&before)
        }
        Idea::ShutsGate => all(&|post| {
            walks(&after, seat, post) && !rival_walks(&after, post) && rival_walks(&before, post)
        }),
        Idea::HoldsGate(rival, reply) => {
            let shut = tried(&before, rival, reply).after;
            let is_open = |reply: Turn| {
                all(&|post| {
                    walks(&reply.after, seat, post)
                        || !reply
                            .after
                            .empty()
                            .iter()
                            .any(|empty| empty.index() == post)
                })
            };
            all(&|post| walks(&before, seat, post) && !walks(&shut, seat, post))
                && replies.all(is_open)
        }
        Idea::BarsBoat => {
            let could_land = |rival| {
                before
                    .targets(map, rival, Card::Boat)
                    .meets(turn.played.post().unwrap().into())
            };
            rivals.iter().copied().any(could_land)
                && !posts.meets(map.harbors())
                && all(&|post| !rival_walks(&after, post))
        }
        Idea::BreaksIn => all(&|post| walks(&after, seat, post) && !walks(&before, seat, post)),
        Idea::GetsFirst => {
            all(&|post| is_first(&after, seat, post) && !is_first(&before, seat, post))
        }
        Idea::GetsInTheWay => all(&|post| {
            let is_rivals = |at| rivals.iter().any(|&rival| is_first(at, rival, post));
            is_rivals(&before) && !is_rivals(&after)
        }),
        Idea::TakesFirst => rivals
            .iter()
            .any(|&rival| has(before.placements(map, rival))),
        Idea::Charms => turn.charmed().is_some(),
        Idea::KeepsCard(card) => after.has_card(seat, card),
        Idea::FillsIn => before.is_uncontested(map),
        Idea::OnlyMove => before.legal(map).count() == 1,
        Idea::Prepares => true,
    }
}

#[test]
fn every_claim_holds_on_the_engine() {
    let mut ideas = BTreeSet::new();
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
            let good = choose(&game, Level::NORMAL).unwrap();
            if (game.turns().len() + seed as usize).is_multiple_of(2) {
                let instead = Some(played).filter(|&played| played != good && seed % 2 == 0);
                let reason = reason(&game, good, instead);
                assert!(
                    holds(game.map(), &game.preview(good).unwrap(), &reason),
                    "{seed}, move {}: {reason:?}",
                    game.turns().len()
                );
                assert_eq!(reason.line[0], good);
                ideas.insert(
                    format!("{:?}", reason.idea)
                        .split('(')
                        .next()
                        .unwrap()
                        .to_owned(),
                );
            }
            game.play(played).unwrap();
        }
    }
    assert!(ideas.len() >= 13, "{ideas:?}");
}
