//! An island that can still be changed.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::land::Land;
use super::{Size, harbors, name, paths, terrain};
use crate::rules::{Map, PostSet, Site, Terrain};

#[derive(Clone)]
pub struct Draft {
    size: Size,
    name: String,
    land: Land,
    paths: Vec<[usize; 2]>,
    harbors: PostSet,
    terrain: Vec<Terrain>,
}

impl Draft {
    pub fn new(size: Size, rng: &mut Pcg64Mcg) -> Self {
        persist(|| Self::attempt(size, rng))
    }

    fn attempt(size: Size, rng: &mut Pcg64Mcg) -> Option<Self> {
        let land = Land::raise(size, rng)?;
        let paths = paths::lay(&land, rng)?;
        let harbors = harbors::found(&land, size, rng)?;
        let terrain = terrain::cover(&land, rng);
        Some(Self {
            size,
            name: name::invent(rng),
            land,
            paths,
            harbors,
            terrain,
        })
    }

    /// The same land, with one thing changed.
    pub fn varied(&self, rng: &mut Pcg64Mcg) -> Self {
        persist(|| self.vary(rng))
    }

    fn vary(&self, rng: &mut Pcg64Mcg) -> Option<Self> {
        let (mut draft, land) = (self.clone(), &self.land);
        match rng.random_range(0..8) {
            0 => draft.paths = paths::lay(land, rng)?,
            1 => draft.harbors = harbors::found(land, self.size, rng)?,
            2 | 3 => draft.harbors = harbors::shift(land, self.harbors, rng)?,
            4 => draft.terrain = terrain::cover(land, rng),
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

/// Tries until chance allows it.
pub fn persist<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(made) = attempt() {
            return made;
        }
    }
}
