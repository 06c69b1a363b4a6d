//! How a controller and its entity follow each other.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_rainline_movement::movement::{DVec3, EventKind};
use bevy_rainline_movement::{Command, Controller, MovementEvent, MovementPlugin, Tuning};
use bevy_rapier3d::prelude::*;

use crate::stage::{RUN, Stage};

#[test]
fn the_transform_follows_the_feet_and_moving_it_teleports() {
    let mut stage = Stage::on_floor();
    let state = stage.run(60, RUN);
    assert!(state.position.z < -2.0);
    assert_eq!(stage.get_mut::<Transform>(stage.player).translation, state.position.as_vec3());

    stage.get_mut::<Transform>(stage.player).translation = Vec3::new(30.0, 0.0, 30.0);
    let state = stage.run(5, Command::default());
    assert!(state.position.abs_diff_eq(DVec3::new(30.0, 0.0, 30.0), 0.002), "{}", state.position);
}

#[test]
fn a_teleport_through_the_controller_moves_the_transform() {
    let mut stage = Stage::on_floor();
    stage.run(5, RUN);
    stage.get_mut::<Controller>(stage.player).teleport(DVec3::X * 20.0);
    stage.run(1, Command::default());
    assert_eq!(stage.get_mut::<Transform>(stage.player).translation.x, 20.0);
}

#[test]
fn events_arrive_as_messages() {
    let mut stage = Stage::on_floor();
    stage.run(5, Command::default());
    stage.run(1, Command { jump: true, ..default() });
    let messages = stage.app.world().resource::<Messages<MovementEvent>>().iter_current_update_messages();
    let jumpers: Vec<Entity> =
        messages.filter(|message| message.event.kind == EventKind::Jump).map(|message| message.entity).collect();
    assert_eq!(jumpers, [stage.player]);
}

#[test]
fn on_a_fixed_step_the_transform_moves_evenly_on_every_frame() {
    let mut app = App::new();
    let frame = Duration::from_secs(1) / 144;
    app.add_plugins((MinimalPlugins, TransformPlugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame))
        .insert_resource(Time::<Fixed>::from_hz(50.0))
        .insert_resource(TimestepMode::Fixed { dt: 0.02, substeps: 1 })
        .add_plugins((RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule(), MovementPlugin::default()));
    let mut controller = Controller::new(&Tuning::from_link("air.gravity=0").0);
    controller.set_velocity(DVec3::X * 7.2);
    let player = app.world_mut().spawn(controller).id();
    let places = [(); 40].map(|()| {
        app.update();
        app.world().get::<Transform>(player).unwrap().translation.x
    });
    assert!(places[8..].windows(2).all(|pair| (pair[1] - pair[0] - 0.05).abs() < 1e-4), "{places:?}");
}
