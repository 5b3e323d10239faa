//! A board in colored text, for a terminal that takes no pictures.

use anstyle::{AnsiColor, Style};
use glam::{IVec2, Vec2, vec2};
use imageproc::drawing::BresenhamLineIter;

use crate::render;
use crate::rules::{Game, Post, Seat, Terrain};

const COLORS: [AnsiColor; Seat::LIMIT] = [
    AnsiColor::Blue,
    AnsiColor::Yellow,
    AnsiColor::Red,
    AnsiColor::Green,
];
/// As on the picture, and for a terminal without color.
const SYMBOLS: [char; Seat::LIMIT] = ['●', '▲', '■', '✚'];
const HARBOR: char = '~';

/// By row and column.
struct Grid(Vec<Vec<(char, Style)>>);

/// Below this, posts are too far from their places for the paths to be followed.
const FEWEST_COLUMNS: usize = 40;
/// The room that a post needs, with its paths.
const CELLS_A_POST: usize = 16;

/// It takes more than `rows` only if the posts need that. `None` if the terminal is too narrow.
pub fn draw(game: &Game, columns: usize, rows: usize) -> Option<String> {
    if columns < FEWEST_COLUMNS {
        return None;
    }
    let map = game.map();
    let position = game.position();
    let columns = columns.min(100);
    let rows = rows.max((map.posts().len() * CELLS_A_POST).div_ceil(columns));
    let places = lay_out(game, IVec2::new(columns as i32, rows as i32))?;
    let mut grid = Grid(vec![vec![(' ', Style::new()); columns]; rows]);
    for (a, b) in map.paths() {
        let owner = position
            .owner(a)
            .filter(|&seat| position.owner(b) == Some(seat));
        let style = owner.map_or(Style::new(), |seat| {
            COLORS[seat.index()].on_default().bold()
        });
        grid.line(places[a.index()], places[b.index()], style);
    }
    for (post, &at) in map.posts().iter().zip(&places) {
        grid.center(at, &label(game, post), style(game, post));
    }
    Some(grid.print())
}

/// Each post gets the free place that is nearest to its own.
fn lay_out(game: &Game, size: IVec2) -> Option<Vec<IVec2>> {
    let exact = render::places(game.map());
    let least = exact.iter().copied().reduce(Vec2::min)?;
    let most = exact.iter().copied().reduce(Vec2::max)?;
    // Half of the widest label.
    let margin = IVec2::new(4, 0);
    let room = (size - 2 * margin - 1).as_vec2();
    // A letter is about twice as tall as it is wide.
    let letter = vec2(1.0, 2.0);
    let scale = (room / (most - least)).min(size.x as f32 * 1.2 / letter);
    let cells =
        (0..size.y).flat_map(|y| (margin.x..size.x - margin.x).map(move |x| IVec2::new(x, y)));
    let mut taken: Vec<(IVec2, i32)> = Vec::new();
    for (post, at) in game.map().posts().iter().zip(exact) {
        let wanted = (at - least) * scale + margin.as_vec2();
        let width = label(game, post).chars().count() as i32;
        let is_free = |cell: &IVec2| {
            taken.iter().all(|(other, wide)| {
                other.y != cell.y || 2 * (other.x - cell.x).abs() > width + wide
            })
        };
        let distance = |cell: &IVec2| ((cell.as_vec2() - wanted) * letter).length_squared();
        let cell = cells
            .clone()
            .filter(is_free)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        taken.push((cell, width));
    }
    Some(taken.into_iter().map(|(cell, _)| cell).collect())
}

fn label(game: &Game, post: Post) -> String {
    let site = game.map().site(post);
    let [left, right] = match site.terrain {
        Terrain::Plain => ['(', ')'],
        Terrain::Forest => ['[', ']'],
        Terrain::Mountain => ['<', '>'],
    };
    let marker = String::from_iter(
        game.position()
            .owner(post)
            .map(|seat| SYMBOLS[seat.index()]),
    );
    let harbor = String::from_iter(site.harbor.then_some(HARBOR));
    format!("{left}{marker}{post}{right}{harbor}")
}

