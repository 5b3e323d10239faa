//! The survey as numbered inputs for the network. None of them depends on a map's size, shape or
//! numbering, so the knowledge carries to any map.

use multiversion::multiversion;

use super::{NEVER, Necks, Survey};
use crate::rules::{Card, Map, Position, Post, PostSet, Seat};

/// Each input has a block of this many rows in the network.
const BLOCK: usize = 128;
pub const INPUTS: usize = 20 * BLOCK;

/// Rows of the network.
pub struct Inputs {
    pub posts: Vec<[u16; 3]>,
    pub seats: Vec<[u16; 6]>,
    /// By post, and then by seat.
    pub views: Vec<[u16; 11]>,
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn inputs(map: &Map, position: &Position) -> Inputs {
    let survey = Survey::new(map, position);
    let seats: Vec<_> = position
        .seats()
        .map(|seat| survey.seat_inputs(seat))
        .collect();
    let count = map.posts().len();
    let (mut posts, mut views) = (
        Vec::with_capacity(count),
        Vec::with_capacity(count * seats.len()),
    );
    for post in map.posts().iter() {
        let nearby = map.around(map.neighbors(post) & position.empty()) | map.neighbors(post);
        posts.push(survey.post_inputs(post));
        for seat in position.seats() {
            views.push(survey.view_inputs(post, nearby, seat));
        }
    }
    Inputs {
        posts,
        seats,
        views,
    }
}

/// 0, 1, 2, 3-4, 5-7, 8-12, 13-20, more.
fn scale(count: impl Into<usize>) -> usize {
    const SCALE: [u8; 22] = [
        0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7,
    ];
    SCALE[count.into().min(21)].into()
}

impl Survey<'_> {
    #[inline(always)]
    fn post_inputs(&self, post: Post) -> [u16; 3] {
        let (site, at, around) = (self.map.site(post), post.index(), self.map.neighbors(post));
        let held = usize::from(self.owners[at].is_some());
        let has = |posts: PostSet| usize::from(posts.contains(post));
        let ground = site.terrain as usize * 2 + usize::from(site.harbor);
        let state = match held {
            0 => 0,
            _ if self.gaps[2].contains(post) => 1 + has(self.charmable),
            _ => 3 + has(self.charmable) + 2 * (has(self.fragile[0]) + has(self.fragile[1])),
        };
        blocks(
            0,
            [
                (ground * 2 + held) * 6 + (around & self.position.empty()).len().min(5),
                state * 8 + scale(self.sizes[at]),
                usize::from(self.to_free_harbor[at]) * 7 + around.len().min(6),
            ],
        )
    }

    fn seat_inputs(&self, seat: Seat) -> [u16; 6] {
        let (position, harbors) = (self.position, self.map.harbors());
        let rivals = || position.remaining().filter(|&rival| rival != seat);
        let holders = |card: Card| {
            rivals()
                .filter(|&rival| position.has_card(rival, card))
                .count()
                .min(2)
        };
        let hand: usize = position.cards(seat).map(|card| 1 << card as usize).sum();
        let (empty, markers) = (
            position.empty().len(),
            if position.has_resigned(seat) {
                0
            } else {
                position.markers_left(seat)
            },
        );
        let supply = if markers == 0 {
            0
        } else {
            1 + (markers * rivals().count() * 3 / empty.max(1)).min(4)
        };
        let landed = usize::from(!position.held(seat).is_empty())
            + usize::from(position.held(seat).meets(harbors));
        let outlook = &self.outlooks[seat.index()];
        let promise = |seat: Seat| self.outlooks[seat.index()].likely_necks.joined.len();
        let (own, best) = (promise(seat), rivals().map(promise).max().unwrap_or(0));
        let private = position.empty() - outlook.gates.joined;
        blocks(
            3,
            [
                ((hand * 3 + holders(Card::Boat)) * 3 + holders(Card::Match)) * 3 + landed,
                (rivals().count() * 4 + usize::from(self.waits[seat.index()])) * 6 + supply,
                scale(empty * 20 / self.map.posts().len()) * 8 + scale(empty),
                (scale(outlook.claim.len()) * 4 + (harbors & position.empty()).len().min(3)) * 4
                    + hand,
                (scale(own.abs_diff(best)) * 2 + usize::from(own > best)) * 8
                    + scale((outlook.reach - private).len()),
                (scale((private & outlook.claim).len()) * 4 + hand) * 3 + holders(Card::Match),
            ],
        )
    }

