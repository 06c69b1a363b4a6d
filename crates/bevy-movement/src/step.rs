//! One tick for every controller.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use bevy_rapier3d::rapier::pipeline::QueryFilter;
use rainline_movement::{Character, Push};

use crate::kinematic::KinematicPoses;
use crate::surroundings::{RapierSurroundings, collider_of};
use crate::{Controller, MoveCommand, MovementEvent, SurfaceMaterial};

pub(crate) fn step_controllers(
    mut controllers: Query<(Entity, &mut Controller, &mut Transform, &MoveCommand, Option<&CollisionGroups>)>,
    context: Single<
        (&RapierContextSimulation, &RapierContextColliders, &mut RapierRigidBodySet),
        With<DefaultRapierContext>,
    >,
    materials: Query<&SurfaceMaterial>,
    mut velocities: Query<&mut Velocity>,
    kinematic: Res<KinematicPoses>,
    (timestep, time): (Res<TimestepMode>, Res<Time>),
    mut events: MessageWriter<MovementEvent>,
) {
    let (simulation, colliders, mut bodies) = context.into_inner();
    for (entity, mut controller, mut transform, command, groups) in &mut controllers {
        let filter = QueryFilter {
            groups: groups.map(|groups| (*groups).into()),
            exclude_collider: colliders.entity2collider().get(&entity).copied(),
            exclude_rigid_body: bodies.entity2body().get(&entity).copied(),
            ..QueryFilter::new().exclude_sensors()
        };
        let dispatcher = simulation.narrow_phase.query_dispatcher();
        let pipeline =
            simulation.broad_phase.as_query_pipeline(dispatcher, &bodies.bodies, &colliders.colliders, filter);
        let material_of = |collider| Some(materials.get(colliders.collider_entity(collider)?).ok()?.0);

        let character = controller.placed_at(transform.translation);
        let dt = tick_length(character, &timestep, &time);
        let surroundings = RapierSurroundings { pipeline, material_of, kinematic: &kinematic, dt };
        let report = character.step_by(&surroundings, command, dt);
        events.write_batch(report.events.iter().map(|&event| MovementEvent { entity, event }));
        for push in &report.pushes {
            shove(push, colliders, &mut bodies, &mut velocities);
        }
        controller.show(&mut transform, 1.0);
    }
}

/// Characters keep pace with the physics, so that what carries them has moved for just as long.
fn tick_length(character: &Character, timestep: &TimestepMode, time: &Time) -> f64 {
    match *timestep {
        // Where the two agree, the exact length gives the same bits as the controller does anywhere else.
        TimestepMode::Fixed { dt, .. } if dt == character.dt() as f32 => character.dt(),
        TimestepMode::Fixed { dt, .. } => dt.into(),
        _ => time.delta_secs_f64(),
    }
}

fn shove(
    push: &Push,
    colliders: &RapierContextColliders,
    bodies: &mut RapierRigidBodySet,
    velocities: &mut Query<&mut Velocity>,
) -> Option<()> {
    let parent = colliders.colliders.get(collider_of(push.solid))?.parent()?;
    let entity = bodies.rigid_body_entity(parent)?;
    let body = bodies.bodies.get_mut(parent)?;
    body.apply_impulse_at_point(push.impulse.as_vec3(), push.point.as_vec3(), true);
    // Rapier copies this component onto its body before the next step, which would undo the impulse.
    *velocities.get_mut(entity).ok()? = Velocity { linear: body.linvel(), angular: body.angvel() };
    Some(())
}

/// Between fixed ticks, shows each character part of the way from the last tick but one to the last.
pub(crate) fn interpolate(mut controllers: Query<(&mut Controller, &mut Transform)>, time: Res<Time<Fixed>>) {
    for (mut controller, mut transform) in &mut controllers {
        if controller.is_shown_by(&transform) {
            controller.show(&mut transform, time.overstep_fraction_f64());
        }
    }
}
