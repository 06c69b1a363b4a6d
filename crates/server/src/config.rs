//! The server's settings. The caps are also the binary's options, and their comments its help.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Config {
    pub address: SocketAddr,
    /// The folder to serve. Without one, only `/ws` and `/ws/status` answer.
    pub site: Option<PathBuf>,
    /// Rooms, and the limits on rates, run this many times as fast, for bots. [`Times`] do not.
    pub speed: f64,
    /// Takes a client's address from the last entry of `X-Forwarded-For`.
    pub trust_proxy: bool,
    pub caps: Caps,
    pub times: Times,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, 8080).into(),
            site: None,
            speed: 1.0,
            trust_proxy: false,
            caps: Caps::default(),
            times: Times::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Caps {
    /// Rooms at once
    #[arg(long, value_name = "N", default_value_t = Self::default().rooms)]
    pub rooms: usize,
    /// Rooms at once that one address has opened
    #[arg(long, value_name = "N", default_value_t = Self::default().rooms_per_address)]
    pub rooms_per_address: usize,
    /// WebSockets at once from one address; an IPv6 /64 is one address
    #[arg(long, value_name = "N", default_value_t = Self::default().connections_per_address)]
    pub connections_per_address: usize,
    /// Size of one message from a client
    #[arg(long, value_name = "N", default_value_t = Self::default().message_bytes)]
    pub message_bytes: u32,
    /// Messages a second from one client
    #[arg(long, value_name = "N", default_value_t = Self::default().messages_per_second)]
    pub messages_per_second: u32,
    /// Messages that may arrive together after a stall
    #[arg(long, value_name = "N", default_value_t = Self::default().message_burst)]
    pub message_burst: u32,
    /// Bytes a second from one client
    #[arg(long, value_name = "N", default_value_t = Self::default().bytes_per_second)]
    pub bytes_per_second: u32,
    /// Bytes that may arrive together after a stall
    #[arg(long, value_name = "N", default_value_t = Self::default().byte_burst)]
    pub byte_burst: u32,
    /// Bytes that may wait between one client and its room, each way
    #[arg(long, value_name = "N", default_value_t = Self::default().backlog_bytes)]
    pub backlog_bytes: u32,
}

impl Default for Caps {
    fn default() -> Self {
        Self {
            rooms: 32,
            rooms_per_address: 4,
            connections_per_address: 12,
            message_bytes: 80 << 10,
            messages_per_second: 400,
            message_burst: 2_000,
            bytes_per_second: 256 << 10,
            byte_burst: 1 << 20,
            backlog_bytes: 2 << 20,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// The wait for a client's hello, and for the headers of an HTTP request.
    pub hello: Duration,
    /// The time between pings.
    pub ping: Duration,
    /// A client that neither sends nor answers pings for this long, or takes no data, is dropped.
    pub silence: Duration,
    /// A room with no one in it is freed after this.
    pub empty_room: Duration,
}

impl Default for Times {
    fn default() -> Self {
        Self {
            hello: Duration::from_secs(10),
            ping: Duration::from_secs(5),
            silence: Duration::from_secs(20),
            empty_room: Duration::from_secs(120),
        }
    }
}
