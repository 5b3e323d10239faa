//! Buttons and menus. What their ids mean is up to whoever makes them.

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub tone: Tone,
    pub id: String,
}

impl Button {
    /// `None` if the address is longer than Discord takes.
    pub fn link(label: String, url: String) -> Option<Self> {
        (url.len() <= 512).then_some(Self {
            label,
            tone: Tone::Link,
            id: url,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Main,
    Quiet,
    Danger,
    /// It opens its `id`, which is a web address.
    Link,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub id: String,
    pub prompt: String,
    pub choices: Vec<Choice>,
}

/// An entry of a menu, or a suggestion for an option.
#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

impl Choice {
    /// The most that Discord shows.
    pub const LIMIT: usize = 25;

    pub fn new(label: String, value: impl ToString) -> Self {
        Self {
            label,
            value: value.to_string(),
        }
    }
}

/// The place, among a panel's settings, of the one whose choices are shown.
pub type Opened = Option<u8>;
