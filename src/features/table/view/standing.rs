//! How things stand at a table.

use super::subject::Subject;
use super::{choices, terms};
use crate::computer::Swapping;
use crate::play::table::{Lobby, Outcome, Phase, Running, Waiting};
use crate::play::{Change, Ranking};
use crate::rules::{Game, Seat, Ties};
use crate::view::board::Board;
use crate::view::turn::{self, DETAIL, token};
use crate::view::{Block, Text, say};

/// Large teams can look theirs up.
const RATINGS_SHOWN: usize = 12;

pub fn standing(subject: &Subject) -> Vec<Block> {
    let language = subject.language;
    let lines = match &subject.table.phase {
        Phase::Lobby(open) => lobby(subject, open),
        Phase::Running(running) => {
            return subject
                .board()
                .map(|board| next_turn(subject, running, &board))
                .unwrap_or_default();
        }
        Phase::Over(outcome) => match (subject.board(), subject.table.ranking()) {
            (Some(board), Some(ranking)) if outcome.finished => {
                result(subject, outcome, board.game, &ranking)
            }
            (Some(board), _) => vec![board.scores(), say!(language, standing_cancelled)],
            (None, _) => vec![say!(language, lobby_closed)],
        },
    };
    lines.into_iter().map(Block::Line).collect()
}

fn next_turn(subject: &Subject, running: &Running, board: &Board) -> Vec<Block> {
    let language = subject.language;
    let game = &running.game;
    let mut blocks = vec![Block::Line(board.scores())];
    let Some(seat) = running.turn() else {
        return blocks;
    };
    if running.computer_to_move().is_some() {
        blocks.push(Block::Line(
            token(seat).then(say!(language, standing_thinking)),
        ));
        return blocks;
    }
    if let Some(line) = standstill(subject, running, seat) {
        blocks.push(Block::Line(line));
        return blocks;
    }
    // A notification shows no picture, so the player to move is warned in words too.

    blocks.extend(board.warnings(seat).map(Block::Line));
    let call = match running.deadline() {
        Some(deadline) => say!(
            language,
            standing_turn_due,
            subject.address([seat]),
            deadline
        ),
        None => say!(language, standing_turn, subject.address([seat])),
    };
    blocks.push(Block::Line(
        token(seat)
            .then(call)
            .then(turn::options(language, game, seat)),
    ));
    if running.deadline().is_some() && running.clock.away_until.is_some() {
        blocks.push(Block::Note(say!(
            language,
            standing_later_away,
            subject.name(seat)
        )));
    } else if running.deadline().is_some() && running.clock.overtime.is_positive() {
        blocks.push(Block::Note(say!(language, standing_later_quiet)));
    }
    match (
        running.swapping(),
        game.turns().first().and_then(|turn| turn.played.post()),
    ) {
        (Swapping::Opens, _) => blocks.push(Block::Line(say!(
            language,
            standing_swap_opens,
            subject.name(Seat::at(1))
        ))),
        (Swapping::Chooses, Some(post)) => blocks.push(Block::Line(say!(
            language,
            standing_swap_chooses,
            post,
            subject.name(Seat::at(0))
        ))),
        _ => {}
    }
    // The picture says so on every turn.
    if running.is_first_round() && running.swapping() == Swapping::No {
        blocks.extend(turn::tie_rule(language, game, |seat| subject.name(seat)).map(Block::Note));
    } else if running.is_first_round() && game.setup().ties == Ties::Later {
        blocks.push(Block::Note(say!(
            language,
            ties_go_to,
            Text::words(&language.colors()[1])
        )));
    }
    if running.can_finish() && running.allows_hints() {
        blocks.push(Block::Line(say!(language, standing_finish_alone)));
    } else if running.can_finish() {
        blocks.push(Block::Note(say!(language, standing_can_finish)));
    }
    blocks
}

