//! Camera shake.

use rainline_movement::DVec3;

use crate::CameraTunables;

/// The turn of the strongest shake, in radians, and the seconds in which a shake falls to a third.
const STRONGEST: f64 = 0.035;
const FADE_TIME: f64 = 0.16;
/// For yaw, pitch and roll, in radians a second. They share no beat, so the shake never repeats.
const RATES: DVec3 = DVec3::new(61.0, 79.0, 47.0);

#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    strength: f64,
    seconds: f64,
}

impl Shake {
    /// Adds a shake that starts `distance` away, and has died out at `reach`.
    pub fn feel(&mut self, strength: f64, distance: f64, reach: f64) {
        let nearness = (1.0 - distance / reach).max(0.0);
        self.strength = (self.strength + strength * nearness * nearness).min(1.0);
    }

    pub fn advance(&mut self, real_dt: f64) {
        self.seconds += real_dt;
        self.strength *= (-real_dt / FADE_TIME).exp();
    }

    /// What to add to the yaw, the pitch and the roll.
    pub fn turn(&self, tunables: &CameraTunables) -> DVec3 {
        (RATES * self.seconds).map(f64::sin) * self.strength * STRONGEST * tunables.shake
    }
}
