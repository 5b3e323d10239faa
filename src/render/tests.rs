use glam::{Vec2, vec2};
use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;

use super::badge::Badge;
use super::coast::Coast;
use super::piece::{Halo, Piece};
use super::plot::{HEADER, Plot, WIDTH};
use super::theme::Ink;
use super::*;
use crate::island::{Size, draft};
use crate::rules::testing::*;
use crate::rules::{Game, Map, Seat, Site, Terrain};

fn island_game(size: Size, moves: usize, seed: u64) -> Game {
    play_randomly(
        game(draft(size, &mut Pcg64Mcg::seed_from_u64(seed)), 4, ""),
        moves,
        seed,
    )
}

#[test]
fn the_palette_leaves_room_for_transparency() {
    assert!(theme::PALETTE.len() <= usize::from(theme::TRANSPARENT));
}

fn marks(game: &Game, focus: Focus) -> Vec<Piece> {
    focus::pieces(game, &Plot::new(game.map()), &focus)
}

#[test]
fn the_board_marks_reach_danger_and_changes() {
    let blue = Seat::at(0);
    let after = |moves| marks(&game(row("PppPppP", &[]), 2, moves), Focus::NextTurn);
    let danger = &after("4,1,2")[1];
    assert_eq!(
        (&danger.badges[..], danger.halo),
        (&[Badge::LastGap][..], Some(Halo::New))
    );
    assert_eq!(after("4,1,6,2")[5].badges, [Badge::NoHarbor]);
    assert_eq!(after("4,1")[4].halo, Some(Halo::Reach(blue)));
    assert_eq!(after("4,1,2,match 2")[1].badges, [Badge::Charmed(blue)]);
    let ring = game(row("PppP", &[[1, 3]]), 2, "4,1,2,3");
    let scattered = &marks(&ring, Focus::NextTurn)[1];
    assert_eq!(
        (scattered.marker, &scattered.badges[..]),
        (None, &[Badge::Scattered(blue)][..])
    );
}

#[test]
fn a_group_that_one_match_would_cut_off_is_not_drawn_as_safe() {
    let after = |moves| marks(&game(row("ppPPp", &[]), 2, moves), Focus::NextTurn);
    let pieces = after("4,3,5");
    assert!(pieces[4].exposed && !pieces[3].exposed);
    assert_eq!(pieces[4].badges, [Badge::CutOff]);
}

#[test]
fn each_view_marks_its_own_facts() {
    let [blue, gold] = [0, 1].map(Seat::at);
    let halos = |game, focus| Vec::from_iter(marks(game, focus).iter().map(|piece| piece.halo));
    let [near, far] = [blue, gold].map(|seat| Some(Halo::Reach(seat)));
    let apart = game(row("PmmmP", &[]), 2, "1,5");
    assert_eq!(
        halos(&apart, Focus::Reach(gold)),
        [None, None, None, far, None]
    );
    assert_eq!(halos(&apart, Focus::Race), [None, near, None, far, None]);
    let ring = marks(
        &game(row("PppP", &[[1, 3]]), 2, "4,1,2"),
        Focus::Threats(None),
    );
    let way = (ring[0].at - ring[1].at).normalize();
    assert_eq!(
        ring[1].badges,
        [Badge::CouldCharm(gold, way), Badge::CouldScatter(gold)]
    );
    assert_eq!(ring[2].badges, [Badge::FromHere(gold)]);
}

#[test]
fn the_header_names_the_view_and_the_move() {
    let game = island_game(Size::Tiny, 6, 1);
    let header = |game: &Game, focus| {
        board(game, &Labels::default(), &focus).indexes()[..(HEADER * WIDTH) as usize].to_vec()
    };
    let [blue, gold] = [0, 1].map(|seat| Focus::Reach(Seat::at(seat)));
    let views = [
        Focus::NextTurn,
        Focus::Race,
        Focus::Threats(None),
        blue,
        gold,
    ];
    let mut headers = views.map(|focus| header(&game, focus)).to_vec();
    headers.push(header(&game.rewound(5), Focus::NextTurn));
    headers.sort();
    headers.dedup();
    assert_eq!(headers.len(), 6);
}

fn with_banner() -> Labels {
    Labels {
        banner: Some("Sandbox".into()),
        ..Labels::default()
    }
}

#[test]
fn a_banner_changes_the_whole_sea_and_leaves_the_game_as_it_was() {
    let game = island_game(Size::Small, 6, 1);
    let [before, sketch, after] = [Labels::default(), with_banner(), Labels::default()]
        .map(|labels| board(&game, &labels, &Focus::NextTurn));
    let has = |canvas: &Canvas, ink: Ink| {
        canvas
            .indexes()
            .iter()
            .filter(|&&pixel| pixel == ink as u8)
            .count()
            > 10_000
    };
    assert!(has(&before, Ink::Sea) && !has(&before, Ink::Night));
    assert!(has(&sketch, Ink::Night) && !has(&sketch, Ink::Sea));
    assert!(before.indexes() == after.indexes());
}

#[test]
fn every_board_is_a_small_png_of_exactly_what_was_drawn() {
    for &size in Size::VARIANTS {
        let limit = if size.posts() <= Size::Medium.posts() {
            110_000
        } else {
            160_000
        };
        for seed in 0..5 {
            let game = island_game(size, size.posts() * seed as usize / 4, seed);
            for (labels, focus) in [
                (Labels::default(), Focus::NextTurn),
                (Labels::default(), Focus::Race),
                (Labels::default(), Focus::Threats(None)),
                (with_banner(), Focus::NextTurn),
            ] {
                let canvas = board(&game, &labels, &focus);
                let file = canvas.to_png();
                assert!(file.len() <= limit, "{size} {seed}: {}", file.len());
                assert!(image::load_from_memory(&file).unwrap().to_rgb8() == canvas.to_rgb());
            }
        }
    }
}

