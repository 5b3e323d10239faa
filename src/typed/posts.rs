//! Posts, alone and in lists.

use super::error::ParseError;
use super::text::normalize;
use crate::rules::Post;

const FILLERS: [&str; 6] = ["", "post", "posts", "then", "or", "and"];

/// `12`, `#12` or `post 12`, in any script's digits.
pub fn post(text: &str) -> Result<Post, ParseError> {
    Post::read(&normalize(text)).ok_or_else(|| ParseError::NotAPost(text.trim().to_owned()))
}

/// `5, 7`, `5 > 7` or `5 then 7`, without repeats and never empty.
pub fn posts(text: &str) -> Result<Vec<Post>, ParseError> {
    let list = normalize(text).replace("->", ">");
    let mut words: Vec<&str> = list.split([',', ';', '>', '→', '&', ' ']).collect();
    words.retain(|word| !FILLERS.contains(word));
    // The counters of `1. 5 2. 7` are not posts.
    if let ["1.", first, "2.", _, ..] = words[..]
        && !first.ends_with('.')
    {
        return Err(ParseError::NotAPost(words[0].to_owned()));
    }
    let mut posts = Vec::new();
    for word in words {
        let post = post(word)?;
        if !posts.contains(&post) {
            posts.push(post);
        }
    }
    if posts.is_empty() {
        return Err(ParseError::NotAPost(text.trim().to_owned()));
    }
    Ok(posts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_post() {
        for text in ["12", "１２", "١٢", "#12", "012", "12.", "Post 12", "⑫"] {
            assert_eq!(post(text).map(Post::number), Ok(12), "{text}");
        }
        for text in ["", "0", "129", "-5", "1 2", "1,2", "1²", "1½", "①②"] {
            assert_eq!(post(text), Err(ParseError::NotAPost(text.to_owned())));
        }
    }

    #[test]
    fn lists() {
        for text in [
            "5，7",
            "5،7",
            "٥؛٧",
            "5、7",
            "5 7 5",
            "5>7",
            "5 -> 7",
            "5\n7",
            "Posts #5 THEN post 7.",
        ] {
            let numbers: Vec<usize> = posts(text).unwrap().into_iter().map(Post::number).collect();
            assert_eq!(numbers, [5, 7], "{text}");
        }
        for (text, word) in [
            ("", ""),
            ("and", "and"),
            ("5, x", "x"),
            ("5-7", "5-7"),
            ("5.7", "5.7"),
            ("5 not 7", "not"),
            ("1. 5 2. 7", "1."),
        ] {
            assert_eq!(posts(text), Err(ParseError::NotAPost(word.to_owned())));
        }
    }
}
