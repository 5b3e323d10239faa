use serde::Deserialize;
use serde_json::Value;

use super::lenient::Lenient;
use super::{FileError, json, lines};
use crate::rules::{Map, MapError, Post, Site, Terrain};

const NAME_LIMIT: usize = 60;

/// Unknown keys are skipped, so that other tools can add their own.
#[derive(Deserialize)]
#[serde(expecting = "a map: an object with name, posts and paths")]
pub(super) struct MapFile {
    #[serde(alias = "Name", alias = "NAME")]
    name: Option<Lenient<String>>,
    #[serde(alias = "Posts", alias = "POSTS")]
    posts: Vec<PostEntry>,
    #[serde(alias = "Paths", alias = "PATHS")]
    paths: Vec<PathEntry>,
}

#[derive(Deserialize)]
#[serde(expecting = "a post: an object with id, x, y and terrain")]
struct PostEntry {
    #[serde(alias = "Id", alias = "ID")]
    id: Lenient<usize>,
    #[serde(alias = "X")]
    x: Lenient<f64>,
    #[serde(alias = "Y")]
    y: Lenient<f64>,
    #[serde(alias = "Terrain", alias = "TERRAIN")]
    terrain: Lenient<Terrain>,
    #[serde(
        alias = "Harbor",
        alias = "HARBOR",
        alias = "harbour",
        alias = "Harbour",
        alias = "HARBOUR"
    )]
    harbor: Option<Lenient<bool>>,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Lenient<usize>>")]
struct PathEntry([usize; 2]);

impl TryFrom<Vec<Lenient<usize>>> for PathEntry {
    type Error = &'static str;

    fn try_from(ends: Vec<Lenient<usize>>) -> Result<Self, Self::Error> {
        match ends[..] {
            [Lenient(a), Lenient(b)] => Ok(Self([a, b])),
            _ => Err("a path lists exactly two posts, like [1, 2]"),
        }
    }
}

impl TryFrom<MapFile> for Map {
    type Error = FileError;

    fn try_from(mut file: MapFile) -> Result<Self, FileError> {
        if file.posts.len() > Post::LIMIT {
            return Err(MapError::PostCount(file.posts.len()).into());
        }
        file.posts.sort_by_key(|post| post.id.0);
        let ids: Vec<usize> = file.posts.iter().map(|post| post.id.0).collect();
        if let Some(pair) = ids.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(FileError::RepeatedId(pair[0]));
        }
        if let Some(missing) = (1..=ids.len()).find(|id| !ids.contains(id)) {
            return Err(FileError::MissingId(missing));
        }
        let sites = file.posts.into_iter().map(|post| Site {
            x: post.x.0,
            y: post.y.0,
            terrain: post.terrain.0,
            harbor: post.harbor.is_some_and(|harbor| harbor.0),
        });
        let name = file.name.map(|name| name.0).filter(|name| !name.is_empty());
        let name = name
            .as_deref()
            .unwrap_or("Nameless Isle")
            .chars()
            .take(NAME_LIMIT)
            .collect();
        let paths: Vec<[usize; 2]> = file.paths.iter().map(|path| path.0).collect();
        Ok(Self::new(name, sites.collect(), &paths)?)
    }
}

impl Map {
    /// Reads a map file.
    pub fn from_json(bytes: &[u8]) -> Result<Self, FileError> {
        json::<MapFile>(bytes)?.try_into()
    }

    /// Writes a map file.
    pub fn to_json(&self) -> String {
        let posts = lines(self.posts().iter().map(|post| {
            let Site { x, y, terrain, harbor } = self.site(post);
            format!(r#"{{"id": {post}, "x": {x}, "y": {y}, "terrain": "{terrain}", "harbor": {harbor}}}"#)
        }));
        let paths: Vec<String> = self.paths().map(|(a, b)| format!("[{a}, {b}]")).collect();
        let paths = lines(paths.chunks(8).map(|row| row.join(", ")));
        format!(
            "{{\n \"name\": {},\n \"posts\": {posts},\n \"paths\": {paths}\n}}",
            Value::from(self.name())
        )
    }
}
