//! Each cap refuses one client with its message, and the others play on.

use std::io::Write;
use std::time::Duration;

use rainline_server::{Caps, Config};
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::client::{Client, close_of};
use crate::fake::Host;
use crate::wait_until;

const MALFORMED: &str = "Your game sent a malformed message.";
const TOO_LARGE: &str = "Your game sent a message that is too large.";
const TOO_FREQUENT: &str = "Your game sent too much, too quickly.";
const TOO_MANY_CONNECTIONS: &str = "There are too many connections from your address.";

#[track_caller]
fn assert_dropped_alone(change: impl FnOnce(&mut Config), offend: impl FnOnce(&mut Client), reason: &str) {
    let host = Host::with(change);
    let (mut ada, path) = host.open("ada");
    let mut offender = host.join(&path, "offender");
    offend(&mut offender);
    offender.assert_refused(reason);
    host.log.wait_for("leave offender");
    ada.assert_playing();
}

/// Tries to open a room. The addresses are only the header's text.
fn open_as(host: &Host, forwarded: &[&str]) -> Result<Client, String> {
    let headers: Vec<_> = forwarded.iter().map(|line| ("x-forwarded-for", *line)).collect();
    let mut client = Client::connect(host.server.address(), "/ws", &headers);
    client.send("ada");
    match client.next() {
        Message::Binary(_) => Ok(client),
        other => {
            let (code, reason) = close_of(other);
            assert_eq!(code, 4000);
            Err(reason)
        }
    }
}

#[test]
fn rooms_are_capped_and_can_still_be_joined() {
    let host = Host::with(|config| config.caps.rooms = 2);
    let ((mut ada, path), _bo) = (host.open("ada"), host.open("bo"));
    host.knock("/ws", "cy").assert_refused("This server has too many rooms open. Try again later.");
    host.join(&path, "cy").assert_playing();
    ada.assert_playing();
}

#[test]
fn an_address_opens_only_so_many_rooms_until_one_is_freed() {
    let host = Host::with(|config| {
        config.trust_proxy = true;
        config.times.empty_room = Duration::ZERO;
    });
    let mut creators: Vec<_> = (0..Caps::default().rooms_per_address).map(|_| host.open("ada").0).collect();
    host.knock("/ws", "ada").assert_refused("Your address has too many rooms open. Try again later.");
    let _elsewhere = open_as(&host, &["192.0.2.1"]).unwrap();
    creators.pop();
    wait_until(|| host.server.rooms() == creators.len() + 1);
    host.open("ada").0.assert_playing();
}

#[test]
fn an_address_has_only_so_many_connections_until_one_ends() {
    let host = Host::new();
    let (mut ada, path) = host.open("ada");
    let mut friends: Vec<_> = (1..Caps::default().connections_per_address).map(|_| host.join(&path, "bo")).collect();
    host.knock(&path, "cy").assert_refused(TOO_MANY_CONNECTIONS);
    ada.assert_playing();
    friends.pop();
    wait_until(|| host.knock(&path, "cy").next().is_binary());
}

#[test]
fn the_forwarded_header_is_ignored_unless_the_proxy_is_trusted() {
    let host = Host::with(|config| config.caps.connections_per_address = 1);
    let _first = open_as(&host, &["192.0.2.1"]).unwrap();
    assert_eq!(open_as(&host, &["192.0.2.2"]).err().unwrap(), TOO_MANY_CONNECTIONS);
}

#[test]
fn behind_a_proxy_the_last_entry_counts_and_a_64_is_one_address() {
    let host = Host::with(|config| (config.trust_proxy, config.caps.connections_per_address) = (true, 1));
    let distinct: [&[&str]; 5] =
        [&[], &["192.0.2.1"], &["192.0.2.1, 192.0.2.2"], &["2001:db8::1"], &["2001:db8:0:1::1"]];
    let _held = distinct.map(|forwarded| open_as(&host, forwarded).unwrap());
    let repeated: [&[&str]; 6] = [
        &["192.0.2.9, 192.0.2.1"],
        &["192.0.2.9", "192.0.2.1"],
        &["192.0.2.1:50000"],
        &["::ffff:192.0.2.1"],
        &["2001:db8::ffff:0:0:2"],
        &["192.0.2.9, nonsense"],
    ];
    for forwarded in repeated {
        assert_eq!(open_as(&host, forwarded).err().as_deref(), Some(TOO_MANY_CONNECTIONS), "{forwarded:?}");
    }
}

#[test]
fn text_is_malformed_as_a_frame_and_as_a_hello() {
    assert_dropped_alone(|_| {}, |client| client.0.send(Message::text("echo")).unwrap(), MALFORMED);
    let host = Host::new();
    let mut client = host.connect("/ws");
    client.0.send(Message::text("ada")).unwrap();
    client.assert_refused(MALFORMED);
    assert_eq!(host.server.rooms(), 0);
}

#[test]
fn a_frame_that_breaks_the_protocol_is_malformed() {
    let unmasked = [0x82, 1, 0];
    assert_dropped_alone(|_| {}, |client| client.0.get_mut().write_all(&unmasked).unwrap(), MALFORMED);
}

#[test]
fn a_message_may_be_as_large_as_the_cap_and_no_larger() {
    let cap = Caps::default().message_bytes as usize;
    let offend = |client: &mut Client| {
        client.send(vec![0; cap]);
        client.assert_playing();
        client.send(vec![0; cap + 1]);
    };
    assert_dropped_alone(|_| {}, offend, TOO_LARGE);
}

#[test]
fn fragments_count_as_one_message() {
    let offend = |client: &mut Client| {
        for kind in [Data::Binary, Data::Continue] {
            client.0.send(Message::Frame(Frame::message(vec![0; 60], OpCode::Data(kind), false))).unwrap();
        }
    };
    assert_dropped_alone(|config| config.caps.message_bytes = 100, offend, TOO_LARGE);
}

#[test]
fn a_burst_after_a_stall_is_let_through() {
    let host = Host::new();
    let (mut ada, _) = host.open("ada");
    for _ in 0..Caps::default().message_burst - 10 {
        ada.send("note command");
    }
    ada.assert_playing();
    assert_eq!(host.log.count("command"), Caps::default().message_burst as usize - 10);
}

#[test]
fn too_many_messages_or_pings_drop_their_sender() {
    for message in [Message::binary(vec![]), Message::Ping(Default::default())] {
        assert_dropped_alone(
            |config| (config.caps.messages_per_second, config.caps.message_burst) = (0, 20),
            |client| (0..20).for_each(|_| client.0.send(message.clone()).unwrap()),
            TOO_FREQUENT,
        );
    }
}

#[test]
fn too_many_bytes_drop_their_sender() {
    assert_dropped_alone(
        |config| (config.caps.bytes_per_second, config.caps.byte_burst) = (0, 1_000),
        |client| (0..2).for_each(|_| client.send(vec![0; 600])),
        TOO_FREQUENT,
    );
}
