use jiff::SignedDuration;

use super::head_start::{HeadStart, Receiver};
use super::profile::DAY;
use super::refusal::Refusal;
use crate::island::balance::Evening;
use crate::island::{IslandKind, Size};
use crate::rules::{Map, Setup, Ties};

/// What was asked for in `/game new`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub players: usize,
    pub size: Option<Size>,
    pub seed: Option<u64>,
    /// A user's own map.
    pub map: Option<Map>,
    /// Those of a saved map, at most one for each number of players.
    pub evenings: Vec<Evening>,
    pub cards: bool,
    pub markers: Option<u16>,
    pub order: Order,
    /// The time for a turn.
    pub pace: Option<SignedDuration>,
    pub timeout: Timeout,
    pub rated: Option<bool>,
    /// Whether it is played where its ratings would give it away.
    pub is_hidden: bool,
    pub swap: Option<bool>,
    pub ties: Option<Ties>,
    pub head_start: Option<HeadStart>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: 2,
            size: None,
            seed: None,
            map: None,
            evenings: Vec::new(),
            cards: true,
            markers: None,
            order: Order::default(),
            pace: Some(DAY * 2),
            timeout: Timeout::default(),
            rated: None,
            is_hidden: false,
            swap: None,
            ties: None,
            head_start: None,
        }
    }
}

impl Settings {
    /// Without the head starts that depend on who sits where.
    pub fn setup(&self, players: usize) -> Setup {
        let usual = Setup {
            ties: Ties::usual(players),
            ..Setup::new(players)
        };
        let usual = self.evening(players).map_or(usual, Evening::setup);
        Setup {
            cards: self.cards,
            markers: self.markers,
            ties: self.ties.unwrap_or(usual.ties),
            ..usual
        }
    }

    /// It was measured without the swap, and with the usual supply.
    pub fn evening(&self, players: usize) -> Option<&Evening> {
        let applies = self.swap != Some(true) && self.markers.is_none();
        self.evenings
            .iter()
            .find(|evening| applies && evening.players() == players)
    }

    /// Whether nobody can have studied it.
    pub fn has_new_island(&self) -> bool {
        self.map.is_none() && self.seed.is_none()
    }

    /// Whether it is the game as everybody knows it, on an island that nobody has seen.
    pub fn is_standard(&self) -> bool {
        self.has_new_island()
            && self.head_start.is_none()
            && self.markers.is_none()
            && self.cards
            && self
                .ties
                .is_none_or(|ties| ties == Ties::usual(self.players))
    }

    /// Whether everybody is at the table, so that nobody's quiet hours or absence count.
    pub fn is_live(&self) -> bool {
        self.pace
            .is_some_and(|pace| pace < SignedDuration::from_hours(1))
    }

    /// Between people.
    pub fn is_rated(&self) -> bool {
        self.rated.unwrap_or(self.is_standard() && !self.is_hidden)
    }

    /// Whether a game of so many `players` can be played by them.
    pub fn check(&self, players: usize) -> Result<(), Refusal> {
        if self.swap == Some(true) && players > 2 {
            return Err(Refusal::SwapNeedsTwo);
        }
        if let Some(map) = &self.map {
            self.setup(players).check(map).map_err(Refusal::Setup)?;
        }
        match self.head_start {
            Some(HeadStart::Given { points, .. }) if usize::from(points) >= self.posts(players) => {
                Err(Refusal::HeadStartTooLarge(self.posts(players)))
            }
            Some(HeadStart::Given {
                to: Receiver::Seat(seat),
                ..
            }) if seat.index() >= players => Err(Refusal::NoSuchSeat),
            _ => Ok(()),
        }
    }

    fn posts(&self, players: usize) -> usize {
        let size = self.size.unwrap_or(Size::for_players(players));
        self.map
            .as_ref()
            .map_or(size.posts(), |map| map.posts().len())
    }

    /// `random` is cut to a seed that is short enough to pass on.
    pub fn seed_or(&self, random: u64) -> u64 {
        self.seed.unwrap_or(random % 1_000_000_000)
    }

    pub fn island_order(&self, players: usize, seed: u64) -> IslandOrder {
        let size = self.size.unwrap_or(Size::for_players(players));
        IslandOrder {
            kind: IslandKind { size, players },
            seed,
            is_chosen: self.seed.is_some(),
        }
    }
}

/// The island that a game needs in order to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IslandOrder {
    pub kind: IslandKind,
    pub seed: u64,
    /// Whether somebody asked for this seed. If not, any island of the kind will do.
    pub is_chosen: bool,
}

/// What happens when the time for a turn runs out.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Timeout {
    #[default]
    Computer,
    Wait,
    Resign,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    #[default]
    Random,
    Joined,
}
