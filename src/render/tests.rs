use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;

use super::coast::Coast;
use super::font::Font;
use super::piece::{Badge, Halo, Safety};
use super::plot::{HEADER, Plot};
use super::*;
use crate::island::{Size, draft};
use crate::rules::testing::*;
use crate::rules::{Game, Map, Seat, Site};

fn english() -> Labels {
    Labels {
        words: Words {
            plain: "plain".into(),
            forest: "forest".into(),
            mountain: "mountain".into(),
            harbor: "harbor".into(),
            boat: "boat".into(),
            charm: "match".into(),
            to_move: "to move".into(),
            winner: "winner".into(),
            resigned: "resigned".into(),
            in_reach: "in reach".into(),
            new: "new".into(),
            no_harbor: "no harbor".into(),
            last_gap: "last gap".into(),
            charmed: "charmed".into(),
            scattered: "scattered".into(),
            better: "better".into(),
            cut_off: "cut off".into(),
            first: "first".into(),
            nobody: "nobody".into(),
            could_charm: "could charm".into(),
            could_scatter: "could scatter".into(),
            from_here: "from here".into(),
            race: "race".into(),
            threats: "threats".into(),
            no_threats: "no threats".into(),
            untitled: "Chartagon".into(),
            colors: ["Blue", "Gold", "Red", "Green"].map(String::from),
        },
        names: Vec::new(),
        markers_left: Box::new(|count| format!("{count} left")),
        moves_made: Box::new(|count| format!("after move {count}")),
        reach_of: Box::new(|name| format!("Reach of {name}")),
        banner: None,
    }
}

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

#[test]
fn letters_that_the_font_lacks_are_never_drawn() {
    for (name, shown) in [
        ("Åsa 🎲", "Åsa"),
        ("山田", "Blue"),
        ("𝓐𝓷𝓷", "Ann"),
        ("a\u{202e}\nb\0", "a b"),
        ("Иван", "Иван"),
    ] {
        assert_eq!(Font::Label.legible(name, "Blue"), shown);
    }
}

#[test]
fn the_board_marks_reach_danger_and_changes() {
    let [blue, gold] = [0, 1].map(Seat::at);
    let marks = |moves| {
        let game = game(row("PppPppP", &[]), 2, moves);
        board::pieces(&game, &Plot::new(game.map()), &Focus::NextTurn)
    };
    let danger = marks("4,1,2");
    assert_eq!(
        (danger[1].marker, danger[1].halo),
        (Some((blue, Safety::LastGap)), Some(Halo::New))
    );
    assert_eq!(marks("4,1,6,2")[5].marker, Some((blue, Safety::NoHarbor)));
    assert_eq!(marks("4,1")[4].halo, Some(Halo::Reach(blue)));
    assert_eq!(marks("4,1,2,match 2")[1].badge, Some(Badge::Charmed(blue)));
    assert_eq!(
        marks("4,1,2,match 2")[1].marker,
        Some((gold, Safety::Harbored))
    );
    let ring = game(row("PppP", &[[1, 3]]), 2, "4,1,2,3");
    let scattered = board::pieces(&ring, &Plot::new(ring.map()), &Focus::NextTurn);
    assert_eq!(
        (scattered[1].marker, scattered[1].badge),
        (None, Some(Badge::Scattered(blue)))
    );
}

#[test]
fn other_words_change_the_cached_header_but_not_the_chart() {
    let game = island_game(Size::Tiny, 6, 1);
    let mut german = english();
    german.words.forest = "Wald".into();
    let [first, second] = [english(), german].map(|labels| board(&game, &labels, &Focus::NextTurn));
    let header = (HEADER * canvas::WIDTH) as usize;
    assert!(first.indexes()[..header] != second.indexes()[..header]);
    assert!(first.indexes()[header..] == second.indexes()[header..]);
}

#[test]
fn every_board_is_a_small_png_of_exactly_what_was_drawn() {
    for (&size, seed) in Size::VARIANTS
        .iter()
        .flat_map(|size| (0..3).map(move |seed| (size, seed)))
    {
        let canvas = board(
            &island_game(size, size.posts() * seed as usize / 2, seed),
            &english(),
            &Focus::NextTurn,
        );
        let file = canvas.to_png();
        assert!(file.len() <= 250_000, "{size} {seed}: {}", file.len());
        assert!(image::load_from_memory(&file).unwrap().to_rgb8() == canvas.to_rgb());
    }
}

#[test]
fn a_time_lapse_ends_on_the_last_board_and_fits_discord() {
    let game = island_game(Size::Huge, usize::MAX, 1);
    let file = time_lapse(&game, &english());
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
    assert!(screen == board(&game, &english(), &Focus::LastMove).indexes());
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn paths_stay_dry_and_piers_reach_water(seed: u64) {
        for &size in Size::VARIANTS {
            let map = draft(size, &mut Pcg64Mcg::seed_from_u64(seed));
            let plot = Plot::new(&map);
            let coast = Coast::new(&map, &plot, seed);
            for [a, b] in map.paths().map(|path| plot.ends(path)) {
                prop_assert!((0..=10).all(|step| coast.water.at(a.lerp(b, step as f32 / 10.0)) < -4.0));
                prop_assert!(a.distance(b) > plot.radius() * 2.6, "the posts hide a path");
            }
            prop_assert!(coast.piers.iter().all(|&[_, end]| coast.water.at(end) > 4.0));
        }
    }

    #[test]
    fn any_map_is_drawn_with_its_posts_apart_and_inside(
        points in prop::collection::vec((0..40u8, 0..40u8), 2..=128),
        stretch in prop::array::uniform2(prop::sample::select(vec![0.0, 1e-9, 1.0, 3.0, 1e9])),
    ) {
        let terrain = crate::rules::Terrain::Forest;
        let site = |&(x, y)| Site { x: f64::from(x) * stretch[0], y: f64::from(y) * stretch[1], terrain, harbor: true };
        let paths: Vec<_> = (1..points.len()).step_by(2).map(|post| [post, post + 1]).collect();
        let map = Map::new("\u{0}".into(), points.iter().map(site).collect(), &paths).unwrap();
        let plot = Plot::new(&map);
        for a in map.posts().iter() {
            let at = plot.at(a);
            prop_assert!(at.x > 60.0 && at.x < 1140.0 && at.y > HEADER + 60.0 && at.y < plot.bottom - 60.0);
            prop_assert!((map.posts() - a).iter().all(|b| at.distance(plot.at(b)) > 2.1 * plot.radius()));
        }
        prop_assert_eq!(board(&game(map, 2, "1,2"), &english(), &Focus::NextTurn).size().0, 1200);
    }
}