/// For a game that is overdue or asleep.
fn standstill(subject: &Subject, running: &Running, late: Seat) -> Option<Text> {
    let language = subject.language;
    let decides = |&seat: &Seat| seat != late && running.seats.chair(seat).computer.is_none();
    let others: Vec<Seat> = running
        .game
        .position()
        .remaining()
        .filter(decides)
        .collect();
    let line = match running.waiting {
        Waiting::Anyone => say!(language, standing_asleep, subject.address([late])),
        Waiting::Others if others.is_empty() => {
            say!(language, standing_overdue_alone, subject.address([late]))
        }
        Waiting::Others => say!(
            language,
            standing_overdue,
            subject.address([late]),
            subject.address(others)
        ),
        _ => return None,
    };
    Some(line.then(say!(language, standing_closes, running.clock.deadline()?)))
}

fn result(subject: &Subject, outcome: &Outcome, game: &Game, ranking: &Ranking) -> Vec<Text> {
    let language = subject.language;
    let winners = ranking.winners();
    let mut lines = vec![match winners.len() {
        0 => say!(language, result_nobody),
        count => say!(
            language,
            result_winners,
            language.and(winners.iter().map(|&seat| subject.name(seat))),
            count
        ),
    }];
    if ranking.is_tie_broken() {
        lines.push(say!(language, result_tie_broken));
    }
    let mut seats: Vec<Seat> = ranking.seats().collect();
    seats.sort_by_key(|&seat| ranking.rank(seat));
    for seat in seats {
        let position = game.position();
        let mut posts = say!(
            language,
            result_posts,
            subject.address([seat]),
            position.held(seat).len()
        );
        if position.head_start(seat) > 0 {
            posts = say!(
                language,
                result_head_start,
                posts,
                position.head_start(seat),
                position.score(seat)
            );
        }
        if subject.table.has_timed_out(seat) {
            posts = say!(language, result_timed_out, posts);
        } else if position.has_resigned(seat) {
            posts = say!(language, result_resigned, posts);
        }
        lines.push(
            say!(language, result_place, ranking.rank(seat))
                .then(token(seat))
                .then(posts),
        );
    }

    for chair in outcome
        .seats
        .chairs
        .iter()
        .filter(|chair| chair.is_forfeit())
    {
        lines.extend(
            chair
                .entrants
                .first()
                .map(|&first| say!(language, result_forfeit, subject.naming.bold(first))),
        );
    }
    let mut changes = outcome.changes.clone().unwrap_or_default();
    if changes.is_empty() {
        return lines;
    }
    changes.sort_by_key(|change| change.before - change.after);
    let change = |&Change {
                      user,
                      before,
                      after,
                  }: &Change| {
        Text::name(&subject.naming.name(user))
            .then(Text::words(format!("{after} ({:+})", after - before)))
    };
    let more = (changes.len() > RATINGS_SHOWN).then(|| say!(language, result_more_ratings));
    let shown = changes.iter().take(RATINGS_SHOWN).map(change).chain(more);
    lines.push(say!(language, result_ratings, Text::join(shown, DETAIL)));
    lines
}

fn lobby(subject: &Subject, lobby: &Lobby) -> Vec<Text> {
    let language = subject.language;
    let settings = &subject.table.settings;
    let seats = &lobby.seats;
    let pending = lobby.undecided();
    let call = if lobby.closed {
        say!(language, lobby_charting)
    } else if !pending.is_empty() {
        say!(
            language,
            lobby_rematch,
            subject.address(pending.clone()),
            pending.len()
        )
    } else if let Some(guest) = lobby.reserved_for() {
        say!(language, lobby_invited, subject.naming.address(guest))
    } else {
        say!(language, lobby_open)
    };
    let players = subject.naming.all(seats);
    let seated = match subject.table.origin.is_rematch() {
        true => say!(language, lobby_players, players),
        false => say!(
            language,
            lobby_seats,
            seats.chairs.len(),
            settings.players,
            players
        ),
    };
    let changes = choices::changes(language, subject.table, lobby).filter(|_| !lobby.closed);
    [terms::of_lobby(subject, lobby)]
        .into_iter()
        .chain(changes)
        .chain([seated, call])
        .collect()
}
