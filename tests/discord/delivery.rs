//! A board gets through, once, and disturbs nobody whom it should not.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault};
use crate::{ISLAND, NONE, exported, post, start_game};
