//! One run along a straight wall, over a pit.

use super::Reading;
use super::rig::{Block, FAR, RUN, Rig, SIDE};
use crate::{Command, EventKind, ModeKind, Refusal};

/// Between the body and the wall during the run-up, in metres.
const CLEARANCE: f64 = 0.005;
/// How much further into the wall than the tuning demands the body is steered, in degrees.
const SPARE_ANGLE: f64 = 5.0;
/// A body this far down the pit has missed the wall, in metres.
const MISSED: f64 = -1.0;

pub(super) fn length(rig: &mut Rig) -> Reading {
    match rig.run_up().and_then(|_| catch_wall(rig)) {
        Ok(()) => run_along(rig),
        Err(reading) => reading,
    }
}

/// Jumps at the wall, and begins the move under test at the tick before it holds.
fn catch_wall(rig: &mut Rig) -> Result<(), Reading> {
    let (state, wall_run) = (rig.state(), &rig.tuning().wall_run);
    let yaw = -(wall_run.wish_angle.max(wall_run.velocity_angle).max(0.0) + SPARE_ANGLE).to_radians();
    let wall = Block::between([state.radius + CLEARANCE, -FAR, -FAR], [SIDE, FAR, SIDE]);
    rig.build(&[Block::floor(state.position.z), wall]);

    let mut refusal = Refusal::NoWall;
    for tick in 0..rig.tick_limit() {
        rig.step(Command { yaw, jump: tick == 0, ..RUN });
        if rig.did(EventKind::Start(ModeKind::WallRun)) {
            rig.start = rig.samples.len() - 2;
            return Ok(());
        }
        refusal = rig.refusal(ModeKind::WallRun).unwrap_or(refusal);
        if refusal == Refusal::Disabled || rig.state().position.y < MISSED {
            break;
        }
    }
    Err(Reading::None(refusal.to_string()))
}

fn run_along(rig: &mut Rig) -> Reading {
    let has_ended = |rig: &Rig| rig.state().mode() != ModeKind::WallRun;
    let ended = has_ended(rig) || rig.hold(RUN, &has_ended);
    if ended { Reading::Value(rig.distance()) } else { Reading::still("on the wall") }
}
