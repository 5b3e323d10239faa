//! Why a move is good, as something that a player can see on the board.

use crate::rules::{Game, Move, PostSet, Seat};

/// Each with how many markers or posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Scatters(usize),
    /// Own markers that a rival could otherwise scatter.
    Defends(usize),
    /// Rivals' markers that can no longer get to a harbor.
    CutsOff(usize),
    /// Own markers that get one.
    Connects(usize),
    /// Empty posts that no rival can walk to any more.
    Encloses(usize),
    /// Empty posts that the mover now gets to first.
    Outruns(usize),
    Threatens(usize),
    KeepsCard,
    Charms,
    /// A rival could have taken the post.
    Contests,
    /// It shows only in what follows.
    Prepares,
}

/// A reason that is yet to get its count.
type Kind = fn(usize) -> Reason;

/// What speaks for `seat` in a game, in the order of [`Reason`].
fn assets(game: &Game, seat: Seat) -> [isize; 7] {
    let (map, position, threats) = (game.map(), game.position(), game.threats());
    let rivals = || position.seats().filter(move |&rival| rival != seat);
    let harbored = |posts: PostSet| map.spread(posts & map.harbors(), posts);
    let stranded =
        |rival: Seat| position.held(rival) - harbored(position.held(rival) | position.empty());
    let open: PostSet = rivals()
        .map(|rival| position.hinterland(map, rival))
        .collect();
    let worst = |mine: bool| {
        let relevant = threats.iter().filter(|threat| {
            if mine {
                threat.victim == seat
            } else {
                threat.by == seat
            }
        });
        relevant
            .map(|threat| threat.scattered.len())
            .max()
            .unwrap_or(0) as isize
    };
    let scattered: usize = game
        .turns()
        .iter()
        .flat_map(|turn| rivals().map(|rival| turn.lost(rival).len()))
        .sum();
    let own_losses: usize = game.turns().iter().map(|turn| turn.lost(seat).len()).sum();
    [
        scattered as isize,
        -worst(true) - own_losses as isize,
        (rivals().map(stranded).collect::<PostSet>().len() + scattered) as isize,
        -((position.held(seat) - harbored(position.held(seat))).len() as isize),
        (position.hinterland(map, seat) - open).len() as isize,
        position.race(map)[seat.index()].len() as isize,
        worst(false),
    ]
}

/// What `good` does that `instead` does not, or else that the usual move here does not.
pub fn reason(game: &Game, good: Move, instead: Option<Move>) -> Reason {
    let (map, position) = (game.map(), game.position());
    let Some(seat) = position.turn() else {
        return Reason::Prepares;
    };
    let after = |played: Move| {
        let mut next = game.clone();
        next.play(played).ok().map(|_| assets(&next, seat))
    };
    let mut others = instead.map_or(game.legal_moves(), |instead| vec![instead]);
    others.retain(|&other| other != good);
    let others: Vec<[isize; 7]> = others.into_iter().filter_map(after).collect();
    let (own, now) = (after(good).unwrap_or_default(), assets(game, seat));
    let gain = |index: usize| {
        let mut values: Vec<isize> = others.iter().map(|other| other[index]).collect();
        values.sort_unstable();
        let usual = values
            .get(values.len().saturating_sub(1) / 2)
            .unwrap_or(&now[index]);
        // Against the position as it stands too, so that the words are true of the move itself.
        let baseline = if matches!(index, 1 | 5) {
            *usual
        } else {
            now[index].max(*usual)
        };
        usize::try_from(own[index] - baseline).unwrap_or(0)
    };
    let kinds: [(Kind, usize); 7] = [
        (Reason::Scatters, 12),
        (Reason::Defends, 10),
        (Reason::CutsOff, 9),
        (Reason::Connects, 6),
        (Reason::Encloses, 7),
        (Reason::Outruns, 4),
        (Reason::Threatens, 3),
    ];
    let weighed = kinds
        .into_iter()
        .enumerate()
        .map(|(index, (kind, weight))| (gain(index) * weight, kind(gain(index))));
    let best = weighed
        .rev()
        .max_by_key(|&(worth, _)| worth)
        .filter(|&(worth, _)| worth > 4);
    let is_contested = |post| {
        position
            .remaining()
            .any(|rival| rival != seat && position.placements(map, rival).contains(post))
    };
    match (best, good) {
        (Some((_, reason)), _) => reason,
        _ if good.card().is_none() && instead.is_some_and(|instead| instead.card().is_some()) => {
            Reason::KeepsCard
        }
        (None, Move::Match(_)) => Reason::Charms,
        (None, Move::Pass) => Reason::KeepsCard,
        _ if good.post().is_some_and(is_contested) => Reason::Contests,
        _ => Reason::Prepares,
    }
}
