//! Showing a saved map with how fair it is, which is worked out once, and evening it.

use super::library::load;
use super::view;
use crate::app::{Answer, Context, Lane, Reply};
use crate::island::balance::{self, Balance};
use crate::play::SavedMap;
use crate::rules::Map;
use crate::view::{Text, say};

/// What a verdict's games cost whoever asks for them.
const COST: u8 = 4;

/// `news` stands above it.
pub fn show(cx: &mut Context, saved: SavedMap, news: Option<Text>) -> Answer {
    if saved.verdict.is_empty() {
        return work_out(cx, saved, news, balance::verdict);
    }
    Ok(Reply::step(view::one(cx, &saved, news)?))
}

pub fn even(cx: &mut Context, saved: SavedMap) -> Answer {
    saved.check_authority(cx.call.actor())?;
    let before = saved.verdict.clone();
    work_out(cx, saved, None, |map| {
        before
            .into_iter()
            .map(|each| balance::improve(map, each))
            .collect()
    })
}

pub fn uneven(cx: &mut Context, saved: SavedMap) -> Answer {
    saved.check_authority(cx.call.actor())?;
    work_out(cx, saved, None, balance::verdict)
}

fn work_out(
    cx: &mut Context,
    saved: SavedMap,
    news: Option<Text>,
    judge: impl FnOnce(&Map) -> Vec<Balance> + Send + Sync + 'static,
) -> Answer {
    cx.charge(COST)?;
    let meanwhile = view::one(
        cx,
        &SavedMap {
            verdict: Vec::new(),
            ..saved.clone()
        },
        news.clone(),
    )?;
    let map = saved.map.clone();
    let store = move |cx: &mut Context, verdict: Vec<Balance>| {
        let mut current = load(cx, saved.id)?;
        let is_no_better = verdict == saved.verdict && saved.evenings().is_empty();
        // It may have been replaced meanwhile.
        if current.map == saved.map && current.verdict == saved.verdict {
            current.verdict = verdict;
            cx.tx.put(&current)?;
        }
        let news = news.or(is_no_better.then(|| say!(cx.language, verdict_no_better)));
        Ok(Reply::step(view::one(cx, &current, news)?))
    };
    Ok(Reply::after(Lane::Verdicts, move || judge(&map), store).meanwhile(meanwhile))
}
