use super::{ALT_LIMIT, bold, clip, list, plain};
use crate::computer::Review;
use crate::rules::{Game, Move};

pub const TITLE: &str = "Chances of winning";
pub const UNIT: &str = "move";

fn percent(chance: f32) -> String {
    format!("{:.0}%", chance * 100.0)
}

fn noun(played: Move) -> String {
    match played {
        Move::Boat(post) => format!("the life boat to {post}"),
        Move::Match(post) => format!("the match on {post}"),
        Move::Pass => "a pass".to_owned(),
        other => other.to_string(),
    }
}

pub fn text(game: &Game, review: &Review, names: &[String]) -> String {
    let mut lines = vec![format!(
        "{}, as the computer sees it.",
        bold(game.map().name())
    )];
    lines.extend(('A'..).zip(&review.slips).map(|(letter, slip)| {
        let (turn, [after, instead]) = (&game.turns()[slip.turn], slip.chances.map(percent));
        let (who, played, better) = (bold(&names[turn.seat.index()]), noun(turn.played), noun(slip.better));
        format!(
            "**{letter}**, move {}: {who} chose {played}, with a {after} chance of winning. Better was {better}, with {instead}.",
            slip.turn + 1
        )
    }));
    if review.slips.is_empty() {
        lines.push("No single move changed anybody's chances by much.".to_owned());
    }
    lines.join("\n")
}

pub fn alt_text(game: &Game, review: &Review, names: &[String]) -> String {
    let last = game.turns().len();
    let course = |(seat, name): (usize, &String)| {
        let quarters = (0..=4).map(|quarter| percent(review.prospects[last * quarter / 4][seat]));
        format!("{}: {}.", plain(&clip(name, 40)), list(quarters, "and"))
    };
    let courses: Vec<String> = names.iter().enumerate().map(course).collect();
    clip(
        &format!(
            "{TITLE} at the start and after each quarter of the game. {}",
            courses.join(" ")
        ),
        ALT_LIMIT,
    )
}
