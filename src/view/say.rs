//! The way from the Fluent catalog to [`Text`].

use jiff::Timestamp;

use super::text::{Span, Text};
use crate::play::{ChannelId, RoleId};
use crate::rules::Post;

/// `say!(language, message, arguments...)` gives that message as [`Text`].
macro_rules! say {
    ($language:expr, $message:ident) => {
        $crate::view::fill(&$language.catalog().$message(), &[])
    };
    ($language:expr, $message:ident, $($argument:expr),+ $(,)?) => {{
        let mut slots = Vec::new();
        let message = $language.catalog().$message($($crate::view::Argument::pass($argument, &mut slots)),+);
        $crate::view::fill(&message, &slots)
    }};
}
pub(crate) use say;

/// Fluent gets numbers, as they choose among plural forms. For anything else it gets a private-use
/// character that stands for a slot, so it never sees users' text, mentions or times.
pub trait Argument {
    type Value;
    fn pass(self, slots: &mut Vec<Text>) -> Self::Value;
}

const FIRST_SLOT: u32 = 0xE000;

macro_rules! arguments {
    (numbers: $($number:ty),*; slots: $($slot:ty),*) => {
        $(impl Argument for $number {
            type Value = Self;
            fn pass(self, _: &mut Vec<Text>) -> Self {
                self
            }
        })*
        $(impl Argument for $slot {
            type Value = String;
            fn pass(self, slots: &mut Vec<Text>) -> String {
                let sign = char::from_u32(FIRST_SLOT + slots.len() as u32);
                slots.push(self.into());
                sign.into_iter().collect()
            }
        })*
    };
}
arguments!(numbers: usize, u16, i32, i64; slots: Text, Post, Timestamp, ChannelId, RoleId);

/// Puts the arguments in their slots, and reads the catalog's two marks.
pub fn fill(message: &str, slots: &[Text]) -> Text {
    let mut text = Text::default();
    for (index, part) in message.split('`').enumerate() {
        if index % 2 == 1 {
            text.0.push(Span::Code(with_slots(part, slots).plain()));
            continue;
        }
        for (index, part) in part.split('*').enumerate() {
            let part = with_slots(part, slots);
            text.0
                .extend(if index % 2 == 1 { part.bold() } else { part }.0);
        }
    }
    text
}

fn with_slots(words: &str, slots: &[Text]) -> Text {
    let mut spans = Vec::new();
    let mut start = 0;
    for (at, sign) in words.char_indices() {
        if let Some(slot) = u32::from(sign)
            .checked_sub(FIRST_SLOT)
            .and_then(|slot| slots.get(slot as usize))
        {
            spans.push(Span::Words(words[start..at].to_owned()));
            spans.extend(slot.0.iter().cloned());
            start = at + sign.len_utf8();
        }
    }
    spans.push(Span::Words(words[start..].to_owned()));
    spans.retain(|span| !matches!(span, Span::Words(words) if words.is_empty()));
    Text(spans)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Language;

    #[test]
    fn marks_in_an_argument_stay_text() {
        let name = "*a* `b` \u{e000}";
        let text = say!(Language::default(), doubt_post, Text::quote(name));
        assert_eq!(text.0[1], Span::Quote(name.into()));
        assert!(text.0.contains(&Span::Code("12".into())));
        assert_eq!(
            say!(Language::default(), rules_land).0[0],
            Span::Bold(Text::words("Land"))
        );
    }
}
