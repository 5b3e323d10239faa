//! Blocks as Discord's markdown. The one place where users' text is escaped.

use crate::view::{Block, Message, Span, Text, isolate};

pub fn content(message: &Message) -> String {
    let line = |block: &Block| match block {
        Block::Line(text) => Some(render(text)),
        Block::Item(text) => Some(format!("- {}", render(text))),
        Block::Note(text) => Some(format!("-# {}", render(text))),
        Block::File(_) | Block::Buttons(_) | Block::Menu(_) => None,
    };
    message
        .blocks
        .iter()
        .filter_map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

fn render(text: &Text) -> String {
    let of_span = |span: &Span| match span {
        Span::Words(words) => words.clone(),
        Span::Quote(words) => isolate(words, &escape(words)),
        Span::Code(code) => format!("`{code}`"),
        Span::Bold(inner) => format!("**{}**", render(inner)),
        Span::Mention { user, name } => isolate(name, &format!("<@{user}>")),
        Span::Channel(channel) => format!("<#{channel}>"),
        // The space keeps what follows out of the address.
        Span::Thread(server, thread) => format!("https://discord.com/channels/{server}/{thread} "),
        Span::Role(role) => format!("<@&{role}>"),
        Span::Command { path, id: Some(id) } => format!("</{path}:{id}>"),
        Span::Command { path, id: None } => format!("`/{path}`"),
        // The brackets keep Discord from adding a preview.
        Span::Link(url) => format!("<{url}>"),
        Span::Time(time) => format!("<t:{}:R>", time.as_second()),
    };
    text.0.iter().map(of_span).collect()
}

/// No markup, mention or link is left in it.
fn escape(words: &str) -> String {
    let mut safe = String::new();
    for letter in words.chars() {
        if r"\*_~`|<>[]#:-/".contains(letter) {
            safe.push('\\');
        }
        safe.push(letter);
        if letter == '@' {
            safe.push('\u{200b}');
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn an_invite_in_a_name_is_no_link() {
        assert_eq!(render(&Text::quote("discord.gg/abc")), r"discord.gg\/abc");
    }

    proptest! {
        #![proptest_config(crate::rules::testing::seeded(1000))]

        #[test]
        fn a_quote_is_one_line_without_mentions_and_no_longer_than_reckoned(words in "[ -~\n\u{202e}é🎲]{0,20}") {
            let text = Text::quote(&words).bold();
            let safe = render(&text);
            let defused = safe.matches("@\u{200b}").count();
            prop_assert!(!safe.contains('\n') && safe.matches('@').count() == defused);
            prop_assert!(safe.encode_utf16().count() <= text.length());
        }
    }
}
