//! Judges where a body is with Parry's queries, which share no code with the controller's.

use parry3d::query::{PointQuery, Ray, RayCast, details::closest_points_segment_segment_with_locations};
use parry3d::shape::{Segment, Triangle};

use crate::support::*;

struct Face {
    corners: [DVec3; 3],
    normal: DVec3,
    bounds: [DVec3; 2],
}

pub struct Obstacle {
    faces: Vec<Face>,
    bounds: [DVec3; 2],
    /// The pose and half size of a box, solid or hollow.
    cuboid: Option<(Pose, DVec3)>,
    solid: bool,
}

fn bounds_of(points: impl IntoIterator<Item = DVec3>) -> [DVec3; 2] {
    points.into_iter().fold([DVec3::MAX, DVec3::MIN], |[min, max], point| [min.min(point), max.max(point)])
}

fn overlap(a: &[DVec3; 2], b: &[DVec3; 2]) -> bool {
    a[0].cmple(b[1]).all() && b[0].cmple(a[1]).all()
}

impl Obstacle {
    pub fn new(piece: &Piece, solid: bool) -> Self {
        let face = |corners: [DVec3; 3]| {
            let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).try_normalize()?;
            Some(Face { corners, normal, bounds: bounds_of(corners) })
        };
        let faces: Vec<Face> = piece.faces().into_iter().filter_map(face).collect();
        let cuboid = if let Form::Block { size } = piece.form { Some((piece.pose, size / 2.0)) } else { None };
        Self { bounds: bounds_of(faces.iter().flat_map(|face| face.corners)), faces, cuboid, solid }
    }

    pub fn encloses(&self, point: DVec3) -> bool {
        let holds = |(pose, half): (Pose, DVec3)| (pose.rotation.inverse() * (point - pose.position)).abs().cmplt(half);
        overlap(&self.bounds, &[point; 2]) && self.cuboid.is_some_and(|cuboid| holds(cuboid).all())
    }

    /// How deep a body is in it, or 0.
    pub fn depth(&self, feet: DVec3, radius: f64, height: f64) -> f64 {
        let reach = [feet - DVec3::new(radius, 0.0, radius), feet + DVec3::new(radius, height, radius)];
        if !overlap(&self.bounds, &reach) {
            return 0.0;
        }
        let axis = [radius, height - radius].map(|up| feet + DVec3::Y * up);
        if self.solid && self.encloses(axis[0]) {
            return radius;
        }
        let is_near = |face: &&Face| {
            let [low, high] = axis.map(|end| face.normal.dot(end - face.corners[0]));
            low.min(high) < radius && low.max(high) > -radius
        };
        let near = self.faces.iter().filter(|face| overlap(&face.bounds, &reach)).filter(is_near);
        near.map(|face| radius - distance(face.corners, axis)).fold(0.0, f64::max)
    }
}

/// Measured from the axis's foot, since Parry works in single precision.
fn distance(corners: [DVec3; 3], axis: [DVec3; 2]) -> f64 {
    let [a, b, c] = corners.map(|corner| (corner - axis[0]).as_vec3());
    let [foot, head] = axis.map(|end| (end - axis[0]).as_vec3());
    let (triangle, axis) = (Triangle::new(a, b, c), Segment::new(foot, head));
    if head != foot && triangle.cast_local_ray(&Ray::new(foot, head), 1.0, true).is_some() {
        return 0.0;
    }
    let to_edge = |edge: Segment| {
        let same_frame = parry3d::math::Pose::IDENTITY;
        let (on_axis, on_edge) = closest_points_segment_segment_with_locations(&same_frame, &axis, &edge);
        axis.point_at(&on_axis).distance(edge.point_at(&on_edge))
    };
    let to_end = |end| triangle.project_local_point(end, false).point.distance(end);
    triangle.edges().map(to_edge).into_iter().chain([foot, head].map(to_end)).fold(f32::MAX, f32::min).into()
}
