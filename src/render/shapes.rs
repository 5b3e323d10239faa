//! Outlines as SVG paths, around the origin, with 100 for the radius.

use crate::rules::{Card, Seat, Terrain};

pub type Shape = &'static str;

pub const DISC: Shape = "M-100 0A100 100 0 1 1 100 0A100 100 0 1 1-100 0Z";
const TILE: Shape = "M-62-91H62Q91-91 91-62V62Q91 91 62 91H-62Q-91 91-91 62V-62Q-91-91-62-91Z";
const PEAK: Shape = "M-10-111Q0-118 10-111L100-44Q110-36 106-24L74 81Q70 93 58 93H-58Q-70 93-74 81L-106-24Q-110-36-100-44Z";

pub fn of_terrain(terrain: Terrain) -> Shape {
    [DISC, TILE, PEAK][terrain as usize]
}

/// By name, for drawing elsewhere in the same look.
pub fn post_shapes() -> [(&'static str, Shape); 4] {
    [
        ("plain", DISC),
        ("forest", TILE),
        ("mountain", PEAK),
        ("anchor", ANCHOR),
    ]
}

pub const TRIANGLE: Shape = "M0-130L125 85H-125Z";
pub const BAR: Shape = "M-150-44H150V44H-150Z";
const PLUS: Shape = "M-34-135H34V-34H135V34H34V135H-34V34H-135V-34H-34Z";

pub fn of_seat(seat: Seat) -> Shape {
    [DISC, TRIANGLE, BAR, PLUS][seat.index()]
}

const BOAT: Shape = "M-100 40H100L62 92H-66ZM8-100L84 24H8ZM-8-64V24H-70Z";
pub const HEART: Shape =
    "M0 92C-130 0-112-88-50-88C-22-88-6-70 0-52C6-70 22-88 50-88C112-88 130 0 0 92Z";

pub fn of_card(card: Card) -> Shape {
    [BOAT, HEART][card as usize]
}

pub const BURST: Shape = "M0-100L20-75L50-87L55-55L87-50L75-20L100 0L75 20L87 50L55 55L50 87\
    L20 75L0 100L-20 75L-50 87L-55 55L-87 50L-75 20L-100 0L-75-20L-87-50L-55-55L-50-87L-20-75Z";
pub const STAR: Shape = "M0-100L26-36L95-31L42 14L59 81L0 44L-59 81L-42 14L-95-31L-26-36Z";
pub const CROWN: Shape = "M-100-50L-48 4L0-80L48 4L100-50L78 70H-78Z";

// For stroking.
pub const ANCHOR: Shape =
    "M0-52V90M-42-24H42M-80 24Q-66 88 0 90Q66 88 80 24M0-52A21 21 0 1 1 0-94A21 21 0 1 1 0-52";
pub const CROSS: Shape = "M-70-70L70 70M70-70L-70 70";
pub const ALERT: Shape = "M0-36V16M0 56V57";
pub const WAVE: Shape = "M-100 0Q-66 34-34-10Q0 34 34-10Q66 34 100 0";
pub const SLASH: Shape = "M-70 70L70-70";
pub const SCISSORS: Shape = "M-52-88L26 34M52-88L-26 34M26 34A28 28 0 1 0 56 81A28 28 0 1 0 26 34\
    M-26 34A28 28 0 1 1-56 81A28 28 0 1 1-26 34";
pub const ARROW: Shape = "M-100 0H100M36-60L100 0L36 60";

pub const FIR: Shape = "M0-130L46-44H24L68 28H36L78 84H10V120H-10V84H-78L-36 28H-68L-24-44H-46Z";

// Scenery in two tones: the whole, and its shaded side.
pub const CRAG: [Shape; 2] = [
    "M-110 60L-52-26L-36-14L4-90L58-4L72-14L116 60Z",
    "M4-90L58-4L72-14L116 60H26L-2 14L16-22Z",
];
pub const ROSE: [Shape; 2] = [
    "M0-100L13-31L44-44L31-13L100 0L31 13L44 44L13 31L0 100L-13 31L-44 44L-31 13L-100 0L-31-13L-44-44L-13-31Z",
    "M0 0V-100L13-31ZM0 0H100L31 13ZM0 0V100L-13 31ZM0 0H-100L-31-13ZM0 0L44-44L31-13ZM0 0L44 44L13 31Z\
     M0 0L-44 44L-31 13ZM0 0L-44-44L-13-31Z",
];
pub const SAILS: Shape =
    "M-14-92Q-52-40-14 26H-76Q-70-44-14-92ZM-2-104Q52-84 44-44H-2ZM-2-36H52Q70 0 52 26H-2Z";
pub const HULL: Shape = "M-104 26L-70 38H62L66 24H96Q88 66 58 76H-52Q-84 62-104 26ZM-9-122H-3V40H-9ZM-3-122L30-114L-3-107Z";
