//! Clients that are silent, dead or slow.

use std::io::{Read, Write};
use std::time::Duration;

use crate::client::stream_to;
use crate::fake::Host;
use crate::wait_until;

const TIMED_OUT: &str = "The connection timed out.";

#[test]
fn a_client_without_a_hello_is_dropped_and_so_is_half_a_request() {
    let host = Host::with(|config| config.times.hello = Duration::from_millis(500));
    let (mut ada, path) = host.open("ada");
    let mut half = stream_to(host.server.address());
    half.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    host.connect(&path).assert_may_come_back(TIMED_OUT);
    half.read_to_end(&mut Vec::new()).unwrap();
    ada.assert_playing();
}

#[test]
fn a_dead_peer_is_dropped_and_one_that_only_answers_pings_stays() {
    let host = Host::with(|config| {
        (config.times.ping, config.times.silence) = (Duration::from_millis(20), Duration::from_secs(1));
    });
    // The hidden tab is the older, so it would time out first.
    let (mut hidden, path) = host.open("hidden");
    let _dead = host.join(&path, "dead");
    wait_until(|| {
        assert!(hidden.0.read().unwrap().is_ping());
        hidden.0.flush().unwrap();
        host.log.count("leave dead") == 1
    });
    hidden.assert_playing();
}

#[test]
fn a_client_that_does_not_read_is_dropped_and_holds_up_no_one() {
    // Only the bound on its backlog can drop it.
    let host = Host::with(|config| config.times.silence = Duration::from_secs(3600));
    let (mut ada, path) = host.open("ada");
    let mut slow = host.join(&path, "slow");
    slow.send("flood");
    wait_until(|| {
        ada.assert_playing();
        host.log.count("leave slow") == 1
    });
    slow.assert_may_come_back("Your connection is too slow.");
    ada.assert_playing();
}

#[test]
fn a_client_that_never_reads_again_gives_its_place_back() {
    let host = Host::with(|config| {
        config.caps.connections_per_address = 1;
        // No ping falls due, so only the wait to send can end.
        (config.times.ping, config.times.silence) = (Duration::from_secs(3600), Duration::from_millis(500));
    });
    let (mut stuck, path) = host.open("stuck");
    stuck.send("flood");
    host.log.wait_for("leave stuck");
    wait_until(|| host.knock(&path, "bo").next().is_binary());
}

#[test]
fn a_client_that_reads_may_be_sent_more_than_its_backlog_holds() {
    let host = Host::with(|config| config.caps.backlog_bytes = 1_000);
    let (mut ada, _) = host.open("ada");
    let long = "x".repeat(5_000);
    for _ in 0..3 {
        ada.send(format!("echo {long}"));
        assert_eq!(ada.read(), long);
    }
}
