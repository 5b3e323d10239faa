//! Views of the board. They show facts of the rules, never the computer's opinion.

use super::intent::{ThinkIntent, View};
use crate::app::Anchor;
use crate::features::help::intent::HelpIntent;
use crate::features::press::Pressable;
use crate::play::{Refusal, TableId};
use crate::render::Focus;
use crate::rules::{PostSet, Seat, Threat};
use crate::view::board::Board;
use crate::view::{Block, Button, Message, Text, say, turn};

pub fn outlook(board: &Board, table: TableId, view: View) -> Result<Message, Refusal> {
    let position = board.game.position();
    let is_crowded = position.remaining().count() > 2;
    let view = match view {
        View::Reach(None) => View::Reach(position.turn()),
        View::Threats(None) if is_crowded => View::Threats(most_dangerous(board)),
        View::Threats(Some(seat)) if seat.index() >= board.game.setup().players => {
            return Err(Refusal::NoSuchSeat);
        }
        view => view,
    };
    let (focus, blocks) = match view {
        View::Board => (
            Focus::NextTurn,
            vec![
                Block::Line(board.state()),
                Block::Note(say!(board.language, outlook_intro)),
            ],
        ),
        View::Reach(seat) => {
            let seat = position
                .seats()
                .find(|&known| Some(known) == seat)
                .ok_or(Refusal::NoSuchSeat)?;
            (Focus::Reach(seat), vec![Block::Line(reach(board, seat))])
        }
        View::Race => (Focus::Race, race(board)),
        View::Threats(by) => (Focus::Threats(by), threats(board)),
    };
    let language = board.language;
    let catalog = board.language.catalog();
    let anchor = Anchor::Table(table);
    let show = |other: View, label: String| {
        (other != view).then(|| ThinkIntent::View(other).on(anchor).quiet(label))
    };
    let views = [
        show(View::Board, catalog.label_board()),
        show(View::Threats(None), catalog.label_threats())
            .filter(|_| !matches!(view, View::Threats(Some(_)))),
        show(View::Race, catalog.label_race()),
    ];
    let of_seat = |seat: Seat| {
        let color = Text::words(&language.colors()[seat.index()]);
        match view {
            View::Threats(Some(_)) => show(
                View::Threats(Some(seat)),
                say!(language, label_threats_by, color).plain(),
            ),
            _ => show(
                View::Reach(Some(seat)),
                say!(language, label_reach, color).plain(),
            ),
        }
    };
    let tools: [Button; 4] = [
        ThinkIntent::Try(Vec::new())
            .on(anchor)
            .main(catalog.label_try()),
        ThinkIntent::History { turn: None }
            .on(anchor)
            .quiet(catalog.label_history()),
        ThinkIntent::InWords { page: 1 }
            .on(anchor)
            .quiet(catalog.label_in_words()),
        HelpIntent::Rules.on(anchor).quiet(catalog.label_rules()),
    ];
    Ok(Message::fitted(language, blocks)
        .attach([board.picture("view.png", focus)])
        .buttons(views.into_iter().flatten())
        .buttons(board.game.position().remaining().filter_map(of_seat))
        .buttons(tools))
}

fn most_dangerous(board: &Board) -> Option<Seat> {
    let threats = board.game.threats().into_iter();
    threats
        .max_by_key(|threat| threat.scattered.len())
        .map(|threat| threat.by)
}

fn reach(board: &Board, seat: Seat) -> Text {
    let language = board.language;
    let name = board.name(seat).bold();
    match board.game.position().placements(board.game.map(), seat) {
        posts if posts.is_empty() => say!(language, outlook_no_reach, name),
        posts => say!(language, outlook_reach, name, language.posts(posts)),
    }
}

fn race(board: &Board) -> Vec<Block> {
    let language = board.language;
    let race = board.game.position().race(board.game.map());
    let mut blocks = vec![Block::Line(say!(language, outlook_race))];
    for seat in board.game.position().remaining() {
        let posts = race[seat.index()];
        blocks.push(Block::Item(say!(
            language,
            outlook_first,
            board.name(seat).bold(),
            posts.len(),
            language.posts(posts)
        )));
    }
    let open = board.game.position().empty() - race.into_iter().collect::<PostSet>();
    let nobody = say!(language, outlook_open);
    blocks.push(Block::Item(say!(
        language,
        outlook_first,
        nobody,
        open.len(),
        language.posts(open)
    )));
    blocks
}

fn threats(board: &Board) -> Vec<Block> {
    let language = board.language;
    let mut threats = board.game.threats();
    if threats.is_empty() {
        return vec![Block::Line(say!(language, outlook_no_threats))];
    }
    threats.sort_by_key(|threat| std::cmp::Reverse(threat.scattered.len()));
    let line = |&Threat {
                    by,
                    played,
                    victim,
                    scattered,
                    ..
                }: &Threat| {
        let by = board.name(by).bold();
        let played = turn::noun(language, played);
        let victim = board.name(victim).bold();
        Block::Item(if scattered.is_empty() {
            say!(language, outlook_charm, by, played, victim)
        } else {
            say!(
                language,
                outlook_scatter,
                by,
                played,
                victim,
                scattered.len(),
                language.posts(scattered)
            )
        })
    };
    [Block::Line(say!(language, outlook_threats))]
        .into_iter()
        .chain(threats.iter().map(line))
        .collect()
}
