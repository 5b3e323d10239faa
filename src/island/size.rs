use std::ops::RangeInclusive;

/// How large an island is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Size {
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
}

impl Size {
    pub fn for_players(players: usize) -> Self {
        match players {
            ..=2 => Self::Small,
            3 => Self::Medium,
            _ => Self::Large,
        }
    }

    pub fn posts(self) -> usize {
        [20, 32, 48, 70, 99][self as usize]
    }

    /// Columns and rows of the frame. Few columns keep the numbers large on a phone.
    pub(super) fn frame(self) -> (i32, i32) {
        [(7, 5), (8, 6), (9, 8), (10, 10), (11, 12)][self as usize]
    }

    /// The more there are, the less it counts to land first.
    pub(super) fn harbors(self) -> RangeInclusive<usize> {
        [5..=7, 7..=10, 7..=11, 9..=13, 12..=16][self as usize].clone()
    }
}
