//! The survey as numbered inputs for the network. None of them depends on a map's size, shape or
//! numbering, so the knowledge carries to any map.

use multiversion::multiversion;

use super::routes::{NEVER, Necks};
use super::{Outlook, Survey};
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
    let mut posts = Vec::with_capacity(count);
    let mut views = Vec::with_capacity(count * seats.len());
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
        let site = self.map.site(post);
        let at = post.index();
        let around = self.map.neighbors(post);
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
        let position = self.position;
        let harbors = self.map.harbors();
        let rivals = || position.rivals(seat);
        let holders = |card: Card| {
            rivals()
                .filter(|&rival| position.has_card(rival, card))
                .count()
                .min(2)
        };
        let hand: usize = position.cards(seat).map(|card| 1 << card as usize).sum();
        let empty = position.empty().len();
        let markers = if position.has_resigned(seat) {
            0
        } else {
            position.markers_left(seat)
        };
        let supply = if markers == 0 {
            0
        } else {
            1 + (markers * rivals().count() * 3 / empty.max(1)).min(4)
        };
        let landed = usize::from(!position.held(seat).is_empty())
            + usize::from(position.held(seat).meets(harbors));
        let outlook = &self.outlooks[seat.index()];
        let promise = |seat: Seat| self.outlooks[seat.index()].likely_necks.joined.len();
        let own = promise(seat);
        let best = rivals().map(promise).max().unwrap_or(0);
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
        let view = View::new(self, post, seat);
        let rivals = self.nearest_rivals(post, seat);
        let [contest, distance] = match self.owners[post.index()] {
            None => [view.race(&rivals), view.steps(&rivals)],
            Some(owner) => [view.threat(owner), view.owners_way_home(owner)],
        };
        blocks(
            9,
            [
                contest,
                distance,
                view.way_home(),
                view.markers_beside(),
                view.claims_beside(),
                view.claims_among(nearby),
                view.gaps_beside(),
                view.stakes_beside(),
                view.rivals_way_home(&rivals),
                view.likely_neck(),
                view.gate_or_last_neck(),
            ],
        )
    }

    #[inline(always)]
    fn nearest_rivals(&self, post: Post, seat: Seat) -> NearestRivals {
        let at = post.index();
        let mut arrival = (u8::MAX, 0);
        let mut steps = NEVER;
        let mut home = NEVER;
        for rival in self.rivals(seat) {
            let outlook = &self.outlooks[rival.index()];
            arrival = arrival.min((outlook.turns[at], self.waits[rival.index()]));
            steps = steps.min(outlook.steps[at]);
            home = home.min(outlook.home[at]);
        }
        let (turns, wait) = arrival;
        NearestRivals {
            turns,
            wait,
            steps,
            home,
        }
    }
}

/// The least of the rivals' distances to one post, in the units of [`Outlook`].
struct NearestRivals {
    turns: u8,
    /// How many others move before the rival who needs those turns.
    wait: u8,
    steps: u8,
    home: u8,
}

/// One post, as one seat sees it.
///
/// Each input packs a few small counts into one number, like digits. The weights were trained on exactly
/// these numbers. All is inlined, so that it is compiled with the instructions that [`inputs`] picks.
struct View<'a> {
    survey: &'a Survey<'a>,
    post: Post,
    seat: Seat,
    own: &'a Outlook,
    neighbors: PostSet,
    held: PostSet,
    /// The rivals' markers.
    theirs: PostSet,
    /// The empty posts that the seat does not get to first.
    their_claim: PostSet,
    /// 0 for an empty post, 1 for the seat's marker and 2 for a rival's.
    holder: usize,
}

impl<'a> View<'a> {
    #[inline(always)]
    fn new(survey: &'a Survey<'a>, post: Post, seat: Seat) -> Self {
        let own = &survey.outlooks[seat.index()];
        let held = survey.position.held(seat);
        let empty = survey.position.empty();
        let theirs = survey.map.posts() - held - empty;
        Self {
            survey,
            post,
            seat,
            own,
            neighbors: survey.map.neighbors(post),
            held,
            theirs,
            their_claim: empty - own.claim,
            holder: usize::from(held.contains(post)) + 2 * usize::from(theirs.contains(post)),
        }
    }

    /// For an empty post: who gets there first.
    #[inline(always)]
    fn race(&self, rivals: &NearestRivals) -> usize {
        let own_turns = self.own.turns[self.post.index()];
        let turns = usize::from((own_turns - 1) * 4 + rivals.turns - 1);
        let moves_first = usize::from(self.survey.waits[self.seat.index()] < rivals.wait);
        (turns * 2 + moves_first) * 2 + self.is_in(self.own.claim)
    }

    /// For an empty post: how many paths away the seat and its nearest rival are.
    #[inline(always)]
    fn steps(&self, rivals: &NearestRivals) -> usize {
        usize::from(self.own.steps[self.post.index()] * 8 + rivals.steps)
    }

    /// For a marker: how near it is to being scattered or charmed. The rows below 64 are the race's.
    #[inline(always)]
    fn threat(&self, owner: Seat) -> usize {
        let survey = self.survey;
        let danger: usize = survey.gaps.iter().map(|&set| self.is_in(set)).sum();
        let can_charm = usize::from(
            self.neighbors.meets(self.held) && survey.position.has_card(self.seat, Card::Match),
        );
        let owner_moves = usize::from(survey.waits[owner.index()] == 0);
        64 + ((self.is_in(self.held) * 4 + danger) * 2 + can_charm) * 2 + owner_moves
    }

