//! A ranking, as a table.

use glam::vec2;

use super::canvas::{Canvas, EDGE, WIDTH};
use super::font::Font;
use super::shapes;
use super::text::Pen;
use super::theme::Ink;

const TOP: f32 = 160.0;
/// A column of figures is this wide, unless they would need more than the room for all of them.
const COLUMN: f32 = 160.0;
const FIGURES: f32 = 700.0;

pub struct Sheet {
    pub title: String,
    /// For a title that cannot be drawn.
    pub untitled: String,
    /// Of the figures. The first is the one that counts most.
    pub heads: Vec<String>,
    /// Below the rows.
    pub note: String,
    /// A name and its figures, best first.
    pub rows: Vec<(String, Vec<String>)>,
    /// Whether the first row has won.
    pub crowned: bool,
}

impl Sheet {
    pub fn draw(&self) -> Canvas {
        let height = if self.rows.len() > 24 { 46.0 } else { 64.0 };
        let bottom = TOP + height * self.rows.len() as f32;
        let mut canvas = Canvas::new(vec2(WIDTH, bottom + 80.0), Ink::Paper);
        Pen::label(30.0, Ink::Faded).fit(
            &mut canvas,
            vec2(EDGE, bottom + 40.0),
            &self.note,
            WIDTH - 2.0 * EDGE,
        );
        let title = Font::Title.legible(&self.title, &self.untitled);
        Pen::heading(62.0, &mut canvas, 56.0, &title);
        let width = COLUMN.min(FIGURES / self.heads.len() as f32);
        let left = WIDTH - EDGE - width * self.heads.len() as f32;
        let figure = |canvas: &mut Canvas, pen: Pen, column: usize, y: f32, text: &str| {
            let room = pen.width(text).min(width - 10.0) + 1.0;
            pen.fit(
                canvas,
                vec2(left + width * (column + 1) as f32 - room, y),
                text,
                room,
            );
        };
        self.heads.iter().enumerate().for_each(|(column, head)| {
            figure(
                &mut canvas,
                Pen::label(30.0, Ink::Faded),
                column,
                TOP - 28.0,
                head,
            )
        });
        for (row, (name, figures)) in self.rows.iter().enumerate() {
            let top = TOP + height * row as f32;
            let champion = self.crowned && row == 0;
            let y = top + height / 2.0;
            let pen = Pen::label(16.0 + height * 0.375, Ink::Black);
            if row % 2 == 0 {
                canvas.band(top, height, if champion { Ink::Gold } else { Ink::White });
            }
            match champion {
                true => canvas.fill(shapes::CROWN, vec2(EDGE + 26.0, y), 22.0, Ink::Black),
                false => pen.center(&mut canvas, vec2(EDGE + 26.0, y), &(row + 1).to_string()),
            }
            pen.fit(
                &mut canvas,
                vec2(EDGE + 76.0, y),
                &Font::Label.legible(name, "?"),
                left - EDGE - 80.0,
            );
            for (column, text) in figures.iter().enumerate() {
                figure(
                    &mut canvas,
                    Pen {
                        ink: if column == 0 || champion {
                            Ink::Black
                        } else {
                            Ink::Faded
                        },
                        ..pen
                    },
                    column,
                    y,
                    text,
                );
            }
        }
        canvas.band(TOP - 3.0, 3.0, Ink::Trail);
        canvas
    }
}
