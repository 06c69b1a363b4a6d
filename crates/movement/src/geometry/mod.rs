//! Stateless geometry: closed-form queries on triangles, and the nearest point inside some planes.

mod bounds;
mod planes;
mod triangle;

pub use bounds::Bounds;
pub(crate) use planes::{Plane, nearest_inside};
pub(crate) use triangle::Triangle;

use glam::DVec3;

/// An upright capsule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Capsule {
    /// The centre of the lower sphere.
    pub base: DVec3,
    /// How far above it the upper sphere's centre is.
    pub length: f64,
    pub radius: f64,
}

impl Capsule {
    pub fn axis_bounds(&self) -> Bounds {
        Bounds { min: self.base, max: self.base + DVec3::Y * self.length }
    }

    pub fn bounds(&self) -> Bounds {
        self.axis_bounds().grown(self.radius)
    }

    pub fn shifted(self, offset: DVec3) -> Self {
        Self { base: self.base + offset, ..self }
    }
}
