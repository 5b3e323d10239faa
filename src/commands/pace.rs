//! Commands that keep a game moving.

use super::wording::picture::color_name;
use super::wording::{self, label};
use super::{Answer, Control, Problem, Reply, Request, Tone};
use crate::app::App;
use crate::play::{Motion, Plan, Table};
use crate::rules::{Post, Seat};

pub fn plan(app: &App, request: &Request) -> Answer {
    let (call, fallback) = (&request.call, request.args.flag("fallback"));
    let text = request
        .args
        .text("posts")
        .unwrap_or_default()
        .trim()
        .to_lowercase();
    let posts = match text.as_str() {
        "show" | "" if fallback.is_none() => return show_plan(&app.table(call)?, request),
        "show" | "" => app
            .table(call)?
            .plan(call.who.id)?
            .into_iter()
            .flat_map(Plan::posts)
            .collect(),
        "clear" | "off" | "none" => Vec::new(),
        _ => read_posts(&text)?,
    };
    let changed = app.change(call, |table| {
        table.set_plan(&call.who, &posts, fallback.unwrap_or(false), call.now)
    })?;
    // On one's own turn it may have moved at once.
    if changed.notice.is_some() || !changed.table.is_open() {
        Ok(changed.into())
    } else {
        show_plan(&changed.table, request)
    }
}

fn read_posts(text: &str) -> Result<Vec<Post>, Problem> {
    let words = text
        .split([',', ';', '>', ' '])
        .filter(|word| !["", "post", "posts", "then", "or", "and"].contains(word));
    let mut posts = Vec::new();
    for word in words {
        let post = Post::read(word).ok_or_else(|| Problem::BadPost(word.to_owned()))?;
        posts.extend(Some(post).filter(|post| !posts.contains(post)));
    }
    match posts.len() {
        0 => Err(Problem::BadPost(text.to_owned())),
        1..=Plan::LIMIT => Ok(posts),
        _ => Err(Problem::LongPlan),
    }
}

fn show_plan(table: &Table, request: &Request) -> Answer {
    let plan = table.plan(request.call.who.id)?;
    let buttons = plan.into_iter().flat_map(|plan| {
        let control = |posts: &str| Control::on("plan", table).with("posts", posts);
        let (fallback, label) = match (plan.held, plan.fallback) {
            (Some(_), fallback) => (fallback, label::RESUME_PLAN),
            (None, true) => (false, label::PLAN_AT_ONCE),
            (None, false) => (true, label::PLAN_AS_FALLBACK),
        };
        [
            control("show")
                .with("fallback", fallback)
                .button(label, Tone::Quiet),
            control("clear").button(label::CLEAR_PLAN, Tone::Danger),
        ]
    });
    Ok(Reply::private(wording::personal::plan(plan)).buttons(buttons))
}

pub fn undo(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app
        .change(call, |table| table.undo(&call.who, call.now))?
        .into())
}

pub fn finish(app: &App, Request { call, .. }: &Request) -> Answer {
    Ok(app
        .change(call, |table| table.finish(&call.who, call.now))?
        .into())
}

/// The buttons under a motion.
pub fn ballot(table: &Table, motion: Motion, agrees: bool) -> Control {
    let control = match motion {
        Motion::Cancel => Control::on("vote", table).with("on", "cancel"),
        Motion::Finish => Control::on("vote", table).with("on", "finish"),
        Motion::Undo(index) => Control::at("vote", table).with("on", index),
    };
    control.with("yes", agrees)
}

pub fn vote(app: &App, Request { call, args, .. }: &Request) -> Answer {
    let motion = match args.text("on") {
        Some("cancel") => Motion::Cancel,
        Some("finish") => Motion::Finish,
        _ => Motion::Undo(args.get("on").ok_or(Problem::Unknown)?),
    };
    Ok(app
        .change(call, |table| {
            table.answer(motion, &call.who, args.flag("yes") == Some(true), call.now)
        })?
        .into())
}

pub fn snooze(app: &App, Request { call, .. }: &Request) -> Answer {
    let changed = app.change(call, |table| table.snooze(call.who.id, call.now))?;
    Ok(Reply::private(wording::personal::snoozed(&changed.table)))
}

pub fn overdue(app: &App, Request { call, args, .. }: &Request) -> Answer {
    Ok(app
        .change(call, |table| {
            table.settle_overdue(&call.who, args.flag("wait") == Some(true), call.now)
        })?
        .into())
}

pub fn substitute(app: &App, Request { call, args, .. }: &Request) -> Answer {
    let named = |seat: &Seat| {
        args.text("seat")
            .is_some_and(|color| color.trim().eq_ignore_ascii_case(color_name(*seat)))
    };
    let (seat, heir) = (
        (0..Seat::LIMIT).map(Seat::at).find(named),
        args.person("member")?,
    );
    Ok(app
        .change(call, |table| {
            table.substitute(call.who.id, call.manager, seat, heir, call.now)
        })?
        .into())
}

pub fn invite(app: &App, request @ Request { call, .. }: &Request) -> Answer {
    let guest = request.member()?;
    Ok(app
        .change(call, |table| table.invite(call.who.id, guest))?
        .into())
}
