//! Sliding: crouching at speed keeps momentum, and slopes add to it or take from it.

use glam::DVec3;
use rainline_tuning::tunables;
use serde::{Deserialize, Serialize};

use super::traction::Grip;
use super::{Mode, Move, ground, jump, require};
use crate::math::{flat, flat_length, steered};
use crate::tick::Tick;
use crate::{MAX_SPEED, Refusal};

tunables! {
    pub struct SlideTunables("slide", "Slide") {
        /// Whether crouching at speed starts a slide.
        enabled: bool = true, "Slide";
        /// The least speed that starts one. Between the walking and sprinting speeds, only a sprint slides.
        start_speed: f64 = 7.0, "Start speed", "m/s", 0.0..=40.0;
        /// It ends when it has slowed to this.
        end_speed: f64 = 3.6, "End speed", "m/s", 0.0..=20.0;
        /// The speed added on entry.
        boost: f64 = 3.2, "Boost", "m/s", 0.0..=20.0 => essential;
        /// The boost does not take the speed past this.
        boost_limit: f64 = 14.0, "Boost limit", "m/s", 0.0..=60.0;
        /// How long until there is another boost. Shorter rewards chains of slide-hops.
        boost_cooldown: f64 = 1.5, "Boost cooldown", "s", 0.0..=10.0;
        /// The share of its speed that a slide still has after a second.
        speed_kept: f64 = 0.66, "Speed kept", "×", 0.01..=1.0;
        /// A fixed loss of speed each second, which finishes off slow slides.
        deceleration: f64 = 1.8, "Deceleration", "m/s²", 0.0..=40.0;
        /// How much slopes speed a slide up or slow it down. 1 is true gravity.
        slope_gain: f64 = 1.2, "Slope gain", "×", 0.0..=4.0;
        /// How quickly the keys bend its path.
        steering: f64 = 1.4, "Steering", "1/s", 0.0..=10.0;
        /// The upward speed of a jump out of a slide, as a multiple of an ordinary jump's.
        jump_boost: f64 = 1.15, "Slide jump", "×", 0.0..=3.0;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slide;

impl Move for Slide {
    fn can_start(tick: &mut Tick) -> Result<Self, Refusal> {
        let slide = &tick.rules.slide;
        require(matches!(tick.state.mode, Mode::Ground(_)), Refusal::WrongMode)?;
        require(slide.enabled, Refusal::Disabled)?;
        require(tick.command.crouch, Refusal::NotAsked)?;
        let speed = flat_length(tick.state.velocity);
        require(speed >= slide.start_speed && speed > slide.end_speed, Refusal::TooSlow)?;
        Ok(Self)
    }

    fn enter(&mut self, tick: &mut Tick) {
        let (slide, speed) = (&tick.rules.slide, flat_length(tick.state.velocity));
        if tick.state.since_slide_boost >= slide.boost_cooldown && speed < slide.boost_limit {
            tick.state.velocity *= (speed + slide.boost).min(slide.boost_limit) / speed;
            tick.state.since_slide_boost = 0.0;
        }
    }

    fn step(&mut self, tick: &mut Tick) -> Option<Mode> {
        let (slide, dt) = (&tick.rules.slide, tick.dt);
        let drag_time = Grip::underfoot(tick).friction * dt;
        let speed = flat_length(tick.state.velocity);
        let slowed = (speed - slide.deceleration * drag_time).max(0.0) * libm::pow(slide.speed_kept, drag_time);
        let coasting =
            steered(tick.state.velocity.normalize_or_zero() * slowed, tick.wish, slide.steering * tick.effort * dt);
        let normal = tick.state.footing.normal;
        let downhill = flat(normal) * (normal.y * tick.rules.air.gravity * slide.slope_gain);
        tick.state.velocity = (coasting + downhill * dt).clamp_length_max(MAX_SPEED);

        ground::travel(tick).or_else(|| {
            let goes_on = slide.enabled && tick.command.crouch && flat_length(tick.state.velocity) > slide.end_speed;
            (!goes_on).then(Mode::ground)
        })
    }

    fn exit(&self, tick: &mut Tick) {
        jump::allow_late(tick, jump::Launchpad::slide(tick));
    }

    fn allows(&self, velocity: DVec3) -> bool {
        velocity.y <= 0.0
    }
}
