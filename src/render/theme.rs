//! The one palette of every picture. Pictures are drawn straight into palette indexes, so smooth
//! edges come from ramps between the inks that meet, and from a table of blends.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::rules::{Seat, Terrain};

/// An ink's discriminant is its palette index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Ink {
    Black,
    White,
    Paper,
    Faded,
    Rule,
    Sea,
    Shallows,
    Wave,
    Deep,
    Night,
    Dusk,
    Sand,
    Land,
    Wood,
    Leaf,
    Scree,
    Crag,
    Trail,
    Plain,
    Forest,
    Mountain,
    Alarm,
    Blue,
    Gold,
    Red,
    Green,
}

use Ink::*;

impl Ink {
    fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = u32::to_be_bytes(match self {
            Black => 0x211b17,
            White => 0xffffff,
            Paper => 0xf6eeda,
            Faded => 0x6d604e,
            Rule => 0xd6c8a6,
            Sea => 0x7fb0c2,
            Shallows => 0xabd1d6,
            Wave => 0x6a9db3,
            Deep => 0x1f4560,
            Night => 0x3a2360,
            Dusk => 0x583a8a,
            Sand => 0xf7ebc6,
            Land => 0xe6dcae,
            Wood => 0xbfcf98,
            Leaf => 0x9bb67c,
            Scree => 0xcfc2a8,
            Crag => 0xab9a80,
            Trail => 0x46321f,
            // Empty posts are all pale, so that none looks like a marker.
            Plain => 0xfffcf0,
            Forest => 0xdcf2c6,
            Mountain => 0xe6dcd4,
            Alarm => 0xe00d0d,
            // The players differ in lightness too, for greyscale and color blindness.
            Blue => 0x15399a,
            Gold => 0xffb000,
            Red => 0xc81e55,
            Green => 0x18ad88,
        });
        rgb
    }

    pub fn of_seat(seat: Seat) -> Self {
        [Blue, Gold, Red, Green][seat.index()]
    }

    pub fn of_terrain(terrain: Terrain) -> Self {
        [Plain, Forest, Mountain][terrain as usize]
    }

    /// The ink for writing on this one.
    pub fn contrast(self) -> Self {
        if matches!(self, Blue | Red | Alarm | Deep | Black) {
            White
        } else {
            Black
        }
    }
}

/// By name, for drawing elsewhere in the same look.
pub fn inks() -> impl Iterator<Item = (String, [u8; 3])> {
    Ink::VARIANTS
        .iter()
        .map(|ink| (format!("{ink:?}").to_lowercase(), ink.rgb()))
}

/// Coverage is counted in this many steps.
pub const SOLID: u8 = 4;

/// Of a pixel whose middle lies `inside` pixels within a shape.
pub fn coverage(inside: f32) -> usize {
    (((inside + 0.5) * f32::from(SOLID) + 0.5) as i32).clamp(0, SOLID.into()) as usize
}

/// Blends an ink into a row of pixels. The middle of the first lies `inside` pixels within the
/// shape, and each further one `slope` more.
#[inline]
pub fn shade(pixels: &mut [u8], blends: &Blends, inside: f32, slope: f32) {
    // In fixed point, for speed.
    let fixed = |pixels: f32| (pixels * f32::from(SOLID) * 1024.0) as i32;
    let mut coverage = fixed(inside + 0.5) + 512;
    let step = fixed(slope);
    for pixel in pixels {
        *pixel = blends[(coverage >> 10).clamp(0, SOLID.into()) as usize][usize::from(*pixel)];
        coverage += step;
    }
}

/// The index that no color uses.
pub const TRANSPARENT: u8 = 255;

/// Each ink, and those that it has long edges with.
const RAMPS: &[(Ink, &[Ink])] = &[
    (
        Black,
        &[
            White, Paper, Land, Wood, Scree, Plain, Forest, Mountain, Blue, Gold, Red, Green,
            Shallows,
        ],
    ),
    (
        White,
        &[
            Land, Wood, Scree, Blue, Gold, Red, Green, Alarm, Trail, Night, Dusk, Faded,
        ],
    ),
    (Paper, &[Faded, Blue, Gold, Red, Green, Rule, Deep]),
    (Rule, &[Night, Black, Trail, White]),
    (Trail, &[Land, Wood, Scree, Shallows, Paper]),
    (Land, &[Wood, Scree]),
    (Sea, &[Shallows, Wave, Deep, Paper]),
    (Wood, &[Leaf]),
    (Scree, &[Crag, Sand]),
];

pub static PALETTE: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| {
    let pairs = RAMPS
        .iter()
        .flat_map(|&(ink, others)| others.iter().map(move |&other| (ink, other)));
    let ramps = pairs.flat_map(|(a, b)| (1..SOLID).map(move |level| mix(a.rgb(), b.rgb(), level)));
    Ink::VARIANTS
        .iter()
        .map(|ink| ink.rgb())
        .chain(ramps)
        .collect()
});

/// By coverage, then by the index underneath: the index that results.
pub type Blends = [[u8; 256]; SOLID as usize + 1];

pub fn blends(ink: Ink) -> &'static Blends {
    static TABLE: LazyLock<Vec<Blends>> = LazyLock::new(|| {
        let row = |ink: Ink, level: usize| {
            std::array::from_fn(|under| {
                PALETTE
                    .get(under)
                    .map_or(0, |&rgb| nearest(mix(ink.rgb(), rgb, level as u8)))
            })
        };
        Ink::VARIANTS
            .iter()
            .map(|&ink| std::array::from_fn(|level| row(ink, level)))
            .collect()
    });
    &TABLE[ink as usize]
}

fn mix(over: [u8; 3], under: [u8; 3], level: u8) -> [u8; 3] {
    let part = |value: u8, share: u8| u16::from(value) * u16::from(share);
    std::array::from_fn(|band| {
        ((part(over[band], level) + part(under[band], SOLID - level)) / u16::from(SOLID)) as u8
    })
}

fn nearest(wanted: [u8; 3]) -> u8 {
    let distance = |rgb: &[u8; 3]| -> u32 {
        (0..3)
            .map(|band| [2, 4, 1][band] * u32::from(rgb[band].abs_diff(wanted[band])).pow(2))
            .sum()
    };
    (0..=u8::MAX)
        .zip(PALETTE.iter())
        .min_by_key(|(_, rgb)| distance(rgb))
        .map_or(0, |(index, _)| index)
}
