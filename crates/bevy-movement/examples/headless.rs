//! Runs a character for two seconds with the crate alone, and then with the plugin. Neither needs a window.

use std::error::Error;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_rainline_movement::{Controller, MoveCommand, MovementPlugin};
use bevy_rapier3d::prelude::*;
use rainline_movement::{Character, Command, DVec3, Solid, Tuning};

const TICK_RATE: f64 = 120.0;
const TICKS: u32 = 240;

fn main() -> Result<(), Box<dyn Error>> {
    let (tuning, forward) = (Tuning::default(), Command { forward: 1.0, ..default() });

    let floor = Solid::cuboid(DVec3::new(0.0, -0.5, 0.0), DVec3::new(100.0, 1.0, 100.0))?;
    let (world, mut character) = (rainline_movement::World::new([floor]), Character::new(&tuning, DVec3::ZERO));
    for _ in 0..TICKS {
        character.step(&world, &forward);
    }

    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin))
        .insert_resource(Time::<Fixed>::from_hz(TICK_RATE))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
        .insert_resource(TimestepMode::Fixed { dt: 1.0 / TICK_RATE as f32, substeps: 1 })
        .add_plugins((RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule(), MovementPlugin::default()));
    app.world_mut().spawn((Collider::cuboid(50.0, 0.5, 50.0), Transform::from_xyz(0.0, -0.5, 0.0)));
    let runner = app.world_mut().spawn((Controller::new(&tuning), MoveCommand(forward), Transform::default())).id();
    (0..=TICKS).for_each(|_| app.update());
    let controller = app.world().get::<Controller>(runner).ok_or("the runner has gone")?;

    let [alone, plugged] = [character.state(), controller.state()].map(|state| -state.position.z);
    println!("It ran {alone:.2} m with the crate, and {plugged:.2} m with the plugin.");
    assert!(alone > 5.0 && (alone - plugged).abs() < 0.2);
    Ok(())
}
