//! The server as its clients see it, on loopback, with a fake game.

mod binary;
mod client;
mod fake;
mod limits;
mod liveness;
mod rooms;
mod site;

use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "waited in vain");
        sleep(Duration::from_millis(2));
    }
}
