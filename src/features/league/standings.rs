//! A league's standings, in words and as pictures.

use crate::play::league::{League, Standing};
use crate::render::Sheet;
use crate::view::{Attachment, Block, Naming, Text, say};

pub struct Standings<'a> {
    naming: Naming<'a>,
    league: &'a League,
    title: String,
    /// Best first.
    rows: Vec<Standing>,
}

pub fn points(points: f32) -> String {
    format!("{points:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

impl<'a> Standings<'a> {
    pub fn new(naming: Naming<'a>, league: &'a League, title: String) -> Self {
        Self {
            naming,
            league,
            title,
            rows: league.standings(),
        }
    }

    fn name(&self, own: &Standing) -> Text {
        let entrant = &self.league.entrants[own.entrant];
        let name = Text::name(&self.naming.name(entrant.user));
        if entrant.withdrawn {
            say!(self.naming.language, standings_left, name)
        } else {
            name
        }
    }

    /// Wins and losses, and ties if the season has had any.
    fn record(&self, own: &Standing) -> String {
        match self.rows.iter().any(|row| row.ties > 0) {
            true => format!("{}–{}–{}", own.wins, own.losses, own.ties),
            false => format!("{}–{}", own.wins, own.losses),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = Block> {
        (1_usize..).zip(&self.rows).map(|(rank, own)| {
            Block::Line(say!(
                self.naming.language,
                standings_row,
                rank,
                self.name(own),
                Text::words(points(own.points())),
                Text::words(self.record(own))
            ))
        })
    }

    /// Who has beaten whom is shown for a round robin with a result.
    pub fn has_cross_table(&self) -> bool {
        !self.league.is_swiss() && self.rows.iter().any(|row| row.games > 0)
    }

    pub fn table(&self) -> Attachment {
        let language = self.naming.language;
        let catalog = self.naming.language.catalog();
        let heads = vec![
            catalog.standings_points(),
            catalog.standings_record(),
            catalog.standings_rivals(),
            catalog.standings_posts(),
        ];
        let note = if self.league.goes_by_head_to_head() {
            catalog.standings_note_head_to_head()
        } else {
            catalog.standings_note()
        };
        let figures = |own: &Standing| {
            vec![
                points(own.points()),
                self.record(own),
                points(own.opponents_points()),
                own.posts.to_string(),
            ]
        };
        self.sheet(
            "standings.png",
            say!(language, standings_alt),
            heads,
            note,
            figures,
        )
    }

    pub fn cross_table(&self) -> Attachment {
        let language = self.naming.language;
        let halves = self.league.cross_table();
        let cell = |own: &Standing, other: &Standing| match halves[own.entrant][other.entrant] {
            None if own == other => "×".to_owned(),
            None => "·".to_owned(),
            Some(1) => "½".to_owned(),
            Some(halves) => format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }),
        };
        let figures = |own: &Standing| {
            [points(own.points())]
                .into_iter()
                .chain(self.rows.iter().map(|other| cell(own, other)))
                .collect()
        };
        let heads = ["Σ".to_owned()]
            .into_iter()
            .chain((1..=self.rows.len()).map(|rank| rank.to_string()))
            .collect();
        self.sheet(
            "cross-table.png",
            say!(language, cross_table_alt),
            heads,
            language.catalog().cross_table_note(),
            figures,
        )
    }

    fn sheet(
        &self,
        file: &str,
        mut alt: Text,
        heads: Vec<String>,
        note: String,
        figures: impl Fn(&Standing) -> Vec<String>,
    ) -> Attachment {
        let language = self.naming.language;
        let rows: Vec<(String, Vec<String>)> = self
            .rows
            .iter()
            .map(|own| (self.name(own).plain(), figures(own)))
            .collect();
        for ((rank, own), (_, figures)) in (1_usize..).zip(&self.rows).zip(&rows) {
            alt = alt.then(say!(
                language,
                standings_alt_row,
                rank,
                self.name(own),
                language.commas(figures.iter().map(Text::words))
            ));
        }
        let sheet = Sheet {
            title: self.title.clone(),
            untitled: language.catalog().standings_untitled(),
            heads,
            note,
            rows,
            crowned: self.league.champion().is_some(),
        };
        Attachment::new(file, Some(alt), move || sheet.draw().to_png())
    }
}
