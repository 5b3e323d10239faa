//! The reply says what was understood, or names the doubt.

use super::{LONG, Scene};

#[test]
fn what_people_type_is_read_back_to_them() {
    for (line, reply) in [
        ("/settings quiet:9-11pm", "Quiet hours: 21:00 to 23:00"),
        (
            "/settings quiet:２２：００－７：００",
            "Quiet hours: 22:00 to 07:00",
        ),
        ("/settings quiet:10-7", "cannot tell morning from evening"),
        ("/settings timezone:GMT+2", "UTC+2, where it is 14:00"),
        ("/settings timezone:UTC+5:30", "UTC+5:30, where it is 17:30"),
        ("/settings timezone:IST", "can mean Asia/Kolkata"),
        ("/game new pace:1,440 minutes", "decimals or thousands"),
        ("/game new pace:1 30m", "what each number counts"),
        ("/game new pace:1d 1m", "1 day 1 minute a turn"),
        (
            "/game new pace:1,5h computer:easy map:tests/cases/island-48.json",
            "1 hour 30 minutes a turn",
        ),
        ("/game new players:３", "1 of 3 seats"),
        ("/game new players:3 players:4", "players is given twice"),
        ("/away ２d", "away for 2 days"),
    ] {
        Scene::new().says(&format!("ann: {line}"), reply);
    }
}

#[test]
fn posts_come_in_any_script() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("bob: /plan ４１，٤٠", "best first: 41 or 40");
    scene.says("ann: /move ٢١", "ann landed at 21");
    scene.says("２２", "ann placed a marker at 22");
}
