//! Following a planned path onto a ledge, as mantles and vaults both do.

use glam::DVec3;
use serde::{Deserialize, Deserializer, Serialize};

use super::Mode;
use crate::MAX_COORDINATE;
use crate::math::flat;
use crate::tick::Tick;

/// In seconds. A restored state may hold any duration.
const SHORTEST: f64 = 1e-9;

/// A path, measured from where it began, so that a moving ledge takes it along.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Climb {
    pub rise: f64,
    #[serde(deserialize_with = "bounded")]
    pub advance: DVec3,
    pub duration: f64,
    /// The horizontal velocity to give back at the end.
    #[serde(deserialize_with = "bounded")]
    pub entry: DVec3,
    #[serde(deserialize_with = "bounded")]
    travelled: DVec3,
}

/// A restored state may hold any vector, and a huge one would overflow into NaN.
fn bounded<'de, D: Deserializer<'de>>(from: D) -> Result<DVec3, D::Error> {
    let limit = DVec3::splat(MAX_COORDINATE);
    Ok(DVec3::deserialize(from)?.clamp(-limit, limit))
}

impl Climb {
    pub fn new(rise: f64, advance: DVec3, duration: f64, entry: DVec3) -> Self {
        Self { rise, advance, duration, entry, travelled: DVec3::ZERO }
    }

    /// The share of the duration that will have passed by the end of this tick. It can pass 1.
    pub fn progress(&self, tick: &Tick) -> f64 {
        (tick.state.mode_time + tick.dt) / self.duration.max(SHORTEST)
    }

    /// Goes toward these shares of the rise and the advance, and returns how far it got. It still
    /// collides, so a path that is blocked after it was planned leads nowhere bad.
    pub fn go_to(&mut self, tick: &mut Tick, risen: f64, advanced: f64) -> DVec3 {
        let start = tick.state.position;
        let way = DVec3::Y * (self.rise * risen) + self.advance * advanced - self.travelled;
        // Up first: in a long tick, the straight line would cut the ledge's corner.
        tick.glide(DVec3::Y * way.y);
        tick.glide(flat(way));
        let moved = tick.state.position - start;
        self.travelled += moved;
        moved
    }

    /// The mode that the body is left in.
    pub fn finish(tick: &mut Tick) -> Mode {
        if tick.find_ground() { Mode::ground() } else { Mode::air() }
    }
}
