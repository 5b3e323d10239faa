use serde::{Deserialize, Serialize};

use super::help::intent::HelpIntent;
use super::league::intent::LeagueIntent;
use super::learn::intent::LearnIntent;
use super::maps::intent::MapsIntent;
use super::person::intent::PersonIntent;
use super::plan::intent::PlanIntent;
use super::rating::intent::RatingIntent;
use super::seek::intent::SeekIntent;
use super::server::intent::ServerIntent;
use super::table::intent::TableIntent;
use super::think::intent::ThinkIntent;

macro_rules! intents {
    ($($feature:ident($intent:ty)),*) => {
        /// What somebody wants, whether they have typed it or pressed it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Intent {
            $($feature($intent)),*
        }

        $(impl From<$intent> for Intent {
            fn from(intent: $intent) -> Self {
                Self::$feature(intent)
            }
        })*
    };
}

intents! {
    Help(HelpIntent),
    League(LeagueIntent),
    Learn(LearnIntent),
    Maps(MapsIntent),
    Person(PersonIntent),
    Plan(PlanIntent),
    Rating(RatingIntent),
    Seek(SeekIntent),
    Server(ServerIntent),
    Table(TableIntent),
    Think(ThinkIntent)
}

impl Intent {
    /// A menu's intent, completed with the `value` that was chosen.
    pub fn choose(self, value: &str) -> Option<Self> {
        match self {
            Self::Learn(intent) => intent.choose(value).map(Self::from),
            Self::Plan(intent) => intent.choose(value).map(Self::from),
            Self::Table(intent) => intent.choose(value).map(Self::from),
            Self::Think(intent) => intent.choose(value).map(Self::from),
            Self::League(intent) => intent.choose(value).map(Self::from),
            Self::Help(_)
            | Self::Maps(_)
            | Self::Person(_)
            | Self::Rating(_)
            | Self::Seek(_)
            | Self::Server(_) => None,
        }
    }
}
