//! Plane geometry shared by the generator and the renderer.

use glam::Vec2;

pub fn nearest_on_segment(point: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    let along = (point - a).dot(b - a) / a.distance_squared(b).max(f32::EPSILON);
    a.lerp(b, along.clamp(0.0, 1.0))
}

pub fn distance_to_segment(point: Vec2, a: Vec2, b: Vec2) -> f32 {
    point.distance(nearest_on_segment(point, a, b))
}

/// One round of moving points away from those nearer than `room`. Returns whether any was.
pub fn push_apart(points: &mut [Vec2], room: f32) -> bool {
    let mut crowded = false;
    for a in 0..points.len() {
        for b in 0..a {
            let apart = points[a] - points[b];
            if apart.length_squared() < room * room * 0.99 {
                // The nudge parts points that coincide or lie in one line.
                let direction = (apart + Vec2::from_angle((a * 7 + b) as f32) * room * 0.02)
                    .normalize_or(Vec2::X);
                let push = direction * (room - apart.length()) / 2.0;
                points[a] += push;
                points[b] -= push;
                crowded = true;
            }
        }
    }
    crowded
}
