use std::fmt;

/// A place in the turn order, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The most players that a game can have.
    pub const LIMIT: usize = 4;

    /// The seat with this number, if a game can have one.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::LIMIT)
            .contains(&number)
            .then(|| Self::at(number - 1))
    }

    /// The seat's number in records.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub(crate) fn at(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Those of the `seats` that share the best `result`.
pub(super) fn leaders(
    seats: impl Iterator<Item = Seat> + Clone,
    result: impl Fn(Seat) -> (usize, usize),
) -> Vec<Seat> {
    let best = seats.clone().map(&result).max();
    seats.filter(|&seat| Some(result(seat)) == best).collect()
}
