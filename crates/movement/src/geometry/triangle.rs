//! Closed-form queries on one two-sided triangle.

use glam::DVec3;

use super::{Bounds, Capsule};
use crate::math::{larger, smaller};

/// Triangles with less than half this area, in square metres, are ignored.
const DEGENERATE: f64 = 1e-12;

/// Rays hit this far, as a share of an edge's length, outside a triangle, so none slips through a seam.
const SEAM: f64 = 1e-9;

const EVERY_EDGE: u8 = 0b111;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    pub corners: [DVec3; 3],
    /// Of unit length, and never pointing down.
    pub normal: DVec3,
}

/// Where a triangle comes nearest to a capsule's axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Closest {
    pub point: DVec3,
    /// From the triangle toward the axis.
    pub normal: DVec3,
    /// Negative when the axis goes through the triangle.
    pub distance: f64,
}

/// Where a sphere that is let down from above comes to rest on a triangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest {
    pub center_y: f64,
    pub point: DVec3,
}

impl Triangle {
    pub fn new([a, b, c]: [DVec3; 3]) -> Option<Self> {
        let cross = (b - a).cross(c - a);
        let area = cross.length();
        if !(area > DEGENERATE && area.is_finite()) {
            return None;
        }
        let (corners, scale) = if cross.y < 0.0 { ([a, c, b], -1.0 / area) } else { ([a, b, c], 1.0 / area) };
        let normal = cross * scale;
        Some(Self { corners, normal })
    }

    pub fn bounds_of([a, b, c]: [DVec3; 3]) -> Bounds {
        Bounds { min: a.min(b).min(c), max: a.max(b).max(c) }
    }

    #[inline]
    fn edges(&self) -> [(DVec3, DVec3); 3] {
        let [a, b, c] = self.corners;
        [(a, b - a), (b, c - b), (c, a - c)]
    }

    /// The signed distance from the triangle's plane to `point`.
    #[inline]
    pub fn height_of(&self, point: DVec3) -> f64 {
        self.normal.dot(point - self.corners[0])
    }

    /// Positive when `point`, seen along the normal, is on the inner side of an edge.
    #[inline]
    fn inner_side(&self, (start, edge): (DVec3, DVec3), point: DVec3) -> f64 {
        edge.cross(point - start).dot(self.normal)
    }

    /// A bit for each edge that `point`, seen along the normal, is outside of.
    #[inline]
    fn edges_passed(&self, point: DVec3) -> u8 {
        let passed = |edge| u8::from(self.inner_side(edge, point) < 0.0);
        let [first, second, third] = self.edges();
        passed(first) | passed(second) << 1 | passed(third) << 2
    }

    #[inline]
    fn edges_among(&self, mut bits: u8) -> impl Iterator<Item = (DVec3, DVec3)> {
        std::iter::from_fn(move || {
            let index = bits.trailing_zeros() as usize;
            let start = *self.corners.get(index)?;
            bits &= bits - 1;
            Some((start, self.corners[if index == 2 { 0 } else { index + 1 }] - start))
        })
    }

    /// The closest approach to the capsule's axis, if it is nearer than `limit`.
    ///
    /// Where the best point of the whole plane is outside the triangle, the triangle's best is on an
    /// edge that the point is outside of. The same holds for [`rest`](Self::rest).
    #[inline]
    pub fn closest(&self, capsule: &Capsule, limit: f64) -> Option<Closest> {
        let low = self.height_of(capsule.base);
        let high = low + self.normal.y * capsule.length;
        let on_plane = if low > 0.0 || high < 0.0 {
            let (distance, normal, end) =
                if low > 0.0 { (low, self.normal, 0.0) } else { (-high, -self.normal, capsule.length) };
            Closest { point: capsule.base.with_y(capsule.base.y + end) - normal * distance, normal, distance }
        } else {
            self.pierced(capsule, low, high)
        };
        if on_plane.distance >= limit {
            return None;
        }
        match self.edges_passed(on_plane.point) {
            0 => Some(on_plane),
            edges => self.closest_edge(edges, capsule, limit),
        }
    }

    /// Where the axis goes through the plane. The way out is toward the longer end.
    fn pierced(&self, capsule: &Capsule, low: f64, high: f64) -> Closest {
        let share = if high > low { low / (low - high) } else { 0.5 };
        let point = capsule.base + DVec3::Y * (capsule.length * share);
        let (normal, distance) = if high >= -low { (self.normal, low) } else { (-self.normal, -high) };
        Closest { point, normal, distance }
    }

    fn closest_edge(&self, edges: u8, capsule: &Capsule, limit: f64) -> Option<Closest> {
        let reach = larger(limit, 0.0);
        let mut best = None;
        let mut best_squared = reach * reach;
        for (start, edge) in self.edges_among(edges) {
            let (point, to_axis) = edge_to_axis(start - capsule.base, edge, capsule.length);
            let squared = to_axis.length_squared();
            if squared < best_squared {
                (best, best_squared) = (Some((point, to_axis)), squared);
            }
        }
        let (point, to_axis) = best?;
        let distance = best_squared.sqrt();
        Some(Closest {
            point: capsule.base + point,
            normal: if distance > 1e-9 { to_axis / distance } else { self.normal },
            distance,
        })
    }

