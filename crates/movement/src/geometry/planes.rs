//! The nearest point that is on the free side of several planes: on a plane, a crease or a corner.

use glam::DVec3;

/// Rounding noise that does not count as being behind a plane.
const NOISE: f64 = 1e-9;

/// The points `p` with `normal · p >= offset`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Plane {
    pub normal: DVec3,
    pub offset: f64,
}

impl Plane {
    /// How far `point` is behind the plane.
    pub fn depth(&self, point: DVec3) -> f64 {
        self.offset - self.normal.dot(point)
    }

    fn excludes(&self, point: DVec3) -> bool {
        self.depth(point) > NOISE
    }

    /// Moves `point` onto the plane along `direction`, unless that runs nearly parallel to it.
    fn reach(&self, point: DVec3, direction: DVec3) -> Option<DVec3> {
        let rate = self.normal.dot(direction);
        (rate.abs() > NOISE).then(|| point + direction * (self.depth(point) / rate))
    }
}

/// The point nearest to `goal` that no plane excludes, if there is one.
///
/// A plane that excludes the answer for the planes before it must hold the new answer, so each
/// level of the loop takes away one dimension.
pub(crate) fn nearest_inside(goal: DVec3, planes: &[Plane]) -> Option<DVec3> {
    let mut point = goal;
    for (i, first) in planes.iter().enumerate() {
        if !first.excludes(point) {
            continue;
        }
        let on_plane = goal + first.normal * first.depth(goal);
        point = on_plane;
        for (j, second) in planes[..i].iter().enumerate() {
            if !second.excludes(point) {
                continue;
            }
            let crease = first.normal.cross(second.normal);
            point = second.reach(on_plane, crease.cross(first.normal))?;
            for third in &planes[..j] {
                if third.excludes(point) {
                    point = third.reach(point, crease)?;
                }
            }
        }
    }
    let free = planes.iter().all(|plane| !plane.excludes(point));
    free.then_some(point)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn through_origin(normals: &[DVec3]) -> Vec<Plane> {
        let plane = |normal: &DVec3| Plane { normal: normal.normalize(), offset: 0.0 };
        normals.iter().map(plane).collect()
    }

    #[test]
    fn lands_on_a_plane_a_crease_or_a_corner() {
        let planes = through_origin(&[DVec3::X, DVec3::Y, DVec3::Z]);
        let nearest = |x, y, z| nearest_inside(DVec3::new(x, y, z), &planes);
        assert_eq!(nearest(1.0, 2.0, 3.0), Some(DVec3::new(1.0, 2.0, 3.0)));
        assert_eq!(nearest(-1.0, 2.0, 3.0), Some(DVec3::new(0.0, 2.0, 3.0)));
        assert_eq!(nearest(-1.0, -2.0, 3.0), Some(DVec3::new(0.0, 0.0, 3.0)));
        assert_eq!(nearest(-1.0, -2.0, -3.0), Some(DVec3::ZERO));
    }

    #[test]
    fn a_sharp_crease_is_reached_in_one_go() {
        let planes = through_origin(&[DVec3::new(1.0, 0.0, 0.05), DVec3::new(-1.0, 0.0, 0.05)]);
        let nearest = nearest_inside(DVec3::new(0.01, 7.0, -1.0), &planes).unwrap();
        assert!(nearest.distance(DVec3::Y * 7.0) < 1e-9);
    }

    #[test]
    fn facing_planes_with_no_room_between_have_no_answer() {
        let planes = [DVec3::X, DVec3::NEG_X].map(|normal| Plane { normal, offset: 0.1 });
        assert_eq!(nearest_inside(DVec3::ZERO, &planes), None);
    }
}