    /// What `post` is to `seat`. `nearby` is all within two paths of it.
    #[inline(always)]
    fn view_inputs(&self, post: Post, nearby: PostSet, seat: Seat) -> [u16; 11] {
        let (at, own, around) = (
            post.index(),
            &self.outlooks[seat.index()],
            self.map.neighbors(post),
        );
        let (held, empty) = (self.position.held(seat), self.position.empty());
        let (theirs, their_claim) = (self.map.posts() - held - empty, empty - own.claim);
        let (mut race, mut their_steps, mut their_home) = ((u8::MAX, 0), NEVER, NEVER);
        for rival in self.rivals(seat) {
            let outlook = &self.outlooks[rival.index()];
            race = race.min((outlook.turns[at], self.waits[rival.index()]));
            (their_steps, their_home) = (
                their_steps.min(outlook.steps[at]),
                their_home.min(outlook.home[at]),
            );
        }
        let has = |posts: PostSet| usize::from(posts.contains(post));
        let few = |posts: PostSet| posts.len().min(3);
        let touched = |sets: &[PostSet; 3], of: PostSet| {
            sets.iter().filter(|set| (around & of).meets(**set)).count()
        };
        let kind = has(held) + 2 * has(theirs);
        let [contest, distance] = match self.owners[at] {
            None => {
                let first = usize::from(self.waits[seat.index()] < race.1);
                let turns = usize::from((own.turns[at] - 1) * 4 + race.0 - 1);
                [
                    (turns * 2 + first) * 2 + has(own.claim),
                    usize::from(own.steps[at] * 8 + their_steps),
                ]
            }
            Some(owner) => {
                let (mine, outlook) = (has(held), &self.outlooks[owner.index()]);
                let gaps: usize = self.gaps.iter().map(|&set| has(set)).sum();
                let can_charm =
                    usize::from(around.meets(held) && self.position.has_card(seat, Card::Match));
                let standing = usize::from(outlook.home[at]) * 4
                    + has(outlook.likely_necks.joined) * 2
                    + has(outlook.secure);
                let first = usize::from(self.waits[owner.index()] == 0);
                [
                    64 + ((mine * 4 + gaps) * 2 + can_charm) * 2 + first,
                    64 + mine * 32 + standing,
                ]
            }
        };
        let neck = |necks: &Necks| scale(necks.stakes[at]) * 2 + has(necks.behind);
        let open_to_rivals = has(own.gates.joined) + has(own.gates.behind);
        blocks(
            9,
            [
                contest,
                distance,
                ((kind * 8 + usize::from(own.home[at])) * 2 + has(own.likely_necks.joined)) * 2
                    + has(own.secure),
                ((kind * 4 + few(around & held)) * 4 + few(around & theirs)) * 2
                    + usize::from(around.meets(own.safe)),
                (kind * 4 + few(around & own.claim)) * 4 + few(around & their_claim),
                scale((nearby & own.claim).len()) * 8 + scale((nearby & their_claim).len()),
                ((kind * 4 + touched(&self.gaps, held)) * 4 + touched(&self.gaps, theirs)) * 2
                    + usize::from(around.meets(self.fragile[0] & held)),
                (kind * 4 + touched(&self.stakes, held)) * 4 + touched(&self.stakes, theirs),
                (kind * 8 + usize::from(their_home)) * 4 + few(around & (empty - own.reach)),
                (neck(&own.likely_necks) * 2 + has(held)) * 4
                    + has(self.charmable) * 2
                    + usize::from(around.meets(their_claim)),
                match kind {
                    0 => {
                        (open_to_rivals * 8 + scale(own.gates.stakes[at])) * 4
                            + scale(own.last_necks.stakes[at]).div_ceil(2).min(3)
                    }
                    _ => 96 + neck(&own.last_necks) * 2 + has(held),
                },
            ],
        )
    }
}

/// Gives each value its own block of rows, counting from block `first`.
fn blocks<const N: usize>(first: usize, values: [usize; N]) -> [u16; N] {
    debug_assert!(values.iter().all(|&value| value < BLOCK));
    std::array::from_fn(|block| ((first + block) * BLOCK + values[block]) as u16)
}
