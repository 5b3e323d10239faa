//! What the network is told about a position: distances, safety and cuts, as numbered inputs.
//! None of them depends on a map's size, shape or numbering, so the knowledge carries to any map.

use crate::rules::{Card, Map, Position, Post, PostSet, Seat};

/// Each input has a block of this many rows in the network.
const BLOCK: usize = 128;
pub const INPUTS: usize = 16 * BLOCK;
/// A distance that no play can cover. Longer ones that can are one less.
const NEVER: u8 = 7;

type ByPost = [u8; Post::LIMIT];

#[derive(Clone, Copy)]
struct Outlook {
    /// Paths from the nearest marker, over empty posts.
    steps: ByPost,
    /// Turns to get there, up to 4.
    turns: ByPost,
    /// Markers still needed to join a post to a harbor.
    home: ByPost,
    reach: PostSet,
    /// The empty posts that this seat gets to first.
    claim: PostSet,
    /// Markers with a harbor.
    safe: PostSet,
    /// What would have a harbor if everybody got their claim.
    likely: PostSet,
    /// What can be joined to a harbor over posts that no rival reaches yet.
    secure: PostSet,
}

pub struct Survey<'a> {
    map: &'a Map,
    position: &'a Position,
    outlooks: [Outlook; Seat::LIMIT],
    /// By seat: how many others move first.
    waits: [u8; Seat::LIMIT],
    owners: [Option<Seat>; Post::LIMIT],
    /// Of the empty region, or the group without a harbor, or what a match here would cut off.
    sizes: ByPost,
    /// Markers without a harbor whose group has at most 1, 2, or any number of gaps.
    gaps: [PostSet; 3],
    /// Markers whose group, without a harbor, has at least 2, 4 or 7 of them.
    stakes: [PostSet; 3],
    charmable: PostSet,
    /// Markers that one match could cut from their harbor, and those of them without a gap then.
    fragile: [PostSet; 2],
    to_free_harbor: ByPost,
}

fn mark(values: &mut ByPost, posts: PostSet, value: u8) {
    posts.iter().for_each(|post| values[post.index()] = value);
}

/// 0, 1, 2, 3-4, 5-7, 8-12, 13-20, more.
fn scale(count: usize) -> usize {
    [0, 1, 2, 4, 7, 12, 20].iter().filter(|&&step| count > step).count()
}

/// Counts rings outward from `first`, which is 1. Posts in `free` cost no step.
fn distances(map: &Map, first: PostSet, mut open: PostSet, mut free: PostSet) -> ByPost {
    let (mut values, mut ring, mut distance) = ([NEVER; Post::LIMIT], first, 1);
    while !ring.is_empty() {
        let mut around = map.around(ring);
        if around.meets(free) {
            let joined = map.spread(around & free, free);
            around |= map.around(joined);
            ring |= joined;
            free -= joined;
        }
        mark(&mut values, ring, distance);
        open -= ring;
        (ring, distance) = (around & open, (distance + 1).min(NEVER - 1));
    }
    values
}

impl Outlook {
    const BLANK: Self = {
        let (far, none) = ([NEVER; Post::LIMIT], PostSet::NONE);
        Self {
            steps: far,
            turns: [4; Post::LIMIT],
            home: far,
            reach: none,
            claim: none,
            safe: none,
            likely: none,
            secure: none,
        }
    };

    fn new(map: &Map, position: &Position, seat: Seat) -> Self {
        let (held, empty, harbors) = (position.held(seat), position.empty(), map.harbors());
        let mut outlook = Self { safe: map.spread(held & harbors, held), ..Self::BLANK };
        if !position.has_resigned(seat) && position.markers_left(seat) > 0 {
            outlook.reach = position.placements(map, seat);
            let beside = if held.is_empty() { harbors } else { map.around(held) };
            outlook.steps = distances(map, beside & empty, empty, PostSet::NONE);
            outlook.home = distances(map, (map.around(outlook.safe) | harbors) & empty, empty, held - outlook.safe);
            let second = map.reach(outlook.reach, empty - outlook.reach);
            let third = map.reach(second, empty - outlook.reach - second);
            (1..).zip([outlook.reach, second, third]).for_each(|(turns, posts)| mark(&mut outlook.turns, posts, turns));
        }
        mark(&mut outlook.home, outlook.safe, 0);
        outlook
    }
}