#[test]
fn posts_stay_large_in_a_preview() {
    for (&size, seed) in Size::VARIANTS
        .iter()
        .flat_map(|size| (0..20).map(move |seed| (size, seed)))
    {
        let plot = Plot::new(&draft(size, &mut Pcg64Mcg::seed_from_u64(seed)));
        let across = 2.0 * plot.radius();
        assert!(across * 360.0 / WIDTH >= 16.0, "{size} {seed}: {across}");
        let in_box = across * 350.0 / (plot.bottom + plot::FOOTER);
        assert!(
            size == Size::Huge || in_box >= 16.0,
            "{size} {seed}: {in_box}"
        );
    }
}

#[test]
fn long_rows_are_folded_without_crossings() {
    for (columns, rows) in [
        (14, 1),
        (30, 1),
        (128, 1),
        (15, 2),
        (37, 2),
        (64, 2),
        (1, 50),
        (2, 40),
        (42, 3),
    ] {
        let map = grid(columns, rows, 1);
        let plot = Plot::new(&map);
        let paths: Vec<[Vec2; 2]> = map.paths().map(|path| plot.ends(path)).collect();
        let parts = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
            (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
        };
        for &path in &paths {
            let crossed = paths
                .iter()
                .any(|&other| parts(path, other) && parts(other, path));
            assert!(!crossed, "{columns} x {rows}");
            assert!(
                path[0].distance(path[1]) > 2.6 * plot.radius(),
                "{columns} x {rows}"
            );
        }
    }
}

/// The smallest patch of land or water, in squares of 8 pixels.
fn least_patch(coast: &Coast, plot: &Plot) -> usize {
    let wet = |x: u32, y: u32| coast.water.at(vec2(x as f32, y as f32) * 8.0) > 0.0;
    let width = WIDTH as u32 / 8 + 2;
    let height = plot.bottom as u32 / 8 + 2;
    let sides = GrayImage::from_fn(width, height, |x, y| Luma([1 + u8::from(wet(x, y))]));
    let mut patches = connected_components(&sides, Connectivity::Eight, Luma([0])).into_raw();
    patches.sort();
    patches
        .chunk_by(|a, b| a == b)
        .map(<[_]>::len)
        .min()
        .unwrap()
}

#[test]
fn a_time_lapse_ends_on_the_last_board_and_fits_discord() {
    let game = island_game(Size::Huge, usize::MAX, 1);
    let file = time_lapse(&game, &Labels::default());
    assert!(file.len() < 5 << 20, "{}", file.len());
    let mut decoder = gif::Decoder::new(&file[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height())];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pairs = screen[usize::from(frame.top) * width..]
            .iter_mut()
            .zip(frame.buffer.iter());
        pairs
            .filter(|(_, new)| Some(**new) != frame.transparent)
            .for_each(|(old, new)| *old = *new);
    }
    assert!(screen == board(&game, &Labels::default(), &Focus::LastMove).indexes());
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn paths_stay_dry_piers_reach_water_and_no_speck_is_left(seed: u64) {
        for &size in Size::VARIANTS {
            let map = draft(size, &mut Pcg64Mcg::seed_from_u64(seed));
            let plot = Plot::new(&map);
            let coast = Coast::new(&map, &plot, seed);
            for [a, b] in map.paths().map(|path| plot.ends(path)) {
                prop_assert!((0..=10).all(|step| coast.water.at(a.lerp(b, step as f32 / 10.0)) < -4.0));
                prop_assert!(a.distance(b) > plot.radius() * 2.65, "two rings in reach meet");
            }
            prop_assert!(least_patch(&coast, &plot) >= 8, "the coast has a speck");
            prop_assert!(coast.piers.iter().all(|&end| coast.water.at(end) > 0.0));
        }
    }

    #[test]
    fn any_map_is_drawn_with_its_posts_apart_and_inside(
        points in prop::collection::vec((0..40u8, 0..40u8), 2..=128),
        stretch in prop::array::uniform2(prop::sample::select(vec![0.0, 1e-9, 1.0, 3.0, 1e9])),
    ) {
        let terrain = Terrain::Forest;
        let site = |&(x, y)| Site { x: f64::from(x) * stretch[0], y: f64::from(y) * stretch[1], terrain, harbor: true };
        let paths: Vec<_> = (1..points.len()).step_by(2).map(|post| [post, post + 1]).collect();
        let map = Map::new("\u{0}".into(), points.iter().map(site).collect(), &paths).unwrap();
        let plot = Plot::new(&map);
        for a in map.posts().iter() {
            let at = plot.at(a);
            prop_assert!(at.x > 50.0 && at.x < WIDTH - 50.0 && at.y > HEADER + 50.0 && at.y < plot.bottom - 50.0);
            prop_assert!((map.posts() - a).iter().all(|b| at.distance(plot.at(b)) > 2.1 * plot.radius()));
        }
        prop_assert_eq!(board(&game(map, 2, "1,2"), &Labels::default(), &Focus::NextTurn).size().0, WIDTH as u32);
    }
}
