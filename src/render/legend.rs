//! The last line of a board, which explains the marks that are on it and no others.

use glam::{Vec2, vec2};

use super::badge::Badge;
use super::canvas::Canvas;
use super::focus::Focus;
use super::piece::{Halo, Piece};
use super::plot::{EDGE, WIDTH};
use super::text::{KEY, Pen};
use crate::language::{Catalog, Phrase};
use crate::rules::Terrain;

/// For a sign and the gaps beside it.
const SIGN: f32 = 52.0;

#[derive(Clone, Copy)]
enum Sign {
    Post(Option<Halo>),
    Badge(Badge),
}

pub fn draw(canvas: &mut Canvas, pieces: &[Piece], catalog: &Catalog, focus: &Focus) {
    let mut at = vec2(EDGE, canvas.size().1 as f32 - 26.0);
    let entries = entries(pieces, catalog, focus);
    if entries.is_empty() && matches!(focus, Focus::Threats(_)) {
        KEY.fit(
            canvas,
            at,
            &catalog.picture_no_threats(),
            WIDTH - 2.0 * EDGE,
        );
    }
    let room = WIDTH - EDGE - SIGN * entries.len() as f32;
    let needed: f32 = entries.iter().map(|(label, _)| KEY.width(label)).sum();
    let pen = Pen {
        size: (KEY.size * (room / needed).min(1.0)).floor(),
        ..KEY
    };
    for (label, sign) in entries {
        let middle = at + Vec2::X * 16.0;
        match sign {
            Sign::Post(halo) => {
                let sample = Piece::bare(middle, 12.0, Terrain::Plain);
                Piece { halo, ..sample }.draw(canvas);
            }
            Sign::Badge(badge) => badge.draw(canvas, middle, 13.0),
        }
        at.x += pen.write(canvas, at + Vec2::X * 38.0, &label) + SIGN;
    }
}

/// In a fixed order, whatever the language.
fn entries(pieces: &[Piece], catalog: &Catalog, focus: &Focus) -> Vec<(String, Sign)> {
    let halos = pieces.iter().filter_map(|piece| match piece.halo {
        Some(Halo::Stake) => Some((
            1,
            Catalog::picture_at_stake as Phrase,
            Sign::Post(piece.halo),
        )),
        Some(Halo::New) => Some((1, Catalog::picture_new, Sign::Post(piece.halo))),
        None if *focus == Focus::Race && piece.marker.is_none() => {
            Some((3, Catalog::picture_nobody, Sign::Post(None)))
        }
        // These two views explain their rings by the badges on them.
        Some(Halo::Reach(_)) if !matches!(focus, Focus::Race | Focus::Threats(_)) => {
            Some((0, Catalog::picture_in_reach, Sign::Post(piece.halo)))
        }
        _ => None,
    });
    let badges = pieces.iter().flat_map(|piece| &piece.badges).map(|&badge| {
        let (rank, label): (i8, Phrase) = match badge {
            Badge::Step(..) => (0, Catalog::picture_line),
            Badge::First(_) => (2, Catalog::picture_first),
            Badge::NoHarbor => (4, Catalog::picture_no_harbor),
            Badge::CutOff => (5, Catalog::picture_cut_off),
            Badge::LastGap => (6, Catalog::picture_last_gap),
            Badge::Good => (-4, Catalog::picture_good),
            Badge::Played => (-3, Catalog::picture_played),
            Badge::Refused => (-2, Catalog::picture_refused),
            Badge::InTheWay => (-1, Catalog::picture_in_the_way),
            Badge::Charmed(_) => (8, Catalog::picture_charmed),
            Badge::Scattered(_) => (9, Catalog::picture_scattered),
            Badge::CouldCharm(..) => (10, Catalog::picture_could_charm),
            Badge::CouldScatter(_) => (11, Catalog::picture_could_scatter),
            Badge::FromHere(_) => (12, Catalog::picture_from_here),
        };
        let sample = match badge {
            Badge::Step(seat, _) => Badge::Step(seat, 1),
            other => other,
        };
        (rank, label, Sign::Badge(sample))
    });
    let mut all: Vec<_> = halos.chain(badges).collect();
    all.sort_by_key(|&(rank, ..)| rank);
    all.dedup_by_key(|&mut (rank, ..)| rank);
    (all.into_iter()
        .map(|(_, label, sign)| (label(catalog), sign)))
    .collect()
}
