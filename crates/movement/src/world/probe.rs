//! A record of what a tick asked of the geometry, for drawing.

use glam::DVec3;

/// One question that a move asked. See [`Character::step_watched`](crate::Character::step_watched).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Probe {
    /// It ends where it hit, or at its full length.
    Ray { from: DVec3, to: DVec3, hit: bool },
    /// An upright capsule whose lower sphere is centred on `base`, and the deepest point that it found.
    Capsule { base: DVec3, length: f64, radius: f64, hit: Option<DVec3> },
}
