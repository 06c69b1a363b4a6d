//! Friction and acceleration. Concrete, ice and air differ only in their numbers.

use glam::DVec3;
use rainline_tuning::tunables;

use crate::math::{flat, flat_length, larger, smaller};
use crate::tick::Tick;
use crate::world::Surface;

tunables! {
    pub struct IceTunables("ice", "Ice") {
        /// Friction on ice, as a share of concrete's. Lower takes longer to stop, and slides go further.
        friction: f64 = 0.06, "Friction", "×", 0.0..=1.0;
        /// Acceleration on ice, as a share of concrete's. Lower takes longer to get going and to turn.
        acceleration: f64 = 0.12, "Acceleration", "×", 0.0..=1.0;
    }
}

/// How a surface scales friction and acceleration.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    pub friction: f64,
    pub acceleration: f64,
}

impl Grip {
    pub fn underfoot(tick: &Tick) -> Self {
        let ice = &tick.rules.ice;
        match tick.state.footing.surface {
            Surface::Concrete => Self { friction: 1.0, acceleration: 1.0 },
            Surface::Ice => Self { friction: ice.friction, acceleration: ice.acceleration },
        }
    }
}

/// Quake's friction on the horizontal velocity: proportional to speed, but never less than at `stop_speed`.
pub(super) fn with_friction(velocity: DVec3, friction_dt: f64, stop_speed: f64) -> DVec3 {
    let speed = flat_length(velocity);
    if speed == 0.0 {
        return velocity;
    }
    let kept = larger(1.0 - friction_dt * larger(speed, stop_speed) / speed, 0.0);
    (velocity * kept).with_y(velocity.y)
}

/// Titanfall's friction: takes a fixed `loss`, but spares what goes along `wish`, up to `wish_speed`.
pub(super) fn with_flat_friction(velocity: DVec3, wish: DVec3, wish_speed: f64, loss: f64) -> DVec3 {
    let spared = wish * velocity.dot(wish).clamp(0.0, wish_speed);
    (flat(velocity).move_towards(spared, loss)).with_y(velocity.y)
}

/// Adds up to `gain` along `wish`, until the velocity's part along it reaches `limit`. Only that
/// part is limited, which is why strafing gains speed.
pub(super) fn accelerated(velocity: DVec3, wish: DVec3, gain: f64, limit: f64) -> DVec3 {
    velocity + wish * larger(smaller(gain, limit - velocity.dot(wish)), 0.0)
}
