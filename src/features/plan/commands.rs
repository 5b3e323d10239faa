use super::intent::{EntryKind, PlanIntent};
use super::view::Planner;
use crate::app::{Anchor, Context, Reply, ReplyResult, Snapshot};
use crate::features::command::Command;
use crate::features::line::play_out;
use crate::features::table::draft::Draft;
use crate::features::table::practice::beside;
use crate::options::{COLORS, Posts, options};
use crate::play::table::{Act, Entry, When};
use crate::play::{PlanId, Refusal};
use crate::rules::{Move, Post, Seat};
use crate::typed::{self, PlanWish};
use crate::view::{Catalog, Text, say};

options! {
    struct Typed { posts: Posts = option_posts, fallback: Option<bool> = option_fallback }
}

#[rustfmt::skip]
pub fn list() -> Vec<Command> {
    use PlanIntent::*;
    vec![
        Command::new("plan", Catalog::command_plan, |Typed { posts, fallback }| {
            let wishes = match posts {
                Posts::Show if fallback.is_none() => return Show,
                Posts::Show => None,
                Posts::Clear => Some(Vec::new()),
                Posts::These(wishes) => Some(wishes),
            };
            Set { wishes, fallback: fallback == Some(true) }
        }),
    ]
}

pub fn handle(cx: &mut Context, intent: PlanIntent) -> ReplyResult {
    use PlanIntent::*;
    match intent {
        Show => show(cx),
        Set { wishes, fallback } => set(cx, wishes, fallback),
        Renew { plan, fallback } => change(cx, Some(plan), |_, own| *own = fallback),
        Clear(plan) => change(cx, Some(plan), |entries, _| entries.clear()),
        Shorten(plan) => change(cx, Some(plan), |entries, _| drop(entries.pop())),
        Add { kind, after, post } => add(cx, kind, after, post),
        KeepLine(line) => keep(cx, &line),
    }
}

fn planner<'a>(cx: &Context, seen: &'a Snapshot) -> Result<Planner<'a>, Refusal> {
    let language = cx.language;
    let running = seen.table.running()?;
    Ok(Planner {
        language,
        table: seen.table.id,
        running,
        seat: running.playing_seat(cx.user())?,
        names: seen.naming(language).seats(&running.seats),
    })
}

fn show(cx: &Context) -> ReplyResult {
    let seen = cx.table()?;
    Ok(beside(cx, &seen.table, planner(cx, &seen)?.show()))
}

/// Changes the entries and the fallback of the caller's plan, if it is still the one that was `shown`.
fn change(
    cx: &mut Context,
    shown: Option<PlanId>,
    edit: impl FnOnce(&mut Vec<Entry>, &mut bool),
) -> ReplyResult {
    let draft = Draft::load(cx)?;
    let running = draft.table().running()?;
    let plan = running
        .seats
        .chair(running.playing_seat(cx.user())?)
        .plan
        .as_ref();
    if shown.is_some() && shown != plan.map(|plan| plan.id) {
        return Err(Refusal::Stale.into());
    }
    let (mut entries, mut fallback) = plan
        .map(|plan| (plan.entries.clone(), plan.fallback))
        .unwrap_or_default();
    edit(&mut entries, &mut fallback);
    let draft = draft.act(cx, Act::Plan { entries, fallback })?;
    // On one's own turn it may have moved at once.
    if !draft.events.is_empty() {
        return draft.tell(cx);
    }
    cx.call.anchor = Anchor::Table(draft.table().id);
    draft.save(cx)?;
    show(cx)
}

fn set(cx: &mut Context, wishes: Option<Vec<PlanWish>>, fallback: bool) -> ReplyResult {
    let seen = cx.table()?;
    let planner = planner(cx, &seen)?;
    let read = |wishes: Vec<PlanWish>| {
        wishes
            .iter()
            .map(|wish| entry(&planner, &seen, wish))
            .collect::<Result<_, _>>()
    };
    let new = wishes.map(read).transpose()?;
    change(cx, None, |entries, own| {
        if let Some(new) = new {
            *entries = new;
        }
        *own = fallback;
    })
}

fn entry(planner: &Planner, seen: &Snapshot, wish: &PlanWish) -> Result<Entry, Text> {
    let Some((who, post)) = &wish.condition else {
        return Ok(Entry::always(wish.play));
    };
    let seats = &planner.running.seats;
    let colors = planner.language.colors();
    let is_meant = |&seat: &Seat| {
        let members = seats
            .chair(seat)
            .people
            .iter()
            .filter_map(|user| seen.names.get(user));
        let mut names = members
            .chain([&planner.names[seat.index()], &colors[seat.index()]])
            .map(|name| typed::normalize(name));
        seat != planner.seat
            && (COLORS[seat.index()] == who
                || names.any(|name| name == *who || name.split(' ').next() == Some(who)))
    };
    let by = match seats.all().filter(is_meant).collect::<Vec<_>>()[..] {
        _ if who.is_empty() => None,
        [rival] => Some(rival),
        _ => return Err(say!(planner.language, plan_no_rival, Text::name(who))),
    };
    Ok(Entry {
        when: When::Taken { by, post: *post },
        play: wish.play,
    })
}

fn add(cx: &mut Context, kind: EntryKind, after: Option<Post>, post: Option<Post>) -> ReplyResult {
    let ask = |kind: EntryKind, after: Option<Post>| {
        Ok(Reply::step(planner(cx, &cx.table()?)?.choose(kind, after)))
    };
    let play = match (kind, post) {
        (_, None) => return ask(kind, after),
        (EntryKind::If, Some(taken)) => return ask(EntryKind::Place, Some(taken)),
        (EntryKind::Place, Some(post)) => Move::Place(post),
        (EntryKind::Boat, Some(post)) => Move::Boat(post),
        (EntryKind::Match, Some(post)) => Move::Match(post),
    };
    let entry = Entry {
        when: after.map_or(When::Always, |post| When::Taken { by: None, post }),
        play,
    };
    change(cx, None, |entries, _| {
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    })
}

/// Lines for the same position are kept beside each other, so that a plan can answer several moves.
fn keep(cx: &mut Context, line: &[Move]) -> ReplyResult {
    let table = Draft::load(cx)?.record.table;
    let running = table.running()?;
    let tried = play_out(cx.language, &running.game, line)?;
    let new = Entry::of_line(&running.game, &tried, running.playing_seat(cx.user())?);
    change(cx, None, |entries, fallback| {
        entries.retain(|old| new.iter().all(|entry| entry.when != old.when));
        entries.splice(0..0, new);
        *fallback = false;
    })
}
