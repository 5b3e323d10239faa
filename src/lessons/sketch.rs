//! Reading a position that is drawn in letters. `lessons.toml` has the key.

use crate::rules::{Map, Post, PostSet, Site, Terrain};

/// Each post takes three columns, and every other line has only paths.
const COLUMNS: usize = 3;

/// The island, and the markers of two seats.
pub fn read(name: String, sketch: &str) -> Option<(Map, [PostSet; 2])> {
    let mut places = Vec::new();
    let mut sites = Vec::new();
    let mut links = Vec::new();
    let mut held = [PostSet::NONE; 2];
    for (line, text) in sketch.lines().enumerate() {
        for (at, sign) in text.char_indices() {
            let x = at / COLUMNS;
            let y = line / 2;
            match sign {
                ' ' => {}
                '-' => links.push([(x, y), (x + 1, y)]),
                '|' => links.push([(x, y), (x, y + 1)]),
                '\\' => links.push([(x, y), (x + 1, y + 1)]),
                '/' => links.push([(x + 1, y), (x, y + 1)]),
                '1' | '2' => held[usize::from(sign == '2')] |= Post::new(sites.len())?,
                letter => {
                    places.push((x, y));
                    sites.push(Site {
                        x: x as f64,
                        y: y as f64,
                        terrain: terrain(letter)?,
                        harbor: letter.is_uppercase(),
                    });
                }
            }
        }
    }
    let number = |end: (usize, usize)| Some(places.iter().position(|&place| place == end)? + 1);
    let paths: Option<Vec<[usize; 2]>> = links
        .into_iter()
        .map(|[from, to]| Some([number(from)?, number(to)?]))
        .collect();
    Some((Map::new(name, sites, &paths?).ok()?, held))
}

fn terrain(letter: char) -> Option<Terrain> {
    match letter.to_ascii_lowercase() {
        'p' => Some(Terrain::Plain),
        'f' => Some(Terrain::Forest),
        'm' => Some(Terrain::Mountain),
        _ => None,
    }
}
