use serde::{Deserialize, Serialize};

use crate::rules::{Move, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ThinkIntent {
    View(View),
    InWords {
        page: usize,
    },
    /// Shows a line in the sandbox.
    Try(Vec<Move>),
    History {
        turn: Option<usize>,
    },
    Hint,
    /// With `share`, these two post to the channel.
    Review {
        share: bool,
        /// 0 is the chart, and then come the moments. Without one, it opens in a message of its own.
        page: Option<usize>,
    },
    Replay {
        share: bool,
    },
    Export,
    /// A line from before the move at this index: in a message of its own, and then step by step.
    ShowLine {
        turn: usize,
        line: Vec<Move>,
    },
    TryFrom {
        turn: usize,
        line: Vec<Move>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    Board,
    /// Without a seat, that of the player to move.
    Reach(Option<Seat>),
    Race,
    /// Among three or four, the picture shows one seat's: without a seat, those of the most dangerous.
    Threats(Option<Seat>),
}

impl ThinkIntent {
    /// The choice takes the place of the line's last move.
    pub fn choose(mut self, value: &str) -> Option<Self> {
        let (Self::Try(line) | Self::TryFrom { line, .. }) = &mut self else {
            return None;
        };
        *line.last_mut()? = value.parse().ok()?;
        Some(self)
    }
}
