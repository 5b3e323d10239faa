//! A line of a message, in parts that each front end renders in its own way.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use jiff::Timestamp;

use crate::play::{ChannelId, RoleId, ServerId, UserId};
use crate::rules::Post;

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Text(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Span {
    /// Our own.
    Words(String),
    /// Somebody else's words, which have to stay text.
    Quote(String),
    /// What to type.
    Code(String),
    Bold(Text),
    /// It notifies them.
    Mention {
        user: UserId,
        name: String,
    },
    Channel(ChannelId),
    /// A mention of a thread shows as unknown once that is archived, so it is linked.
    Thread(ServerId, ChannelId),
    /// It notifies its members, unless the message is silent or private.
    Role(RoleId),
    /// It can be tapped, if Discord has given it an id.
    Command {
        path: &'static str,
        id: Option<u64>,
    },
    /// A web address, percent-encoded.
    Link(String),
    /// Shown as "in 2 days".
    Time(Timestamp),
}

impl Text {
    pub fn words(words: impl ToString) -> Self {
        Span::Words(words.to_string()).into()
    }

    /// Without the characters that break a line or turn it around.
    pub fn tidy(words: &str) -> String {
        let breaks =
            |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        let turns =
            |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let words = words.replace(breaks, " ").replace(turns, "");
        Some(words.trim())
            .filter(|words| !words.is_empty())
            .unwrap_or("?")
            .to_owned()
    }

    pub fn quote(words: &str) -> Self {
        Span::Quote(Self::tidy(words)).into()
    }

    /// A name, or something else short.
    pub fn name(name: &str) -> Self {
        Self::quote(&clip(name, 40))
    }

    pub fn bold(self) -> Self {
        Span::Bold(self).into()
    }

    pub fn join(parts: impl IntoIterator<Item = impl Into<Self>>, between: &str) -> Self {
        let mut joined = Self::default();
        for part in parts
            .into_iter()
            .map(Into::<Self>::into)
            .filter(|part| !part.0.is_empty())
        {
            if !joined.0.is_empty() {
                joined.0.push(Span::Words(between.to_owned()));
            }
            joined.0.extend(part.0);
        }
        joined
    }

    /// With another sentence after it.
    pub fn then(self, next: Self) -> Self {
        Self::join([self, next], " ")
    }

    /// For labels, alt text and pictures, which have no emphasis, links or times.
    pub fn plain(&self) -> String {
        let of_span = |span: &Span| match span {
            Span::Words(text) | Span::Code(text) | Span::Link(text) => text.clone(),
            Span::Quote(text) | Span::Mention { name: text, .. } => isolate(text, text),
            Span::Bold(inner) => inner.plain(),
            Span::Command { path, .. } => format!("/{path}"),
            Span::Channel(channel) | Span::Thread(_, channel) => channel.to_string(),
            Span::Role(role) => role.to_string(),
            Span::Time(time) => time.to_string(),
        };
        self.0.iter().map(of_span).collect()
    }

    /// The most room that it can take in a message, with its markup.
    pub fn length(&self) -> usize {
        let of_span = |span: &Span| match span {
            Span::Words(words) => length(words),
            Span::Quote(words) => {
                length(&isolate(words, words))
                    + words.chars().filter(char::is_ascii_punctuation).count()
            }
            Span::Code(text) | Span::Link(text) => length(text) + 2,
            Span::Bold(inner) => inner.length() + 4,
            Span::Mention { .. } => 25,
            Span::Channel(_) => 23,
            Span::Thread(..) => 72,
            Span::Role(_) => 24,
            Span::Time(_) => 18,
            Span::Command { path, .. } => path.len() + 24,
        };
        self.0.iter().map(of_span).sum()
    }

    /// `quotes` are those that have a number already.
    pub fn number_quotes(&mut self, quotes: &mut Vec<String>) {
        for span in &mut self.0 {
            match span {
                Span::Bold(inner) => inner.number_quotes(quotes),
                Span::Quote(words) => {
                    if !quotes.contains(words) {
                        quotes.push(words.clone());
                    }
                    let earlier = quotes.iter().take_while(|quote| *quote != words).count();
                    *span = Span::Words(format!("({})", earlier + 1));
                }
                _ => {}
            }
        }
    }

    pub fn mentions(&self) -> impl Iterator<Item = UserId> {
        self.0.iter().filter_map(|span| match span {
            Span::Mention { user, .. } => Some(*user),
            _ => None,
        })
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

macro_rules! texts {
    ($($type:ty => $make:expr),*) => {$(
        impl From<$type> for Text {
            fn from(value: $type) -> Self {
                $make(value).into()
            }
        }
    )*};
}
texts!(Post => Text::words, ChannelId => Span::Channel, RoleId => Span::Role, Timestamp => Span::Time);

/// `shown` stands for somebody's `words`. If any of those run from right to left, it gets the marks
/// that keep them from moving what is around them. Other words cannot, so they stay free of marks.
pub fn isolate(words: &str, shown: &str) -> String {
    let runs_leftward = |letter: char| {
        matches!(
            CodePointMapData::<BidiClass>::new().get(letter),
            BidiClass::RightToLeft | BidiClass::ArabicLetter | BidiClass::ArabicNumber
        )
    };
    if words.contains(runs_leftward) {
        format!("\u{2068}{shown}\u{2069}")
    } else {
        shown.to_owned()
    }
}

/// In UTF-16 units, as Discord counts.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn clip(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut clipped = String::new();
    let mut used = 0;
    for letter in text.chars() {
        used += letter.len_utf16();
        if used >= limit {
            break;
        }
        clipped.push(letter);
    }
    clipped + "…"
}
