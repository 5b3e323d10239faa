//! Lists, lengths of time and the game's terms.

use jiff::SignedDuration;

use super::text::Text;
use super::{Language, say};
use crate::computer::Level;
use crate::play::Timeout;
use crate::play::league::League;
use crate::rules::{Position, PostSet, Seat, Site, Terrain};

impl Language {
    pub fn name(self) -> Text {
        Text::words(self.own_name())
    }

    pub fn league_title(self, league: &League) -> String {
        let name = league.name.clone();
        name.unwrap_or_else(|| self.catalog().league_unnamed())
    }

    /// `None` if it has no word of this language.
    pub fn to_english(self, typed: &str) -> Option<String> {
        crate::typed::translate(typed, &self.catalog().typed_words())
    }

    /// "4, 9 and 15".
    pub fn and(self, items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        self.list(items, |rest, last| say!(self, list_and, rest, last))
    }

    pub fn or(self, items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        self.list(items, |rest, last| say!(self, list_or, rest, last))
    }

    pub fn commas(self, items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        Text::join(items, &self.catalog().list_separator())
    }

    fn list(
        self,
        items: impl IntoIterator<Item = impl Into<Text>>,
        end: impl Fn(Text, Text) -> Text,
    ) -> Text {
        let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            end(self.commas(items), last)
        }
    }

    pub fn posts(self, posts: PostSet) -> Text {
        self.and(posts.iter())
    }

    /// "1 day 12 hours", to the second.
    pub fn span(self, length: SignedDuration) -> Text {
        self.rough_span(length, 4)
    }

    /// In its largest unit and so many below it, counting that one.
    pub fn rough_span(self, length: SignedDuration, units: usize) -> Text {
        let seconds = length.as_secs().unsigned_abs() as usize;
        let days = seconds / 86_400;
        let hours = seconds / 3600 % 24;
        let minutes = seconds / 60 % 60;
        let parts = [
            (days, say!(self, span_days, days)),
            (hours, say!(self, span_hours, hours)),
            (minutes, say!(self, span_minutes, minutes)),
            (seconds % 60, say!(self, span_seconds, seconds % 60)),
        ];
        let Some(largest) = parts.iter().position(|(count, _)| *count > 0) else {
            return say!(self, span_none);
        };
        let shown = parts
            .into_iter()
            .skip(largest)
            .take(units)
            .filter(|(count, _)| *count > 0);
        Text::join(shown.map(|(_, text)| text), " ")
    }

    pub fn level(self, level: Level) -> Text {
        match level {
            Level::GENTLE => say!(self, level_gentle),
            Level::EASY => say!(self, level_easy),
            Level::NORMAL => say!(self, level_normal),
            Level::STRONG => say!(self, level_strong),
            _ => say!(self, level_numbered, level.number()),
        }
    }

    /// "12", or "12 (8 + 4 head start)".
    pub fn score(self, position: &Position, seat: Seat) -> Text {
        match position.head_start(seat) {
            0 => Text::words(position.score(seat)),
            points => say!(
                self,
                score_with_head_start,
                position.score(seat),
                position.held(seat).len(),
                points
            ),
        }
    }

    /// "forest harbor".
    pub fn ground(self, site: &Site) -> Text {
        let terrain = match site.terrain {
            Terrain::Plain => say!(self, terrain_plain),
            Terrain::Forest => say!(self, terrain_forest),
            Terrain::Mountain => say!(self, terrain_mountain),
        };
        if site.harbor {
            say!(self, terrain_harbor, terrain)
        } else {
            terrain
        }
    }

    /// The time for a turn, and how a seat can be lost.
    pub fn pace(self, pace: Option<SignedDuration>, timeout: Timeout) -> Text {
        let misses = say!(self, lobby_misses);
        match (pace.map(|pace| self.span(pace)), timeout) {
            (None, _) => say!(self, lobby_no_pace).then(say!(self, lobby_silence)),
            (Some(pace), Timeout::Computer) => say!(self, lobby_pace_computer, pace).then(misses),
            (Some(pace), Timeout::Wait) => say!(self, lobby_pace_wait, pace).then(misses),
            (Some(pace), Timeout::Resign) => say!(self, lobby_pace_resign, pace),
        }
    }

    pub fn rated(self, rated: bool) -> Text {
        if rated {
            say!(self, lobby_rated)
        } else {
            say!(self, lobby_unrated)
        }
    }
}
