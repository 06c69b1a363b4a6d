//! A player who uses every jump that there is, then reaches for a ledge.

use super::rig::{RUN, Rig};
use crate::{Command, EventKind};

/// When the next air jump is made.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// At the top of the last jump.
    Height,
    /// On falling back to where the last began.
    Distance,
}

/// Jumps at once, and plays on until `done`. Returns whether that came within the time limit.
pub(super) fn leap(rig: &mut Rig, aim: Aim, done: &dyn Fn(&Rig) -> bool) -> bool {
    let mut air_jumps = rig.tuning().double_jump.count;
    let mut last_take_off = rig.state().position.y;
    let mut command = Command { jump: true, ..RUN };
    (0..rig.tick_limit()).any(|_| {
        let height = rig.state().position.y;
        rig.step(command);
        if rig.did(EventKind::DoubleJump) {
            air_jumps = air_jumps.saturating_sub(1);
            last_take_off = height;
        }
        let state = rig.state();
        let is_due = state.velocity.y <= 0.0 && (aim == Aim::Height || state.position.y <= last_take_off);
        // An air jump needs a fresh press, and a mantle needs the key held.
        command.jump = air_jumps == 0 || (is_due && !command.jump);
        command.crouch = air_jumps == 0 && rig.tuning().crouch.lifts_feet && !state.grounded();
        done(rig)
    })
}

/// More than any move adds to the height or the distance of a flight, in metres.
pub(super) fn grasp(rig: &Rig) -> f64 {
    let (body, mantle) = (&rig.tuning().body, &rig.tuning().mantle);
    body.height + body.radius + body.step_height + mantle.max_height + mantle.reach
}
