use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HelpIntent {
    Help,
    Rules,
    Commands { page: usize },
    Leagues,
}
