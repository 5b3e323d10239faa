//! Why a move is good, as one idea that the lessons teach.
//!
//! What is claimed is a fact of the rules, whoever is to move. The computer only chooses among the
//! facts: it takes the one whose posts it expects the move to win.

use super::judgement::Judgement;
use super::network::Network;
use super::search::Search;
use super::solver::surest;
use crate::rules::{Card, Game, Map, Move, Position, PostSet, Seat, Turn};

/// For each move of a line: the search's iterations, and the solver's positions.
const ITERATIONS: usize = 48;
const PROOF: usize = 5000;
const LONGEST_LINE: usize = 8;
/// What a post counts for even if the move does not change its prospects.
const LEAST_STAKE: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub idea: Idea,
    /// What the idea is about.
    pub posts: PostSet,
    /// How the computer would go on, from the good move.
    pub line: Vec<Move>,
}

/// Each says what the move does with a reason's posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// It scatters rivals' markers there.
    Scatters,
    /// The mover's next move could.
    Threatens(Move),
    /// This seat's move would have scattered the mover's markers there, and now none can.
    Guards(Seat, Move),
    /// It joins the mover's markers there to a harbor.
    ReachesHarbor,
    /// No rival can walk to them any more.
    ShutsGate,
    /// This seat's move would have shut the mover out of them, and now none can.
    HoldsGate(Seat, Move),
    /// It takes the last harbor among them, where a rival's boat could have landed.
    BarsBoat,
    /// The mover could not walk to them before.
    BreaksIn,
    /// The mover now gets to them in fewer turns than any rival.
    GetsFirst,
    /// A rival did, and does no longer.
    GetsInTheWay,
    /// It takes the one post, which a rival could have.
    TakesFirst,
    /// It charms the marker there.
    Charms,
    /// From here on they have no posts. The move that was played instead spends this card.
    KeepsCard(Card),
    /// No post is contested.
    FillsIn,
    OnlyMove,
    /// It shows only further on.
    Prepares,
}

impl Idea {
    /// Of two ideas about the same posts, the one that settles more is told.
    fn weight(self) -> f32 {
        match self {
            Self::Scatters => 4.0,
            Self::ShutsGate | Self::Guards(..) => 2.0,
            Self::ReachesHarbor | Self::HoldsGate(..) | Self::BarsBoat | Self::BreaksIn => 1.5,
            Self::Threatens(_) | Self::GetsFirst => 1.0,
            _ => 0.7,
        }
    }
}

/// What `good` does that is not so already, and that the move played `instead` does not.
pub fn reason(game: &Game, good: Move, instead: Option<Move>) -> Reason {
    let other = instead.and_then(|instead| game.preview(instead).ok());
    let (idea, posts) = match game.preview(good) {
        Ok(turn) if game.legal_moves().len() > 1 => Choice {
            map: game.map(),
            turn,
            otherwise: other.map_or(turn.before, |other| other.after),
        }
        .explain(instead.and_then(Move::card)),
        _ => (Idea::OnlyMove, PostSet::NONE),
    };
    Reason {
        idea,
        posts,
        line: line(game, good),
    }
}

struct Choice<'a> {
    map: &'a Map,
    turn: Turn,
    /// After the other move, or without any.
    otherwise: Position,
}

