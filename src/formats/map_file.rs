use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::lenient::Lenient;
use super::{FileError, code, island_name, json, pretty, text};
use crate::rules::{Map, MapError, Post, Site, Terrain};

/// A map as its file has it. Unknown keys are skipped, so that other tools can add their own.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(expecting = "a map: an object with name, posts and paths")]
pub struct MapFile {
    #[serde(alias = "Name", alias = "NAME")]
    name: Option<Lenient<String>>,
    #[serde(alias = "Posts", alias = "POSTS")]
    posts: Vec<PostEntry>,
    #[serde(alias = "Paths", alias = "PATHS")]
    paths: Vec<PathEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(expecting = "a post: an object with id, x, y and terrain")]
struct PostEntry {
    #[serde(alias = "Id", alias = "ID")]
    id: Lenient<usize>,
    #[serde(alias = "X", serialize_with = "write_coordinate")]
    x: Lenient<f64>,
    #[serde(alias = "Y", serialize_with = "write_coordinate")]
    y: Lenient<f64>,
    #[serde(alias = "Terrain", alias = "TERRAIN", serialize_with = "write_terrain")]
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

#[derive(Clone, Debug, Serialize, Deserialize)]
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

/// Whole coordinates have no decimal point.
fn write_coordinate<S: Serializer>(value: &Lenient<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    let whole = value.0 as i64;
    // By bits, so that -0 keeps its sign: a board's scenery is seeded from them.
    if (whole as f64).to_bits() == value.0.to_bits() {
        serializer.serialize_i64(whole)
    } else {
        serializer.serialize_f64(value.0)
    }
}

fn write_terrain<S: Serializer>(
    value: &Lenient<Terrain>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&value.0)
}

impl From<&Map> for MapFile {
    fn from(map: &Map) -> Self {
        let posts = map.posts().iter().map(|post| {
            let site = map.site(post);
            PostEntry {
                id: Lenient(post.number()),
                x: Lenient(site.x),
                y: Lenient(site.y),
                terrain: Lenient(site.terrain),
                harbor: Some(Lenient(site.harbor)),
            }
        });
        let paths = map
            .paths()
            .map(|(a, b)| PathEntry([a.number(), b.number()]));
        Self {
            name: Some(Lenient(map.name().to_owned())),
            posts: posts.collect(),
            paths: paths.collect(),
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
        let name = island_name(&file.name.map(|name| name.0).unwrap_or_default());
        let paths: Vec<[usize; 2]> = file.paths.iter().map(|path| path.0).collect();
        Ok(Self::new(name, sites.collect(), &paths)?)
    }
}

/// A record's `map`: a map file, or an island code.
#[derive(Clone, Debug, Serialize)]
pub struct Embedded(pub MapFile);

impl<'de> Deserialize<'de> for Embedded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = MapFile;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a map: an object with name, posts and paths, or an island code")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<MapFile, E> {
                Ok((&code::read(text).map_err(E::custom)?).into())
            }

            fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<MapFile, A::Error> {
                MapFile::deserialize(MapAccessDeserializer::new(fields))
            }
        }

        deserializer.deserialize_any(Either).map(Self)
    }
}

/// Whether a parser's account of it would help. Of a web page or a photo, which has control bytes, it would not.
fn is_meant_as_json(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes)
        .replace('\0', "")
        .to_lowercase();
    let has_key = ["posts", "paths", "\"map\""]
        .iter()
        .any(|key| text.contains(key));
    has_key && text.contains('{') && !text.trim_start().starts_with('<') && !text.contains('\u{1}')
}

/// As much of a game record as tells it from a map.
#[derive(Deserialize)]
struct Record<M> {
    #[serde(alias = "Map", alias = "MAP")]
    map: M,
    #[serde(alias = "Posts", alias = "POSTS")]
    posts: Option<IgnoredAny>,
}

impl Map {
    /// Reads a map file, an island code, or the map of a game record.
    pub fn from_json(bytes: &[u8]) -> Result<Self, FileError> {
        if !is_meant_as_json(bytes) {
            return match text(bytes) {
                Ok(text) if text.trim().is_empty() => Err(FileError::Empty),
                Ok(text) if !text.contains('{') => code::read(&text),
                Err(FileError::TooLarge) => Err(FileError::TooLarge),
                _ => Err(FileError::NotAMap),
            };
        }
        match json::<Record<IgnoredAny>>(bytes) {
            Ok(Record { posts: None, .. }) => json::<Record<Embedded>>(bytes)?.map.0,
            _ => json::<MapFile>(bytes)?,
        }
        .try_into()
    }

    /// Writes an island code. Coordinates other than whole numbers up to 1,023 are scaled to those.
    pub fn to_code(&self) -> String {
        code::write(self)
    }

    /// Writes a map file.
    pub fn to_json(&self) -> String {
        pretty(&MapFile::from(self))
    }
}
