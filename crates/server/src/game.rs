//! Rainline's own rooms, as the transport runs them.

use std::sync::Arc;

use rainline_net::Library;

use crate::{Connection, Opener, Room, Sent};

pub fn opener(library: Arc<Library>) -> Opener {
    Arc::new(move |code, hello| Ok(Box::new(rainline_net::Room::open(code, hello, library.clone())?)))
}

impl Room for rainline_net::Room {
    fn join(&mut self, connection: Connection, hello: &[u8]) -> Result<(), String> {
        self.join(connection, hello)
    }

    fn receive(&mut self, connection: Connection, frame: &[u8]) -> Result<(), String> {
        self.receive(connection, frame)
    }

    fn leave(&mut self, connection: Connection) {
        self.leave(connection);
    }

    fn tick(&mut self) -> Vec<(Connection, Sent)> {
        self.tick()
    }

    fn tick_rate(&self) -> u32 {
        self.tick_rate()
    }
}
