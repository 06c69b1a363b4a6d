//! Opening, joining, leaving, crashing and stopping.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use rainline_server::{Config, start};

use crate::client::{Client, close_of};
use crate::fake::Host;
use crate::wait_until;

const UNKNOWN: &str = "There is no such room. It may have closed.";
const CRASHED: &str = "The room crashed.";

#[test]
fn a_friend_joins_by_code_in_any_case_and_other_rooms_hear_nothing() {
    let host = Host::new();
    let (mut ada, path) = host.open("ada");
    assert_eq!(host.log.lines()[..2], ["open ada", "join ada"]);
    let (mut stranger, _) = host.open("stranger");
    let mut bo = host.join(&format!("/ws?from=chat&room={}", path["/ws?room=".len()..].to_uppercase()), "bo");
    for number in 0..100 {
        ada.send(format!("all {number}"));
    }
    for number in 0..100 {
        assert_eq!([ada.read(), bo.read()], [number.to_string(), number.to_string()]);
    }
    stranger.assert_playing();
    assert_eq!(host.server.rooms(), 2);
}

#[test]
fn a_page_on_another_origin_connects() {
    let host = Host::new();
    let mut client = Client::connect(host.server.address(), "/ws", &[("origin", "https://pages.example")]);
    client.send("ada");
    client.read();
    client.assert_playing();
}

#[test]
fn codes_are_long_plain_and_varied() {
    let host = Host::with(|config| (config.caps.rooms_per_address, config.caps.connections_per_address) = (32, 32));
    let codes: HashSet<_> = (0..32).map(|_| host.knock("/ws", "ada").read()).collect();
    let symbols: HashSet<_> = codes.iter().flat_map(|code| code.chars()).collect();
    assert_eq!(codes.len(), 32);
    assert!(symbols.iter().all(|symbol| symbol.is_ascii_lowercase() || symbol.is_ascii_digit()));
    assert!(codes.iter().all(|code| code.len() as f64 * (symbols.len() as f64).log2() >= 96.0));
}

#[test]
fn an_unknown_room_is_refused_and_none_is_opened() {
    let host = Host::new();
    for path in ["/ws?room=0123456789abcdefghjk", "/ws?room=", "/ws?room=%ff"] {
        host.knock(path, "ada").assert_refused(UNKNOWN);
    }
    assert_eq!(host.server.rooms(), 0);
}

#[test]
fn a_room_whose_creator_is_refused_is_freed_at_once() {
    let host = Host::new();
    host.knock("/ws", "opener refuses").assert_refused("No such level.");
    host.knock("/ws", "unwelcome").assert_refused("The room is full.");
    wait_until(|| host.server.rooms() == 0);
    assert_eq!(host.log.lines(), ["open unwelcome", "drop"]);
}

#[test]
fn everyone_who_joined_leaves_once_however_it_ends() {
    let host = Host::new();
    let (mut ada, path) = host.open("ada");
    host.knock(&path, "unwelcome").assert_refused("The room is full.");
    drop(host.join(&path, "vanishes"));

    let mut polite = host.join(&path, "polite");
    polite.0.close(None).unwrap();
    assert!(polite.next().is_close());

    let mut refused = host.join(&path, "refused");
    refused.send("refuse Not a command.");
    refused.send("note heard after the refusal");
    refused.assert_refused("Not a command.");

    let mut closed = host.join(&path, "closed");
    closed.send("close Goodbye.");
    assert_eq!(closed.read(), "Goodbye.");
    closed.assert_refused("Goodbye.");

    host.log.wait_for("leave vanishes");
    ada.assert_playing();
    drop((host.server, ada));
    let mut leaves: Vec<_> = host.log.lines().into_iter().filter(|line| line.starts_with("leave")).collect();
    leaves.sort();
    assert_eq!(leaves, ["leave ada", "leave closed", "leave polite", "leave refused", "leave vanishes"]);
    assert_eq!(host.log.count("heard after the refusal"), 0);
}

