use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::rules::Move;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LearnIntent {
    /// Without a lesson, it goes on where the reader left off.
    Learn(Option<usize>),
    /// A lesson in a message of its own, beside the one that links it.
    Aside(usize),
    /// Shows a lesson's step, or answers it.
    Step {
        step: usize,
        answer: Option<Move>,
    },
    /// Without a day, today's.
    Puzzle {
        day: Option<Date>,
        more: bool,
    },
    /// Judges the last move of a line, or without one shows the puzzle's start.
    Solve {
        seed: u64,
        line: Vec<Move>,
    },
    Solution(u64),
    RulesDone,
}

impl LearnIntent {
    pub fn choose(mut self, value: &str) -> Option<Self> {
        match &mut self {
            Self::Learn(lesson) => *lesson = Some(value.parse().ok()?),
            Self::Step { answer, .. } => *answer = Some(value.parse().ok()?),
            Self::Solve { line, .. } => *line.last_mut()? = value.parse().ok()?,
            _ => return None,
        }
        Some(self)
    }
}