impl Choice<'_> {
    fn explain(&self, spent: Option<Card>) -> (Idea, PostSet) {
        let Turn { played, before, .. } = self.turn;
        let gains = self.gains();
        let stake = |(idea, posts): &(Idea, PostSet)| {
            idea.weight() * posts.iter().map(|post| gains[post.index()]).sum::<f32>()
        };
        let facts = self
            .facts()
            .into_iter()
            .filter(|(_, posts)| !posts.is_empty());
        let best = facts.max_by(|a, b| stake(a).total_cmp(&stake(b)));
        let post = PostSet::from_iter(played.post());
        let is_contested = self
            .rivals()
            .any(|rival| before.placements(self.map, rival).meets(post));
        match (best, spent.filter(|_| played.card().is_none())) {
            (best, Some(card)) if best.is_none_or(|best| stake(&best) < 1.0) => {
                (Idea::KeepsCard(card), PostSet::NONE)
            }
            (Some(best), _) => best,
            _ if played.card() == Some(Card::Match) => (Idea::Charms, post),
            _ if is_contested => (Idea::TakesFirst, post),
            _ if played.card().is_none() && before.is_uncontested(self.map) => {
                (Idea::FillsIn, PostSet::NONE)
            }
            _ => (Idea::Prepares, PostSet::NONE),
        }
    }

    fn facts(&self) -> Vec<(Idea, PostSet)> {
        let Self { map, turn, .. } = *self;
        let Turn {
            seat,
            before,
            after,
            ..
        } = turn;
        let empty = after.empty();
        let contested: PostSet = self
            .rivals()
            .map(|rival| before.hinterland(map, rival))
            .collect();
        let own = |position: &Position, posts: PostSet| position.held(seat) | posts;
        let rivals_first = |position: &Position| {
            let race = position.race(map);
            self.rivals().map(|rival| race[rival.index()]).collect()
        };
        let mut facts = vec![
            (
                Idea::Scatters,
                (turn.scattered - turn.lost(seat)) - self.otherwise.empty(),
            ),
            (
                Idea::ReachesHarbor,
                before.held(seat)
                    & self.won(|at| map.spread(at.held(seat) & map.harbors(), at.held(seat))),
            ),
            (
                Idea::ShutsGate,
                contested & empty & self.won(|at| own(at, at.enclosed(map, seat))),
            ),
            (Idea::BarsBoat, self.barred()),
            (
                Idea::BreaksIn,
                before.empty() & empty & self.won(|at| own(at, at.hinterland(map, seat))),
            ),
            (
                Idea::GetsFirst,
                before.empty() & empty & self.won(|at| own(at, at.race(map)[seat.index()])),
            ),
            (Idea::GetsInTheWay, empty & self.ended(rivals_first)),
        ];
        facts.extend(self.threat());
        facts.extend(self.answer(Idea::Guards, |reply| reply.lost(seat) & after.held(seat)));
        facts.extend(self.answer(Idea::HoldsGate, |reply| {
            let shut = reply.before.hinterland(map, seat) - reply.after.hinterland(map, seat);
            shut & reply.after.empty() & after.hinterland(map, seat)
        }));
        facts
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.turn.before.rivals(self.turn.seat)
    }

    /// The posts that are `so` only with the move.
    fn won(&self, so: impl Fn(&Position) -> PostSet) -> PostSet {
        so(&self.turn.after) - so(&self.turn.before) - so(&self.otherwise)
    }

    /// Those that are `so` only without it.
    fn ended(&self, so: impl Fn(&Position) -> PostSet) -> PostSet {
        (so(&self.turn.before) & so(&self.otherwise)) - so(&self.turn.after)
    }

    fn barred(&self) -> PostSet {
        let Turn {
            seat,
            played,
            before,
            after,
            ..
        } = self.turn;
        let boats = |at: &Position| {
            self.rivals()
                .map(|rival| at.targets(self.map, rival, Card::Boat))
                .collect()
        };
        let harbor =
            PostSet::from_iter(played.post()) & self.ended(boats) & before.enclosed(self.map, seat);
        let land = self
            .map
            .spread(self.map.around(harbor) & after.empty(), after.empty());
        if land.meets(self.map.harbors()) {
            PostSet::NONE
        } else {
            land
        }
    }

    /// The mover's next move that would scatter most.
    fn threat(&self) -> Option<(Idea, PostSet)> {
        let Turn { seat, after, .. } = self.turn;
        let victims = |next: &Turn| next.scattered - next.lost(seat);
        let new = self.won(|at| {
            at.options(self.map, seat)
                .map(|next| victims(&next))
                .collect()
        });
        let threats = after
            .options(self.map, seat)
            .filter(|_| after.turn().is_some());
        let threats = threats.map(|next| (Idea::Threatens(next.played), victims(&next) & new));
        threats.max_by_key(|(idea, posts)| (posts.len(), is_free(*idea)))
    }

    /// The rival's move that would do most `harm`, of the kind that none can do after the move.
    fn answer(
        &self,
        idea: fn(Seat, Move) -> Idea,
        harm: impl Fn(&Turn) -> PostSet,
    ) -> Option<(Idea, PostSet)> {
        let replies = |at: &Position| {
            Vec::from_iter(self.rivals().flat_map(|rival| at.options(self.map, rival)))
        };
        let averted = self.ended(|at| replies(at).iter().map(&harm).collect());
        let threats = replies(&self.turn.before).into_iter();
        let threats = threats.map(|reply| (idea(reply.seat, reply.played), harm(&reply) & averted));
        threats.max_by_key(|(idea, posts)| (posts.len(), is_free(*idea)))
    }

    /// By post: how much likelier the move makes it that the mover ends up with it.
    fn gains(&self) -> Vec<f32> {
        let next = self
            .turn
            .before
            .seats_after(self.turn.seat)
            .find(|&seat| !self.turn.before.has_resigned(seat));
        let passed = next.filter(|_| self.otherwise == self.turn.before);
        let otherwise = passed.map_or(self.otherwise, |next| self.otherwise.with_turn(next));
        let with = self.prospects(&self.turn.after).into_iter();
        let gain = |(with, without): (f32, f32)| (with - without).max(0.0) + LEAST_STAKE;
        with.zip(self.prospects(&otherwise)).map(gain).collect()
    }

    fn prospects(&self, position: &Position) -> Vec<f32> {
        let seat = self.turn.seat;
        if position.turn().is_none() {
            let is_held = |post| f32::from(position.held(seat).contains(post));
            return self.map.posts().iter().map(is_held).collect();
        }
        let heads = Network::trained().forward(self.map, position).heads;
        let posts = heads.chunks(position.seats().count());
        posts
            .map(|views| Judgement::holds(views)[seat.index()])
            .collect()
    }
}

/// Whether the move that it names takes no card.
fn is_free(idea: Idea) -> bool {
    matches!(idea, Idea::Threatens(next) | Idea::Guards(_, next) | Idea::HoldsGate(_, next) if next.card().is_none())
}

/// How the computer would go on from `first`.
fn line(game: &Game, first: Move) -> Vec<Move> {
    let mut game = game.clone();
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(played) = next
        && line.len() < LONGEST_LINE
        && game.play(played).is_ok()
    {
        line.push(played);
        let mut search = Search::of(&game, 0);
        search.run(ITERATIONS);
        next = surest(game.map(), game.position(), &search.ranked(), PROOF).or(search.best());
    }
    line
}
