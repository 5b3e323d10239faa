//! What buttons and menus say.

use crate::rules::Card;

pub const JOIN: &str = "Join";
pub const LEAVE: &str = "Leave";
pub const START: &str = "Start";
pub const ADD_COMPUTER: &str = "Add computer";
pub const REVIEW: &str = "Review";
pub const MOVE: &str = "Move";
pub const PASS: &str = "Pass";
pub const RULES: &str = "Rules";
pub const REPLAY: &str = "Replay";
pub const EXPORT: &str = "Export";
pub const CONFIRM: &str = "Confirm";
pub const OTHER_MOVE: &str = "Choose another move";
pub const CHOOSE_POST: &str = "Choose a post";
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";
pub const IN_WORDS: &str = "Board in words";
pub const AGREE_TO_CANCEL: &str = "Agree to cancel";

pub fn kind_of_move(card: Option<Card>) -> &'static str {
    match card {
        None => "Place a marker",
        Some(Card::Boat) => "Life boat",
        Some(Card::Match) => "Match",
    }
}
