//! How fast one client may send.

use std::time::Instant;

use crate::Caps;

pub struct RateLimit {
    messages: Bucket,
    bytes: Bucket,
    refilled: Instant,
}

impl RateLimit {
    pub fn new(caps: &Caps, speed: f64, now: Instant) -> Self {
        Self {
            messages: Bucket::full(caps.messages_per_second, caps.message_burst, speed),
            bytes: Bucket::full(caps.bytes_per_second, caps.byte_burst, speed),
            refilled: now,
        }
    }

    pub fn allows(&mut self, bytes: usize, now: Instant) -> bool {
        let seconds = now.duration_since(self.refilled).as_secs_f64();
        self.refilled = now;
        self.messages.refill(seconds);
        self.bytes.refill(seconds);
        self.messages.take(1.0) && self.bytes.take(bytes as f64)
    }
}

struct Bucket {
    level: f64,
    capacity: f64,
    per_second: f64,
}

impl Bucket {
    fn full(per_second: u32, burst: u32, speed: f64) -> Self {
        // A stall of the same length holds back more from a faster client.
        let capacity = f64::from(burst) * speed.max(1.0);
        Self { level: capacity, capacity, per_second: f64::from(per_second) * speed }
    }

    fn refill(&mut self, seconds: f64) {
        self.level = (self.level + seconds * self.per_second).min(self.capacity);
    }

    fn take(&mut self, amount: f64) -> bool {
        let enough = amount <= self.level;
        if enough {
            self.level -= amount;
        }
        enough
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn allowed(limit: &mut RateLimit, bytes: usize, now: Instant) -> u32 {
        (0..100_000).take_while(|_| limit.allows(bytes, now)).count() as u32
    }

    #[test]
    fn a_burst_is_followed_by_the_steady_rate_and_both_follow_the_speed() {
        let (caps, start) = (Caps::default(), Instant::now());
        for speed in [1, 4] {
            for (bytes, burst, per_second) in [
                (1, caps.message_burst, caps.messages_per_second),
                (4096, caps.byte_burst / 4096, caps.bytes_per_second / 4096),
            ] {
                let mut limit = RateLimit::new(&caps, speed.into(), start);
                assert_eq!(allowed(&mut limit, bytes, start), burst * speed);
                assert_eq!(allowed(&mut limit, bytes, start + Duration::from_secs(1)), per_second * speed);
                assert_eq!(allowed(&mut limit, bytes, start + Duration::from_secs(3600)), burst * speed);
            }
        }
    }
}
