//! Run, jump and wall-run: W A S D, Space, Shift, C and the mouse.

use bevy::{input::mouse::AccumulatedMouseMotion, prelude::*, window::CursorGrabMode, window::CursorOptions};
use bevy_rainline_movement::{Command, Controller, MoveCommand, MovementPlugin, MovementSystems, Tuning};
use bevy_rapier3d::prelude::*;

/// Paste any link from the lab here.
const LINK: &str = "v=1&preset=default&air.gravity=16";

fn main() {
    let cursor = CursorOptions { grab_mode: CursorGrabMode::Locked, visible: false, ..default() };
    let window = WindowPlugin { primary_cursor_options: Some(cursor), ..default() };
    App::new().add_plugins((DefaultPlugins.set(window), game)).run();
}

pub fn game(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(120.0))
        .insert_resource(TimestepMode::Fixed { dt: 1.0 / 120.0, substeps: 1 })
        .add_plugins((RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule(), MovementPlugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(Update, steer)
        .add_systems(FixedUpdate, turn_with_walls.after(MovementSystems));
}

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<StandardMaterial>>) {
    for (center, half) in [(vec3(0.0, -0.5, 0.0), vec3(40.0, 0.5, 40.0)), (vec3(4.0, 4.0, -20.0), vec3(0.5, 4.0, 15.0))]
    {
        let look = (Mesh3d(meshes.add(Cuboid { half_size: half })), MeshMaterial3d(materials.add(Color::WHITE)));
        commands.spawn((look, Collider::cuboid(half.x, half.y, half.z), Transform::from_translation(center)));
    }
    commands.spawn((DirectionalLight::default(), Transform::default().looking_to(vec3(1.0, -3.0, -2.0), Vec3::Y)));
    let eye = children![(Camera3d::default(), Transform::from_xyz(0.0, 1.6, 0.0))];
    commands.spawn((Controller::new(&Tuning::from_link(LINK).0), Visibility::default(), eye));
}

fn steer(
    (keys, mouse): (Res<ButtonInput<KeyCode>>, Res<AccumulatedMouseMotion>),
    mut command: Single<&mut MoveCommand>,
    mut camera: Single<&mut Transform, With<Camera3d>>,
) {
    let axis = |more, less| f64::from(keys.pressed(more)) - f64::from(keys.pressed(less));
    let (forward, right) = (axis(KeyCode::KeyW, KeyCode::KeyS), axis(KeyCode::KeyD, KeyCode::KeyA));
    let [jump, crouch, sprint] = [KeyCode::Space, KeyCode::KeyC, KeyCode::ShiftLeft].map(|key| keys.pressed(key));
    let look = mouse.delta.as_dvec2() * -0.002;
    let (yaw, pitch) = (command.yaw + look.x, (command.pitch + look.y).clamp(-1.5, 1.5));
    command.0 = Command { forward, right, yaw, pitch, jump, crouch, sprint };
    camera.rotation = Quat::from_euler(EulerRot::YXZ, yaw as f32, pitch as f32, 0.0);
}

fn turn_with_walls(player: Single<(&Controller, &mut MoveCommand)>) {
    let (controller, mut command) = player.into_inner();
    command.yaw += controller.report().turn;
}
