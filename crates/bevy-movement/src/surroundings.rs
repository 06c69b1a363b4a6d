//! Rapier's world, as the controller sees it.

use bevy_rapier3d::rapier::prelude::{Collider, ColliderHandle, QueryPipeline};
use rainline_movement::{Gathered, Material, Motion, SolidId, SolidInfo, Surroundings};
use smallvec::SmallVec;

use crate::kinematic::KinematicPoses;
use crate::shapes::{add_shape, widen};

pub(crate) struct RapierSurroundings<'a, F> {
    pub pipeline: QueryPipeline<'a>,
    pub material_of: F,
    pub kinematic: &'a KinematicPoses,
    pub dt: f64,
}

impl<F: Fn(ColliderHandle) -> Option<Material>> Surroundings for RapierSurroundings<'_, F> {
    fn gather(&self, found: &mut Gathered) {
        let near = self.pipeline.intersect_aabb_conservative(found.bounds().to_aabb());
        let mut near: SmallVec<_, 64> = near.filter(|(_, collider)| collider.is_enabled()).collect();
        near.sort_unstable_by_key(|(handle, _)| solid_id_of(*handle));
        for (handle, collider) in near {
            found.solid(self.describe(handle, collider));
            add_shape(found, collider.shape(), &widen(collider.position()));
        }
    }
}

impl<F: Fn(ColliderHandle) -> Option<Material>> RapierSurroundings<'_, F> {
    fn describe(&self, handle: ColliderHandle, collider: &Collider) -> SolidInfo {
        let body = collider.parent().and_then(|parent| self.pipeline.bodies.get(parent));
        let loose = body.filter(|body| body.is_dynamic());
        let motion = loose.map(|body| Motion {
            linear: body.linvel().as_dvec3(),
            angular: body.angvel().as_dvec3(),
            center: body.center_of_mass().as_dvec3(),
        });
        SolidInfo {
            id: solid_id_of(handle),
            material: (self.material_of)(handle).unwrap_or_default(),
            motion: motion.or_else(|| self.kinematic.motion_of(handle, self.dt)).unwrap_or_default(),
            mass: loose.map(|body| body.mass().into()).filter(|mass| *mass > 0.0),
        }
    }
}

/// What a character calls a collider.
pub fn solid_id_of(handle: ColliderHandle) -> SolidId {
    let (index, generation) = handle.into_raw_parts();
    SolidId(u64::from(generation) << 32 | u64::from(index))
}

pub(crate) fn collider_of(id: SolidId) -> ColliderHandle {
    ColliderHandle::from_raw_parts(id.0 as u32, (id.0 >> 32) as u32)
}
