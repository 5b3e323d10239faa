//! Putting what is typed in another language into the English that the readers here know.

use super::text::normalize;

/// `phrasebook` has lines like `d: dag, dagar`. `None` if none of its words are in `text`.
pub fn translate(text: &str, phrasebook: &str) -> Option<String> {
    let lines = phrasebook.lines().filter_map(|line| line.split_once(':'));
    let mut entries: Vec<(String, &str)> = lines
        .flat_map(|(english, words)| words.split(',').map(move |word| (normalize(word), english)))
        .collect();
    entries.retain(|(word, _)| !word.is_empty());
    entries.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));

    let text = normalize(text);
    let mut rest = text.as_str();
    let mut english = String::new();
    while let Some(first) = rest.chars().next() {
        let stands_alone = |word: &str| {
            let is_glued = |neighbor: Option<char>| {
                word.starts_with(is_spaced) && neighbor.is_some_and(is_spaced)
            };
            rest.strip_prefix(word).is_some_and(|after| {
                !is_glued(english.chars().last()) && !is_glued(after.chars().next())
            })
        };
        let (length, piece) = match entries.iter().find(|(word, _)| stands_alone(word)) {
            // With the point of an abbreviation.
            Some((word, meaning)) => (
                word.len() + usize::from(rest[word.len()..].split(' ').next() == Some(".")),
                format!(" {meaning} "),
            ),
            None => (first.len_utf8(), first.to_string()),
        };
        english += &piece;
        rest = &rest[length..];
    }
    Some(normalize(&english)).filter(|english| *english != text)
}

/// Whether it is a letter of a script that puts spaces between words, as those of East Asia do not.
fn is_spaced(sign: char) -> bool {
    sign.is_alphabetic() && sign < '\u{2e80}'
}
