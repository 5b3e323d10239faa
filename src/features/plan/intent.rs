use serde::{Deserialize, Serialize};

use crate::play::PlanId;
use crate::rules::{Move, Post};
use crate::typed::PlanWish;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlanIntent {
    Show,
    /// Without `wishes`, the entries stay as they are.
    Set {
        wishes: Option<Vec<PlanWish>>,
        fallback: bool,
    },
    /// These three count only for the plan that was shown.
    Renew {
        plan: PlanId,
        fallback: bool,
    },
    Clear(PlanId),
    Shorten(PlanId),
    /// Without a post, it asks for one. A rival has to take the one `after` first.
    Add {
        kind: EntryKind,
        after: Option<Post>,
        post: Option<Post>,
    },
    KeepLine(Vec<Move>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EntryKind {
    Place,
    Boat,
    Match,
    If,
}

impl PlanIntent {
    pub fn choose(self, value: &str) -> Option<Self> {
        let Self::Add { kind, after, .. } = self else {
            return None;
        };
        Some(Self::Add {
            kind,
            after,
            post: Some(Post::read(value)?),
        })
    }
}
