//! Every movement tunable, and the values derived from them once per retune.

use std::{f64::consts::TAU, ops::Deref};

use rainline_tuning::{sheet, tunables};

use crate::math::{cos_degrees, sin_degrees};
use crate::mover::{BodyTunables, PlatformTunables};
use crate::moves::tunables::*;

tunables! {
    pub struct TimeTunables("time", "Time") {
        /// Simulation steps a second. Higher answers input sooner and costs more; jumps and top speed stay the same.
        tick_rate: u32 = 120, "Tick rate", "Hz", 30..=250;
    }
}

sheet! {
    /// Every tunable of the controller, by group.
    pub struct MovementTunables {
        ground: GroundTunables,
        sprint: SprintTunables,
        air: AirTunables,
        jump: JumpTunables,
        double_jump: DoubleJumpTunables,
        lurch: LurchTunables,
        crouch: CrouchTunables,
        slide: SlideTunables,
        wall_run: WallRunTunables,
        wall_jump: WallJumpTunables,
        mantle: MantleTunables,
        vault: VaultTunables,
        ice: IceTunables,
        body: BodyTunables,
        platform: PlatformTunables,
        time: TimeTunables,
    }
}

/// Legal values for every tunable of the controller.
pub type Tuning = rainline_tuning::Tuning<MovementTunables>;

/// A tuning, with its angles turned into the cosines and sines that a tick compares against.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub tuning: Tuning,
    /// The least upward part that a walkable face's normal has.
    pub min_ground_y: f64,
    /// The steepest walkable rise for each metre.
    pub max_gradient: f64,
    /// The most upward or downward part that a runnable wall's normal has.
    pub max_wall_y: f64,
    pub wall_velocity_sin: f64,
    pub wall_wish_sin: f64,
    pub wall_release_sin: f64,
    pub wall_bend_cos: f64,
    pub same_wall_cos: f64,
    /// The sine and cosine of the angle between two wall probes.
    pub probe_turn: (f64, f64),
    pub mantle_facing_cos: f64,
    pub vault_facing_cos: f64,
}

impl Rules {
    pub fn new(tuning: &Tuning) -> Self {
        // A face built at exactly a limit is rounded to either side of it.
        const ROUNDING: f64 = 1e-5;
        let (slope, wall) = (tuning.ground.max_slope, &tuning.wall_run);
        let min_ground_y = cos_degrees(slope) - ROUNDING;
        Self {
            min_ground_y,
            max_gradient: (1.0 - min_ground_y * min_ground_y).sqrt() / min_ground_y,
            max_wall_y: (sin_degrees(wall.max_tilt) + ROUNDING).min(min_ground_y),
            wall_velocity_sin: sin_degrees(wall.velocity_angle),
            wall_wish_sin: sin_degrees(wall.wish_angle),
            wall_release_sin: sin_degrees(wall.release_angle),
            wall_bend_cos: cos_degrees(wall.max_bend) - ROUNDING,
            same_wall_cos: cos_degrees(wall.same_wall_angle) - ROUNDING,
            probe_turn: libm::sincos(TAU / f64::from(wall.probes)),
            mantle_facing_cos: cos_degrees(tuning.mantle.facing_angle) - ROUNDING,
            vault_facing_cos: cos_degrees(tuning.vault.facing_angle) - ROUNDING,
            tuning: tuning.clone(),
        }
    }

    /// Whether a surface with this upward part in its normal can be stood on.
    pub fn walkable(&self, normal: glam::DVec3) -> bool {
        normal.y >= self.min_ground_y
    }
}

impl Deref for Rules {
    type Target = MovementTunables;

    fn deref(&self) -> &MovementTunables {
        &self.tuning
    }
}
