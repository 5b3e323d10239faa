//! What can be seen in a position without looking ahead: distances, safety and cuts.

mod inputs;
mod routes;

use crate::rules::{Card, Map, Position, Post, PostSet, Seat};
pub use inputs::{INPUTS, Inputs, inputs};
use routes::{ByPost, NEVER, Necks, distances, mark};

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
    /// What can be joined to a harbor over posts that no rival reaches yet.
    secure: PostSet,
    /// Between the harbors and what the seat would hold if everybody got their claim.
    likely_necks: Necks,
    /// Between the harbors and the markers, if every empty post could be had.
    last_necks: Necks,
    /// Between the rivals and the empty posts.
    gates: Necks,
}

struct Survey<'a> {
    map: &'a Map,
    position: &'a Position,
    outlooks: [Outlook; Seat::LIMIT],
    /// By seat: how many others move first.
    waits: [u8; Seat::LIMIT],
    owners: [Option<Seat>; Post::LIMIT],
    /// How many posts: of the empty region, or the group without a harbor, or what a match here would cut off.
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

impl Outlook {
    const BLANK: Self = {
        let far = [NEVER; Post::LIMIT];
        let none = PostSet::NONE;
        Self {
            steps: far,
            turns: [4; Post::LIMIT],
            home: far,
            reach: none,
            claim: none,
            safe: none,
            secure: none,
            likely_necks: Necks::NONE,
            last_necks: Necks::NONE,
            gates: Necks::NONE,
        }
    };

    fn new(map: &Map, position: &Position, seat: Seat) -> Self {
        let held = position.held(seat);
        let empty = position.empty();
        let harbors = map.harbors();
        let mut outlook = Self {
            safe: map.spread(held & harbors, held),
            ..Self::BLANK
        };
        if !position.has_resigned(seat) && position.markers_left(seat) > 0 {
            outlook.reach = position.placements(map, seat);
            let beside = if held.is_empty() {
                harbors
            } else {
                map.around(held)
            };
            outlook.steps = distances(map, beside & empty, empty, PostSet::NONE);
            outlook.home = distances(
                map,
                (map.around(outlook.safe) | harbors) & empty,
                empty,
                held - outlook.safe,
            );
            let second = map.reach(outlook.reach, empty - outlook.reach);
            let third = map.reach(second, empty - outlook.reach - second);
            (1..)
                .zip([outlook.reach, second, third])
                .for_each(|(turns, posts)| mark(&mut outlook.turns, posts, turns));
        }
        mark(&mut outlook.home, outlook.safe, 0);
        outlook
    }
}

impl<'a> Survey<'a> {
    fn new(map: &'a Map, position: &'a Position) -> Self {
        let empty = position.empty();
        let harbors = map.harbors();
        let mut survey = Self {
            map,
            position,
            outlooks: [Outlook::BLANK; Seat::LIMIT],
            waits: [0; Seat::LIMIT],
            owners: [None; Post::LIMIT],
            sizes: [0; Post::LIMIT],
            gaps: Default::default(),
            stakes: Default::default(),
            charmable: position
                .remaining()
                .map(|seat| position.targets(map, seat, Card::Match))
                .collect(),
            fragile: Default::default(),
            to_free_harbor: distances(map, harbors & empty, empty, PostSet::NONE),
        };
        map.parts(empty)
            .for_each(|region| mark(&mut survey.sizes, region, region.len() as u8));
        let players = position.seats().count();
        let mover = position.turn().map_or(0, Seat::index);
        for seat in position.seats() {
            survey.outlooks[seat.index()] = Outlook::new(map, position, seat);
            survey.waits[seat.index()] = ((seat.index() + players - mover) % players) as u8;
            survey.weigh_groups(seat);
        }
        for post in empty.iter() {
            let race = |seat: &Seat| {
                let outlook = &survey.outlooks[seat.index()];
                (
                    outlook.turns[post.index()],
                    outlook.steps[post.index()],
                    survey.waits[seat.index()],
                )
            };
            if let Some(first) = position
                .seats()
                .min_by_key(race)
                .filter(|seat| race(seat).1 < NEVER)
            {
                survey.outlooks[first.index()].claim |= post;
            }
        }
        position.seats().for_each(|seat| survey.weigh_ways(seat));
        survey
    }

    fn weigh_ways(&mut self, seat: Seat) {
        let map = self.map;
        let position = self.position;
        let held = position.held(seat);
        let empty = position.empty();
        let harbors = map.harbors();
        let contested: PostSet = self
            .rivals(seat)
            .map(|rival| self.outlooks[rival.index()].reach)
            .collect();
        let ways_in = |rival: Seat| {
            let sails = position.held(rival).is_empty() || position.has_card(rival, Card::Boat);
            map.around(position.held(rival)) | if sails { harbors } else { PostSet::NONE }
        };
        let entries: PostSet = self.rivals(seat).map(ways_in).collect();
        let outlook = &mut self.outlooks[seat.index()];
        let calm = held | (empty - contested);
        outlook.secure = map.spread(calm & harbors, calm);
        outlook.likely_necks = Necks::find(map, harbors, held | outlook.claim, map.posts());
        outlook.last_necks = Necks::find(map, harbors, held | empty, held);
        outlook.gates = Necks::find(map, entries, empty, empty);
    }

    fn weigh_groups(&mut self, seat: Seat) {
        let map = self.map;
        let held = self.position.held(seat);
        let empty = self.position.empty();
        let safe = self.outlooks[seat.index()].safe;
        held.iter()
            .for_each(|post| self.owners[post.index()] = Some(seat));
        for group in map.parts(held - safe) {
            let size = group.len();
            let gaps = (map.around(group) & empty).len();
            mark(&mut self.sizes, group, size as u8);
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
        routes::walk(map, map.harbors(), safe, |neck, cut| {
            self.sizes[neck.index()] += cut.len() as u8;
            if self.charmable.contains(neck) {
                self.fragile[0] |= cut;
                if !map.around(cut).meets(empty) {
                    self.fragile[1] |= cut | neck;
                }
            }
        });
    }

    fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.position.seats().filter(move |&rival| rival != seat)
    }
}
