//! Lines over time.

use glam::{Vec2, vec2};

use super::badge::symbol;
use super::canvas::{Canvas, EDGE, WIDTH};
use super::font::Font;
use super::shapes;
use super::text::Pen;
use super::theme::Ink;
use crate::rules::Seat;

const TOP_LEFT: Vec2 = vec2(140.0, 164.0);
const MARK_GAP: f32 = 52.0;
const SIZE: Vec2 = vec2(WIDTH - 200.0, 486.0);

pub struct Graph {
    pub title: String,
    /// What the horizontal axis counts.
    pub unit: String,
    /// Values on the vertical axis with their labels, from the bottom one to the top one.
    pub levels: Vec<(f32, String)>,
    /// Each with its name, drawn in its seat's color and symbol.
    pub lines: Vec<(Seat, String, Vec<f32>)>,
    /// By seat, for a name that cannot be drawn.
    pub colors: [String; 4],
    /// Steps to point out, in order, each with whose it is.
    pub marks: Vec<(usize, Seat)>,
}

impl Graph {
    pub fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new(vec2(WIDTH, 810.0), Ink::Paper);
        Pen::heading(58.0, &mut canvas, 52.0, &self.title);
        canvas.rect(TOP_LEFT, SIZE, Ink::White);
        let low = self.levels.first().map_or(0.0, |level| level.0);
        let high = self.levels.last().map_or(1.0, |level| level.0);
        let steps = self
            .lines
            .iter()
            .map(|line| line.2.len())
            .max()
            .unwrap_or(0)
            .max(2)
            - 1;
        let at = |step: usize, value: f32| {
            TOP_LEFT + SIZE * vec2(step as f32 / steps as f32, (high - value) / (high - low))
        };
        let axis = Pen::label(32.0, Ink::Faded);
        for (value, label) in &self.levels {
            canvas.rect(at(0, *value) - Vec2::Y, vec2(SIZE.x, 3.0), Ink::Rule);
            axis.write(
                &mut canvas,
                at(0, *value) - Vec2::X * (axis.width(label) + 26.0),
                label,
            );
        }
        axis.fit(
            &mut canvas,
            at(0, low) + vec2(-112.0, 44.0),
            &self.unit,
            150.0,
        );
        for step in (0..=steps)
            .step_by(steps.div_ceil(40) * if steps > 8 { 5 } else { 1 })
            .skip(1)
        {
            axis.center(
                &mut canvas,
                at(step, low) + Vec2::Y * 44.0,
                &step.to_string(),
            );
        }
        let wanted: Vec<f32> = self
            .marks
            .iter()
            .map(|&(step, _)| at(step, high).x)
            .collect();
        for ((letter, &(step, seat)), x) in ('A'..).zip(&self.marks).zip(spread(&wanted)) {
            let top = at(step, high);
            let ink = Ink::of_seat(seat);
            let label = vec2(x, top.y - 46.0);
            canvas.rect(top - Vec2::X, vec2(3.0, SIZE.y), Ink::Faded);
            canvas.line(top, label + Vec2::Y * 20.0, 3.0, Ink::Faded);
            canvas.fill(shapes::DISC, label, MARK_GAP / 2.0 - 2.0, ink);
            Pen::label(32.0, ink.contrast()).center(&mut canvas, label, &letter.to_string());
        }
        let room = (WIDTH - 2.0 * EDGE) / self.lines.len() as f32;
        for (place, &(seat, ref name, ref values)) in self.lines.iter().enumerate() {
            // Lines that run together lie side by side.
            let offset = Vec2::Y * 6.0 * (place as f32 - (self.lines.len() - 1) as f32 / 2.0);
            let points: Vec<Vec2> = values
                .iter()
                .enumerate()
                .map(|(step, &value)| at(step, value) + offset)
                .collect();
            points
                .windows(2)
                .for_each(|pair| canvas.line(pair[0], pair[1], 8.0, Ink::of_seat(seat)));
            points
                .iter()
                .for_each(|&point| canvas.fill(shapes::DISC, point, 4.0, Ink::of_seat(seat)));
            // Symbols along the lines tell them apart without color.
            points
                .iter()
                .rev()
                .skip(place * steps.div_ceil(6) / self.lines.len())
                .step_by(steps.div_ceil(6))
                .for_each(|&point| token(&mut canvas, point, seat));
            let key = vec2(EDGE + 22.0 + room * place as f32, 762.0);
            token(&mut canvas, key, seat);
            Pen::label(34.0, Ink::Black).fit(
                &mut canvas,
                key + Vec2::X * 30.0,
                &Font::Label.legible(name, &self.colors[seat.index()]),
                room - 64.0,
            );
        }
        canvas
    }
}

fn token(canvas: &mut Canvas, at: Vec2, seat: Seat) {
    canvas.fill(shapes::DISC, at, 19.0, Ink::of_seat(seat));
    symbol(canvas, seat, at, 8.5);
}

/// Ascending places for labels, moved apart within the frame.
fn spread(wanted: &[f32]) -> Vec<f32> {
    let mut places = wanted.to_vec();
    for index in 1..places.len() {
        places[index] = places[index].max(places[index - 1] + MARK_GAP);
    }
    let mut limit = TOP_LEFT.x + SIZE.x;
    for place in places.iter_mut().rev() {
        *place = place.min(limit);
        limit = *place - MARK_GAP;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_never_collide_or_leave_the_frame() {
        let left = TOP_LEFT.x;
        let right = TOP_LEFT.x + SIZE.x;
        for wanted in [
            [left; 6],
            [right; 6],
            [left, 400.0, 401.0, 402.0, right - 1.0, right],
        ] {
            let places = spread(&wanted);
            assert!(places.windows(2).all(|pair| pair[1] - pair[0] >= MARK_GAP));
            assert!(places[0] >= left && places[5] <= right);
        }
        assert_eq!(spread(&[200.0, 500.0]), [200.0, 500.0]);
    }
}
