use super::wording::review as wording;
use super::{Answer, Attachment, Reply, Request};
use crate::app::App;
use crate::play::Refusal;
use crate::render::{Focus, Graph};

pub fn review(app: &App, request: &Request) -> Answer {
    let table = app.played_table(&request.call)?;
    let game = table
        .game()
        .filter(|_| !table.is_open())
        .ok_or(Refusal::StillRunning)?;
    let (review, names) = (app.review(game), table.names());
    let graph = Graph {
        title: wording::TITLE.to_owned(),
        unit: wording::UNIT.to_owned(),
        colors: super::wording::picture::labels(&[]).words.colors,
        levels: (0..=4)
            .map(|quarter| (quarter as f32 / 4.0, format!("{}%", quarter * 25)))
            .collect(),
        lines: (names.iter().enumerate())
            .map(|(seat, name)| {
                (
                    name.clone(),
                    review.prospects.iter().map(|all| all[seat]).collect(),
                )
            })
            .collect(),
        marks: review.slips.iter().map(|slip| slip.turn + 1).collect(),
    };
    let prospects = Attachment::new(
        "prospects.png",
        Some(wording::alt_text(game, &review, &names)),
        move || graph.draw().to_png(),
    );
    let boards = ('a'..).zip(&review.slips).map(|(letter, slip)| {
        let focus = Focus::Slip {
            tag: format!("{}: move {}", letter.to_ascii_uppercase(), slip.turn + 1),
            better: slip.better.post(),
        };
        Attachment::board(
            &format!("moment-{letter}.png"),
            &game.rewound(slip.turn + 1),
            names.clone(),
            focus,
        )
    });
    Ok(boards.fold(
        Reply::private(wording::text(game, &review, &names)).attach(prospects),
        Reply::attach,
    ))
}
