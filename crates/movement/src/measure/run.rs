//! Getting up to speed, and stopping.

use super::Reading;
use super::rig::{IDLE, Rig};

/// The share of the top speed that counts as having reached it, since some tunings only ever near it.
const REACHED: f64 = 0.99;

pub(super) fn top_speed(rig: &mut Rig) -> Reading {
    rig.run_up().err().unwrap_or(Reading::Value(rig.speed()))
}

pub(super) fn time_to_top_speed(rig: &mut Rig) -> Reading {
    let rest = rig.start;
    if let Err(reading) = rig.run_up() {
        return reading;
    }
    let goal = REACHED * rig.speed();
    for (tick, pair) in rig.samples[rest..].windows(2).enumerate() {
        let (before, after) = (pair[0].speed(), pair[1].speed());
        if before < goal && goal <= after {
            return Reading::Value((tick as f64 + (goal - before) / (after - before)) * rig.dt());
        }
    }
    Reading::None("the body does not move".to_owned())
}

pub(super) fn stop_distance(rig: &mut Rig) -> Reading {
    if let Err(reading) = rig.run_up() {
        return reading;
    }
    // With no stop speed, friction never quite finishes.
    let crawl = rig.speed() * 1e-4;
    let stopped = rig.hold(IDLE, &|rig| rig.speed() <= crawl);
    if stopped { Reading::Value(rig.distance()) } else { Reading::still("moving") }
}
