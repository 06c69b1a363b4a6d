//! Finds a ledge to climb: a low probe must hit, a higher one must miss, and the way must be free.

use glam::DVec3;

use super::require;
use crate::Refusal;
use crate::geometry::{Bounds, Capsule, Triangle};
use crate::math::{flat, flat_length};
use crate::tick::Tick;
use crate::world::{Contact, SolidInfo};

/// The vertical spacing of the high probes, in metres: well under any opening that a body fits.
const RUNG: f64 = 0.2;
/// How far past the wall's face its top is looked for: first for a thin fence, then behind a bevel.
const INSETS: [f64; 2] = [0.005, 0.12];
/// How far the body's axis ends past the edge, in radii.
const FOOTHOLD: f64 = 0.25;
/// How far above its resting height the body crosses the edge, in metres.
const CLEARANCE: f64 = 0.01;
/// How far in front of a riser the floor is measured, in metres.
const TOE: f64 = 0.02;

/// What counts as a ledge for one move.
pub(super) struct Search {
    /// The horizontal direction to look in.
    pub heading: DVec3,
    pub facing_cos: f64,
    /// Beyond the body.
    pub reach: f64,
    /// Of the top, above the feet.
    pub heights: [f64; 2],
}

pub(super) struct Ledge {
    /// Where the low probe met the wall.
    pub wall: Contact,
    pub inward: DVec3,
    pub top_y: f64,
    pub solid: SolidInfo,
}

impl Search {
    #[inline]
    pub fn find(&self, tick: &mut Tick) -> Result<Ledge, Refusal> {
        let wall = self.low_probe(tick).ok_or(Refusal::NoWall)?;
        require(tick.space.solid_of(&wall).material.climbable, Refusal::Forbidden)?;
        let inward = -flat(wall.normal).normalize();
        let top = self.high_probes(tick, wall.point, inward).ok_or(Refusal::NoLedge)?;
        let solid = *tick.space.solid_of(&top);
        require(solid.material.climbable, Refusal::Forbidden)?;
        let ledge = Ledge { wall, inward, top_y: top.point.y, solid };
        require(!ledge.is_stair(tick), Refusal::NoLedge).map(|()| ledge)
    }

    /// The nearest steep face ahead. The probe is as wide as the body, so rails and thin slabs count.
    #[inline]
    fn low_probe(&self, tick: &mut Tick) -> Option<Contact> {
        let (feet, radius, rules) = (tick.state.position, tick.state.radius, tick.rules);
        let [lowest, highest] = self.heights.map(|height| feet.y + height);
        // Its axis stays inside the body, and so on this side of the wall.
        let lead = self.reach.min(radius * 0.9);
        let probe = Capsule {
            base: (feet + self.heading * lead).with_y(lowest),
            length: (highest - lowest).max(0.0),
            radius: radius + self.reach - lead,
        };
        let is_wall = |face: &Triangle, bounds: &Bounds| {
            !rules.walkable(face.normal) && bounds.max.y > lowest && bounds.min.y < highest
        };
        let is_faced = |contact: &Contact| {
            let upright = flat_length(contact.normal);
            upright > 0.3 && -contact.normal.dot(self.heading) >= self.facing_cos * upright
        };
        tick.space.deepest_where(&probe, 0.0, is_wall, is_faced)
    }

    /// The lowest top: a rung at which nothing is in the way, with floor just under it.
    fn high_probes(&self, tick: &mut Tick, wall: DVec3, inward: DVec3) -> Option<Contact> {
        let feet = tick.state.position;
        let [lowest, highest] = self.heights.map(|height| feet.y + height);
        let rungs = ((highest - lowest) / RUNG).ceil().max(0.0);
        let spacing = (highest - lowest) / rungs;
        for rung in 1..=rungs as u32 {
            let y = lowest + spacing * f64::from(rung);
            for inset in INSETS {
                let across = flat(wall + inward * inset - feet);
                if tick.space.ray(feet.with_y(y), across.normalize_or_zero(), across.length()).is_some() {
                    break;
                }
                let top = tick.space.ray((feet + across).with_y(y), DVec3::NEG_Y, spacing + 1e-6);
                if top.is_some_and(|top| tick.rules.walkable(top.normal)) {
                    return top;
                }
            }
        }
        None
    }
}

impl Ledge {
    /// On stairs or a ramp the top is high above the feet, but only a step above the floor before it.
    fn is_stair(&self, tick: &mut Tick) -> bool {
        let before = (self.wall.point - self.inward * TOE).with_y(self.top_y);
        let floor = tick.space.ray(before, DVec3::NEG_Y, tick.rules.body.step_height + 0.002);
        floor.is_some_and(|floor| tick.rules.walkable(floor.normal))
    }

    /// How far the body must go along `direction` for its axis to be over the top.
    pub fn distance_along(&self, tick: &Tick, direction: DVec3) -> f64 {
        let depth = (self.wall.point - tick.state.position).dot(self.inward) + FOOTHOLD * tick.state.radius;
        depth / direction.dot(self.inward).max(0.2)
    }

    /// The share of that way which the body can go before its side meets the wall.
    pub fn share_before_touch(&self, tick: &Tick) -> f64 {
        let (depth, radius) = ((self.wall.point - tick.state.position).dot(self.inward), tick.state.radius);
        (depth - radius).max(0.0) / (depth.max(0.0) + FOOTHOLD * radius)
    }

    /// Sweeps a body of `height` up, along `advance`, and down. Returns how far it must rise.
    pub fn rise_for(&self, tick: &mut Tick, advance: DVec3, height: f64) -> Result<f64, Refusal> {
        let rules = tick.rules;
        let body = Capsule { length: height - 2.0 * tick.state.radius, ..tick.state.body() };
        let span = [self.top_y - body.radius, self.top_y + body.radius];
        let rest =
            tick.space.highest_rest(body.base + advance, body.radius, span, |rest| rules.walkable(rest.face_normal));
        let rise = rest.ok_or(Refusal::NoLedge)?.measure + CLEARANCE - body.base.y;
        // The second try leans back, to get round a cornice.
        let is_free = [0.0, -0.5 * body.radius].into_iter().any(|lean| {
            let start = body.shifted(self.inward * lean);
            let raised = start.shifted(DVec3::Y * rise);
            tick.fits_along(&raised, advance - self.inward * lean) && tick.fits_along(&start, DVec3::Y * rise)
        });
        require(is_free, Refusal::NoRoom).map(|()| rise)
    }
}
