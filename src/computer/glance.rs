//! Playing without looking ahead, as a beginner does.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::search::Line;
use crate::rules::{Game, Move};

/// Draws one of the `lines`. It scatters its own group only if every move does.
pub fn draw(game: &Game, lines: &[Line], heed: f32, timidity: f32, seed: u64) -> Option<Move> {
    let map = game.map();
    let position = game.position();
    let seat = position.turn()?;
    let contested = position.contested(map, seat);
    let weight = |line: &Line| {
        // A timid player takes the post next door, and one that nobody else wants.
        let comfort = line.first.post().map_or(0, |post| {
            let own = (map.neighbors(post) & position.held(seat)).len().min(2);
            own + usize::from(!contested.contains(post))
        });
        // Cards would be squandered if they were played as freely, and a timid player hoards them.
        let (odds, comfort) = match line.first.card() {
            Some(_) => (line.prior.powi(2), -2.0),
            None => (line.prior, comfort as f32),
        };
        f64::from(heed * odds.ln() + timidity * comfort).exp()
    };
    let is_harmless = |line: &&Line| {
        game.preview(line.first)
            .is_ok_and(|turn| turn.lost(seat).is_empty())
    };
    let mut choices = Vec::from_iter(lines.iter().filter(is_harmless));
    if choices.is_empty() {
        choices.extend(lines);
    }
    let chosen = choices.choose_weighted(&mut Pcg64Mcg::seed_from_u64(seed), |line| weight(line));
    chosen.ok().map(|line| line.first)
}
