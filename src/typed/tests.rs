use jiff::SignedDuration;
use proptest::prelude::*;

use super::*;
use crate::play::Zone;
use crate::rules::testing::seeded;

/// Arbitrary text seldom gets past the first word, so most cases are made of what the readers know.
const TEXTS: [&str; 5] = [
    "(?s).{0,20}",
    "([0-9]{1,3}|[0-9]{20}|[-+.,:/ hmdé½²①٣２]|and|a|half|pm|noon|to|utc|etc/gmt){0,8}",
    "(([0-9]{1,3}([.,][0-9]{1,3})?|a|half a|two) ?[smhdwy] ?){1,3}",
    "[0-2]?[0-9]([:.h][0-5]0)?(am|pm)?-[0-2]?[0-9]([:.h][0-5]0)?(am|pm)?",
    "(utc|gmt|etc/gmt)?[-+ ][0-9]{1,2}([:.](5|00|15|30))?",
];

fn text() -> impl Strategy<Value = String> {
    proptest::sample::select(&TEXTS[..]).prop_flat_map(|pattern| pattern)
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn any_text_is_refused_or_read_in_range(text in text()) {
        is_off(&text);
        let plain = normalize(&text);
        prop_assert_eq!(plain.trim(), &plain);

        let allowed = SignedDuration::from_secs(10)..=SignedDuration::from_hours(720);
        if let Ok(length) = length(&text, allowed.clone()) {
            prop_assert!(allowed.contains(&length));
        }
        if let Ok([from, until]) = quiet_hours(&text) {
            let minutes = until.duration_since(from).as_mins().rem_euclid(24 * 60);
            prop_assert!((1..=16 * 60).contains(&minutes));
        }
        let suggestions = zones(&text);
        if let Ok(read) = zone(&text) {
            prop_assert_eq!(suggestions.first(), Some(&read));
        }
        for suggestion in suggestions.into_iter().take(5) {
            prop_assert_eq!(&Zone::from_name(&suggestion.to_string()), &suggestion);
            prop_assert_eq!(zone(&suggestion.to_string()), Ok(suggestion));
        }
        if let Ok(post) = post(&text) {
            prop_assert_eq!(super::post(&post.to_string()), Ok(post));
        }
        if let Ok(posts) = posts::posts(&text) {
            prop_assert!(!posts.is_empty());
            for (at, post) in posts.iter().enumerate() {
                prop_assert!(!posts[..at].contains(post));
            }
        }
    }
}
