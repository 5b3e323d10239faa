use super::{Post, PostSet};

/// What a post stands on. It decides whether a move may pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Terrain {
    /// A move may pass two of these.
    Plain,
    /// A move may pass one of these, and nothing else.
    Forest,
    /// No move passes.
    Mountain,
}

/// What a map says about one post.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Site {
    /// Eastward, in any unit.
    pub x: f64,
    /// Southward, in the same unit.
    pub y: f64,
    /// What the post stands on.
    pub terrain: Terrain,
    /// Whether players can land here.
    pub harbor: bool,
}

/// Why some posts and paths are not a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MapError {
    #[error("a map needs 2 to {limit} posts, and this one has {0}", limit = Post::LIMIT)]
    PostCount(usize),
    #[error("a map may have {limit} paths, and this one has {0}", limit = Map::PATH_LIMIT)]
    PathCount(usize),
    #[error("the path [{0}, {1}] leads to a post that the map does not have")]
    LoosePath(usize, usize),
    #[error("the path [{0}, {0}] leads from a post to itself")]
    Loop(Post),
    #[error("post {0} needs an x and a y between -1e12 and 1e12")]
    OffTheChart(Post),
    #[error("post {0} has no way to a harbor; every connected part needs one")]
    NoHarbor(Post),
}

/// An island: posts joined by paths. Always valid.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    name: String,
    sites: Vec<Site>,
    links: Vec<PostSet>,
    posts: PostSet,
    plains: PostSet,
    forests: PostSet,
    harbors: PostSet,
}

impl Map {
    /// The most paths that a map can have.
    pub const PATH_LIMIT: usize = 1024;

    /// `paths` holds post numbers, and may repeat a path.
    pub(crate) fn new(
        name: String,
        sites: Vec<Site>,
        paths: &[[usize; 2]],
    ) -> Result<Self, MapError> {
        if !(2..=Post::LIMIT).contains(&sites.len()) {
            return Err(MapError::PostCount(sites.len()));
        }
        let mut links = vec![PostSet::NONE; sites.len()];
        for &[from, to] in paths {
            let post = |number| Post::new(number).filter(|_| number <= sites.len());
            let (a, b) = post(from)
                .zip(post(to))
                .ok_or(MapError::LoosePath(from, to))?;
            if a == b {
                return Err(MapError::Loop(a));
            }
            links[a.index()] |= b;
            links[b.index()] |= a;
        }
        let those = |test: fn(&Site) -> bool| -> PostSet {
            (0..sites.len())
                .filter(|&index| test(&sites[index]))
                .map(Post::at)
                .collect()
        };
        if let Some(post) = those(|site| !(site.x.abs() <= 1e12 && site.y.abs() <= 1e12)).first() {
            return Err(MapError::OffTheChart(post));
        }
        let map = Self {
            posts: those(|_| true),
            plains: those(|site| site.terrain == Terrain::Plain),
            forests: those(|site| site.terrain == Terrain::Forest),
            harbors: those(|site| site.harbor),
            name,
            sites,
            links,
        };
        let path_count = map.paths().count();
        if path_count > Self::PATH_LIMIT {
            return Err(MapError::PathCount(path_count));
        }
        match (map.posts - map.spread(map.harbors, map.posts)).first() {
            Some(post) => Err(MapError::NoHarbor(post)),
            None => Ok(map),
        }
    }

    pub(crate) fn renamed(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// The island's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every post.
    pub fn posts(&self) -> PostSet {
        self.posts
    }

    /// The posts that are harbors.
    pub fn harbors(&self) -> PostSet {
        self.harbors
    }

    /// Where and what `post` is. Panics if the map does not have it.
    pub fn site(&self, post: Post) -> &Site {
        &self.sites[post.index()]
    }

    /// The posts one path from `post`. Panics if the map does not have it.
    pub fn neighbors(&self, post: Post) -> PostSet {
        self.links[post.index()]
    }

    /// Every path once, lower post first.
    pub fn paths(&self) -> impl Iterator<Item = (Post, Post)> {
        self.posts.iter().flat_map(|a| {
            self.neighbors(a)
                .iter()
                .filter(move |&b| a < b)
                .map(move |b| (a, b))
        })
    }

    /// The posts one path from any of `posts`.
    pub(crate) fn around(&self, posts: PostSet) -> PostSet {
        posts.iter().map(|post| self.neighbors(post)).collect()
    }

    /// `seeds`, and all that paths join to them without leaving `within`.
    pub(crate) fn spread(&self, seeds: PostSet, within: PostSet) -> PostSet {
        let mut found = seeds;
        let mut edge = seeds;
        while !edge.is_empty() {
            edge = (self.around(edge) & within) - found;
            found |= edge;
        }
        found
    }

    /// `posts`, split into the parts that paths connect.
    pub(crate) fn parts(&self, mut posts: PostSet) -> impl Iterator<Item = PostSet> {
        std::iter::from_fn(move || {
            let part = self.spread(posts.first()?.into(), posts);
            posts -= part;
            Some(part)
        })
    }

    /// The posts in reach of markers on `from`, when only `empty` is free.
    pub(crate) fn reach(&self, from: PostSet, empty: PostSet) -> PostSet {
        let one = self.around(from) & empty;
        let past_plain = self.around(one & self.plains) & empty;
        let further = (one & self.forests) | ((past_plain & self.plains) - one);
        one | past_plain | (self.around(further) & empty)
    }
}
