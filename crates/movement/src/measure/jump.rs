//! One jump on level ground.

use super::Reading;
use super::rig::{RUN, Rig};
use crate::{Command, EventKind};

pub(super) fn height(rig: &mut Rig) -> Reading {
    if let Err(reading) = take_off(rig) {
        return reading;
    }
    let turned = rig.hold(RUN, &|rig| rig.state().velocity.y <= 0.0);
    if turned { Reading::Value(rig.peak()) } else { Reading::still("rising") }
}

pub(super) fn air_time(rig: &mut Rig) -> Reading {
    fly(rig).map_or_else(|reading| reading, |flight| Reading::Value(flight.time))
}

pub(super) fn distance(rig: &mut Rig) -> Reading {
    let flight = rig.run_up().and_then(|_| fly(rig));
    flight.map_or_else(|reading| reading, |flight| Reading::Value(flight.distance))
}

struct Flight {
    time: f64,
    distance: f64,
}

fn take_off(rig: &mut Rig) -> Result<(), Reading> {
    rig.step(Command { jump: true, ..RUN });
    if rig.did(EventKind::Jump) { Ok(()) } else { Err(Reading::None("jumping is switched off".to_owned())) }
}

fn fly(rig: &mut Rig) -> Result<Flight, Reading> {
    let mut aloft = rig.mark();
    let start = aloft.state.position;
    take_off(rig)?;
    while !rig.state().grounded() {
        if rig.since_start().len() > rig.tick_limit() {
            return Err(Reading::still("in the air"));
        }
        aloft = rig.mark();
        rig.step(RUN);
    }

    // The last tick is run again with no floor, to see how far into it the feet came down.
    let (floor, landing) = (rig.blocks.clone(), rig.samples[rig.samples.len() - 1].command);
    rig.rewind(&aloft);
    rig.build(&[]);
    rig.step(landing);
    let (above, below) = (aloft.state.position, rig.state().position);
    let share = if above.y > below.y { ((above.y - start.y) / (above.y - below.y)).clamp(0.0, 1.0) } else { 0.0 };
    rig.rewind(&aloft);
    rig.build(&floor);
    rig.step(landing);

    let whole_ticks = (rig.since_start().len() - 2) as f64;
    Ok(Flight { time: (whole_ticks + share) * rig.dt(), distance: start.z - above.lerp(below, share).z })
}
