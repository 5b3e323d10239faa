use super::{Card, Map, Move, Position, Post, PostSet, Seat, Terrain};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("the island has no post {0}")]
    NoSuchPost(Post),
    #[error("the game has no seat {0}")]
    NoSuchSeat(Seat),
    #[error("seat {0} has already resigned")]
    AlreadyResigned(Seat),
    #[error("{0} already holds a marker")]
    Occupied(Post),
    #[error("{0} is not a harbor, and a first marker lands on one")]
    MustLand(Post),
    #[error("{0} is out of reach: {1}")]
    OutOfReach(Post, Obstacle),
    #[error("there is no {0} card left to play")]
    NoCard(Card),
    #[error("the life boat sets out from a harbor of one's own")]
    NoHomeHarbor,
    #[error("{0} is not a harbor, and the life boat only goes to one")]
    NotAHarbor(Post),
    #[error("{0} holds no opponent's marker to charm")]
    NothingToCharm(Post),
    #[error("{0} is too far to charm: a match reaches along one path")]
    TooFarToCharm(Post),
    #[error("a pass is only allowed when no marker can be placed")]
    MustPlace,
}

/// What keeps a post out of reach, on the most promising way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Obstacle {
    #[error("the way crosses the mountain at {0}")]
    Mountain(Post),
    #[error(
        "the way is three paths long and crosses the forest at {0}, but only plains allow three"
    )]
    Forest(Post),
    #[error("the way is blocked by the marker at {0}")]
    Marker(Post),
    #[error("it is {0} paths away, and no move goes further than three")]
    Distance(usize),
    #[error("no path leads there")]
    Water,
}

impl Position {
    /// Whether `wanted` is legal, and if not, why.
    pub(crate) fn check(&self, map: &Map, wanted: Move) -> Result<(), Illegal> {
        let mover = self.turn().ok_or(Illegal::GameOver)?;
        if self.legal(map).any(|legal| legal == wanted) {
            return Ok(());
        }
        let held = self.held(mover);
        if let Some(post) = wanted.post().filter(|&post| !map.posts().contains(post)) {
            return Err(Illegal::NoSuchPost(post));
        }
        if let Some(card) = wanted.card().filter(|&card| !self.has_card(mover, card)) {
            return Err(Illegal::NoCard(card));
        }
        Err(match wanted {
            Move::Resign(seat) if self.seats().all(|known| known != seat) => {
                Illegal::NoSuchSeat(seat)
            }
            Move::Resign(seat) if self.has_resigned(seat) => Illegal::AlreadyResigned(seat),
            Move::Resign(_) => return Ok(()),
            Move::Pass => Illegal::MustPlace,
            Move::Boat(_) if !held.meets(map.harbors()) => Illegal::NoHomeHarbor,
            Move::Place(post) | Move::Boat(post) if !self.empty().contains(post) => {
                Illegal::Occupied(post)
            }
            Move::Boat(post) => Illegal::NotAHarbor(post),
            Move::Place(post) if held.is_empty() => Illegal::MustLand(post),
            Move::Place(post) => Illegal::OutOfReach(post, self.obstacle(map, held, post)),
            Move::Match(post) if (held | self.empty()).contains(post) => {
                Illegal::NothingToCharm(post)
            }
            Move::Match(post) => Illegal::TooFarToCharm(post),
        })
    }

    fn obstacle(&self, map: &Map, from: PostSet, to: Post) -> Obstacle {
        let open_way = way(map, from, to, self.empty()).filter(|passed| passed.len() <= 2);
        let Some(passed) = open_way.or_else(|| way(map, from, to, map.posts())) else {
            return Obstacle::Water;
        };
        let first = |is_it: &dyn Fn(Post) -> bool| passed.iter().copied().find(|&post| is_it(post));
        let with = |terrain: Terrain| first(&|post| map.site(post).terrain == terrain);
        let marker = first(&|post| !self.empty().contains(post));
        (marker.map(Obstacle::Marker))
            .or(with(Terrain::Mountain).map(Obstacle::Mountain))
            .or(with(Terrain::Forest).map(Obstacle::Forest))
            .filter(|_| passed.len() <= 2)
            .unwrap_or(Obstacle::Distance(passed.len() + 1))
    }
}

/// The posts passed on a shortest way that stays `within`.
fn way(map: &Map, from: PostSet, to: Post, within: PostSet) -> Option<Vec<Post>> {
    let mut rings = Vec::new();
    let mut seen = PostSet::from(to);
    let mut ring = PostSet::from(to);
    while !map.around(ring).meets(from) {
        ring = (map.around(ring) & within) - seen;
        ring.first()?;
        seen |= ring;
        rings.push(ring);
    }
    let mut here = from;
    (rings.iter().rev())
        .map(|&ring| {
            (map.around(here) & ring)
                .first()
                .inspect(|&post| here = post.into())
        })
        .collect()
}
