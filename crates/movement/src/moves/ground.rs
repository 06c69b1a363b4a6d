//! Walking and sprinting.

use glam::DVec3;
use rainline_tuning::tunables;
use serde::{Deserialize, Serialize};

use super::traction::{Grip, accelerated, with_flat_friction, with_friction};
use super::{Mode, Move, crouch, jump};
use crate::MAX_SPEED;
use crate::math::{flat, flat_length};
use crate::tick::Tick;

tunables! {
    pub struct GroundTunables("ground", "Ground") {
        /// The top walking speed. It sets the pace of everything else.
        speed: f64 = 6.5, "Speed", "m/s", 0.0..=40.0 => essential;
        /// How quickly the top speed is reached, in multiples of it each second. Below the friction, it is never reached.
        acceleration: f64 = 11.0, "Acceleration", "1/s", 0.0..=100.0 => essential;
        /// How quickly speed is lost. High is crisp, low is skiddy.
        friction: f64 = 7.0, "Friction", "1/s", 0.0..=30.0 => essential;
        /// Below this speed friction stops fading, so that a stop ends sharply.
        stop_speed: f64 = 2.5, "Stop speed", "m/s", 0.0..=20.0;
        /// The share of friction that is spared on speed above the top speed, while you steer along it. High lets a fast landing run on.
        glide: f64 = 0.88, "Glide", "×", 0.0..=1.0;
        /// Whether weaving or rubbing along a wall can pass the top speed, as in Quake.
        strafe_gain: bool = false, "Ground strafing";
        /// Friction waits this long after a landing, so that a slightly late hop or slide loses nothing.
        landing_grace: f64 = 0.06, "Landing grace", "s", 0.0..=0.5;
        /// How much landing on a slope turns the fall into speed down it. Landing in a slide always does.
        slope_landing: f64 = 0.0, "Slope landing", "×", 0.0..=1.0;
        /// The steepest slope that can be stood on. Steeper ones are surfed.
        max_slope: f64 = 46.0, "Steepest slope", "°", 0.0..=80.0;
        /// Uses Titanfall's model, with the two fixed rates below, in place of Quake's acceleration, friction, stop speed and glide.
        flat_model: bool = false, "Flat friction model";
        /// In the flat model, the speed gained each second.
        flat_acceleration: f64 = 63.5, "Flat acceleration", "m/s²", 0.0..=300.0;
        /// In the flat model, the speed lost each second, apart from what goes along the input.
        flat_deceleration: f64 = 38.1, "Flat deceleration", "m/s²", 0.0..=300.0;
    }
}

tunables! {
    pub struct SprintTunables("sprint", "Sprint") {
        /// Whether the sprint key does anything.
        enabled: bool = true, "Sprint";
        /// The top speed while sprinting forward, as a multiple of the walking speed.
        boost: f64 = 1.45, "Sprint speed", "×", 1.0..=4.0 => essential;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ground {
    /// Whether it began with a landing, which earns the grace.
    landed: bool,
}

impl Move for Ground {
    fn enter(&mut self, tick: &mut Tick) {
        self.landed = !tick.state.grounded();
        touch_down(tick);
    }

    fn step(&mut self, tick: &mut Tick) -> Option<Mode> {
        // The grace is for keeping speed on purpose: with no key held, a landing must stick.
        let steering_on = tick.wish.dot(tick.state.velocity) > 0.0;
        let in_grace = self.landed && steering_on && tick.state.mode_time < tick.rules.ground.landing_grace;
        drive(tick, !in_grace);
        travel(tick)
    }

    fn exit(&self, tick: &mut Tick) {
        jump::allow_late(tick, jump::Launchpad::ground(tick));
    }

    fn allows(&self, velocity: DVec3) -> bool {
        velocity.y <= 0.0
    }
}

/// What being on any ground gives back.
pub(super) fn touch_down(tick: &mut Tick) {
    tick.state.velocity.y = 0.0;
    tick.state.last_wall = None;
    tick.state.jump.refill();
}

/// Walks by the velocity. Going off an edge, the body flies on as the slope was taking it.
pub(super) fn travel(tick: &mut Tick) -> Option<Mode> {
    if tick.walk(flat(tick.own_move())) {
        return None;
    }
    let velocity = tick.state.velocity;
    tick.state.velocity = velocity.with_y(tick.state.footing.rise_along(velocity)).clamp_length_max(MAX_SPEED);
    Some(Mode::air())
}

fn wish_speed(tick: &Tick) -> f64 {
    let sprint = &tick.rules.sprint;
    let sprinting = sprint.enabled && tick.command.sprint && tick.command.forward > 0.0;
    let upright = if sprinting { sprint.boost } else { 1.0 };
    let scale = upright + (tick.rules.crouch.speed - upright) * crouch::depth(tick);
    tick.rules.ground.speed * scale * tick.effort
}

/// Applies friction, then acceleration, to the horizontal velocity.
pub(super) fn drive(tick: &mut Tick, has_friction: bool) {
    let (ground, grip) = (&tick.rules.ground, Grip::underfoot(tick));
    let (wish, wish_speed) = (tick.wish, wish_speed(tick));
    let friction_dt = if has_friction { grip.friction * tick.dt } else { 0.0 };
    let before = flat(tick.state.velocity);

    let (slowed, rate) = if ground.flat_model {
        let slowed = with_flat_friction(before, wish, wish_speed, ground.flat_deceleration * friction_dt);
        (slowed, ground.flat_acceleration)
    } else {
        let mut slowed = with_friction(before, ground.friction * friction_dt, ground.stop_speed);
        if before.dot(wish) > wish_speed + 1e-9 {
            slowed += wish * ((before - slowed).dot(wish) * ground.glide);
        }
        (slowed, ground.acceleration * wish_speed)
    };

    let mut velocity = accelerated(slowed, wish, rate * grip.acceleration * tick.dt, wish_speed);
    if !ground.strafe_gain {
        velocity = velocity.clamp_length_max(flat_length(slowed).max(wish_speed));
    }
    tick.state.velocity = velocity.with_y(tick.state.velocity.y);
}
