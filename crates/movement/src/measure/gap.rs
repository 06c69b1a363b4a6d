//! The widest gap between two level roofs that can be crossed.

use super::Reading;
use super::leap::{Aim, grasp, leap};
use super::rig::{Block, FAR, Mark, RUN, Rig, SIDE, largest};
use crate::{Command, EventKind};

pub(super) fn widest(rig: &mut Rig) -> Reading {
    try_widest(rig).map_or_else(|reading| reading, Reading::Value)
}

fn try_widest(rig: &mut Rig) -> Result<f64, Reading> {
    let at_edge = rig.run_up()?;
    let edge = at_edge.state.position.z;
    let roof = Block::floor(edge);
    rig.build(&[roof]);

    let late = last_chance(rig);
    let late_carry = carry(rig, &late)?;
    let late_reach = rig.distance();
    // The run to the late jump is cut from the record by this, which nothing reads again.
    let edge_carry = carry(rig, &at_edge)?;
    let (take_off, reach) = if late_carry > edge_carry { (late, late_reach) } else { (at_edge, rig.distance()) };

    Ok(largest(0.0, reach + grasp(rig), &mut |gap| {
        let brink = edge - gap;
        rig.build(&[roof, Block::between([-SIDE, -SIDE, -FAR], [SIDE, 0.0, brink])]);
        rig.rewind(&take_off);
        let is_across = |rig: &Rig| rig.state().grounded() && rig.state().position.z <= brink;
        leap(rig, Aim::Distance, &|rig| is_across(rig) || has_fallen(rig));
        is_across(rig)
    }))
}

/// Runs off the edge, and returns the last moment from which a jump still works.
fn last_chance(rig: &mut Rig) -> Mark {
    let mut last = rig.mark();
    // Coyote time is a second at most; the rest is for a slow body to clear the edge.
    for _ in 0..2 * rig.tuning().time.tick_rate {
        rig.step(RUN);
        let now = rig.mark();
        rig.step(Command { jump: true, ..RUN });
        if !rig.did(EventKind::Jump) {
            break;
        }
        rig.rewind(&now);
        last = now;
    }
    last
}

/// Leaps into the void, and returns how far it got before it last sank below the roof.
fn carry(rig: &mut Rig, take_off: &Mark) -> Result<f64, Reading> {
    rig.rewind(take_off);
    let is_stuck = |rig: &Rig| rig.state().grounded() && rig.speed() == 0.0;
    if !leap(rig, Aim::Distance, &|rig| has_fallen(rig) || is_stuck(rig)) {
        return Err(Reading::still("going"));
    }
    let flight = rig.since_start();
    let last_above = flight.iter().rfind(|sample| sample.position.y >= 0.0);
    Ok(last_above.map_or(0.0, |sample| flight[0].position.z - sample.position.z))
}

fn has_fallen(rig: &Rig) -> bool {
    rig.state().position.y < -grasp(rig)
}
