use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A place for a marker, numbered from 1 as on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Post(u8);

impl Post {
    /// The most posts that a map can have.
    pub const LIMIT: usize = 128;

    /// The post with this number, if a map can have one.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::LIMIT)
            .contains(&number)
            .then(|| Self::at(number - 1))
    }

    /// The number printed on the board.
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

    /// Reads a post as people type it: `12`, `#12`, `012`, `12.` or `post 12`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let text = text.strip_prefix("post").unwrap_or(&text).trim_start();
        let text = text.strip_prefix('#').unwrap_or(text);
        let digits = text.strip_suffix('.').unwrap_or(text).trim();
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Self::new(digits.parse().ok()?)
    }
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of posts, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PostSet(u128);

impl PostSet {
    /// The set without posts.
    pub const NONE: Self = Self(0);

    /// Whether `post` is in the set.
    pub fn contains(self, post: Post) -> bool {
        self.meets(post.into())
    }

    /// Whether the set has no post.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many posts the set has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The posts, ascending.
    pub fn iter(mut self) -> impl Iterator<Item = Post> + Clone {
        std::iter::from_fn(move || {
            let post = self.first()?;
            self.0 &= self.0 - 1;
            Some(post)
        })
    }

    pub(crate) fn first(self) -> Option<Post> {
        (!self.is_empty()).then(|| Post(self.0.trailing_zeros() as u8))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl From<Post> for PostSet {
    fn from(post: Post) -> Self {
        Self(1 << post.0)
    }
}

impl<T: Into<PostSet>> FromIterator<T> for PostSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |set, part| set | part)
    }
}

impl BitAnd for PostSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<PostSet>> BitOr<T> for PostSet {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<PostSet>> Sub<T> for PostSet {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<PostSet>> BitOrAssign<T> for PostSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<PostSet>> SubAssign<T> for PostSet {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl fmt::Debug for PostSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
