//! How lifts and turntables move: as functions of time, so that they can be rewound and predicted.

use std::f64::consts::TAU;

use rainline_movement::{DQuat, DVec3, MAX_SPEED, Pose};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Route {
    /// It goes this far and back, easing at both ends.
    pub travel: DVec3,
    /// The seconds for one trip there and back.
    pub period: f64,
    /// A steady turn to the left about its own centre, in degrees a second.
    pub spin: f64,
}

impl Default for Route {
    fn default() -> Self {
        Self { travel: DVec3::ZERO, period: 8.0, spin: 0.0 }
    }
}

impl Route {
    /// Where a solid that starts at `start` is after `time` seconds.
    pub fn pose_at(&self, start: &Pose, time: f64) -> Pose {
        let share = (1.0 - libm::cos(TAU * time / self.period)) / 2.0;
        let (sin, cos) = libm::sincos((self.spin * time).to_radians() / 2.0);
        Pose {
            position: start.position + self.travel * share,
            rotation: DQuat::from_xyzw(0.0, sin, 0.0, cos) * start.rotation,
        }
    }

    pub(crate) fn check(self) -> Result<Self, String> {
        let top_speed = self.travel.length() * TAU / 2.0 / self.period;
        // A period of all but nothing overflows the phase.
        if self.period > 1e-9 && top_speed <= MAX_SPEED && self.spin.abs() <= 3600.0 {
            Ok(self)
        } else {
            Err(format!(
                "a route needs a period above 0, a speed of at most {MAX_SPEED} m/s and a spin of at most 3600°/s"
            ))
        }
    }
}
