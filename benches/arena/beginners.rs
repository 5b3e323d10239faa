//! Scripted beginners. Each takes the move after which its own measure is best, at random among equals.

use chartagon::rules::{Game, Map, Move, Position, Post, Seat};
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

type Measure = fn(&Map, &Position, Seat) -> i32;

pub fn choose(name: &str, game: &Game, rng: &mut Pcg64Mcg) -> Option<Move> {
    let measure: Measure = match name {
        "greedy" => |_, position, seat| position.score(seat) as i32,
        "spiteful" => |_, position, seat| lead(position, seat),
        "racer" => |map, position, seat| lead(position, seat) + nearer(map, position, seat),
        "homebody" => {
            |map, position, seat| 9 * position.score(seat) as i32 + links(map, position, seat)
        }
        _ => return None,
    };
    let mut moves = game.legal_moves();
    moves.shuffle(rng);
    moves.into_iter().max_by_key(|&played| {
        let turn = game.clone().play(played).unwrap();
        measure(game.map(), &turn.after, turn.seat)
    })
}

fn lead(position: &Position, seat: Seat) -> i32 {
    let rivals = position.seats().filter(|&rival| rival != seat);
    position.score(seat) as i32 - rivals.map(|rival| position.score(rival)).max().unwrap() as i32
}

/// 1 if each of its markers is a harbor or beside another of its own.
fn links(map: &Map, position: &Position, seat: Seat) -> i32 {
    let is_linked = |post: Post| {
        map.site(post).harbor
            || map
                .neighbors(post)
                .iter()
                .any(|other| position.owner(other) == Some(seat))
    };
    position.held(seat).iter().all(is_linked).into()
}

/// The empty posts to which it is nearest, less those to which a rival is.
fn nearer(map: &Map, position: &Position, seat: Seat) -> i32 {
    let rivals = position.seats().filter(|&rival| rival != seat);
    let mut fronts = [
        position.held(seat),
        rivals.map(|rival| position.held(rival)).collect(),
    ];
    let mut open = map.posts() - fronts[0] - fronts[1];
    let mut count = 0;
    while fronts.iter().any(|front| !front.is_empty()) {
        fronts = fronts.map(|front| open & front.iter().map(|post| map.neighbors(post)).collect());
        count += fronts[0].len() as i32 - fronts[1].len() as i32;
        open -= fronts[0] | fronts[1];
    }
    count
}