    /// For a marker: how its owner can join it to a harbor. The rows below 64 are the steps'.
    #[inline(always)]
    fn owners_way_home(&self, owner: Seat) -> usize {
        let outlook = &self.survey.outlooks[owner.index()];
        64 + self.is_in(self.held) * 32 + self.harbor_link(outlook)
    }

    /// How the seat can join the post to a harbor.
    #[inline(always)]
    fn way_home(&self) -> usize {
        self.holder * 32 + self.harbor_link(self.own)
    }

    /// Whose markers are beside the post, and whether one of the seat's has a harbor.
    #[inline(always)]
    fn markers_beside(&self) -> usize {
        let own = self.count_beside(self.held);
        let theirs = self.count_beside(self.theirs);
        ((self.holder * 4 + own) * 4 + theirs) * 2 + self.is_beside(self.own.safe)
    }

    /// Who gets to the empty neighbors first.
    #[inline(always)]
    fn claims_beside(&self) -> usize {
        let own = self.count_beside(self.own.claim);
        let theirs = self.count_beside(self.their_claim);
        (self.holder * 4 + own) * 4 + theirs
    }

    /// Who gets to the empty ones of `posts` first.
    #[inline(always)]
    fn claims_among(&self, posts: PostSet) -> usize {
        let own = scale((posts & self.own.claim).len());
        let theirs = scale((posts & self.their_claim).len());
        own * 8 + theirs
    }

    /// How short of gaps the groups beside the post are, and whether a match could cut off the seat's.
    #[inline(always)]
    fn gaps_beside(&self) -> usize {
        let own = self.grade_beside(&self.survey.gaps, self.held);
        let theirs = self.grade_beside(&self.survey.gaps, self.theirs);
        let fragile = self.is_beside(self.survey.fragile[0] & self.held);
        ((self.holder * 4 + own) * 4 + theirs) * 2 + fragile
    }

    /// How large the groups without a harbor beside the post are.
    #[inline(always)]
    fn stakes_beside(&self) -> usize {
        let own = self.grade_beside(&self.survey.stakes, self.held);
        let theirs = self.grade_beside(&self.survey.stakes, self.theirs);
        (self.holder * 4 + own) * 4 + theirs
    }

    /// How soon a rival can join the post to a harbor, and how many neighbors it would bring into reach.
    #[inline(always)]
    fn rivals_way_home(&self, rivals: &NearestRivals) -> usize {
        let out_of_reach = self.count_beside(self.survey.position.empty() - self.own.reach);
        (self.holder * 8 + usize::from(rivals.home)) * 4 + out_of_reach
    }

    /// What hangs on the post if everybody gets their claim, and how a rival could take it.
    #[inline(always)]
    fn likely_neck(&self) -> usize {
        let charmable = self.is_in(self.survey.charmable);
        self.neck(&self.own.likely_necks) * 4 + charmable * 2 + self.is_beside(self.their_claim)
    }

    /// What an empty post would shut the rivals out of, and what the post's loss would cut off for good.
    #[inline(always)]
    fn gate_or_last_neck(&self) -> usize {
        if self.holder != 0 {
            return 96 + self.neck(&self.own.last_necks);
        }
        let at = self.post.index();
        let gates = &self.own.gates;
        let open_to_rivals = self.is_in(gates.joined) + self.is_in(gates.behind);
        let cut_off = scale(self.own.last_necks.stakes[at]).div_ceil(2).min(3);
        (open_to_rivals * 8 + scale(gates.stakes[at])) * 4 + cut_off
    }

    /// Below 32: the markers that it takes to reach a harbor, and how sure the way is.
    #[inline(always)]
    fn harbor_link(&self, outlook: &Outlook) -> usize {
        let markers = usize::from(outlook.home[self.post.index()]);
        (markers * 2 + self.is_in(outlook.likely_necks.joined)) * 2 + self.is_in(outlook.secure)
    }

    /// Below 32: how much the post cuts off, whether another cuts it off, and whether the seat holds it.
    #[inline(always)]
    fn neck(&self, necks: &Necks) -> usize {
        let stake = scale(necks.stakes[self.post.index()]);
        (stake * 2 + self.is_in(necks.behind)) * 2 + self.is_in(self.held)
    }

    #[inline(always)]
    fn is_in(&self, posts: PostSet) -> usize {
        usize::from(posts.contains(self.post))
    }

    #[inline(always)]
    fn is_beside(&self, posts: PostSet) -> usize {
        usize::from(self.neighbors.meets(posts))
    }

    /// Up to 3.
    #[inline(always)]
    fn count_beside(&self, posts: PostSet) -> usize {
        (self.neighbors & posts).len().min(3)
    }

    /// How many of the nested `grades` have one of `markers` beside the post.
    #[inline(always)]
    fn grade_beside(&self, grades: &[PostSet; 3], markers: PostSet) -> usize {
        let beside = self.neighbors & markers;
        grades.iter().filter(|&&grade| beside.meets(grade)).count()
    }
}

/// Gives each value its own block of rows, counting from block `first`.
fn blocks<const N: usize>(first: usize, values: [usize; N]) -> [u16; N] {
    debug_assert!(values.iter().all(|&value| value < BLOCK));
    std::array::from_fn(|block| ((first + block) * BLOCK + values[block]) as u16)
}