impl<'a> Survey<'a> {
    pub fn new(map: &'a Map, position: &'a Position) -> Self {
        let (empty, harbors) = (position.empty(), map.harbors());
        let mut survey = Self {
            map,
            position,
            outlooks: [Outlook::BLANK; Seat::LIMIT],
            waits: [0; Seat::LIMIT],
            owners: [None; Post::LIMIT],
            sizes: [0; Post::LIMIT],
            gaps: Default::default(),
            stakes: Default::default(),
            charmable: position.remaining().map(|seat| position.targets(map, seat, Card::Match)).collect(),
            fragile: Default::default(),
            to_free_harbor: distances(map, harbors & empty, empty, PostSet::NONE),
        };
        map.parts(empty).for_each(|region| mark(&mut survey.sizes, region, scale(region.len()) as u8));
        let (players, mover) = (position.seats().count(), position.turn().map_or(0, Seat::index));
        for seat in position.seats() {
            survey.outlooks[seat.index()] = Outlook::new(map, position, seat);
            survey.waits[seat.index()] = ((seat.index() + players - mover) % players) as u8;
            survey.weigh_groups(seat);
        }
        for post in empty.iter() {
            let race = |seat: &Seat| {
                let outlook = &survey.outlooks[seat.index()];
                (outlook.turns[post.index()], outlook.steps[post.index()], survey.waits[seat.index()])
            };
            if let Some(first) = position.seats().min_by_key(race).filter(|seat| race(seat).1 < NEVER) {
                survey.outlooks[first.index()].claim |= post;
            }
        }
        for seat in position.seats() {
            let contested: PostSet = survey.rivals(seat).map(|rival| survey.outlooks[rival.index()].reach).collect();
            let harbored =
                |open: PostSet| map.spread((position.held(seat) | open) & harbors, position.held(seat) | open);
            let outlook = &mut survey.outlooks[seat.index()];
            (outlook.likely, outlook.secure) = (harbored(outlook.claim), harbored(empty - contested));
        }
        survey
    }

    fn weigh_groups(&mut self, seat: Seat) {
        let (map, held, empty) = (self.map, self.position.held(seat), self.position.empty());
        let safe = self.outlooks[seat.index()].safe;
        held.iter().for_each(|post| self.owners[post.index()] = Some(seat));
        for group in map.parts(held - safe) {
            let (size, gaps) = (group.len(), (map.around(group) & empty).len());
            mark(&mut self.sizes, group, scale(size) as u8);
            self.gaps
                .iter_mut()
                .zip([1, 2, usize::MAX])
                .filter(|(_, most)| gaps <= *most)
                .for_each(|(set, _)| *set |= group);
            self.stakes
                .iter_mut()
                .zip([2, 4, 7])
                .filter(|(_, least)| size >= *least)
                .for_each(|(set, _)| *set |= group);
        }
        for post in (safe & self.charmable).iter().filter(|&post| map.neighbors(post).meets(safe)) {
            let cut = safe - post - map.spread((safe - post) & map.harbors(), safe - post);
            self.sizes[post.index()] = scale(cut.len()) as u8;
            self.fragile[0] |= cut;
            if !map.around(cut).meets(empty) {
                self.fragile[1] |= cut | post;
            }
        }
    }

    fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.position.seats().filter(move |&rival| rival != seat)
    }

    pub fn post_inputs(&self, post: Post) -> [usize; 3] {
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
                state * 8 + usize::from(self.sizes[at]),
                usize::from(self.to_free_harbor[at]) * 7 + around.len().min(6),
            ],
        )
    }

    pub fn seat_inputs(&self, seat: Seat) -> [usize; 4] {
        let (position, harbors) = (self.position, self.map.harbors());
        let rivals = || position.remaining().filter(|&rival| rival != seat);
        let holders = |card: Card| rivals().filter(|&rival| position.has_card(rival, card)).count().min(2);
        let hand: usize = position.cards(seat).map(|card| 1 << card as usize).sum();
        let (empty, markers) =
            (position.empty().len(), if position.has_resigned(seat) { 0 } else { position.markers_left(seat) });
        let supply = if markers == 0 { 0 } else { 1 + (markers * rivals().count() * 3 / empty.max(1)).min(4) };
        let landed = usize::from(!position.held(seat).is_empty()) + usize::from(position.held(seat).meets(harbors));
        let outlook = &self.outlooks[seat.index()];
        blocks(
            3,
            [
                ((hand * 3 + holders(Card::Boat)) * 3 + holders(Card::Match)) * 3 + landed,
                (rivals().count() * 4 + usize::from(self.waits[seat.index()])) * 6 + supply,
                scale(empty * 20 / self.map.posts().len()) * 8 + scale(empty),
                (scale(outlook.claim.len()) * 4 + (harbors & position.empty()).len().min(3)) * 4 + hand,
            ],
        )
    }

    /// What `post` is to `seat`. `nearby` is all within two paths of it.
    pub fn pair_inputs(&self, post: Post, nearby: PostSet, seat: Seat) -> [usize; 9] {
        let (at, own, around) = (post.index(), &self.outlooks[seat.index()], self.map.neighbors(post));
        let (held, empty) = (self.position.held(seat), self.position.empty());
        let (theirs, their_claim) = (self.map.posts() - held - empty, empty - own.claim);
        let (mut race, mut their_steps, mut their_home) = ((u8::MAX, 0), NEVER, NEVER);
        for rival in self.rivals(seat) {
            let outlook = &self.outlooks[rival.index()];
            race = race.min((outlook.turns[at], self.waits[rival.index()]));
            (their_steps, their_home) = (their_steps.min(outlook.steps[at]), their_home.min(outlook.home[at]));
        }
        let has = |posts: PostSet| usize::from(posts.contains(post));
        let few = |posts: PostSet| posts.iter().take(3).count();
        let touched = |sets: &[PostSet; 3], of: PostSet| sets.iter().filter(|set| (around & of).meets(**set)).count();
        let kind = has(held) + 2 * has(theirs);
        let [contest, distance] = match self.owners[at] {
            None => {
                let first = usize::from(self.waits[seat.index()] < race.1);
                let turns = usize::from((own.turns[at] - 1) * 4 + race.0 - 1);
                [(turns * 2 + first) * 2 + has(own.claim), usize::from(own.steps[at] * 8 + their_steps)]
            }
            Some(owner) => {
                let (mine, outlook) = (has(held), &self.outlooks[owner.index()]);
                let gaps: usize = self.gaps.iter().map(|&set| has(set)).sum();
                let can_charm = usize::from(around.meets(held) && self.position.has_card(seat, Card::Match));
                let standing = usize::from(outlook.home[at]) * 4 + has(outlook.likely) * 2 + has(outlook.secure);
                let first = usize::from(self.waits[owner.index()] == 0);
                [64 + ((mine * 4 + gaps) * 2 + can_charm) * 2 + first, 64 + mine * 32 + standing]
            }
        };
        blocks(
            7,
            [
                contest,
                distance,
                ((kind * 8 + usize::from(own.home[at])) * 2 + has(own.likely)) * 2 + has(own.secure),
                ((kind * 4 + few(around & held)) * 4 + few(around & theirs)) * 2 + usize::from(around.meets(own.safe)),
                (kind * 4 + few(around & own.claim)) * 4 + few(around & their_claim),
                scale((nearby & own.claim).len()) * 8 + scale((nearby & their_claim).len()),
                ((kind * 4 + touched(&self.gaps, held)) * 4 + touched(&self.gaps, theirs)) * 2
                    + usize::from(around.meets(self.fragile[0] & held)),
                (kind * 4 + touched(&self.stakes, held)) * 4 + touched(&self.stakes, theirs),
                (kind * 8 + usize::from(their_home)) * 4 + few(around & (empty - own.reach)),
            ],
        )
    }

    pub fn nearby(&self, post: Post) -> PostSet {
        self.map.around(self.map.neighbors(post) & self.position.empty()) | self.map.neighbors(post)
    }
}

/// Gives each value its own block of rows, counting from block `first`.
fn blocks<const N: usize>(first: usize, mut values: [usize; N]) -> [usize; N] {
    for (block, value) in (first..).zip(&mut values) {
        debug_assert!(*value < BLOCK);
        *value += block * BLOCK;
    }
    values
}
