//! How kinematic colliders moved on this tick, measured from their poses.
//!
//! Rapier's own velocities for them will not do for carrying a character. They are worked out in
//! single precision, so a body at rest far from the origin seems to creep, and they spike when a
//! turning body's quaternion changes sign.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use bevy_rapier3d::rapier::prelude::ColliderHandle;
use rainline_movement::{DVec3, MAX_SPEED, Motion, Pose};

use crate::shapes::widen;

#[derive(Resource, Default)]
pub(crate) struct KinematicPoses {
    /// Each with its shape's middle, in its own frame.
    before: HashMap<ColliderHandle, (Pose, DVec3)>,
    now: HashMap<ColliderHandle, (Pose, DVec3)>,
}

impl KinematicPoses {
    pub fn motion_of(&self, collider: ColliderHandle, dt: f64) -> Option<Motion> {
        let ((before, _), (now, middle)) = (self.before.get(&collider)?, self.now.get(&collider)?);
        // About the middle, since a mesh's origin can be far from it. It is one point, even if the shape has changed.
        let about = |pose: &Pose| Pose { position: pose.position + pose.rotation * *middle, ..*pose };
        let motion = Motion::between(&about(before), &about(now), dt);
        // Anything faster was put in a new place, and did not travel there.
        (motion.linear.length() <= MAX_SPEED).then_some(motion)
    }
}

pub(crate) fn record_poses(
    mut poses: ResMut<KinematicPoses>,
    context: Single<(&RapierContextColliders, &RapierRigidBodySet), With<DefaultRapierContext>>,
) {
    let (colliders, bodies) = *context;
    let KinematicPoses { before, now } = &mut *poses;
    std::mem::swap(before, now);
    now.clear();
    for (_, body) in bodies.bodies.iter().filter(|(_, body)| body.is_kinematic()) {
        for &handle in body.colliders() {
            let collider = &colliders.colliders[handle];
            now.insert(handle, (widen(collider.position()), collider.shape().compute_local_aabb().center().as_dvec3()));
        }
    }
}
