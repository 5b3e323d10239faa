use proptest::prelude::*;

use super::request::Source;
use super::*;
use crate::app::{Anchor, App, Call};
use crate::play::league::Verdict;
use crate::play::table::Motion;
use crate::play::{
    ChannelId, InvitationId, LeagueId, Person, Place, PlanId, ServerId, TableId, UserId,
};
use crate::rules::testing::{post, seeded};
use crate::rules::{Card, Game, Map, Move, Seat};
use crate::store::Store;
use crate::view::control::{Control, Line, Press};
use crate::view::{Block, Language, Text};

fn app(folder: &tempfile::TempDir) -> App {
    App::new(
        Store::open(folder.path()).unwrap(),
        Default::default(),
        None,
    )
}

fn request(invocation: Invocation) -> Request {
    let call = Call {
        id: 1,
        who: Person::new(UserId(1), "ann"),
        manager: false,
        mentioned: Vec::new(),
        parent: None,
        private: false,
        access: Default::default(),
        place: Place {
            server: Some(ServerId(1)),
            channel: ChannelId(1),
        },
        now: jiff::Timestamp::UNIX_EPOCH,
        random: 1,
        anchor: Anchor::Channel,
        locales: Default::default(),
    };
    Request::new(call, invocation)
}

fn text(reply: &Reply) -> String {
    reply
        .message
        .blocks
        .iter()
        .filter_map(Block::text)
        .map(Text::plain)
        .collect()
}

#[test]
fn a_panic_in_a_handler_is_answered_and_harms_nothing() {
    let broken = Command::pressed("broken", |app, request, ()| {
        app.configure(&request.call, |_| panic!("on purpose"))?;
        Ok(Reply::done(Language::default()))
    });
    let folder = tempfile::tempdir().unwrap();
    let (app, request) = (
        app(&folder),
        request(Invocation::typed("settings", Args::new())),
    );
    assert!(text(&dispatch::run(&app, &broken, &request)).contains("went wrong on my side"));
    assert!(text(&handle(&app, &request)).contains("Time zone"));
}

#[test]
fn the_longest_button_ids_fit_and_give_only_declared_options() {
    use Press::*;
    let folder = tempfile::tempdir().unwrap();
    let (app, most) = (app(&folder), u64::MAX);
    let (table, league) = (
        Anchor::Position(TableId(most), 99_999),
        Anchor::League(LeagueId(most)),
    );
    for (press, anchor) in [
        (Accept(InvitationId(99_999)), table),
        (Decline(InvitationId(99_999)), table),
        (
            AddComputer {
                shown: 3,
                level: Some(crate::computer::Level::Normal),
            },
            Anchor::Table(TableId(most)),
        ),
        (
            Substitute {
                seat: Seat::at(3),
                heir: Some(UserId(most)),
            },
            Anchor::Table(TableId(most)),
        ),
        (
            Pick {
                card: Some(Card::Match),
                page: Some(9),
            },
            table,
        ),
        (Play(Move::Match(post(128))), table),
        (
            RenewPlan {
                plan: PlanId(99_999),
                fallback: false,
            },
            table,
        ),
        (
            Vote {
                motion: Motion::Undo(19_999),
                agrees: false,
            },
            table,
        ),
        (BoardInWords { page: Some(9) }, table),
        (
            Settle {
                player: UserId(most),
                verdict: Verdict::Board,
            },
            league,
        ),
        (RemoveFromLeague(UserId(most)), league),
    ] {
        let id = buttons::id(Control {
            press,
            anchor,
            confirms: Some(u32::MAX),
        });
        assert!(id.len() <= 100, "{id}");
        let invocation = buttons::read(&id, None, 0).unwrap();
        assert_eq!(
            (invocation.anchor, invocation.source),
            (anchor, Source::Confirm(Some(u32::MAX)))
        );
        let answer = text(&handle(&app, &request(invocation)));
        assert!(
            answer.contains("no game here") || answer.contains("No league"),
            "{id}: {answer}"
        );
    }
}

#[test]
fn the_longest_line_fits_a_button_and_reads_back() {
    let moves = [
        Move::Pass,
        Move::Place(post(1)),
        Move::Place(post(128)),
        Move::Boat(post(1)),
        Move::Boat(post(128)),
        Move::Match(post(128)),
    ];
    let line = moves
        .iter()
        .cycle()
        .take(Line::LIMIT)
        .try_fold(Line::default(), |line, &played| line.then(played))
        .unwrap();
    assert_eq!(line::decode(&line::encode(line)), Some(line));
    for press in [
        Press::KeepLine(line),
        Press::Try {
            line,
            menu: Some(3),
        },
    ] {
        assert!(buttons::id(press.on(Anchor::Position(TableId(u64::MAX), 99_999))).len() <= 100);
    }
}

#[test]
fn every_suggested_zone_means_what_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let app = app(&folder);
    let settings = |zone: &str| {
        request(Invocation::typed(
            "settings",
            vec![("timezone".into(), Value::Text(zone.into()))],
        ))
    };
    let suggested = suggest(&app, &settings("GMT+2"));
    assert!(text(&handle(&app, &settings(&suggested[0].value))).contains("where it is 02:00"));
}

#[test]
fn every_choice_has_a_name() {
    for (param, _) in listed().flat_map(|(command, _)| command.typed_params()) {
        if let Kind::Choice(choices) = param.kind {
            for &choice in choices {
                assert_eq!(Language::default().catalog().choice_name(choice), choice);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arbitrary_text_is_refused_or_read_as_something_sane(text in "[-0-9a-z=|#+ é]{0,12}", bytes: Vec<u8>) {
        prop_assert!(text.parse::<Move>().ok().is_none_or(|read| read.to_string().parse() == Ok(read)));
        prop_assert!(Map::from_json(&bytes).is_err() && Game::from_json(&bytes).is_err());
        let read = buttons::read(&format!("move|{text}"), None, 0);
        prop_assert!(read.is_none_or(|read| read.path == "move" && text.matches('|').count() >= 2));
    }
}
