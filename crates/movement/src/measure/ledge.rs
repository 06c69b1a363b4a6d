//! The tallest ledge that can be got onto from level ground.

use super::Reading;
use super::leap::{Aim, grasp, leap};
use super::rig::{Block, FAR, Mark, RUN, Rig, SIDE, largest};

/// Between the body and the ledge before a jump, in metres.
const CLEARANCE: f64 = 0.005;
/// Between them before a run, which is more than a vault reaches.
const APPROACH: f64 = 2.5;

pub(super) fn tallest(rig: &mut Rig) -> Reading {
    let standing = rig.mark();
    // Gaining speed for ever is no bar to a vault.
    let running = rig.run_up().unwrap_or_else(|_| rig.mark());
    let highest_vault = rig.tuning().vault.max_height + grasp(rig);
    let by_running = largest(0.0, highest_vault, &mut |height| {
        let is_on_top = face_ledge(rig, &running, APPROACH, height);
        rig.hold(RUN, &|rig| is_on_top(rig) || is_at_rest(rig));
        is_on_top(rig)
    });

    rig.build(&[Block::floor(-FAR)]);
    rig.rewind(&standing);
    rig.begin();
    if !leap(rig, Aim::Height, &|rig| rig.state().grounded()) && rig.state().velocity.y > 0.0 {
        return Reading::still("rising");
    }
    let by_jumping = largest(0.0, rig.peak() + grasp(rig), &mut |height| {
        let is_on_top = face_ledge(rig, &standing, CLEARANCE, height);
        let is_down = |rig: &Rig| rig.state().grounded() && rig.state().position.y < CLEARANCE;
        leap(rig, Aim::Height, &|rig| is_on_top(rig) || is_down(rig) || is_at_rest(rig));
        is_on_top(rig)
    });
    Reading::Value(by_jumping.max(by_running))
}

/// Goes back to `from`, and builds a ledge this far before it. Returns the test of having got onto it.
fn face_ledge(rig: &mut Rig, from: &Mark, distance: f64, height: f64) -> impl Fn(&Rig) -> bool + use<> {
    let face = from.state.position.z - from.state.radius - distance;
    rig.build(&[Block::floor(-FAR), Block::between([-SIDE, -1.0, -FAR], [SIDE, height, face])]);
    rig.rewind(from);
    move |rig| rig.state().grounded() && rig.state().position.z <= face
}

fn is_at_rest(rig: &Rig) -> bool {
    let before = rig.samples[rig.samples.len() - 2].position;
    rig.state().grounded() && before.distance_squared(rig.state().position) < 1e-14
}
