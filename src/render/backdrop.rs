//! All of a board that no move changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use glam::vec2;

use super::canvas::Canvas;
use super::coast::Coast;
use super::plot::{FOOTER, HEADER, Plot, WIDTH};
use super::scenery;
use super::theme::Ink;
use crate::cache::Cache;
use crate::rules::Map;

/// By the map's fingerprint. A backdrop takes about 1 MB, and at most 1.6.
static CACHE: LazyLock<Cache<(u64, Look), Arc<Backdrop>, 8>> = LazyLock::new(Cache::default);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Look {
    Game,
    /// For what is not the game as it stands. It differs in lightness and pattern as well as hue.
    Sketch,
}

pub struct Backdrop {
    pub plot: Plot,
    pub canvas: Canvas,
}

impl Backdrop {
    pub fn of(map: &Map, look: Look) -> Arc<Self> {
        let seed = fingerprint(map);
        CACHE.get_or_make((seed, look), || Arc::new(Self::draw(map, look, seed)))
    }

    fn draw(map: &Map, look: Look, seed: u64) -> Self {
        let plot = Plot::new(map);
        let coast = Coast::new(map, &plot, seed);
        let size = vec2(WIDTH, plot.bottom + FOOTER);
        let (sea, header) = match look {
            Look::Game => (Ink::Sea, Ink::Paper),
            Look::Sketch => (Ink::Night, Ink::Black),
        };
        let mut canvas = Canvas::new(size, sea);
        match look {
            Look::Game => {
                coast.paint(&mut canvas);
                scenery::at_sea(&mut canvas, &plot, &coast, seed);
                scenery::on_land(&mut canvas, map, &plot, &coast, seed);
            }
            Look::Sketch => {
                canvas.hatch(Ink::Dusk);
                coast.paint_flat(&mut canvas);
            }
        }
        canvas.band(0.0, HEADER, header);
        canvas.band(plot.bottom, FOOTER, Ink::Paper);
        for top in [HEADER - 3.0, plot.bottom] {
            canvas.band(top, 3.0, Ink::Trail);
        }
        Self { plot, canvas }
    }
}

pub fn clear_cache() {
    CACHE.lock().clear();
}

fn fingerprint(map: &Map) -> u64 {
    let mut hasher = DefaultHasher::new();
    map.name().hash(&mut hasher);
    for post in map.posts().iter() {
        let site = map.site(post);
        (
            site.x.to_bits(),
            site.y.to_bits(),
            site.terrain,
            site.harbor,
            map.neighbors(post),
        )
            .hash(&mut hasher);
    }
    hasher.finish()
}
