use super::seat::leaders;
use super::{Card, Map, Move, Post, PostSet, Seat, Setup, Ties};

/// The state of a game between two moves. It means nothing without its [`Map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    held: [PostSet; Seat::LIMIT],
    empty: PostSet,
    hands: [Hand; Seat::LIMIT],
    players: u8,
    ties: Ties,
    head_start: [u8; Seat::LIMIT],
    turn: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Hand {
    markers: u16,
    cards: [bool; 2],
    /// Since the last marker was played.
    passed: bool,
    resigned: bool,
}

impl Position {
    pub(super) fn start(map: &Map, setup: Setup) -> Self {
        let hand = Hand {
            markers: setup.supply(map),
            cards: [setup.cards; 2],
            passed: false,
            resigned: false,
        };
        Self {
            held: [PostSet::NONE; Seat::LIMIT],
            empty: map.posts(),
            hands: [hand; Seat::LIMIT],
            players: setup.players as u8,
            ties: setup.ties,
            head_start: setup.head_start,
            turn: Some(Seat::at(0)),
        }
    }

    /// With these markers of the first two seats, and these cards for the first.
    pub(super) fn arranged(mut self, held: [PostSet; 2], cards: &[Card]) -> Self {
        self.held[..2].copy_from_slice(&held);
        self.empty -= held[0] | held[1];
        self.hands[0].cards = Card::ALL.map(|card| cards.contains(&card));
        self
    }

