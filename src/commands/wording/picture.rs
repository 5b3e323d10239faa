//! The words on pictures.

use crate::render::{Labels, LessonWords, Words};
use crate::rules::Seat;

pub fn color_name(seat: Seat) -> &'static str {
    ["Blue", "Gold", "Red", "Green"][seat.index()]
}

pub fn labels(names: &[String]) -> Labels {
    Labels {
        words: Words {
            plain: "plain".into(),
            forest: "forest".into(),
            mountain: "mountain".into(),
            harbor: "harbor".into(),
            boat: "boat".into(),
            charm: "match".into(),
            to_move: "to move".into(),
            winner: "winner".into(),
            resigned: "resigned".into(),
            in_reach: "in reach".into(),
            new: "new".into(),
            no_harbor: "no harbor".into(),
            last_gap: "last gap".into(),
            charmed: "charmed".into(),
            scattered: "scattered".into(),
            better: "better".into(),
            untitled: "Chartagon".into(),
            colors: ["Blue", "Gold", "Red", "Green"].map(String::from),
        },
        names: names.to_vec(),
        markers_left: Box::new(|count| format!("{count} left")),
    }
}

pub fn lesson() -> LessonWords {
    LessonWords {
        reach: "Reach".into(),
        ways: [
            "past two empty plains",
            "past one empty forest",
            "never past a mountain",
        ]
        .map(String::from),
        scatter: "Scatter".into(),
        story: [
            "Gold has no harbor and one empty neighbor left.",
            "Blue takes it, and Gold's group leaves the island.",
        ]
        .map(String::from),
    }
}
