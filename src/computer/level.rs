//! The ladder of levels. docs/performance.md has how they were measured.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well the computer plays, from 1 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// How a level chooses its move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Without looking ahead. It follows the network's taste with so much `heed`, and keeps to its
    /// own doorstep with so much `timidity`.
    Glance { heed: f32, timidity: f32 },
    /// With so many iterations.
    Search(usize),
    /// With all the effort there is time for, and the solver.
    Strong,
}

const fn glance(heed: f32, timidity: f32) -> Style {
    Style::Glance { heed, timidity }
}

/// Each level's style, and its rating on the Elo scale.
const LADDER: [(Style, i32); Level::COUNT] = [
    (glance(0.0, 2.0), 100),
    (glance(0.13, 0.75), 305),
    (glance(0.29, 0.42), 510),
    (glance(0.455, 0.285), 710),
    (glance(0.65, 0.12), 930),
    (glance(1.0, 0.0), 1135),
    (glance(3.0, 0.0), 1335),
    (Style::Search(3), 1470),
    (Style::Search(9), 1660),
    (Style::Search(26), 1870),
    (Style::Search(70), 2085),
    (Style::Search(195), 2255),
    (Style::Search(600), 2450),
    (Style::Search(2000), 2630),
    (Style::Search(6500), 2720),
    (Style::Strong, 2850),
];

impl Level {
    pub const COUNT: usize = 16;
    pub const LOWEST: Self = Self(1);
    pub const GENTLE: Self = Self(4);
    pub const EASY: Self = Self(6);
    pub const NORMAL: Self = Self(9);
    pub const STRONG: Self = Self(16);
    pub const NAMED: [(Self, &str); 4] = [
        (Self::GENTLE, "gentle"),
        (Self::EASY, "easy"),
        (Self::NORMAL, "normal"),
        (Self::STRONG, "strong"),
    ];

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::STRONG.0).map(Self)
    }

    pub fn nearest(number: f64) -> Self {
        Self((number.round() as u8).clamp(Self::LOWEST.0, Self::STRONG.0))
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub fn style(self) -> Style {
        LADDER[self.number() - 1].0
    }

    pub fn rating(self) -> i32 {
        LADDER[self.number() - 1].1
    }

    /// Whether a move can take longer than a moment.
    pub fn is_slow(self) -> bool {
        matches!(self.style(), Style::Strong | Style::Search(100..))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a level is 1 to 16, or gentle, easy, normal or strong")]
pub struct NoSuchLevel;

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Self, NoSuchLevel> {
        Self::all()
            .find(|level| level.0 == number)
            .ok_or(NoSuchLevel)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Self, NoSuchLevel> {
        match Self::NAMED
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(text.trim()))
        {
            Some(&(level, _)) => Ok(level),
            None => text
                .trim()
                .parse::<u8>()
                .map_err(|_| NoSuchLevel)?
                .try_into(),
        }
    }
}

/// By its name, if it has one.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(level, _)| level == self) {
            Some((_, name)) => f.write_str(name),
            None => self.0.fmt(f),
        }
    }
}

/// How the computer plays a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    /// For somebody who is out of time.
    StandIn,
}

impl Strength {
    pub fn is_slow(self) -> bool {
        matches!(self, Self::Level(level) if level.is_slow())
    }
}
