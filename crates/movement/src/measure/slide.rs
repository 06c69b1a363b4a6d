//! One slide on level ground.

use super::Reading;
use super::rig::{RUN, Rig};
use crate::{Command, ModeKind};

const SLIDE: Command = Command { crouch: true, ..RUN };

pub(super) fn length(rig: &mut Rig) -> Reading {
    if let Err(reading) = rig.run_up() {
        return reading;
    }
    rig.step(SLIDE);
    if let Some(refusal) = rig.refusal(ModeKind::Slide) {
        return Reading::None(refusal.to_string());
    }
    let has_ended = |rig: &Rig| rig.state().mode() != ModeKind::Slide;
    let ended = has_ended(rig) || rig.hold(SLIDE, &has_ended);
    if ended { Reading::Value(rig.distance()) } else { Reading::still("sliding") }
}
