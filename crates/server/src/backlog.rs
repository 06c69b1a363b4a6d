//! Bounds the memory of a queue without ever making its sender wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Roughly what a queued frame costs beyond its bytes, so that empty ones count too.
const FRAME_OVERHEAD: usize = 64;

#[derive(Clone)]
pub struct Backlog {
    waiting: Arc<AtomicUsize>,
    cap: usize,
}

/// Counts against its backlog until it is dropped.
pub struct Queued {
    pub bytes: Vec<u8>,
    cost: usize,
    waiting: Arc<AtomicUsize>,
}

impl Backlog {
    pub fn new(cap: u32) -> Self {
        Self { waiting: Arc::default(), cap: cap as usize }
    }

    /// The last frame may overshoot the cap, so that no frame is too large ever to pass.
    pub fn admit(&self, bytes: Vec<u8>) -> Option<Queued> {
        let cost = bytes.len() + FRAME_OVERHEAD;
        let add = |waiting| (waiting <= self.cap).then_some(waiting + cost);
        self.waiting.try_update(Ordering::Relaxed, Ordering::Relaxed, add).ok()?;
        Some(Queued { bytes, cost, waiting: self.waiting.clone() })
    }
}

impl Drop for Queued {
    fn drop(&mut self) {
        self.waiting.fetch_sub(self.cost, Ordering::Relaxed);
    }
}
