use proptest::prelude::*;

use super::*;
use crate::app::Call;
use crate::play::{ChannelId, Person, Place, ServerId, UserId};
use crate::rules::testing::seeded;
use crate::rules::{Game, Map, Move};
use crate::store::Store;

fn app(folder: &tempfile::TempDir) -> App {
    App::new(
        Store::open(folder.path()).unwrap(),
        Default::default(),
        None,
    )
    .unwrap()
}

fn request(command: &'static Command, control: Control) -> Request {
    let (who, place) = (
        Person::new(UserId(1), "ann"),
        Place {
            server: ServerId(1),
            channel: ChannelId(1),
        },
    );
    let call = Call {
        id: 1,
        who,
        manager: false,
        place,
        now: jiff::Timestamp::UNIX_EPOCH,
        luck: 1,
        anchor: control.anchor,
    };
    Request {
        call,
        command,
        args: control.args,
        confirmed: control.confirmed,
        withheld: Vec::new(),
        in_thread: false,
    }
}

#[test]
fn a_panic_in_a_handler_is_answered_and_harms_nothing() {
    static BROKEN: Command = Command {
        path: "broken",
        help: None,
        params: &[],
        cost: 0,
        run: |app, request| {
            Ok(app
                .configure(&request.call, |_| panic!("on purpose"))
                .map(|_| Reply::private(""))?)
        },
    };
    let folder = tempfile::tempdir().unwrap();
    let app = app(&folder);
    assert!(
        handle(&app, &request(&BROKEN, Control::new("broken")))
            .text
            .contains("went wrong on my side")
    );
    assert!(
        handle(
            &app,
            &request(Command::find("settings").unwrap(), Control::new("settings"))
        )
        .text
        .contains("Time zone")
    );
}

fn noise() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into()),
        "[-0-9apmhdutc:.,#+ é]{0,12}"
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arbitrary_text_is_refused_or_read_as_something_sane(text in noise(), bytes: Vec<u8>) {
        let day = crate::play::DAY;
        prop_assert!(times::length(&text, day..=day * 9).is_none_or(|length| length >= day));
        prop_assert!(times::quiet_hours(&text).is_none_or(|[from, until]| from != until));
        prop_assert!(times::zone(&text).is_none_or(|name| jiff::tz::TimeZone::get(&name).is_ok()));
        prop_assert!(text.parse::<Move>().ok().is_none_or(|read| read.to_string().parse() == Ok(read)));
        prop_assert!(Map::from_json(&bytes).is_err() && Game::from_json(&bytes).is_err());
        let id = format!("move|{}", text.replace([' ', ':', '#'], "|"));
        prop_assert!(Control::read(&id, None).is_none_or(|(_, read)| Control::read(&read.id(), None).unwrap().1.anchor == read.anchor));
        let safe = wording::escape(&text);
        let defused = safe.matches("@\u{200b}").count();
        prop_assert!(!safe.contains('\n') && safe.matches('@').count() == defused);
    }
}
