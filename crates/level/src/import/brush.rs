//! A brush's planes to the polygons of its faces.

use rainline_movement::DVec3;

/// Points this near a plane are on it, in the map's units.
const ON_PLANE: f64 = 1e-4;
/// Half the side of the square that each face is cut from: larger than any editor's world.
const VAST: f64 = 4e6;

#[derive(Clone, Copy)]
pub(super) struct Plane {
    /// Out of the brush.
    normal: DVec3,
    offset: f64,
}

impl Plane {
    /// Through three points that go clockwise when seen from outside, as a `.map` lists them.
    pub fn through([a, b, c]: [DVec3; 3]) -> Option<Self> {
        let normal = (c - a).cross(b - a).try_normalize()?;
        Some(Self { normal, offset: normal.dot(a) })
    }

    fn height_of(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.offset
    }
}

/// The corners of each plane's face, anticlockwise when seen from outside. Nothing, if the planes enclose nothing.
pub(super) fn faces(planes: &[Plane]) -> Option<Vec<Vec<DVec3>>> {
    let faces: Vec<Vec<DVec3>> = planes.iter().map(|plane| planes.iter().fold(square_on(plane), clipped)).collect();
    let is_closed = faces.iter().flatten().all(|corner| corner.abs().max_element() < VAST / 2.0);
    (is_closed && faces.iter().filter(|face| face.len() >= 3).count() >= 4).then_some(faces)
}

fn square_on(plane: &Plane) -> Vec<DVec3> {
    let across = plane.normal.any_orthonormal_vector() * VAST;
    let (up, middle) = (plane.normal.cross(across), plane.normal * plane.offset);
    vec![middle - across - up, middle + across - up, middle + across + up, middle - across + up]
}

/// The part of a convex polygon that is not outside `plane`.
fn clipped(polygon: Vec<DVec3>, plane: &Plane) -> Vec<DVec3> {
    if polygon.iter().all(|corner| plane.height_of(*corner) <= ON_PLANE) {
        return polygon;
    }
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (start, end) = (plane.height_of(from), plane.height_of(to));
        if start <= ON_PLANE {
            kept.push(from);
        }
        if start.min(end) < -ON_PLANE && start.max(end) > ON_PLANE {
            kept.push(from.lerp(to, start / (start - end)));
        }
    }
    kept
}
