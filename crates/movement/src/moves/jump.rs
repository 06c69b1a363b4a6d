//! Every kind of jump, and the windows that forgive an early or a late press.

use glam::DVec3;
use rainline_tuning::tunables;
use serde::{Deserialize, Serialize};

use super::Mode;
use crate::EventKind;
use crate::MAX_SPEED;
use crate::math::{flat, flat_length};
use crate::state::LONG_AGO;
use crate::tick::Tick;

tunables! {
    pub struct JumpTunables("jump", "Jump") {
        /// Whether the body can jump from the ground.
        enabled: bool = true, "Jump";
        /// The upward speed at take-off. The height is this squared, over twice the gravity.
        speed: f64 = 7.0, "Jump speed", "m/s", 0.0..=40.0 => essential;
        /// A jump still works this long after running off an edge or a wall.
        coyote_time: f64 = 0.15, "Coyote time", "s", 0.0..=1.0;
        /// A press this long before landing still jumps.
        buffer: f64 = 0.12, "Buffer", "s", 0.0..=1.0;
        /// A press that is still held on landing jumps, however early it came, as in Quake 3.
        held_buffer: bool = false, "Buffer while held";
        /// Holding the key hops again on every landing, which keeps all speed.
        auto_hop: bool = false, "Auto-hop";
        /// The share of the climb up a slope that is added to a jump from it.
        ramp_boost: f64 = 0.7, "Ramp boost", "×", 0.0..=1.0;
    }
}

tunables! {
    pub struct DoubleJumpTunables("double_jump", "Double jump") {
        /// How many jumps there are in the air. The ground and walls give them back; 0 switches them off.
        count: u32 = 1, "Air jumps", "", 0..=10 => essential;
        /// The upward speed after an air jump.
        speed: f64 = 6.5, "Upward speed", "m/s", 0.0..=40.0;
        /// How much an air jump can change the velocity toward the keys. It turns a flight, but never speeds a fast one up.
        sideways: f64 = 4.5, "Sideways speed", "m/s", 0.0..=20.0;
    }
}

tunables! {
    pub struct WallJumpTunables("wall_jump", "Wall jump") {
        /// Whether the jump key kicks off a wall-run.
        enabled: bool = true, "Wall jump";
        /// The speed away from the wall. Higher crosses wider streets.
        out: f64 = 5.2, "Outward speed", "m/s", 0.0..=30.0;
        /// The upward speed. Higher climbs faster between two walls.
        up: f64 = 6.5, "Upward speed", "m/s", 0.0..=30.0;
        /// The speed added along the keys, which lets you aim the jump.
        along: f64 = 1.8, "Aimed speed", "m/s", 0.0..=20.0;
    }
}

/// What a jump pushes off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Launchpad {
    /// With the upward speed that a slope adds.
    Ground {
        rise: f64,
    },
    Slide {
        rise: f64,
    },
    Wall {
        normal: DVec3,
    },
}

impl Launchpad {
    pub fn ground(tick: &Tick) -> Self {
        Self::Ground { rise: ramp_rise(tick) }
    }

    pub fn slide(tick: &Tick) -> Self {
        Self::Slide { rise: ramp_rise(tick) }
    }
}

