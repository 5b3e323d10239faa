use std::collections::BTreeSet;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::dispatch::{commands, find};
use super::intent::Intent;
use super::learn::intent::LearnIntent;
use super::line::LONGEST_LINE;
use super::plan::intent::PlanIntent;
use super::press::{Press, Pressable, Widget};
use super::table::intent::TableIntent;
use crate::app::{Anchor, App, Call, Context, Error};
use crate::options::{Kind, Value};
use crate::play::{ChannelId, Person, Place, Profile, TableId, UserId};
use crate::rules::testing::{post, seeded};
use crate::rules::{Game, Map, Move};
use crate::store::Store;
use crate::view::Language;

fn in_context(work: impl FnOnce(&mut Context)) {
    let folder = tempfile::tempdir().unwrap();
    let app = App::new(Store::in_memory(folder.path()), Default::default(), None);
    let place = Place {
        server: None,
        channel: ChannelId(1),
    };
    let call = Call::new(
        1,
        Person::new(UserId(1), "ann"),
        place,
        jiff::Timestamp::UNIX_EPOCH,
        1,
    );
    app.with_context(&call, |cx| {
        work(cx);
        Ok(())
    })
    .unwrap();
}

/// An intent's bytes begin with the numbers of its feature and its kind, so this needs no list of them.
fn is_known(start: &[u8]) -> bool {
    !matches!(postcard::from_bytes::<Intent>(start), Err(error) if error != postcard::Error::DeserializeUnexpectedEnd)
}

#[test]
fn every_kind_of_intent_survives_the_trip_through_a_button() {
    let rng = &mut Pcg64Mcg::seed_from_u64(1);
    let mut kinds = BTreeSet::new();
    for feature in (0..).take_while(|&feature| is_known(&[feature])) {
        for kind in (0..).take_while(|&kind| is_known(&[feature, kind])) {
            for round in 0..500 {
                // At first with every option left out.
                let fields = (0..40).map(|_| {
                    *[0, 0, 0, 0, 1, 1, 2, rng.random()].choose(rng).unwrap() * u8::from(round > 0)
                });
                let bytes = Vec::from_iter([feature, kind].into_iter().chain(fields));
                let Ok(intent) = postcard::from_bytes::<Intent>(&bytes) else {
                    continue;
                };
                let anchor = Anchor::Position(TableId(rng.random()), rng.random_range(0..999));
                let press = Press {
                    intent,
                    anchor,
                    widget: Widget::Confirm(rng.random()),
                };
                assert_eq!(Press::read(&press.id(), None), Some(press));
                kinds.insert((feature, kind));
            }
            assert!(kinds.contains(&(feature, kind)), "{feature} {kind}");
        }
    }
    assert!(kinds.len() > commands().len());
}

#[test]
fn bytes_that_mean_something_else_here_are_not_read() {
    // As if another release had Resign where this one has Undo.
    let [mut resign, undo] = [TableIntent::Resign, TableIntent::Undo]
        .map(|intent| BASE64.decode(intent.anywhere().id()).unwrap());
    resign[4..].copy_from_slice(&undo[4..]);
    assert_eq!(Press::read(&BASE64.encode(resign), None), None);
}

#[test]
fn the_longest_ids_fit() {
    let line = vec![Move::Match(post(128)); LONGEST_LINE];
    let position = Anchor::Position(TableId(u64::MAX), 99_999);
    for press in [
        PlanIntent::KeepLine(line.clone()).on(position),
        LearnIntent::Solve {
            seed: u64::MAX,
            line,
        }
        .anywhere(),
    ] {
        assert!(
            press
                .menu(Widget::Menu(3), String::new(), Vec::new())
                .id
                .len()
                <= 100
        );
    }
}

#[test]
fn a_panic_in_an_action_keeps_none_of_its_writes() {
    in_context(|cx| {
        let outcome: Result<(), _> = cx.attempt(|cx| {
            cx.tx.put(&Profile::new(UserId(1)))?;
            panic!("on purpose")
        });
        assert!(matches!(outcome, Err(Error::Panicked)));
        assert_eq!(cx.tx.get::<Profile>(UserId(1)).unwrap(), None);
    });
}

#[test]
fn every_suggested_zone_means_what_was_typed() {
    in_context(|cx| {
        let settings = find("settings").unwrap();
        let args = |zone: &str| vec![("timezone".into(), Value::Text(zone.into()))];
        let suggested = settings.suggestions(cx, &args("GMT+2"));
        assert_eq!(
            settings.intent(cx, &args(&suggested[0].value)).unwrap(),
            settings.intent(cx, &args("UTC+2")).unwrap()
        );
    });
}

#[test]
fn every_choice_has_a_name() {
    for param in commands().iter().flat_map(|command| &command.params) {
        if let Kind::Choice(choices) = param.kind {
            for &choice in choices {
                assert_eq!(Language::default().catalog().choice_name(choice), choice);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arbitrary_text_is_refused_or_read_as_something_sane(text in "[-0-9a-z=|#+ é]{0,12}", bytes: Vec<u8>) {
        prop_assert!(text.parse::<Move>().ok().is_none_or(|read| read.to_string().parse() == Ok(read)));
        prop_assert!(Map::from_json(&bytes).is_err() && Game::from_json(&bytes).is_err());
        prop_assert!(Press::read(&text, None).is_none() && Press::read(&BASE64.encode(&bytes), None).is_none());
    }
}
