//! What the transport asks of a game.

use std::sync::Arc;

pub use rainline_net::Sent;

/// Names one socket. A server never uses a number twice.
pub type Connection = u64;

/// One game. It is not `Send`: it is made, run and dropped on its own thread.
/// An `Err` is a plain message for that client, which is then closed with it.
pub trait Room {
    fn join(&mut self, connection: Connection, hello: &[u8]) -> Result<(), String>;
    fn receive(&mut self, connection: Connection, frame: &[u8]) -> Result<(), String>;
    /// Called once for every connection that joined, however it ended. A room that has panicked is only dropped.
    fn leave(&mut self, connection: Connection);
    /// What is addressed to a connection that has left is discarded.
    fn tick(&mut self) -> Vec<(Connection, Sent)>;
    /// Ticks a second, read again on each tick.
    fn tick_rate(&self) -> u32;
}

/// Makes a room from its code and its creator's hello.
pub type Opener = Arc<dyn Fn(&str, &[u8]) -> Result<Box<dyn Room>, String> + Send + Sync>;
