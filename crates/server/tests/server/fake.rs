//! A game that does what its clients say, and writes down what happens to it.

use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use rainline_server::{Config, Connection, Room, Sent, Server, start};

use crate::client::Client;
use crate::wait_until;

pub struct Host {
    pub server: Server,
    pub log: Arc<Log>,
}

#[derive(Default)]
pub struct Log {
    lines: Mutex<Vec<String>>,
    /// A room that is told to stall waits for this.
    pub gate: Mutex<()>,
}

impl Host {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config { address: SocketAddr::from((Ipv4Addr::LOCALHOST, 0)), ..Config::default() };
        change(&mut config);
        let log = Arc::<Log>::default();
        let rooms_log = log.clone();
        let server = start(config, Arc::new(move |code, hello| Fake::open(code, hello, rooms_log.clone()))).unwrap();
        Self { server, log }
    }

    /// Connects, and says nothing.
    pub fn connect(&self, path: &str) -> Client {
        Client::connect(self.server.address(), path, &[])
    }

    /// Says hello, and does not wait for an answer.
    pub fn knock(&self, path: &str, name: &str) -> Client {
        let mut client = self.connect(path);
        client.send(name);
        client
    }

    /// The creator of a new room, and the path that joins it.
    pub fn open(&self, name: &str) -> (Client, String) {
        let mut client = self.knock("/ws", name);
        let path = format!("/ws?room={}", client.read());
        (client, path)
    }

    pub fn join(&self, path: &str, name: &str) -> Client {
        let mut client = self.knock(path, name);
        client.read();
        client
    }
}

impl Log {
    fn write(&self, line: impl Into<String>) {
        self.lines.lock().unwrap().push(line.into());
    }

    pub fn lines(&self) -> Vec<String> {
        self.lines.lock().unwrap().clone()
    }

    pub fn count(&self, line: &str) -> usize {
        self.lines.lock().unwrap().iter().filter(|written| *written == line).count()
    }

    #[track_caller]
    pub fn wait_for(&self, line: &str) {
        wait_until(|| self.count(line) > 0);
    }
}

struct Fake {
    /// An `Rc`, because a room need not be `Send`.
    code: Rc<str>,
    log: Arc<Log>,
    members: Vec<(Connection, String)>,
    pending: Vec<(Connection, Sent)>,
    flooded: Option<Connection>,
    panics_in: Vec<String>,
    tick_rate: u32,
}

impl Fake {
    fn open(code: &str, hello: &[u8], log: Arc<Log>) -> Result<Box<dyn Room>, String> {
        assert_ne!(hello, b"opener panics");
        if hello == b"opener refuses" {
            return Err("No such level.".into());
        }
        log.write(format!("open {}", String::from_utf8_lossy(hello)));
        let (members, pending, panics_in) = Default::default();
        Ok(Box::new(Self { code: code.into(), log, members, pending, flooded: None, panics_in, tick_rate: 200 }))
    }

    fn panic_if_told(&self, place: &str) {
        assert!(!self.panics_in.iter().any(|told| told == place), "told to panic in {place}");
    }
}

impl Room for Fake {
    fn join(&mut self, connection: Connection, hello: &[u8]) -> Result<(), String> {
        self.panic_if_told("join");
        let name = String::from_utf8_lossy(hello).into_owned();
        if name == "unwelcome" {
            return Err("The room is full.".into());
        }
        self.log.write(format!("join {name}"));
        self.members.push((connection, name));
        self.pending.push((connection, Sent::Frame(self.code.as_bytes().into())));
        Ok(())
    }

    fn receive(&mut self, connection: Connection, frame: &[u8]) -> Result<(), String> {
        self.panic_if_told("receive");
        let text = String::from_utf8_lossy(frame);
        let (verb, rest) = text.split_once(' ').unwrap_or((&text, ""));
        let answer = Sent::Frame(rest.into());
        match verb {
            "echo" => self.pending.push((connection, answer)),
            "all" => self.pending.extend(self.members.iter().map(|(member, _)| (*member, answer.clone()))),
            "close" => self.pending.extend([answer.clone(), Sent::Close(rest.into()), answer].map(|s| (connection, s))),
            "refuse" => return Err(rest.into()),
            "note" => self.log.write(rest),
            "flood" => self.flooded = Some(connection),
            "panic" => self.panics_in.push(rest.into()),
            "rate" => self.tick_rate = rest.parse().unwrap(),
            "stall" => {
                self.log.write("stalled");
                drop(self.log.gate.lock());
            }
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, connection: Connection) {
        self.panic_if_told("leave");
        let index = self.members.iter().position(|(member, _)| *member == connection);
        let name = index.map_or("a stranger".into(), |index| self.members.remove(index).1);
        self.log.write(format!("leave {name}"));
        self.flooded.take_if(|flooded| *flooded == connection);
    }

    fn tick(&mut self) -> Vec<(Connection, Sent)> {
        self.panic_if_told("tick");
        self.log.write(if self.members.is_empty() { "empty tick" } else { "tick" });
        self.pending.extend(self.flooded.map(|flooded| (flooded, Sent::Frame(vec![0; 256 << 10]))));
        std::mem::take(&mut self.pending)
    }

    fn tick_rate(&self) -> u32 {
        self.log.write(format!("rate {}", self.tick_rate));
        self.tick_rate
    }
}

impl Drop for Fake {
    fn drop(&mut self) {
        self.log.write("drop");
        self.panic_if_told("drop");
    }
}
