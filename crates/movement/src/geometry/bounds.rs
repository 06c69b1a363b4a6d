//! Axis-aligned boxes.

use glam::{DMat3, DVec3};
use parry3d::bounding_volume::Aabb;

use crate::math::larger;

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: DVec3,
    pub max: DVec3,
}

impl Bounds {
    pub fn between(a: DVec3, b: DVec3) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub(crate) fn grown(&self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn joined(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// All that the box passes through as it moves by `offset`.
    pub(crate) fn swept(&self, offset: DVec3) -> Self {
        Self { min: self.min + offset.min(DVec3::ZERO), max: self.max + offset.max(DVec3::ZERO) }
    }

    /// The box round this one after it is turned, then moved.
    pub fn transformed(&self, rotation: &DMat3, offset: DVec3) -> Self {
        let center = *rotation * self.min.midpoint(self.max) + offset;
        let half = rotation.abs() * ((self.max - self.min) * 0.5);
        Self { min: center - half, max: center + half }
    }

    #[inline]
    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.min.cmple(other.min).all() && self.max.cmpge(other.max).all()
    }

    #[inline]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        (self.min.x <= other.max.x)
            & (self.max.x >= other.min.x)
            & (self.min.z <= other.max.z)
            & (self.max.z >= other.min.z)
            & (self.min.y <= other.max.y)
            & (self.max.y >= other.min.y)
    }

    /// The gap between two boxes along each axis; zero where they overlap.
    #[inline]
    pub(crate) fn gap(&self, other: &Self) -> DVec3 {
        let (below, above) = (self.min - other.max, other.min - self.max);
        DVec3::new(
            larger(larger(below.x, above.x), 0.0),
            larger(larger(below.y, above.y), 0.0),
            larger(larger(below.z, above.z), 0.0),
        )
    }

    /// A single-precision box that holds this one, for Parry's and Rapier's trees.
    pub fn to_aabb(&self) -> Aabb {
        Aabb::new(self.min.as_vec3().map(f32::next_down), self.max.as_vec3().map(f32::next_up))
    }
}
