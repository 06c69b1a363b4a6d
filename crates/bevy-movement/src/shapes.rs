//! Every kind of Rapier collider, as the triangles and solids that the controller collides with.

use std::f32::consts::TAU;

use bevy::math::{DQuat, DVec3, Vec3, ops};
use bevy_rapier3d::parry::math::Pose as ParryPose;
use bevy_rapier3d::parry::shape::{ConvexPolyhedron, Shape, SupportMap, Triangle, TypedShape};
use rainline_movement::{Gathered, Pose};

/// A half-space stands in as a box of this half-size, in metres.
const HALF_SPACE: f64 = 50_000.0;
/// The most sides that a round shape is given.
const MAX_SIDES: usize = 96;

pub(crate) fn widen(pose: &ParryPose) -> Pose {
    Pose { position: pose.translation.as_dvec3(), rotation: pose.rotation.as_dquat().normalize() }
}

fn place(pose: &Pose, point: Vec3) -> DVec3 {
    pose.rotation * point.as_dvec3() + pose.position
}

pub(crate) fn add_shape(found: &mut Gathered, shape: &dyn Shape, pose: &Pose) {
    let add_triangle = |found: &mut Gathered, Triangle { a, b, c }: &Triangle| {
        found.triangle([a, b, c].map(|corner| place(pose, *corner)));
    };
    match shape.as_typed_shape() {
        TypedShape::Cuboid(cuboid) => found.cuboid(pose, cuboid.half_extents.as_dvec3()),
        TypedShape::TriMesh(mesh) => found.mesh(pose, mesh.vertices(), mesh.indices(), mesh.bvh()),
        TypedShape::Triangle(triangle) => add_triangle(found, triangle),
        TypedShape::ConvexPolyhedron(hull) => add_hull(found, hull, pose),
        TypedShape::HeightField(field) => {
            let local = found.local_bounds(pose).to_aabb();
            field.map_elements_in_local_aabb(&local, &mut |_, triangle| add_triangle(found, triangle));
        }
        TypedShape::Compound(compound) => {
            let local = found.local_bounds(pose).to_aabb();
            let mut parts: smallvec::SmallVec<u32, 32> = compound.bvh().intersect_aabb(&local).collect();
            parts.sort_unstable();
            for (offset, part) in parts.into_iter().map(|index| &compound.shapes()[index as usize]) {
                let rotation = pose.rotation * widen(offset).rotation;
                add_shape(found, &**part, &Pose { position: place(pose, offset.translation), rotation });
            }
        }
        TypedShape::Voxels(voxels) => {
            let local = found.local_bounds(pose).to_aabb();
            for voxel in voxels.voxels_intersecting_local_aabb(&local).filter(|voxel| !voxel.state.is_empty()) {
                found.cuboid(
                    &Pose { position: place(pose, voxel.center), ..*pose },
                    voxels.voxel_size().as_dvec3() / 2.0,
                );
            }
        }
        TypedShape::HalfSpace(half_space) => {
            let up = (pose.rotation * half_space.normal.as_dvec3()).normalize();
            let rotation = DQuat::from_rotation_arc(DVec3::Y, up);
            found.cuboid(&Pose { position: pose.position - up * HALF_SPACE, rotation }, DVec3::splat(HALF_SPACE));
        }
        _ => {
            if let Some(round) = shape.as_support_map() {
                add_round(found, round, shape.compute_local_bounding_sphere().radius, pose);
            }
        }
    }
}

fn add_hull(found: &mut Gathered, hull: &ConvexPolyhedron, pose: &Pose) {
    let corner = |slot: u32| place(pose, hull.points()[hull.vertices_adj_to_face()[slot as usize] as usize]);
    for face in hull.faces() {
        let first = face.first_vertex_or_edge;
        for slot in first + 2..first + face.num_vertices_or_edges {
            found.triangle([corner(first), corner(slot - 1), corner(slot)]);
        }
    }
    let planes =
        hull.faces().iter().map(|face| (pose.rotation * face.normal.as_dvec3(), corner(face.first_vertex_or_edge)));
    found.convex_interior(planes);
}

/// Balls, capsules, cylinders, cones and rounded shapes: joins the shape's outermost points in a
/// globe of directions. The globe misses every axis, so flat faces and straight sides come out exact.
fn add_round(found: &mut Gathered, shape: &dyn SupportMap, radius: f32, pose: &Pose) {
    // Within a centimetre of the true surface, up to a radius of 9 m.
    let sides = (4 * (8.0 * radius.sqrt()).ceil() as usize).clamp(16, MAX_SIDES);
    let outermost = |direction: Vec3| place(pose, shape.local_support_point(direction));
    let longitudes: [(f32, f32); MAX_SIDES] =
        std::array::from_fn(|i| ops::sin_cos((i as f32 + 0.5) * TAU / sides as f32));

    let mut above = [outermost(Vec3::Y); MAX_SIDES];
    for ring in 0..=sides / 2 {
        let (across, up) = ops::sin_cos((ring as f32 + 0.5) * TAU / sides as f32);
        let past_pole = ring == sides / 2;
        let mut below = above;
        for (point, (sin, cos)) in below.iter_mut().zip(longitudes).take(sides) {
            *point = outermost(if past_pole { Vec3::NEG_Y } else { Vec3::new(sin * across, up, cos * across) });
        }
        for (i, next) in (0..sides).map(|i| (i, (i + 1) % sides)) {
            found.triangle([above[i], below[i], below[next]]);
            found.triangle([above[i], below[next], above[next]]);
        }
        above = below;
    }
}
