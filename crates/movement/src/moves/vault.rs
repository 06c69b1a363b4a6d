//! Vaulting: a low obstacle is crossed at speed, with no key and no stop.

use rainline_tuning::tunables;
use serde::{Deserialize, Serialize};

use super::climb::Climb;
use super::ledge::Search;
use super::{Mode, Move, jump, require};
use crate::Refusal;
use crate::math::flat_length;
use crate::tick::Tick;

tunables! {
    pub struct VaultTunables("vault", "Vault") {
        /// Whether running at a low obstacle goes over it.
        enabled: bool = true, "Vault";
        /// The tallest obstacle that is vaulted. Anything under the step height is just stepped on.
        max_height: f64 = 1.25, "Tallest obstacle", "m", 0.0..=3.0;
        /// The least speed that vaults. Slower, you can walk up to cover and stay behind it.
        min_speed: f64 = 5.5, "Least speed", "m/s", 0.5..=40.0;
        /// How far before the obstacle the body starts to rise. Further is smoother.
        reach: f64 = 0.5, "Reach", "m", 0.05..=2.0;
        /// How far from square to the obstacle you may run.
        facing_angle: f64 = 50.0, "Facing limit", "°", 0.0..=75.0;
        /// The share of the speed that is kept.
        speed_kept: f64 = 1.0, "Speed kept", "×", 0.1..=1.0;
    }
}

/// The share of the way, from first touching the obstacle to the end, at which the rise is complete.
const RISEN_AT: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Vault {
    climb: Climb,
    /// The share of the whole way at which the rise is complete.
    risen_at: f64,
}

impl Move for Vault {
    fn can_start(tick: &mut Tick) -> Result<Self, Refusal> {
        let (vault, velocity) = (&tick.rules.vault, tick.state.velocity);
        require(matches!(tick.state.mode, Mode::Ground(_)), Refusal::WrongMode)?;
        require(vault.enabled, Refusal::Disabled)?;
        let speed = flat_length(velocity);
        require(speed >= vault.min_speed, Refusal::TooSlow)?;
        require(tick.wish.dot(velocity) > 0.0 && !tick.state.crouched && !jump::is_wanted(tick), Refusal::NotAsked)?;

        let heading = velocity / speed;
        let search = Search {
            heading,
            facing_cos: tick.rules.vault_facing_cos,
            // At any speed, the obstacle must be seen a tick before it is hit.
            reach: vault.reach.max(speed * tick.dt).min(2.0),
            heights: [tick.rules.body.step_height + 0.005, vault.max_height],
        };
        let ledge = search.find(tick)?;
        require(ledge.solid.mass.is_none() || !tick.rules.body.pushes, Refusal::Forbidden)?;

        let distance = ledge.distance_along(tick, heading);
        let rise = ledge.rise_for(tick, heading * distance, tick.state.height)?;
        let entry = velocity * vault.speed_kept;
        let duration = distance / (speed * vault.speed_kept);
        let touches_at = ledge.share_before_touch(tick);
        let risen_at = touches_at + (1.0 - touches_at) * RISEN_AT;
        Ok(Self { climb: Climb::new(rise, heading * distance, duration, entry), risen_at })
    }

    fn enter(&mut self, tick: &mut Tick) {
        tick.state.velocity = self.climb.entry;
    }

    fn step(&mut self, tick: &mut Tick) -> Option<Mode> {
        let progress = self.climb.progress(tick);
        let to_rise = 1.0 - (progress / self.risen_at).clamp(0.0, 1.0);
        tick.report.stepped += self.climb.go_to(tick, 1.0 - to_rise * to_rise, progress).y;
        (progress >= 1.0 || !tick.rules.vault.enabled).then(|| Climb::finish(tick))
    }

    fn exit(&self, tick: &mut Tick) {
        tick.state.velocity = tick.state.velocity.with_y(0.0);
        jump::allow_late(tick, jump::Launchpad::Ground { rise: 0.0 });
    }
}