    /// Lets a sphere down the vertical line through `center`, if it rests higher than `above`.
    #[inline]
    pub fn rest(&self, center: DVec3, radius: f64, above: f64) -> Option<Rest> {
        let mut edges = EVERY_EDGE;
        if self.normal.y > 1e-6 {
            let center_y = center.y + (radius - self.height_of(center)) / self.normal.y;
            if center_y <= above {
                return None;
            }
            let point = center.with_y(center_y) - self.normal * radius;
            edges = self.edges_passed(point);
            if edges == 0 {
                return Some(Rest { center_y, point });
            }
        }
        let mut best: Option<Rest> = None;
        for (start, edge) in self.edges_among(edges) {
            let to_beat = best.map_or(above, |rest| rest.center_y);
            let rest = rest_on_edge(start, edge, center, radius);
            best = rest.filter(|rest| rest.center_y > to_beat).or(best);
        }
        best
    }

    /// The distance along a ray to the triangle, if that is under `limit`.
    #[inline]
    pub fn ray(&self, origin: DVec3, direction: DVec3, limit: f64) -> Option<f64> {
        let distance = -self.height_of(origin) / self.normal.dot(direction);
        if !(distance >= 0.0 && distance < limit) {
            return None;
        }
        let point = origin + direction * distance;
        let inside = |edge: (DVec3, DVec3)| self.inner_side(edge, point) >= -SEAM * edge.1.length_squared();
        self.edges().into_iter().all(inside).then_some(distance)
    }
}

/// The point of an edge nearest to the axis from the origin up to `length`, and the way from it to the axis.
#[inline]
fn edge_to_axis(start: DVec3, edge: DVec3, length: f64) -> (DVec3, DVec3) {
    let within = |value, most| smaller(larger(value, 0.0), most);
    let run = edge.x * edge.x + edge.z * edge.z;
    let toward = -(start.x * edge.x + start.z * edge.z);
    let mut along = if run > 1e-18 { within(toward / run, 1.0) } else { 0.0 };
    let y = start.y + edge.y * along;
    let level = within(y, length);
    if level != y {
        along = within((toward + (level - start.y) * edge.y) / (run + edge.y * edge.y), 1.0);
    }
    let point = start + edge * along;
    (point, DVec3::Y * within(point.y, length) - point)
}

#[inline]
fn rest_on_edge(start: DVec3, edge: DVec3, center: DVec3, radius: f64) -> Option<Rest> {
    let run = edge.x * edge.x + edge.z * edge.z;
    let (x, z) = (center.x - start.x, center.z - start.z);
    let aside = x * edge.z - z * edge.x;
    // The sphere cuts the edge's upright plane in a circle; this is its squared radius times `run`.
    let circle = radius * radius * run - aside * aside;
    // An upright edge is met at its top, which another edge shares.
    if circle <= 0.0 || run < 1e-18 {
        return None;
    }
    let uphill = edge.y * (circle / (run + edge.y * edge.y)).sqrt();
    let along = smaller(larger((x * edge.x + z * edge.z + uphill) / run, 0.0), 1.0);
    let point = start + edge * along;
    let (dx, dz) = (center.x - point.x, center.z - point.z);
    let rise = radius * radius - dx * dx - dz * dz;
    (rise > 0.0).then(|| Rest { center_y: point.y + rise.sqrt(), point })
}

#[cfg(test)]
mod tests {
    use parry3d::{query::PointQuery, shape};

    use super::*;

    fn random_point(rng: &mut fastrand::Rng) -> DVec3 {
        // Snapping makes level and upright edges common.
        let snap = rng.bool();
        [(); 3].map(|()| if snap { rng.i32(-1..=1).into() } else { rng.f64() * 3.0 - 1.5 }).into()
    }

    fn random_triangles() -> impl Iterator<Item = (Triangle, DVec3)> {
        let mut rng = fastrand::Rng::with_seed(1);
        (0..3000).filter_map(move |_| {
            let corners = [(); 3].map(|()| random_point(&mut rng));
            Some((Triangle::new(corners)?, random_point(&mut rng) * 0.77))
        })
    }

    fn distance_by_parry(triangle: &Triangle, point: DVec3) -> f64 {
        let [a, b, c] = triangle.corners.map(|corner| corner.as_vec3());
        shape::Triangle::new(a, b, c).distance_to_local_point(point.as_vec3(), true).into()
    }

    #[test]
    fn closest_agrees_with_sampling_the_axis() {
        for (triangle, base) in random_triangles() {
            let capsule = Capsule { base, length: 1.0, radius: 0.4 };
            let sample = |i| distance_by_parry(&triangle, base + DVec3::Y * (f64::from(i) / 200.0));
            let sampled = (0..=200).map(sample).fold(f64::MAX, f64::min);
            let found = triangle.closest(&capsule, 10.0).unwrap().distance.max(0.0);
            assert!((found - sampled).abs() < 0.003, "{triangle:?} {base}: {found} {sampled}");
        }
    }

    #[test]
    fn a_resting_sphere_touches_and_was_free_above() {
        let mut rested = 0;
        for (triangle, center) in random_triangles() {
            let rest = triangle.rest(center, 0.4, f64::MIN).map(|rest| rest.center_y);
            let distance = |y| distance_by_parry(&triangle, center.with_y(y));
            if let Some(y) = rest {
                rested += 1;
                assert!((distance(y) - 0.4).abs() < 1e-4, "{triangle:?} {center}");
            }
            let lowest = rest.unwrap_or(-2.0);
            assert!((0..100).all(|i| distance(lowest + f64::from(i) * 0.04) > 0.4 - 1e-4));
        }
        assert!(rested > 500);
    }
}
