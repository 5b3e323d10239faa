//! How wrong the network's heads are about one position of a finished game.

use chartagon::internals::{BySeat, Head, Heads, Judgement, Network, legal};
use chartagon::rules::{Game, Seat};

use crate::self_play::Played;

/// What each kind of error weighs: the posts held, the scores, the winner and the move.
pub const WEIGHTS: Losses = [3.0, 0.3, 1.5, 1.0];

pub type Losses = [f32; 4];

/// By post: who ends up with it, as `network` sees it before `turn`, or as it was if the game is over by then.
pub fn holders(network: &Network, game: &Game, turn: usize) -> Vec<BySeat> {
    match game.turns().get(turn) {
        Some(turn) => network
            .forward(game.map(), &turn.before)
            .heads
            .chunks(game.setup().players)
            .map(Judgement::holds)
            .collect(),
        None => {
            let owners = game
                .map()
                .posts()
                .iter()
                .map(|post| game.position().owner(post));
            owners
                .map(|owner| std::array::from_fn(|seat| f32::from(owner == Seat::new(seat + 1))))
                .collect()
        }
    }
}

/// The losses, and for every head the slope of their weighted sum.
pub fn grade(
    played: &Played,
    turn: usize,
    holders: &[BySeat],
    heads: &[Heads],
) -> (Losses, Vec<Heads>) {
    let game = &played.game;
    let [hold_weight, score_weight, win_weight, move_weight] = WEIGHTS;
    let position = &game.turns()[turn].before;
    let players = game.setup().players;
    let judgement = Judgement::new(position, heads.to_vec());
    let posts = game.map().posts().len() as f32;
    let Judgement {
        forecast,
        standings,
        spread,
        ..
    } = &judgement;
    let outcome = played.outcome(turn);
    let mut losses = Losses::default();
    let mut slopes = vec![Heads::default(); heads.len()];

    let mut by_standing = BySeat::default();
    let mut by_score = BySeat::default();
    let mut by_spread = 0.0;
    for seat in 0..players {
        let score: f32 = holders.iter().map(|holders| holders[seat]).sum();
        let miss = (forecast.scores[seat] - score) / posts.sqrt() * 2.0;
        losses[1] += miss.hypot(1.0) - 1.0;
        losses[2] -= outcome[seat] * forecast.chances[seat].max(1e-12).ln();
        by_standing[seat] = win_weight * (forecast.chances[seat] - outcome[seat]) / spread;
        by_score[seat] =
            by_standing[seat] + score_weight * miss / miss.hypot(1.0) / posts.sqrt() * 2.0;
        by_spread -= by_standing[seat] * standings[seat] / spread;
    }

    for ((holders, views), slopes) in holders
        .iter()
        .zip(heads.chunks(players))
        .zip(slopes.chunks_mut(players))
    {
        let holds = Judgement::holds(views);
        let nobody = [holders, &holds].map(|chances| 1.0 - chances.iter().sum::<f32>());
        let pairs = (0..players)
            .map(|seat| [holders[seat], holds[seat]])
            .chain([nobody]);
        losses[0] -= pairs
            .map(|[wanted, said]| wanted * said.max(1e-7).ln())
            .sum::<f32>()
            / posts;
        let mean: f32 = holds
            .iter()
            .zip(by_score)
            .map(|(hold, slope)| hold * slope)
            .sum();
        for (seat, (view, slope)) in views.iter().zip(slopes).enumerate() {
            let miss = holds[seat] - holders[seat];
            slope[Head::Hold as usize] =
                hold_weight * miss / posts + holds[seat] * (by_score[seat] - mean);
            slope[Head::Edge as usize] = by_standing[seat];
            slope[Head::Doubt as usize] = by_spread * view[Head::Doubt as usize] / spread;
        }
    }

    let mover = game.turns()[turn].seat.number() - 1;
    let total: f32 = legal(game.map(), position)
        .map(|legal| judgement.appeal(legal).exp())
        .sum();
    for (legal, wanted) in legal(game.map(), position).zip(&played.verdicts[turn].odds) {
        let odds = judgement.appeal(legal).exp() / total;
        losses[3] -= wanted * odds.ln();
        if let Some(post) = legal.post() {
            slopes[(post.number() - 1) * players + mover][Head::of(legal) as usize] =
                move_weight * (odds - wanted);
        }
    }
    (losses, slopes)
}
