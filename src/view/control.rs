//! Buttons and menus. What their ids mean is up to whoever makes them.

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub tone: Tone,
    pub id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Main,
    Quiet,
    Danger,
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
}