fn style(game: &Game, post: Post) -> Style {
    let position = game.position();
    let mover = position
        .turn()
        .filter(|&seat| position.placements(game.map(), seat).contains(post));
    match (position.owner(post), mover) {
        (Some(seat), _) => COLORS[seat.index()].on_default().bold().invert(),
        (None, Some(seat)) => COLORS[seat.index()].on_default().bold().underline(),
        (None, None) => Style::new().bold(),
    }
}

impl Grid {
    fn put(&mut self, at: IVec2, letter: char, style: Style) {
        if let Some(cell) = self
            .0
            .get_mut(at.y as usize)
            .and_then(|row| row.get_mut(at.x as usize))
        {
            *cell = (letter, style);
        }
    }

    /// Each braille letter is a grid of two by four dots, which follows any slope.
    fn line(&mut self, from: IVec2, to: IVec2, style: Style) {
        const DOTS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        const BLANK: u32 = 0x2800;
        let fine = IVec2::new(2, 4);
        let [from, to] = [from, to].map(|at| (at * fine + fine / 2).as_vec2());
        for dot in BresenhamLineIter::new(from.into(), to.into()).map(IVec2::from) {
            let at = dot / fine;
            let within = dot % fine;
            let old = self
                .0
                .get(at.y as usize)
                .and_then(|row| row.get(at.x as usize));
            let dots = old.map_or(BLANK, |cell| u32::from(cell.0).max(BLANK))
                | DOTS[within.x as usize][within.y as usize];
            self.put(at, char::from_u32(dots).unwrap_or(' '), style);
        }
    }

    fn center(&mut self, at: IVec2, text: &str, style: Style) {
        let left = at.x - text.chars().count() as i32 / 2;
        for (x, letter) in (left..).zip(text.chars()) {
            self.put(at.with_x(x), letter, style);
        }
    }

    fn print(&self) -> String {
        let mut text = String::new();
        for row in self
            .0
            .iter()
            .filter(|row| row.iter().any(|cell| cell.0 != ' '))
        {
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                let letters = String::from_iter(run.iter().map(|cell| cell.0));
                let style = run[0].1;
                text += &format!("{style}{letters}{style:#}");
            }
            text = text.trim_end_matches(' ').to_owned() + "\n";
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use strum::VariantArray;

    use super::*;
    use crate::island::{Size, draft};
    use crate::rules::testing::*;

    fn plain(game: &Game, columns: usize) -> String {
        anstream::adapter::strip_str(&draw(game, columns, 12).unwrap()).to_string()
    }

    #[test]
    fn posts_are_in_their_places_with_paths_between_them() {
        let drawn = plain(&game(row("PfmP", &[]), 2, "1,4"), 80);
        let column = |label: &str| {
            drawn
                .lines()
                .find_map(|line| Some(line[..line.find(label)?].chars().count()))
                .unwrap()
        };
        let columns = ["(●1)~", "[2]", "<3>", "(▲4)~"].map(column);
        assert!(columns.is_sorted(), "{drawn}");
        let has_path = |column| {
            drawn
                .lines()
                .any(|line| matches!(line.chars().nth(column), Some('\u{2801}'..='\u{28ff}')))
        };
        assert!(
            columns
                .windows(2)
                .all(|ends| has_path(ends[0].midpoint(ends[1]))),
            "{drawn}"
        );
    }

    #[test]
    fn no_post_hides_another_however_narrow_it_is() {
        for (&size, columns) in Size::VARIANTS
            .iter()
            .flat_map(|size| [(size, 80), (size, FEWEST_COLUMNS)])
        {
            let map = draft(size, &mut rand_pcg::Pcg64Mcg::seed_from_u64(1));
            let game = play_randomly(game(map, 4, ""), size.posts() / 2, 1);
            let drawn = plain(&game, columns);
            assert!(
                game.map()
                    .posts()
                    .iter()
                    .all(|post| drawn.contains(&label(&game, post))),
                "{drawn}"
            );
            assert!(drawn.lines().all(|line| line.chars().count() <= columns));
        }
    }
}
