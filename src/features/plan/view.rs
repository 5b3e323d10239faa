//! A secret plan, and making one by buttons.

use super::intent::{EntryKind, PlanIntent};
use crate::app::Anchor;
use crate::computer::Swapping;
use crate::features::controls::post_menus;
use crate::features::press::{Press, Pressable};
use crate::features::table::view::picker::held_plan;
use crate::play::TableId;
use crate::play::table::{Entry, Hopeless, Plan, Running, When};
use crate::rules::{Card, Post, PostSet, Seat};
use crate::view::turn;
use crate::view::{Block, Button, Choice, Language, Message, Text, Tone, say};

/// With a row left for the way back.
const MENUS: usize = 4;

pub struct Planner<'a> {
    pub language: Language,
    pub table: TableId,
    pub running: &'a Running,
    pub seat: Seat,
    /// By seat.
    pub names: Vec<String>,
}

impl Planner<'_> {
    pub fn show(&self) -> Message {
        let language = self.language;
        let catalog = self.language.catalog();
        let Some(plan) = &self.running.seats.chair(self.seat).plan else {
            return Message::from(say!(language, plan_none)).buttons(self.adding());
        };
        let (effect, fallback, label) = match (plan.held, plan.fallback) {
            (Some(why), fallback) => (
                held_plan(language, why).then(say!(language, plan_dropped_by_hand)),
                fallback,
                catalog.label_resume_plan(),
            ),
            (None, true) => (
                say!(language, plan_fallback),
                false,
                catalog.label_plan_at_once(),
            ),
            (None, false) => (
                say!(language, plan_each_turn),
                true,
                catalog.label_plan_as_fallback(),
            ),
        };
        let mut blocks = self.entries(plan);
        blocks.push(Block::Line(effect));
        let awaits_swap = self.running.swapping() != Swapping::No && self.seat == Seat::at(1);
        if awaits_swap && plan.since == 0 && !plan.fallback {
            blocks.push(Block::Line(say!(language, plan_waits_for_swap)));
        }
        blocks.extend(
            plan.hopeless(&self.running.game, self.seat)
                .into_iter()
                .map(|why| Block::Line(hopeless(language, why))),
        );
        let anchor = Anchor::Table(self.table);
        Message::fitted(language, blocks)
            .buttons(self.adding())
            .buttons([
                PlanIntent::Renew {
                    plan: plan.id,
                    fallback,
                }
                .on(anchor)
                .quiet(label),
                PlanIntent::Shorten(plan.id)
                    .on(anchor)
                    .quiet(catalog.label_plan_shorten()),
                PlanIntent::Clear(plan.id)
                    .on(anchor)
                    .button(catalog.label_clear_plan(), Tone::Danger),
            ])
    }

    fn entries(&self, plan: &Plan) -> Vec<Block> {
        let language = self.language;
        let entries = plan.entries.iter().map(|entry| self.entry(entry));
        if plan.entries.iter().all(|entry| entry.when == When::Always) {
            return vec![Block::Line(say!(
                language,
                plan_posts,
                language.or(entries)
            ))];
        }
        [Block::Line(say!(language, plan_entries))]
            .into_iter()
            .chain(entries.map(Block::Item))
            .collect()
    }

    fn entry(&self, entry: &Entry) -> Text {
        let language = self.language;
        let play = turn::noun(self.language, entry.play);
        match &entry.when {
            When::Always => play,
            When::Taken { by: None, post } => say!(language, plan_if_taken, *post, play),
            When::Taken {
                by: Some(seat),
                post,
            } => say!(
                language,
                plan_if_rival,
                Text::name(&self.names[seat.index()]).bold(),
                *post,
                play
            ),
            When::Line { from, moves } => {
                match moves.get(self.running.game.turns().len().saturating_sub(*from)..) {
                    Some(ahead @ [_, ..]) => say!(
                        language,
                        plan_if_line,
                        language
                            .commas(ahead.iter().map(|&played| turn::notation(language, played))),
                        play
                    ),
                    _ => play,
                }
            }
        }
    }

    fn adding(&self) -> Vec<Button> {
        let catalog = self.language.catalog();
        let position = self.running.game.position();
        let kinds = [
            (EntryKind::Place, catalog.label_plan_post(), true),
            (
                EntryKind::Boat,
                catalog.label_plan_boat(),
                position.has_card(self.seat, Card::Boat),
            ),
            (
                EntryKind::Match,
                catalog.label_plan_match(),
                position.has_card(self.seat, Card::Match),
            ),
            (EntryKind::If, catalog.label_plan_if(), true),
        ];
        let offered = kinds
            .into_iter()
            .filter(|(kind, _, possible)| *possible && !self.candidates(*kind).is_empty());
        offered
            .map(|(kind, label, _)| self.add(kind, None).quiet(label))
            .collect()
    }

    fn add(&self, kind: EntryKind, after: Option<Post>) -> Press {
        let post = None;
        PlanIntent::Add { kind, after, post }.on(Anchor::Table(self.table))
    }

    fn candidates(&self, kind: EntryKind) -> PostSet {
        let map = self.running.game.map();
        let position = self.running.game.position();
        match kind {
            EntryKind::Place => position.hinterland(map, self.seat),
            EntryKind::Boat => map.harbors() & position.empty(),
            EntryKind::Match => map.posts() - position.empty() - position.held(self.seat),
            EntryKind::If => position.empty(),
        }
    }

    /// The posts for the next entry. `after` is the one that a rival has to take first.
    pub fn choose(&self, kind: EntryKind, after: Option<Post>) -> Message {
        let language = self.language;
        let game = &self.running.game;
        let mut prompt = match (kind, after) {
            (EntryKind::If, _) => say!(language, plan_choose_condition),
            (_, Some(post)) => say!(language, plan_choose_answer, post),
            (_, None) => say!(language, plan_choose),
        };
        if kind != EntryKind::If && after.is_none() && self.running.turn() == Some(self.seat) {
            prompt = prompt.then(say!(language, plan_at_once));
        }
        let choice = |post: Post| turn::choice(language, game, post, Vec::new());
        let choices: Vec<Choice> = self
            .candidates(kind)
            .iter()
            .filter(|&post| Some(post) != after)
            .map(choice)
            .collect();
        let anchor = Anchor::Table(self.table);
        let menus = post_menus(language, &choices, MENUS, &self.add(kind, after));
        Message::from(prompt).menus(menus).buttons([PlanIntent::Show
            .on(anchor)
            .quiet(language.catalog().label_step_back())])
    }
}

fn hopeless(language: Language, why: Hopeless) -> Text {
    match why {
        Hopeless::Taken(post) => say!(language, plan_taken, post),
        Hopeless::CutOff(post) => say!(language, plan_cut_off, post),
        Hopeless::NoCard(Card::Boat) => say!(language, plan_no_boat),
        Hopeless::NoCard(Card::Match) => say!(language, plan_no_match),
        Hopeless::NoHarbor(post) => say!(language, plan_no_harbor, post),
        Hopeless::OwnMarker(post) => say!(language, plan_own_marker, post),
    }
}
