//! A new direction key just after a jump turns the velocity toward it.

use rainline_tuning::tunables;

use crate::math::{flat, flat_length, progress};
use crate::tick::Tick;
use crate::{Command, EventKind};

tunables! {
    pub struct LurchTunables("lurch", "Lurch") {
        /// How far a new direction key just after a jump turns the flight toward it; 0 switches it off. It mends a jump aimed a moment too late.
        weight: f64 = 0.2, "Weight", "×", 0.0..=1.0;
        /// How long after a jump it has its full weight.
        full_time: f64 = 0.15, "Full for", "s", 0.0..=2.0;
        /// How long after a jump it has faded to nothing.
        window: f64 = 0.35, "Window", "s", 0.0..=2.0;
    }
}

/// Which way each axis is held. A stick counts from half-way.
pub(crate) fn held_axes(command: &Command) -> [i8; 2] {
    [command.forward, command.right].map(|axis| i8::from(axis > 0.5) - i8::from(axis < -0.5))
}

pub(super) fn apply(tick: &mut Tick) {
    let (lurch, since_jump) = (&tick.rules.lurch, tick.state.jump.since_jump);
    let mut axes = held_axes(&tick.command).into_iter().zip(tick.state.held_axes);
    if !axes.any(|(now, before)| now != 0 && now != before) {
        return;
    }
    let weight = lurch.weight * (1.0 - progress(since_jump, lurch.full_time, lurch.window));
    let velocity = tick.state.velocity;
    let Some(heading) = flat(velocity).try_normalize().filter(|_| weight > 0.0) else {
        return;
    };
    let blend = heading.lerp(tick.wish, weight);
    // Up to a right angle it only turns. Past that it brakes more and more, so it cannot reverse at full speed.
    let braking = (-heading.dot(tick.wish)).max(0.0);
    let turned = blend.normalize_or_zero().lerp(blend, braking);
    tick.state.velocity = (turned * flat_length(velocity)).with_y(velocity.y);
    tick.emit(EventKind::Lurch);
}
