//! What buttons and menus say.

use crate::play::Motion;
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
pub const PLAN: &str = "Plan";
pub const PLAN_AT_ONCE: &str = "Play it at once";
pub const PLAN_AS_FALLBACK: &str = "Only at my deadline";
pub const RESUME_PLAN: &str = "Resume";
pub const CLEAR_PLAN: &str = "Clear";
pub const UNDO: &str = "Undo";
pub const FINISH: &str = "Finish";
pub const KEEP_PASSING: &str = "Pass until something changes";
pub const SNOOZE: &str = "Snooze";
pub const LET_COMPUTER: &str = "Let the computer play";
pub const MORE_TIME: &str = "Give more time";
pub const BACK: &str = "I'm back";
pub const ACCEPT: &str = "Accept";
pub const DECLINE: &str = "Decline";
pub const REMATCH: &str = "Rematch";
pub const SAME_ISLAND: &str = "Rematch on this island";
pub const CHOOSE_GAME: &str = "Review, replay or export a game";
pub const SIGN_UP: &str = "Sign up";
pub const WITHDRAW: &str = "Withdraw";
pub const START_SEASON: &str = "Start the season";
pub const STANDINGS: &str = "Standings";
pub const PLAY_ON: &str = "Play on";

pub fn agree(motion: Motion) -> &'static str {
    match motion {
        Motion::Cancel => "Agree to cancel",
        Motion::Finish => "Agree to finish",
        Motion::Undo(_) => "Agree to undo",
    }
}

pub fn kind_of_move(card: Option<Card>) -> &'static str {
    match card {
        None => "Place a marker",
        Some(Card::Boat) => "Life boat",
        Some(Card::Match) => "Match",
    }
}
