//! Choosing a move without typing it.

use super::wording::{self, label};
use super::{Answer, Audience, Choice, Control, Reply, Request, Row, Tone, times};
use crate::app::App;
use crate::rules::{Card, Game, Move, Post};

fn path(card: Option<Card>) -> &'static str {
    match card {
        None => "move",
        Some(Card::Boat) => "card boat",
        Some(Card::Match) => "card match",
    }
}

/// The legal moves with this card, or with none.
fn choices(game: &Game, card: Option<Card>) -> Vec<Choice> {
    let turns = game
        .legal_moves()
        .into_iter()
        .filter(|legal| legal.card() == card)
        .flat_map(|legal| game.preview(legal));
    turns
        .filter_map(|turn| {
            Some(Choice {
                value: turn.played.post()?.to_string(),
                label: wording::turn::choice(game.map(), &turn),
            })
        })
        .collect()
}

pub fn pick(app: &App, request: &Request) -> Answer {
    let table = app.table(&request.call)?;
    let (game, seat) = table.on_turn(request.call.who.id)?;
    let card = Card::ALL
        .into_iter()
        .find(|card| request.args.text("card") == Some(&card.to_string()));
    let choices = choices(game, card);
    let pages: Vec<&[Choice]> = choices.chunks(Choice::LIMIT).collect();
    let asked: Option<usize> = request.args.get("page");
    let page = asked.unwrap_or(1).min(pages.len().max(1));

    let mut reply = Reply::private(wording::turn::picker(
        game,
        seat,
        card,
        choices.is_empty(),
        [page, pages.len()],
    ));
    // Only the picker's own buttons name a page.
    if asked.is_some() {
        reply.audience = Audience::Replacing;
    }
    if let Some(shown) = pages.get(page - 1) {
        let (id, prompt) = (
            Control::at(path(card), &table).id(),
            label::CHOOSE_POST.to_owned(),
        );
        reply.rows.push(Row::Menu {
            id,
            prompt,
            choices: shown.to_vec(),
        });
    }
    let picker = |card: Option<Card>| {
        card.into_iter()
            .fold(Control::on("pick", &table), |control, card| {
                control.with("card", card)
            })
    };
    let legal = game.legal_moves();
    let is_open = |kind: Option<Card>| {
        legal
            .iter()
            .any(|legal| legal.card() == kind && legal.post().is_some())
    };
    let kinds = [None]
        .into_iter()
        .chain(game.position().cards(seat).map(Some));
    let others = kinds
        .filter(|&other| other != card && is_open(other))
        .map(|other| {
            picker(other)
                .with("page", 1)
                .button(label::kind_of_move(other), Tone::Quiet)
        });
    let passes = [(false, label::PASS), (true, label::KEEP_PASSING)]
        .into_iter()
        .filter(|_| legal.contains(&Move::Pass));
    let passes = passes.map(|(keep, label)| {
        Control::at("pass", &table)
            .with("keep", keep)
            .button(label, Tone::Main)
    });
    if let Some(hold) = table.plan(request.call.who.id)?.and_then(|plan| plan.held) {
        reply.text = format!("{}\n{}", wording::personal::hold(hold), reply.text);
    }
    Ok(reply
        .buttons(picker(card).pager([page, pages.len()]))
        .buttons(others.chain(passes)))
}

/// Completes the option that is being typed.
pub fn suggest(app: &App, request: &Request) -> Vec<Choice> {
    if let Some(typed) = request.args.text("timezone") {
        return times::zones(typed)
            .into_iter()
            .take(Choice::LIMIT)
            .map(|name| Choice {
                label: name.clone(),
                value: name,
            })
            .collect();
    }
    let Ok(table) = app.table(&request.call) else {
        return Vec::new();
    };
    let Ok((game, _)) = table.on_turn(request.call.who.id) else {
        return Vec::new();
    };
    let card = Card::ALL
        .into_iter()
        .find(|&card| path(Some(card)) == request.command.path);
    let typed = request
        .args
        .text("post")
        .and_then(Post::read)
        .map(|post| post.to_string())
        .unwrap_or_default();
    choices(game, card)
        .into_iter()
        .filter(|choice| choice.value.starts_with(&typed))
        .take(Choice::LIMIT)
        .collect()
}
