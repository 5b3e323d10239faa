//! How one of a league's games has ended.

use crate::play::league::{Fixture, League};
use crate::play::table::Table;
use crate::rules::Seat;
use crate::view::{Naming, Text, say};

/// `None` while it runs. Without its `table`, it says less.
pub fn tell(
    naming: Naming,
    league: &League,
    round: usize,
    game: &Fixture,
    table: Option<&Table>,
) -> Option<Text> {
    let language = naming.language;
    let ranking = game.result.as_ref()?;
    let name = |seat: Seat| naming.bold(league.entrants[game.seats[seat.index()]].user);
    let side = |seats: &[Seat]| language.and(seats.iter().copied().map(name));
    let mut seats = Vec::from_iter(ranking.seats());
    seats.sort_by_key(|&seat| ranking.rank(seat));
    let (won, lost) = seats.split_at(ranking.winners().len());
    let mut told = match (won.len(), lost.len()) {
        (0, _) => return Some(say!(language, league_result_void, round, side(lost))),
        (_, 0) => say!(language, league_result_tie, round, side(won)),
        (winners, _) => say!(
            language,
            league_result,
            round,
            side(won),
            winners,
            side(lost)
        ),
    };
    let scores = Vec::from_iter(
        seats
            .iter()
            .filter_map(|&seat| ranking.score(seat))
            .map(Text::words),
    );
    if scores.len() > 1 {
        told = told.then(say!(language, league_score, Text::join(scores, "–")));
    }
    if ranking.is_tie_broken() {
        told = told.then(say!(language, result_tie_broken));
    }
    let Some(table) = table else {
        return Some(told);
    };
    if !table.is_finished() {
        return Some(told.then(say!(language, league_settled)));
    }
    for &seat in lost.iter().filter(|&&seat| ranking.score(seat).is_none()) {
        let at_table = table.seats().before_swap(seat);
        told = told.then(if table.has_timed_out(at_table) {
            say!(language, league_timed_out, name(seat))
        } else if table.seats().chair(at_table).is_forfeit() {
            say!(language, result_forfeit, name(seat))
        } else {
            say!(language, story_resigned, name(seat))
        });
    }
    Some(told)
}