    /// The seat to move, or `None` when the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    /// Every seat of the game, in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..usize::from(self.players)).map(Seat::at)
    }

    /// The posts that `seat` holds. Each is a point.
    pub fn held(&self, seat: Seat) -> PostSet {
        self.held[seat.index()]
    }

    /// Whose marker stands on `post`.
    pub fn owner(&self, post: Post) -> Option<Seat> {
        self.seats().find(|&seat| self.held(seat).contains(post))
    }

    /// Whether `seat` has not spent `card`.
    pub fn has_card(&self, seat: Seat, card: Card) -> bool {
        self.hands[seat.index()].cards[card as usize]
    }

    /// How many more markers `seat` can play.
    pub fn markers_left(&self, seat: Seat) -> usize {
        usize::from(self.hands[seat.index()].markers)
    }

    /// Whether `seat` has left the game.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.hands[seat.index()].resigned
    }

    /// The seats that share the win; none while the game runs.
    pub fn winners(&self) -> Vec<Seat> {
        let seats = self.remaining().filter(|_| self.turn.is_none());
        leaders(seats, |seat| self.result(seat))
    }

    /// The posts that `seat` holds, and its head start.
    pub fn score(&self, seat: Seat) -> usize {
        self.held(seat).len() + self.head_start(seat)
    }

    /// The score, and then what decides between equal ones.
    pub(crate) fn result(&self, seat: Seat) -> (usize, usize) {
        let precedence = match self.ties {
            Ties::Shared => 0,
            Ties::Later => seat.index(),
        };
        (self.score(seat), precedence)
    }

    pub(crate) fn head_start(&self, seat: Seat) -> usize {
        usize::from(self.head_start[seat.index()])
    }

    pub(crate) fn ties(&self) -> Ties {
        self.ties
    }

    pub(crate) fn empty(&self) -> PostSet {
        self.empty
    }

    /// Whether the supply of `seat` could run out before the island is full.
    pub(crate) fn markers_are_short(&self, seat: Seat) -> bool {
        self.markers_left(seat) < self.empty.len()
    }

    pub(crate) fn cards(&self, seat: Seat) -> impl Iterator<Item = Card> {
        Card::ALL
            .into_iter()
            .filter(move |&card| self.has_card(seat, card))
    }

    /// The seats that have not resigned.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| !self.has_resigned(seat))
    }

    pub(crate) fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.remaining().filter(move |&rival| rival != seat)
    }

    /// Every seat in turn order, starting behind `seat` and ending with it.
    pub(crate) fn seats_after(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.seats()
            .skip(seat.number())
            .chain(self.seats().take(seat.number()))
    }

    /// As if `seat` were to move.
    pub(crate) fn with_turn(mut self, seat: Seat) -> Self {
        self.turn = Some(seat);
        self
    }

    /// Where `seat` could land or place.
    pub(crate) fn placements(&self, map: &Map, seat: Seat) -> PostSet {
        match self.held(seat) {
            _ if self.markers_left(seat) == 0 => PostSet::NONE,
            PostSet::NONE => map.harbors() & self.empty,
            held => map.reach(held, self.empty),
        }
    }

    /// Where any rival of `seat` could.
    pub(crate) fn contested(&self, map: &Map, seat: Seat) -> PostSet {
        let each = |rival| self.placements(map, rival);
        self.rivals(seat).map(each).collect()
    }

    /// Where `seat` could play `card`.
    pub(crate) fn targets(&self, map: &Map, seat: Seat, card: Card) -> PostSet {
        let held = self.held(seat);
        match card {
            _ if self.markers_left(seat) == 0 || !self.has_card(seat, card) => PostSet::NONE,
            Card::Boat if held.meets(map.harbors()) => map.harbors() & self.empty,
            Card::Boat => PostSet::NONE,
            Card::Match => map.around(held) - held - self.empty,
        }
    }

    /// Every legal move: placements, boats, matches, then the pass.
    pub(crate) fn legal(&self, map: &Map) -> impl Iterator<Item = Move> + use<> {
        let [places, boats, matches] = self.turn.map_or([PostSet::NONE; 3], |seat| {
            [
                self.placements(map, seat),
                self.targets(map, seat, Card::Boat),
                self.targets(map, seat, Card::Match),
            ]
        });
        (places.iter().map(Move::Place))
            .chain(boats.iter().map(Move::Boat))
            .chain(matches.iter().map(Move::Match))
            .chain((self.turn.is_some() && places.is_empty()).then_some(Move::Pass))
    }

    /// The groups of `seat` without a harbor, each with its gaps: the empty posts beside it.
    pub(crate) fn exposed_groups(
        &self,
        map: &Map,
        seat: Seat,
    ) -> impl Iterator<Item = (PostSet, PostSet)> {
        map.parts(self.held(seat))
            .filter(|group| !group.meets(map.harbors()))
            .map(|group| (group, map.around(group) & self.empty))
    }

    /// Plays a move that is known to be legal, and returns the scattered posts.
    pub(crate) fn play(&mut self, map: &Map, played: Move) -> PostSet {
        let Some(mover) = self.turn else {
            return PostSet::NONE;
        };
        let mut scattered = PostSet::NONE;
        match played {
            Move::Pass => self.hands[mover.index()].passed = true,
            Move::Resign(seat) => self.hands[seat.index()].resigned = true,
            Move::Place(post) | Move::Boat(post) | Move::Match(post) => {
                if let Some(card) = played.card() {
                    self.hands[mover.index()].cards[card as usize] = false;
                }
                self.put_marker(mover, post);
                scattered = self.scatter(map, mover, post);
            }
        }
        let keeps_turn = matches!(played, Move::Resign(seat) if seat != mover);
        self.turn = self.next_turn(map, mover, keeps_turn);
        scattered
    }

    /// After a move that is known to be legal.
    pub(crate) fn after(mut self, map: &Map, played: Move) -> Self {
        self.play(map, played);
        self
    }

    fn put_marker(&mut self, mover: Seat, post: Post) {
        self.clear(post.into());
        self.held[mover.index()] |= post;
        self.empty -= post;
        self.hands[mover.index()].markers -= 1;
        self.hands.iter_mut().for_each(|hand| hand.passed = false);
    }

    fn clear(&mut self, posts: PostSet) {
        self.held.iter_mut().for_each(|held| *held -= posts);
        self.empty |= posts;
    }

    /// Only a group that touches the new marker can have become surrounded.
    fn scatter(&mut self, map: &Map, mover: Seat, post: Post) -> PostSet {
        let mut others = PostSet::NONE;
        for seat in self.seats().filter(|&seat| seat != mover) {
            for neighbor in (map.neighbors(post) & self.held(seat)).iter() {
                others |= self.surrounded(map, seat, neighbor);
            }
        }
        self.clear(others);
        let own = self.surrounded(map, mover, post);
        self.clear(own);
        others | own
    }

    /// The group at `post` if it is surrounded, or else nothing.
    fn surrounded(&self, map: &Map, seat: Seat, post: Post) -> PostSet {
        let mut group = PostSet::from(post);
        let mut edge = group;
        while !edge.is_empty() {
            let around = map.around(edge);
            if edge.meets(map.harbors()) || around.meets(self.empty) {
                return PostSet::NONE;
            }
            edge = (around & self.held(seat)) - group;
            group |= edge;
        }
        group
    }

    fn next_turn(&self, map: &Map, mover: Seat, keeps_turn: bool) -> Option<Seat> {
        if self.empty.is_empty() || self.remaining().count() < 2 {
            return None;
        }
        let waiting = |seat: Seat| !self.hands[seat.index()].passed;
        let next = if keeps_turn {
            mover
        } else {
            self.seats_after(mover)
                .find(|&seat| self.can_move(map, seat))?
        };
        (waiting(next)
            || self
                .seats()
                .any(|seat| waiting(seat) && self.can_move(map, seat)))
        .then_some(next)
    }

    fn can_move(&self, map: &Map, seat: Seat) -> bool {
        let held = self.held(seat);
        !self.has_resigned(seat)
            && self.markers_left(seat) > 0
            && (held
                .iter()
                .any(|post| map.neighbors(post).meets(self.empty))
                || (held.is_empty() && self.empty.meets(map.harbors()))
                || Card::ALL
                    .iter()
                    .any(|&card| !self.targets(map, seat, card).is_empty()))
    }
}
