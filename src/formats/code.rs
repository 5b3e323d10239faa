//! Island codes, as docs/formats.md describes them. `editor/page/code.js` is the same in the browser.

use std::collections::BTreeSet;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{GeneralPurpose, general_purpose::NO_PAD};

use super::FileError;
use crate::rules::{Map, Site, Terrain};

const MARK: &str = "isle1";
const MOST_MARKS: usize = 8;
/// With room for a map that is refused as too large.
const LONGEST: usize = 4096;
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
const TERRAINS: [Terrain; 3] = [Terrain::Plain, Terrain::Forest, Terrain::Mountain];

/// The largest coordinate, of ten bits.
const GRID: u32 = 1023;

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

/// Coordinates that fit stay as they are.
fn on_grid(sites: &[Site]) -> Vec<[u32; 2]> {
    let points = || sites.iter().map(|site| glam::dvec2(site.x, site.y));
    let fits = |value: f64| value.fract() == 0.0 && (0.0..=GRID.into()).contains(&value);
    if points().all(|point| fits(point.x) && fits(point.y)) {
        return points().map(|point| point.as_uvec2().into()).collect();
    }
    let least = points().fold(glam::DVec2::MAX, glam::DVec2::min);
    let side = points()
        .map(|point| (point - least).max_element())
        .fold(0.0, f64::max);
    points()
        .map(|point| {
            ((point - least) / side * f64::from(GRID))
                .round()
                .as_uvec2()
                .into()
        })
        .collect()
}

pub fn write(map: &Map) -> String {
    let name = &map.name()[..map.name().floor_char_boundary(u8::MAX.into())];
    let mut bytes = [&[name.len() as u8], name.as_bytes()].concat();
    let sites = Vec::from_iter(map.posts().iter().map(|post| *map.site(post)));
    for ((post, site), [x, y]) in map.posts().iter().zip(&sites).zip(on_grid(&sites)) {
        let links = Vec::from_iter(map.neighbors(post).iter().filter(|&other| other < post));
        let flags =
            (site.terrain as u32) << 2 | u32::from(site.harbor) << 1 | u32::from(!links.is_empty());
        bytes.extend(&(x << 14 | y << 4 | flags).to_be_bytes()[1..]);
        bytes.extend(
            links
                .iter()
                .map(|other| (other.index() as u8) << 1 | u8::from(links.last() != Some(other))),
        );
    }
    bytes.extend(checksum(&bytes));
    format!("{MARK}.{}", BASE64.encode(bytes))
}

/// Whatever could be a code's digits, or `None` without a mark. A chat can put anything into a code
/// and after it, so each break may be its end.
pub fn find(text: &str) -> Option<Vec<String>> {
    let plain = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let mut letters = String::new();
    let mut ends = Vec::new();
    for run in plain.split(|letter: char| !letter.is_ascii_alphanumeric() && !"+/".contains(letter))
    {
        letters += run;
        ends.push(letters.len());
    }
    ends.dedup();
    let lower = letters.to_ascii_lowercase();
    let starts = lower
        .match_indices(MARK)
        .map(|(at, _)| at + MARK.len())
        .take(MOST_MARKS);
    let candidates = starts.flat_map(|start| {
        let ends = ends
            .iter()
            .filter(move |&&end| start < end && end <= start + LONGEST);
        ends.map(move |&end| start..end)
    });
    lower
        .contains(MARK)
        .then(|| candidates.map(|range| letters[range].to_owned()).collect())
}

pub fn read(text: &str) -> Result<Map, FileError> {
    let candidates = BTreeSet::from_iter(find(text).ok_or(FileError::NotAMap)?);
    let mut codes = candidates.iter().filter_map(|digits| unpack(digits));
    let (name, sites, paths) = codes.next().ok_or(FileError::BadCode)?;
    if codes.next().is_some() {
        return Err(FileError::SeveralCodes);
    }
    Ok(Map::new(super::island_name(&name), sites, &paths)?)
}

fn unpack(digits: &str) -> Option<(String, Vec<Site>, Vec<[usize; 2]>)> {
    let bytes = BASE64.decode(digits).ok()?;
    let (body, _) = bytes
        .split_last_chunk()
        .filter(|&(body, sum)| checksum(body) == *sum)?;
    let (&length, rest) = body.split_first()?;
    let (name, rest) = rest.split_at_checked(length.into())?;
    let mut rest = rest.iter().copied();
    let mut sites = Vec::new();
    let mut paths = Vec::new();
    while let Some(first) = rest.next() {
        let bits = u32::from_be_bytes([0, first, rest.next()?, rest.next()?]);
        sites.push(Site {
            x: (bits >> 14).into(),
            y: (bits >> 4 & GRID).into(),
            terrain: *TERRAINS.get(bits as usize >> 2 & 3)?,
            harbor: bits & 2 != 0,
        });
        let mut link = bits as u8;
        while link & 1 != 0 {
            link = rest.next()?;
            paths.push([usize::from(link >> 1) + 1, sites.len()]);
        }
    }
    Some((String::from_utf8_lossy(name).into_owned(), sites, paths))
}
