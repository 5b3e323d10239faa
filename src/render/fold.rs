//! Bends a long, thin map into lanes, as a road climbs a hill. No paths come to cross that way.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

/// Lengths here are in gaps between neighboring posts. This one leaves room for a channel.
const BETWEEN_LANES: f32 = 1.9;
const WIDEST: f32 = 11.0;
const MOST_ROWS: f32 = 4.0;

/// `points`, which are about `gap` apart, in lanes. `None` if they are not a few long rows.
pub fn fold(points: &[Vec2], gap: f32) -> Option<Vec<Vec2>> {
    let count = points.len() as f32;
    let axis = long_axis(points);
    let turned = (points.iter()).map(|&point| vec2(axis.dot(point), axis.perp_dot(point)) / gap);
    let low = turned.clone().fold(Vec2::MAX, Vec2::min);
    let extent = turned.clone().fold(Vec2::MIN, Vec2::max) - low;
    let rows = (count / extent.x).round().max(1.0);
    if rows > MOST_ROWS || extent.x < WIDEST.max(3.0 * extent.y) {
        return None;
    }
    // Empty stretches would only make the lanes longer and wider.
    let size = extent.min(vec2(count * 1.3, (rows - 1.0).max(0.6)));
    let pitch = size.y + BETWEEN_LANES;
    let squeeze = size / extent.max(Vec2::splat(1e-3));
    let width = (size.x * pitch * 1.2).sqrt().min(WIDEST);
    let straight = (width - pitch - size.y).max(2.0);
    // A bend is as long as its inner side, so that no posts are pressed together there.
    let bend = PI * BETWEEN_LANES / 2.0;
    let place = |point: Vec2| {
        let point = (point - low) * squeeze;
        // The first lane has no bend before it, and starts that much further out.
        let along = point.x - pitch / 2.0;
        let across = point.y - size.y / 2.0;
        let lane = (along / (straight + bend)).floor().max(0.0);
        let along = along - lane * (straight + bend);
        let heading = if lane % 2.0 == 0.0 { 1.0 } else { -1.0 };
        let angle = (along - straight).max(0.0) / bend * PI;
        let around = vec2(angle.sin(), -angle.cos()) * (pitch / 2.0 - across * heading);
        let x = along.min(straight) - straight / 2.0 + around.x;
        vec2(x * heading, lane * pitch + around.y)
    };
    Some(turned.map(place).collect())
}

/// The direction in which the points spread most.
fn long_axis(points: &[Vec2]) -> Vec2 {
    let middle = points.iter().sum::<Vec2>() / points.len() as f32;
    // Doubling the angles makes opposite directions add up.
    let doubled = (points.iter()).map(|&point| (point - middle).rotate(point - middle));
    Vec2::from_angle(doubled.sum::<Vec2>().to_angle() / 2.0)
}
