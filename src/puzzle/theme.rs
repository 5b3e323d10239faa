use crate::rules::{Card, Game, PostSet, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Cut,
    Scatter,
    Race,
    Boat,
    Match,
    Sacrifice,
}

/// Of the solution, which is the moves of `line` from the index `from` on. There is at least one.
pub fn themes(line: &Game, from: usize) -> Vec<Theme> {
    let map = line.map();
    let turns = &line.turns()[from..];
    let solver = turns[0].seat;
    let rival = Seat::at(1 - solver.index());
    let own = || turns.iter().filter(|turn| turn.seat == solver);
    let plays = |card: Card| own().any(|turn| turn.played.card() == Some(card));
    let cuts = own().any(|turn| {
        // What the rival can walk to, and their markers that can still get to a harbor.
        let [before, after] = [turn.before, turn.after].map(|position| {
            let room = position.held(rival) | position.empty();
            position.hinterland(map, rival)
                | (map.spread(room & map.harbors(), room) & position.held(rival))
        });
        let taken: PostSet = turn.played.post().into_iter().collect();
        (before - after - taken - turn.scattered).len() >= 2
    });
    let races = turns[0]
        .played
        .post()
        .is_some_and(|post| turns[0].before.placements(map, rival).contains(post));
    // The key leaves a last gap to the rival, though the solver could have taken it.
    let before = turns[0].before;
    let after = turns[0].after;
    let in_reach = before.placements(map, solver) & after.placements(map, rival);
    let abandons = after
        .exposed_groups(map, solver)
        .any(|(_, gaps)| gaps.len() == 1 && !(gaps & in_reach).is_empty());
    let all = [
        (
            Theme::Sacrifice,
            abandons || turns.iter().any(|turn| !turn.lost(solver).is_empty()),
        ),
        (
            Theme::Scatter,
            own().any(|turn| !turn.lost(rival).is_empty()),
        ),
        (Theme::Cut, cuts),
        (Theme::Boat, plays(Card::Boat)),
        (Theme::Match, plays(Card::Match)),
    ];
    let mut themes: Vec<Theme> = all
        .into_iter()
        .filter_map(|(theme, holds)| holds.then_some(theme))
        .collect();
    if themes.is_empty() || (races && !cuts) {
        themes.push(Theme::Race);
    }
    themes
}
