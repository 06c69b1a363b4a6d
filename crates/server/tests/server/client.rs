//! Blocking clients for the WebSocket and for HTTP.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::PATIENCE;

pub struct Client(pub WebSocket<TcpStream>);

pub fn stream_to(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

impl Client {
    pub fn connect(address: SocketAddr, path: &str, headers: &[(&'static str, &str)]) -> Self {
        let mut request = format!("ws://{address}{path}").into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().append(*name, value.parse().unwrap());
        }
        Self(tungstenite::client(request, stream_to(address)).unwrap().0)
    }

    pub fn send(&mut self, frame: impl Into<Vec<u8>>) {
        self.0.send(Message::binary(frame.into())).unwrap();
    }

    /// The next message that is not a ping. Pings are answered on the way.
    #[track_caller]
    pub fn next(&mut self) -> Message {
        let start = Instant::now();
        loop {
            match self.0.read().unwrap() {
                Message::Ping(_) | Message::Pong(_) => assert!(start.elapsed() < PATIENCE, "only pings came"),
                message => return message,
            }
        }
    }

    #[track_caller]
    pub fn read(&mut self) -> String {
        match self.next() {
            Message::Binary(frame) => String::from_utf8(frame.into()).unwrap(),
            other => panic!("expected a frame, got {other:?}"),
        }
    }

    #[track_caller]
    pub fn assert_playing(&mut self) {
        self.send("echo here");
        assert_eq!(self.read(), "here");
    }

    #[track_caller]
    pub fn assert_refused(mut self, reason: &str) {
        assert_eq!(close_of(self.next()), (4000, reason.into()));
    }

    /// Skips the frames that were on their way.
    #[track_caller]
    pub fn assert_may_come_back(mut self, reason: &str) {
        let close = std::iter::repeat_with(|| self.next()).find(Message::is_close).unwrap();
        assert_eq!(close_of(close), (4001, reason.into()));
    }
}

#[track_caller]
pub fn close_of(message: Message) -> (u16, String) {
    match message {
        Message::Close(Some(frame)) => (frame.code.into(), frame.reason.to_string()),
        other => panic!("expected a close, got {other:?}"),
    }
}

pub struct Answer {
    pub status: u16,
    pub body: String,
    head: String,
}

/// Written by hand, because a library would tidy the path before the server saw it.
pub fn get(address: SocketAddr, path: &str, headers: &[(&str, &str)]) -> Answer {
    let mut stream = stream_to(address);
    let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let request = format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Answer { status: head.split(' ').nth(1).unwrap().parse().unwrap(), body: body.into(), head: head.into() }
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}
