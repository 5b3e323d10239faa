//! A server whose certificate nobody has signed.

use std::io::Read;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use crate::stand_in::{Bot, Discord, eventually};

/// Returns its port, and for each connection whether anything was sent through it.
fn impostor() -> (u16, Receiver<bool>) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = made.signing_key.serialize_der().try_into().unwrap();
    #[allow(deprecated, reason = "the bot itself uses ring")]
    let config = rustls::ServerConfig::builder().with_no_client_auth();
    let config = Arc::new(
        config
            .with_single_cert(vec![made.cert.into()], key)
            .unwrap(),
    );
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let (tell, told) = channel();
    std::thread::spawn(move || {
        for socket in listener.incoming() {
            let session = rustls::ServerConnection::new(config.clone()).unwrap();
            let read = rustls::StreamOwned::new(session, socket.unwrap()).read(&mut [0]);
            if tell.send(read.is_ok()).is_err() {
                return;
            }
        }
    });
    (port, told)
}

#[test]
fn a_request_is_not_sent_to_it_and_the_doctor_names_it() {
    let discord = Discord::new();
    let (port, connections) = impostor();
    let mut doctor = Bot::new(&discord, "");
    doctor.url = format!("https://127.0.0.1:{port}");
    let (code, said) = doctor.cli(&["doctor"]);
    assert!(
        code == 2 && said.contains("certificate is not trusted"),
        "{said}"
    );
    assert!(!connections.recv().unwrap());
}

#[test]
fn the_gateway_does_not_log_in_there_and_the_doctor_names_it() {
    let discord = Discord::new();
    let (port, connections) = impostor();
    discord.world().gateway_url = Some(format!("wss://127.0.0.1:{port}"));
    let mut bot = Bot::new(&discord, "");
    bot.spawn();
    assert!(!connections.recv().unwrap());
    eventually("the reason", || bot.log().contains("InvalidCertificate"));
    let (_, said) = bot.cli(&["doctor"]);
    let finding = said.lines().find(|line| line.starts_with("MEND gateway"));
    assert!(finding.expect(&said).contains("certificate is not trusted"));
}
