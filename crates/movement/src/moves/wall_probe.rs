//! Finds a wall to run on with a full ring of rays, so that where the player looks does not matter.

use glam::DVec3;

use crate::Refusal;
use crate::math::flat;
use crate::tick::Tick;
use crate::world::SolidInfo;

pub(super) struct Wall {
    pub normal: DVec3,
    /// From the body to the wall's plane.
    pub gap: f64,
    pub solid: SolidInfo,
}

impl Wall {
    /// The horizontal direction away from it.
    pub fn outward(&self) -> DVec3 {
        flat(self.normal).normalize()
    }
}

/// The nearest near-vertical, runnable wall that `check` accepts, or why the nearest wall would not
/// do. The first ray goes along `first`.
pub(super) fn nearest_wall(
    tick: &mut Tick,
    first: DVec3,
    check: impl Fn(&Wall) -> Result<(), Refusal>,
) -> Result<Wall, Refusal> {
    let (rules, body) = (tick.rules, tick.state.body());
    let middle = body.base + DVec3::Y * (body.length / 2.0);
    let mut length = body.radius + rules.wall_run.reach;
    if !tick.space.any_within(middle, length, |face| face.normal.y <= rules.max_wall_y) {
        return Err(Refusal::NoWall);
    }

    let (mut found, mut nearest_refused) = (Err(Refusal::NoWall), length);
    let (mut direction, (sin, cos)) = (first, rules.probe_turn);
    for _ in 0..rules.wall_run.probes {
        let hit = tick.space.ray(middle, direction, length);
        if let Some(hit) = hit.filter(|hit| hit.normal.y.abs() <= rules.max_wall_y) {
            let solid = *tick.space.solid_of(&hit);
            let clearance = (middle - hit.point).dot(hit.normal) - hit.normal.y.abs() * body.length / 2.0;
            let wall = Wall { normal: hit.normal, gap: clearance - body.radius, solid };
            match super::require(solid.material.runnable, Refusal::Forbidden).and_then(|()| check(&wall)) {
                Ok(()) => (found, length) = (Ok(wall), hit.measure),
                Err(refusal) if found.is_err() && hit.measure < nearest_refused => {
                    (found, nearest_refused) = (Err(refusal), hit.measure);
                }
                Err(_) => {}
            }
        }
        direction = direction * cos + DVec3::Y.cross(direction) * sin;
    }
    found
}
