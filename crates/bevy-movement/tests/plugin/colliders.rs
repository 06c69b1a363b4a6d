//! Every kind of collider, and what may be attached to one.

use bevy::prelude::*;
use bevy_rainline_movement::movement::{Material, Surface};
use bevy_rainline_movement::{Command, SurfaceMaterial, Tuning};
use bevy_rapier3d::prelude::*;

use crate::stage::{RUN, Stage};

/// Each has its top at a height of 2, and its side 2 from its axis at a height of 0.
fn shapes() -> Vec<(&'static str, Collider)> {
    let corners: Vec<Vec3> =
        (0..8).map(|i| Vec3::new((i & 1) as f32, (i >> 1 & 1) as f32, (i >> 2) as f32) * 4.0 - 2.0).collect();
    let half = |y| (Vec3::Y * y, Quat::IDENTITY, Collider::cuboid(2.0, 1.0, 2.0));
    let cells: Vec<IVec3> = (0..8).map(|i| IVec3::new(i & 1, i >> 1 & 1, i >> 2) - 1).collect();
    vec![
        ("ball", Collider::ball(2.0)),
        ("capsule", Collider::capsule_x(3.0, 2.0)),
        ("cylinder", Collider::cylinder(2.0, 2.0)),
        ("round cuboid", Collider::round_cuboid(1.7, 1.7, 1.7, 0.3)),
        ("hull", Collider::convex_hull(&corners).unwrap()),
        ("compound", Collider::compound(vec![half(-1.0), half(1.0)])),
        ("voxels", Collider::voxels(Vec3::splat(2.0), &cells)),
    ]
}

#[test]
fn stands_on_every_kind_of_collider() {
    let mut shapes = shapes();
    shapes.push(("height field", Collider::heightfield(vec![2.0; 16], 4, 4, Vec3::new(9.0, 1.0, 9.0))));
    shapes.push((
        "triangle",
        Collider::triangle(Vec3::new(-5.0, 2.0, 5.0), Vec3::new(5.0, 2.0, 5.0), Vec3::new(0.0, 2.0, -5.0)),
    ));
    for (name, collider) in shapes {
        let mut stage = Stage::new(&Tuning::default(), Vec3::Y * 4.0);
        stage.spawn((collider, Transform::default()));
        let state = stage.run(120, Command::default());
        assert!(state.grounded() && (state.position.y - 2.0).abs() < 0.012, "{name}: {}", state.position);
    }
}

#[test]
fn is_stopped_by_every_kind_of_collider() {
    for (name, collider) in shapes() {
        let mut stage = Stage::new(&Tuning::default(), Vec3::new(0.0, -1.0, 5.0));
        stage.spawn((Collider::halfspace(Vec3::Y).unwrap(), Transform::from_xyz(0.0, -1.0, 0.0)));
        stage.spawn((collider, Transform::default()));
        let state = stage.run(90, RUN);
        assert!(state.grounded() && (state.position.z - 2.4).abs() < 0.012, "{name}: {}", state.position);
    }
}

#[test]
fn a_scaled_child_collider_is_where_it_is_drawn() {
    let mut stage = Stage::new(&Tuning::default(), Vec3::Y * 9.0);
    let child = (Collider::cuboid(1.0, 1.0, 1.0), Transform::from_xyz(0.0, 1.0, 0.0));
    stage.spawn((RigidBody::Fixed, Transform::from_xyz(0.0, 1.0, 0.0).with_scale(Vec3::splat(3.0)), children![child]));
    assert!((stage.run(120, Command::default()).position.y - 7.0).abs() < 0.005);
}

#[test]
fn sensors_and_other_groups_are_walked_through() {
    let distance_run = |extras: &dyn Fn(&mut EntityWorldMut)| {
        let mut stage = Stage::on_floor();
        let wall = stage.spawn((Collider::cuboid(9.0, 9.0, 0.5), Transform::from_xyz(0.0, 0.0, -3.0)));
        let own = (Collider::capsule_y(0.5, 0.4), CollisionGroups::new(Group::GROUP_1, !Group::GROUP_3));
        stage.app.world_mut().entity_mut(stage.player).insert(own);
        extras(&mut stage.app.world_mut().entity_mut(wall));
        -stage.run(120, RUN).position.z
    };
    assert!((distance_run(&|_| {}) - 2.1).abs() < 0.005);
    assert!(distance_run(&|wall| _ = wall.insert(Sensor)) > 5.0);
    assert!(distance_run(&|wall| _ = wall.insert(ColliderDisabled)) > 5.0);
    assert!(distance_run(&|wall| _ = wall.insert(CollisionGroups::new(Group::GROUP_3, Group::ALL))) > 5.0);
}

#[test]
fn a_material_makes_ice() {
    let speed_soon = |surface| {
        let mut stage = Stage::new(&Tuning::default(), Vec3::ZERO);
        let material = SurfaceMaterial(Material { surface, ..default() });
        stage.spawn((Collider::cuboid(50.0, 0.5, 50.0), Transform::from_xyz(0.0, -0.5, 0.0), material));
        stage.run(30, RUN).velocity.length()
    };
    assert!(speed_soon(Surface::Ice) < speed_soon(Surface::Concrete) / 2.0);
}

#[test]
fn a_light_crate_is_pushed_further_than_a_heavy_one() {
    let pushed = |mass, link: &str, shows_velocity: bool| {
        let mut stage = Stage::new(&Tuning::from_link(link).0, Vec3::ZERO);
        stage.spawn((Collider::cuboid(100.0, 0.5, 100.0), Transform::from_xyz(0.0, -0.5, 0.0)));
        let shape = (Collider::cuboid(0.7, 0.45, 0.7), ColliderMassProperties::Mass(mass));
        let body = stage.spawn((RigidBody::Dynamic, shape, Transform::from_xyz(0.0, 0.45, -3.0)));
        if shows_velocity {
            stage.app.world_mut().entity_mut(body).insert(Velocity::zero());
        }
        let player = stage.run(240, RUN).position.z as f32;
        let at = stage.get_mut::<Transform>(body).translation.z;
        assert!(player > at + 1.0, "the player stays behind the crate: {player}, {at}");
        -3.0 - at
    };
    assert!(pushed(20.0, "", false) > 7.0);
    assert!(pushed(20.0, "", true) > 7.0);
    assert!(pushed(20_000.0, "", false) < 0.1);
    assert!(pushed(20.0, "body.pushes=0&vault.enabled=0", false).abs() < 0.001);
}
