use std::fmt;
use std::str::FromStr;

use super::{Post, Seat};

/// An opportunity card. Each player has one of each.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, serde::Serialize, serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Card {
    /// The life boat: place on any empty harbor.
    Boat,
    /// The irresistible match: charm a neighboring marker.
    Match,
}

impl Card {
    pub(crate) const ALL: [Self; 2] = [Self::Boat, Self::Match];
}

/// One entry of a game record.
///
/// ```
/// use chartagon::rules::{Move, Post};
///
/// let boat: Move = "Boat #12".parse()?;
/// assert_eq!(boat.post(), Post::new(12));
/// assert_eq!(boat.to_string(), "boat 12");
/// # Ok::<(), chartagon::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// Land on a harbor, or place within reach.
    Place(Post),
    /// Play the life boat.
    Boat(Post),
    /// Play the irresistible match.
    Match(Post),
    /// Keep one's cards when nothing else can be played.
    Pass,
    /// Leave the game. Any seat may, at any time.
    Resign(Seat),
}

impl Move {
    /// The post that gets a marker.
    pub fn post(self) -> Option<Post> {
        match self {
            Self::Place(post) | Self::Boat(post) | Self::Match(post) => Some(post),
            Self::Pass | Self::Resign(_) => None,
        }
    }

    /// The card that is spent.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Boat(_) => Some(Card::Boat),
            Self::Match(_) => Some(Card::Match),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(post) => write!(f, "{post}"),
            Self::Boat(post) => write!(f, "boat {post}"),
            Self::Match(post) => write!(f, "match {post}"),
            Self::Pass => write!(f, "pass"),
            Self::Resign(seat) => write!(f, "resign {seat}"),
        }
    }
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a move; moves look like \"12\", \"boat 12\", \"match 12\", \"pass\" or \"resign 2\""
)]
pub struct NotationError(String);

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lower = text.trim().to_lowercase();
        let parsed = if lower == "pass" {
            Some(Self::Pass)
        } else if let Some(seat) = lower.strip_prefix("resign") {
            seat.trim()
                .parse()
                .ok()
                .and_then(Seat::new)
                .map(Self::Resign)
        } else if let Some(post) = lower.strip_prefix("boat") {
            Post::read(post).map(Self::Boat)
        } else if let Some(post) = lower.strip_prefix("match") {
            Post::read(post).map(Self::Match)
        } else {
            Post::read(&lower).map(Self::Place)
        };
        parsed.ok_or_else(|| NotationError(text.chars().take(40).collect()))
    }
}
