use super::wording::{history as wording, label};
use super::{
    Answer, Attachment, Audience, Choice, Control, Problem, Reply, Request, Row, announce,
};
use crate::app::{Anchor, App, Call};
use crate::play::{Rating, TableId};
use crate::render::Graph;

pub fn leaderboard(app: &App, request: &Request) -> Answer {
    let ladder = app.ladder(&request.call, request.args.get("page").unwrap_or(1))?;
    let audience = if request.args.value("page").is_some() {
        Audience::Replacing
    } else {
        Audience::Private
    };
    Ok(Reply {
        audience,
        ..Reply::private(wording::leaderboard(&ladder))
    }
    .buttons(Control::new("leaderboard").pager(ladder.page)))
}

pub fn profile(app: &App, request: &Request) -> Answer {
    let who = request.args.person("member")?.unwrap_or(&request.call.who);
    let career = app.career(&request.call, who.id)?;
    let mut reply = Reply::private(wording::profile(who, &career));
    let choices: Vec<Choice> = career
        .games
        .iter()
        .take(Choice::LIMIT)
        .map(|table| Choice {
            label: wording::game(table, who.id),
            value: table.id.to_string(),
        })
        .collect();
    if !choices.is_empty() {
        reply.rows.push(Row::Menu {
            id: Control::new("past").id(),
            prompt: label::CHOOSE_GAME.to_owned(),
            choices,
        });
    }
    reply
        .attachments
        .extend(career.rating.map(|(_, rating)| plot(&rating)));
    Ok(reply)
}

fn plot(rating: &Rating) -> Attachment {
    let (low, high) = rating
        .history
        .iter()
        .fold((i32::MAX, i32::MIN), |(low, high), &points| {
            (low.min(points), high.max(points))
        });
    let step = 50 * ((high - low) / 250 + 1);
    let graph = Graph {
        title: wording::RATING.to_owned(),
        unit: wording::UNIT.to_owned(),
        colors: super::wording::picture::labels(&[]).words.colors,
        levels: ((low - 1).div_euclid(step)..=high.div_euclid(step) + 1)
            .map(|level| ((level * step) as f32, (level * step).to_string()))
            .collect(),
        lines: vec![(
            rating.person.name.clone(),
            rating.history.iter().map(|&points| points as f32).collect(),
        )],
        marks: Vec::new(),
    };
    Attachment::new(
        "rating.png",
        Some(wording::alt_text(rating, [low, high])),
        move || graph.draw().to_png(),
    )
}

pub fn past(app: &App, request: &Request) -> Answer {
    let table = Some(TableId(request.args.get("game").ok_or(Problem::Unknown)?));
    let table = app.played_table(&Call {
        anchor: Anchor {
            table,
            revision: None,
        },
        ..request.call.clone()
    })?;
    Ok(Reply {
        rows: Vec::new(),
        ..announce::status(&table)
    }
    .buttons(announce::look_back(&table)))
}
