//! The bot's password.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

/// It has no printable form.
#[derive(Clone, PartialEq)]
pub struct Token(String);

impl Token {
    /// Takes it as pasted: with spaces, quotes or `Bot ` around it. Blank is no token.
    pub(super) fn read(text: &str) -> Result<Option<Self>, &'static str> {
        let wrapping =
            |letter: char| letter.is_whitespace() || "\"'\u{feff}\u{200b}".contains(letter);
        let text = text.trim_matches(wrapping);
        let text = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => {
                rest.trim_matches(wrapping)
            }
            _ => text,
        };
        if text.is_empty() {
            return Ok(None);
        }
        why_none(text).map_or(Ok(Some(Self(text.to_owned()))), Err)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

/// What is plainly no token is not sent, or Discord's refusal would have the host reset a good one.
fn why_none(text: &str) -> Option<&'static str> {
    let lowercase = text.to_lowercase();
    let is_all = |test: fn(&u8) -> bool| text.as_bytes().iter().all(test);
    Some(if text.contains('#') {
        "the token has a comment after it; put that on a line of its own"
    } else if text.starts_with(['$', '%']) {
        "this is a variable's name that nothing has expanded, and no token; put the token itself here"
    } else if text.starts_with(['<', '[', '{'])
        || (lowercase.contains("your") && lowercase.contains("token"))
    {
        "this is a placeholder, and no token; put the one from the Developer Portal in its place, without brackets"
    } else if text.contains(['/', '\\']) {
        "this is a path, and no token; DISCORD_TOKEN_FILE takes the file that holds one"
    } else if lowercase.starts_with("discord_token") {
        "the token has the variable's name before it; keep only what follows the ="
    } else if (text.len() > 16 && is_all(u8::is_ascii_digit))
        || (text.len() == 64 && is_all(u8::is_ascii_hexdigit))
    {
        "this is the application's id or public key, and no token; that is under Bot in the Developer Portal"
    } else if !is_all(|letter| letter.is_ascii_alphanumeric() || b"._-+=".contains(letter)) {
        "the token has a space or an odd character inside it; copy it again from the Developer Portal"
    } else {
        return None;
    })
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Token>, D::Error> {
    let text = String::deserialize(deserializer)
        .map_err(|_| de::Error::custom("expected the token, in quotes"))?;
    Token::read(&text).map_err(de::Error::custom)
}