fn ramp_rise(tick: &Tick) -> f64 {
    tick.state.footing.rise_along(tick.state.velocity).clamp(0.0, MAX_SPEED) * tick.rules.jump.ramp_boost
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JumpMemory {
    held: bool,
    /// The age of a press that has not been used.
    since_press: Option<f64>,
    /// What was last left without a jump, and how long it can still be jumped from.
    late: Option<(Launchpad, f64)>,
    air_jumps_used: u32,
    pub since_jump: f64,
}

impl Default for JumpMemory {
    fn default() -> Self {
        Self { held: false, since_press: None, late: None, air_jumps_used: 0, since_jump: LONG_AGO }
    }
}

impl JumpMemory {
    pub fn refill(&mut self) {
        self.air_jumps_used = 0;
    }

    /// Uses up the press, so that it does not also jump later.
    pub fn spend_press(&mut self) {
        self.since_press = None;
    }

    /// Only the key is remembered, or holding it would count as a new press.
    pub fn after_teleport(&self) -> Self {
        Self { held: self.held, ..Self::default() }
    }

    pub fn count_time(&mut self, dt: f64) {
        self.since_press = self.since_press.map(|age| age + dt);
        self.late = self.late.map(|(pad, left)| (pad, left - dt)).filter(|(_, left)| *left > -1e-9);
        self.since_jump += dt;
    }
}

pub(crate) fn read_key(tick: &mut Tick) {
    let (jump, memory, held) = (&tick.rules.jump, &mut tick.state.jump, tick.command.jump);
    if held && !memory.held {
        memory.since_press = Some(0.0);
    }
    memory.held = held;
    let still_counts = |age: &f64| *age <= jump.buffer + 1e-9 || (held && jump.held_buffer);
    memory.since_press = memory.since_press.filter(still_counts);
}

/// Opens the coyote window.
pub(super) fn allow_late(tick: &mut Tick, pad: Launchpad) {
    tick.state.jump.late = Some((pad, tick.rules.jump.coyote_time));
}

/// Lets the next tick jump as if from level ground.
pub(super) fn allow_next_tick(tick: &mut Tick) {
    tick.state.jump.late = Some((Launchpad::Ground { rise: 0.0 }, tick.dt));
}

/// Whether a jump from the ground is being asked for.
pub(super) fn is_wanted(tick: &Tick) -> bool {
    let jump = &tick.rules.jump;
    jump.enabled && (tick.state.jump.since_press.is_some() || (jump.auto_hop && tick.command.jump))
}

/// Jumps, if that is asked for and there is anything to jump from.
#[inline]
pub(crate) fn take_off(tick: &mut Tick) {
    let pressed = tick.state.jump.since_press.is_some();
    if !pressed && !is_wanted(tick) {
        return;
    }
    let (pad, in_air) = match tick.state.mode {
        Mode::Ground(_) => (Some(Launchpad::ground(tick)), false),
        Mode::Slide(_) => (Some(Launchpad::slide(tick)), false),
        Mode::WallRun(run) => (Some(Launchpad::Wall { normal: run.normal }), false),
        Mode::Air(_) => (tick.state.jump.late.map(|(pad, _)| pad), true),
        _ => (None, false),
    };
    let rules = tick.rules;
    let kind = match pad {
        Some(Launchpad::Ground { rise }) if is_wanted(tick) => lift(tick, rules.jump.speed + rise, EventKind::Jump),
        Some(Launchpad::Slide { rise }) if is_wanted(tick) => {
            lift(tick, rules.jump.speed * rules.slide.jump_boost + rise, EventKind::SlideJump)
        }
        Some(Launchpad::Wall { normal }) if pressed && rules.wall_jump.enabled => kick_off(tick, normal),
        _ if in_air && can_double_jump(tick) => double_jump(tick),
        _ => return,
    };
    tick.emit(kind);
    if !in_air {
        tick.switch(Mode::air());
    }
    let memory = &mut tick.state.jump;
    (memory.since_press, memory.late, memory.since_jump) = (None, None, 0.0);
}

fn lift(tick: &mut Tick, speed: f64, kind: EventKind) -> EventKind {
    tick.state.velocity.y = tick.state.velocity.y.max(speed);
    kind
}

fn kick_off(tick: &mut Tick, normal: DVec3) -> EventKind {
    let (wall_jump, out) = (&tick.rules.wall_jump, flat(normal).normalize_or_zero());
    let along_wall = tick.state.velocity.reject_from_normalized(out);
    tick.state.velocity = along_wall + out * wall_jump.out + tick.wish * (wall_jump.along * tick.effort);
    lift(tick, wall_jump.up, EventKind::WallJump)
}

fn can_double_jump(tick: &mut Tick) -> bool {
    let memory = &tick.state.jump;
    let fresh = memory.since_press == Some(0.0);
    fresh && memory.air_jumps_used < tick.rules.double_jump.count && !lands_within_buffer(tick)
}

/// A press just before landing means a jump from the ground, and must not waste the air jump.
fn lands_within_buffer(tick: &mut Tick) -> bool {
    let ahead = tick.state.velocity * (tick.rules.jump.buffer - tick.dt).max(0.0);
    let Some(direction) = ahead.try_normalize().filter(|_| ahead.y < 0.0 && tick.rules.jump.enabled) else {
        return false;
    };
    let hit = tick.space.ray(tick.state.position, direction, ahead.length());
    hit.is_some_and(|hit| tick.rules.walkable(hit.normal))
}

fn double_jump(tick: &mut Tick) -> EventKind {
    let (double_jump, velocity) = (&tick.rules.double_jump, tick.state.velocity);
    if tick.effort > 0.0 {
        let goal = tick.wish * flat_length(velocity).max(double_jump.sideways * tick.effort);
        tick.state.velocity = flat(velocity).move_towards(goal, double_jump.sideways).with_y(velocity.y);
    }
    tick.state.jump.air_jumps_used += 1;
    lift(tick, double_jump.speed, EventKind::DoubleJump)
}
