//! All of a board that no move changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;

use super::canvas::Canvas;
use super::coast::Coast;
use super::labels::Words;
use super::plot::Plot;
use super::theme::Ink;
use super::{panel, scenery};
use crate::rules::Map;

/// A backdrop takes at most 1.8 MB.
const KEPT: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// Hashes of the map and of the words.
type Key = (u64, u64);

static CACHE: LazyLock<Mutex<LruCache<Key, Arc<Backdrop>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(KEPT)));

pub struct Backdrop {
    pub plot: Plot,
    pub canvas: Canvas,
}

impl Backdrop {
    pub fn of(map: &Map, words: &Words) -> Arc<Self> {
        // The map alone seeds the scenery, so that an island looks the same in every language.
        let seed = fingerprint(map);
        let mut hasher = DefaultHasher::new();
        words.hash(&mut hasher);
        let key = (seed, hasher.finish());
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = cache().get(&key) {
            return known.clone();
        }
        let backdrop = Arc::new(Self::draw(map, words, seed));
        cache().put(key, backdrop.clone());
        backdrop
    }

    fn draw(map: &Map, words: &Words, seed: u64) -> Self {
        let plot = Plot::new(map);
        let coast = Coast::new(map, &plot, seed);
        let mut canvas = Canvas::new(plot.bottom + panel::HEIGHT, Ink::Sea);
        coast.paint_sea(&mut canvas, plot.spacing);
        scenery::at_sea(&mut canvas, &plot, &coast, seed);
        coast.paint_land(&mut canvas);
        scenery::on_land(&mut canvas, map, &plot, &coast, seed);
        coast.paint_piers(&mut canvas, plot.radius());
        panel::frame(&mut canvas, map.name(), words, plot.bottom);
        Self { plot, canvas }
    }
}

pub fn clear_cache() {
    CACHE.lock().unwrap_or_else(PoisonError::into_inner).clear();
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
