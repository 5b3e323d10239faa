//! Showing a saved map with how fair it is, which is worked out once, and evening it.

use super::library::load;
use super::view;
use crate::app::{Context, Lane, Reply, ReplyResult};
use crate::island::balance::{self, Balance};
use crate::play::SavedMap;
use crate::rules::Map;
use crate::view::Text;
use crate::view::verdict::shortfall;

/// What a verdict's games cost whoever asks for them.
const COST: u8 = 4;

/// `news` stands above it.
pub fn show(cx: &mut Context, saved: SavedMap, news: Option<Text>) -> ReplyResult {
    if saved.verdict.is_empty() {
        return work_out(cx, saved, news, false, balance::verdict);
    }
    if !saved.verdict.iter().all(Balance::is_sound) {
        let mut verdict = saved.verdict.clone();
        return work_out(cx, saved, news, false, |map| {
            for old in verdict.iter_mut().filter(|old| !old.is_sound()) {
                *old = balance::weigh(map, old.players()).unwrap_or(old.clone());
            }
            verdict
        });
    }
    Ok(Reply::step(view::one(cx, &saved, news)?))
}

pub fn even(cx: &mut Context, saved: SavedMap) -> ReplyResult {
    saved.check_authority(cx.call.actor())?;
    let before = saved.verdict.clone();
    work_out(cx, saved, None, true, |map| {
        before
            .into_iter()
            .map(|each| balance::improve(map, each))
            .collect()
    })
}

pub fn uneven(cx: &mut Context, saved: SavedMap) -> ReplyResult {
    saved.check_authority(cx.call.actor())?;
    work_out(cx, saved, None, false, balance::verdict)
}

fn work_out(
    cx: &mut Context,
    saved: SavedMap,
    news: Option<Text>,
    evens: bool,
    judge: impl FnOnce(&Map) -> Vec<Balance> + Send + Sync + 'static,
) -> ReplyResult {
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
        let shortfall = shortfall(cx.language, &verdict).filter(|_| evens);
        // It may have been replaced meanwhile.
        if current.map == saved.map && current.verdict == saved.verdict {
            current.verdict = verdict;
            cx.tx.put(&current)?;
        }
        let news = news.or(shortfall);
        Ok(Reply::step(view::one(cx, &current, news)?))
    };
    Ok(Reply::after(Lane::Verdicts, move || judge(&map), store).meanwhile(meanwhile))
}
