//! The body's size: crouching, standing where there is room, and growing into a new tuning.

use glam::DVec3;
use rainline_tuning::tunables;

use super::Mode;
use crate::geometry::Capsule;
use crate::math::{approach, progress};
use crate::tick::Tick;
use crate::{EventKind, MovementTunables};

tunables! {
    pub struct CrouchTunables("crouch", "Crouch") {
        /// Whether the crouch key lowers the body.
        enabled: bool = true, "Crouch";
        /// The body's height when crouched or sliding. It is never less than the body's width.
        height: f64 = 1.1, "Crouched height", "m", 0.2..=4.0;
        /// The top speed when crouched, as a share of the walking speed.
        speed: f64 = 0.5, "Crouched speed", "×", 0.0..=1.0;
        /// How long going down or standing up takes.
        time: f64 = 0.12, "Crouch time", "s", 0.0..=1.0;
        /// In the air, crouching pulls the feet up and leaves the head where it is, so a crouch-jump reaches higher ledges.
        lifts_feet: bool = false, "Crouch-jump";
    }
}

/// The most that the radius grows in a tick, as a share of itself, so that it cannot reach through a wall.
const RADIUS_GROWTH: f64 = 0.05;
/// The height changes by at least this much in a crouch's time, in metres, so that a retune always finishes.
const LEAST_TRAVEL: f64 = 0.3;

/// The radius and height of a standing body.
pub(crate) fn standing_size(tunables: &MovementTunables) -> (f64, f64) {
    let body = &tunables.body;
    (body.radius.min(body.height / 2.0), body.height)
}

/// The lowest that the body can make itself now.
pub(crate) fn crouched_height(tick: &Tick) -> f64 {
    let (radius, standing) = standing_size(tick.rules);
    let crouch = &tick.rules.crouch;
    let tuned = if crouch.enabled { crouch.height.clamp(2.0 * radius, standing) } else { standing };
    tuned.max(2.0 * tick.state.radius)
}

/// How far down the body is, from 0 when standing to 1.
pub(super) fn depth(tick: &Tick) -> f64 {
    if !tick.state.crouched && tick.state.height == tick.rules.body.height {
        return 0.0;
    }
    let (lowest, standing) = (crouched_height(tick), tick.rules.body.height);
    if lowest < standing { 1.0 - progress(tick.state.height, lowest, standing) } else { 0.0 }
}

#[inline]
pub(crate) fn resize(tick: &mut Tick) {
    let (radius, standing) = standing_size(tick.rules);
    let asked = match tick.state.mode {
        Mode::Mantle(mantle) => mantle.ducks || tick.command.crouch,
        _ => tick.command.crouch,
    };
    let asked = asked && tick.rules.crouch.enabled;
    if tick.state.radius != radius {
        change_radius(tick, radius);
    }
    if asked || tick.state.crouched || tick.state.height != standing {
        change_height(tick, asked, standing);
    }
}

fn change_radius(tick: &mut Tick, goal: f64) {
    let old = tick.state.radius;
    tick.state.radius = goal.min(old * (1.0 + RADIUS_GROWTH)).min(tick.state.height / 2.0);
    if tick.state.radius > old {
        match tick.nudge_to_fit(&tick.state.body(), old / 2.0) {
            Some(offset) => tick.state.position += offset,
            None => tick.state.radius = old,
        }
    }
}

fn change_height(tick: &mut Tick, asked: bool, standing: f64) {
    let (crouch, height) = (&tick.rules.crouch, tick.state.height);
    let lowest = crouched_height(tick);
    let hangs_from_head = crouch.lifts_feet && matches!(tick.state.mode, Mode::Air(_));
    let goal = if asked { lowest } else { standing };

    // The share of any growth that goes downward; none if there is no room to reach the goal.
    let anchors: &[f64] = if hangs_from_head { &[1.0, 0.0] } else { &[0.0] };
    let anchor = anchors.iter().copied().find(|&down| goal <= height || has_room(tick, goal, down));
    let goal = if anchor.is_some() { goal } else { lowest.min(height) };

    let travel = (standing - lowest).max(LEAST_TRAVEL);
    let most = if crouch.time > 0.0 { travel * tick.dt / crouch.time } else { f64::INFINITY };
    tick.state.height = approach(height, goal, most).max(2.0 * tick.state.radius);
    tick.state.position.y -= (tick.state.height - height) * anchor.unwrap_or(0.0);

    let crouched = asked || anchor.is_none();
    if crouched != tick.state.crouched {
        tick.state.crouched = crouched;
        tick.emit(if crouched { EventKind::Crouch } else { EventKind::Stand });
    }
}

fn has_room(tick: &mut Tick, height: f64, downward: f64) -> bool {
    let (body, growth) = (tick.state.body(), height - tick.state.height);
    let grown = Capsule { length: body.length + growth, ..body.shifted(DVec3::NEG_Y * (growth * downward)) };
    tick.fits(&grown)
}
