//! Mantling: holding jump in the air at a ledge climbs it.

use rainline_tuning::tunables;
use serde::{Deserialize, Serialize};

use super::climb::Climb;
use super::ledge::Search;
use super::{Mode, Move, crouch, require};
use crate::Refusal;
use crate::math::flat;
use crate::tick::Tick;

tunables! {
    pub struct MantleTunables("mantle", "Mantle") {
        /// Whether holding jump in the air climbs ledges.
        enabled: bool = true, "Mantle";
        /// The highest ledge above the feet that the hands reach. A jump's height comes on top.
        max_height: f64 = 1.9, "Highest ledge", "m", 0.0..=5.0 => essential;
        /// Ledges closer to the feet than this are simply landed on.
        min_height: f64 = 0.3, "Lowest ledge", "m", 0.05..=2.0;
        /// How far beyond the body a ledge can be caught.
        reach: f64 = 0.4, "Reach", "m", 0.05..=2.0;
        /// How far from square to the wall you may face. Wider catches more ledges, and some that you did not mean.
        facing_angle: f64 = 50.0, "Facing limit", "°", 0.0..=80.0;
        /// How long climbing the highest ledge takes. Lower ones are quicker.
        time: f64 = 0.34, "Climb time", "s", 0.05..=2.0;
        /// The share of the speed that you came in with that is given back on top.
        speed_kept: f64 = 1.0, "Speed kept", "×", 0.0..=1.0;
        /// The rise curve's first handle. High pulls up at once.
        rise_early: f64 = 0.6, "Rise, early", "×", 0.0..=1.0;
        /// The rise curve's second handle. High eases into the top.
        rise_late: f64 = 1.0, "Rise, late", "×", 0.0..=1.0;
        /// The advance curve's first handle. High leans into the wall at once.
        advance_early: f64 = 0.1, "Advance, early", "×", 0.0..=1.0;
        /// The advance curve's second handle. Low saves the forward move for the end, so that it flows into a run.
        advance_late: f64 = 0.3, "Advance, late", "×", 0.0..=1.0;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mantle {
    climb: Climb,
    /// Whether only a crouched body fits on top.
    pub ducks: bool,
}

impl Move for Mantle {
    fn can_start(tick: &mut Tick) -> Result<Self, Refusal> {
        let Mode::Air(air) = tick.state.mode else {
            return Err(Refusal::WrongMode);
        };
        let mantle = &tick.rules.mantle;
        require(mantle.enabled, Refusal::Disabled)?;
        require(tick.command.jump && tick.command.forward >= 0.0, Refusal::NotAsked)?;
        let search = Search {
            heading: tick.facing,
            facing_cos: tick.rules.mantle_facing_cos,
            reach: mantle.reach,
            heights: [mantle.min_height, mantle.max_height],
        };
        let ledge = search.find(tick)?;

        let direction = flat(ledge.wall.point - tick.state.position).normalize_or(ledge.inward);
        let advance = direction * ledge.distance_along(tick, direction);
        let standing = tick.rules.body.height.max(tick.state.height);
        let (rise, ducks) = match ledge.rise_for(tick, advance, standing) {
            Ok(rise) => (rise, false),
            Err(_) => (ledge.rise_for(tick, advance, crouch::crouched_height(tick))?, true),
        };

        let duration = mantle.time * (rise / mantle.max_height).clamp(0.1, 1.0).sqrt();
        let approach = air.approach(tick);
        tick.stand_on(&ledge.solid);
        let entry = approach - flat(tick.state.carried);
        // Speed away from the ledge would only throw the body back off it.
        let entry = entry - ledge.inward * entry.dot(ledge.inward).min(0.0);
        Ok(Self { climb: Climb::new(rise, advance, duration, entry), ducks })
    }

    fn enter(&mut self, tick: &mut Tick) {
        tick.state.velocity = self.climb.entry;
        tick.state.jump.spend_press();
    }

    fn step(&mut self, tick: &mut Tick) -> Option<Mode> {
        let (mantle, progress) = (&tick.rules.mantle, self.climb.progress(tick).min(1.0));
        let risen = curve(progress, mantle.rise_early, mantle.rise_late);
        let advanced = curve(progress, mantle.advance_early, mantle.advance_late);
        tick.state.velocity = self.climb.go_to(tick, risen, advanced) / tick.dt;
        (progress >= 1.0 || !mantle.enabled).then(|| Climb::finish(tick))
    }

    fn exit(&self, tick: &mut Tick) {
        tick.state.velocity = self.climb.entry * tick.rules.mantle.speed_kept;
    }
}

/// A cubic Bézier from 0 to 1, with handles at a third and two thirds of the time.
fn curve(time: f64, early: f64, late: f64) -> f64 {
    let rest = 1.0 - time;
    3.0 * rest * time * (rest * early + time * late) + time * time * time
}