#[test]
fn a_long_reason_is_cut_at_the_edge_of_a_character() {
    let host = Host::new();
    for (letter, fitting) in [("a", 123), ("é", 61)] {
        let (mut ada, _) = host.open("ada");
        ada.send(format!("refuse {}", letter.repeat(200)));
        ada.assert_refused(&letter.repeat(fitting));
    }
}

#[test]
fn a_room_outlives_its_creator_and_rests_while_it_is_empty() {
    let host = Host::new();
    let (ada, path) = host.open("ada");
    drop(ada);
    host.log.wait_for("leave ada");
    // Another room is the clock.
    let _clock = host.open("clock");
    let ticks = host.log.count("tick");
    wait_until(|| host.log.count("tick") > ticks + 10);
    host.join(&path, "bo").assert_playing();
    assert_eq!(host.log.count("empty tick"), 0);
}

#[test]
fn only_an_empty_room_is_freed() {
    let host = Host::with(|config| config.times.empty_room = Duration::from_millis(50));
    let (mut stays, _) = host.open("stays");
    let (_, path) = host.open("goes");
    wait_until(|| host.server.rooms() == 1);
    assert_eq!(host.log.count("drop"), 1);
    host.knock(&path, "late").assert_refused(UNKNOWN);
    stays.assert_playing();
}

#[test]
fn the_tick_rate_is_read_again_and_multiplied_by_the_speed() {
    let host = Host::with(|config| config.speed = 1_000.0);
    let (mut ada, _) = host.open("ada");
    ada.send("rate 1");
    // At the plain speed these would take longer than a test waits.
    wait_until(|| host.log.count("rate 1") > 100);
}

#[test]
fn what_arrives_in_a_stall_is_handled_before_the_next_tick_and_other_rooms_go_on() {
    let host = Host::with(|config| config.caps.backlog_bytes = 1_000);
    let (mut ada, _) = host.open("ada");
    let (mut other, _) = host.open("other");
    let gate = host.log.gate.lock().unwrap();
    ada.send("stall");
    host.log.wait_for("stalled");
    other.assert_playing();
    drop(other);
    host.log.wait_for("leave other");

    // The overflow proves that the notes are queued, and that the queue has a bound.
    for frame in ["note one".into(), "note two".into(), vec![0; 1_000], vec![0]] {
        ada.send(frame);
    }
    ada.assert_may_come_back("The room is not keeping up.");
    let before = host.log.lines().len();
    drop(gate);
    host.log.wait_for("leave ada");
    assert_eq!(host.log.lines()[before..], ["one", "two", "leave ada"]);
}

#[test]
fn a_panic_anywhere_closes_that_room_alone() {
    let host = Host::new();
    let (mut bystander, _) = host.open("bystander");
    host.knock("/ws", "opener panics").assert_refused(CRASHED);
    for place in ["join", "receive", "leave", "tick"] {
        wait_until(|| host.server.rooms() == 1);
        let (mut ada, path) = host.open("ada");
        let mut bo = host.join(&path, "bo");
        ada.send("panic drop");
        ada.assert_playing();
        if place == "join" {
            ada.send("panic join");
            ada.assert_playing();
            host.knock(&path, "cy").assert_refused(CRASHED);
            ada.assert_refused(CRASHED);
        } else {
            ada.send(format!("panic {place}"));
            ada.send("anything");
            ada.0.close(None).unwrap();
        }
        assert_eq!(close_of(bo.next()), (4000, CRASHED.into()), "in {place}");
        bystander.assert_playing();
    }
    wait_until(|| host.server.rooms() == 1);
}

#[test]
fn stopping_tells_everyone_and_drops_the_rooms() {
    let host = Host::new();
    let silent = host.connect("/ws");
    let (ada, _) = host.open("ada");
    drop(host.open("gone"));
    drop(host.server);
    ada.assert_refused("The server is stopping.");
    silent.assert_refused("The server is stopping.");
    assert_eq!([host.log.count("leave ada"), host.log.count("drop")], [1, 2]);
}

#[test]
fn a_speed_that_cannot_be_kept_is_an_error() {
    for speed in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let config = Config { address: (Ipv4Addr::LOCALHOST, 0).into(), speed, ..Config::default() };
        let error = start(config, Arc::new(|_, _| Err(String::new()))).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
    }
}
