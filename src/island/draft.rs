//! An island that can still be changed.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::land::Land;
use super::size::Size;
use super::{harbors, name, paths, terrain};
use crate::rules::{Map, PostSet, Site, Terrain};

#[derive(Clone)]
pub struct Geography {
    size: Size,
    name: String,
    land: Land,
    paths: Vec<[usize; 2]>,
    harbors: PostSet,
    terrain: Vec<Terrain>,
}

impl Geography {
    pub fn new(size: Size, rng: &mut Pcg64Mcg) -> Self {
        retry(|| Self::attempt(size, rng))
    }

    fn attempt(size: Size, rng: &mut Pcg64Mcg) -> Option<Self> {
        let land = Land::random(size, rng)?;
        let paths = paths::lay(&land, rng)?;
        let harbors = harbors::place(&land, size, rng)?;
        let terrain = terrain::assign(&land, rng);
        Some(Self {
            size,
            name: name::random(rng),
            land,
            paths,
            harbors,
            terrain,
        })
    }

    /// The same land, with one thing changed.
    pub fn varied(&self, rng: &mut Pcg64Mcg) -> Self {
        retry(|| self.vary(rng))
    }

    fn vary(&self, rng: &mut Pcg64Mcg) -> Option<Self> {
        let mut draft = self.clone();
        let land = &self.land;
        match rng.random_range(0..8) {
            0 => draft.paths = paths::lay(land, rng)?,
            1 => draft.harbors = harbors::place(land, self.size, rng)?,
            2 | 3 => draft.harbors = harbors::shift(land, self.harbors, rng)?,
            4 => draft.terrain = terrain::assign(land, rng),
            _ => terrain::shift(land, &mut draft.terrain, rng)?,
        }
        Some(draft)
    }

    pub fn map(&self) -> Option<Map> {
        let sites = self.land.posts().map(|post| Site {
            x: f64::from((self.land.point(post).x * 100.0).round()) + 100.0,
            y: f64::from((self.land.point(post).y * 100.0).round()) + 100.0,
            terrain: self.terrain[post.index()],
            harbor: self.harbors.contains(post),
        });
        Map::new(self.name.clone(), sites.collect(), &self.paths).ok()
    }
}

/// A well-formed island, fair or not.
pub fn draft(size: Size, rng: &mut Pcg64Mcg) -> Map {
    retry(|| Geography::new(size, rng).map())
}

/// Repeats a random attempt until it succeeds.
fn retry<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(made) = attempt() {
            return made;
        }
    }
}
