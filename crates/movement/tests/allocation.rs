//! A steady tick never allocates.

#[path = "../benches/tick/course.rs"]
mod course;

use std::collections::BTreeSet;

use allocation_counter::measure;
use rainline_movement::{Character, Command, DVec3, ModeKind, Pose, Solid, SolidId, Tuning, World};

use crate::course::{Course, Crowd, LAP_TICKS};

/// Runs a lap, and returns how often it allocated and which modes it went through.
fn lap(crowd: &mut Crowd) -> (u64, BTreeSet<ModeKind>) {
    let (mut allocations, mut modes) = (0, BTreeSet::new());
    for _ in 0..LAP_TICKS {
        allocations += measure(|| crowd.step()).count_total;
        modes.extend(crowd.runners.iter().map(|(_, character)| character.state().mode()));
    }
    (allocations, modes)
}

#[test]
fn the_counter_sees_allocations() {
    let tuning = Tuning::default();
    assert!(measure(|| drop(std::hint::black_box(Character::new(&tuning, DVec3::ZERO)))).count_total > 0);
}

#[test]
fn no_move_allocates_among_boxes() {
    let (allocations, modes) = lap(&mut Crowd::new(&Course::blocks(100.0, 1)));
    assert_eq!(Vec::from_iter(modes), ModeKind::ALL);
    assert_eq!(allocations, 0);
}

#[test]
fn running_over_a_detailed_mesh_does_not_allocate() {
    let (allocations, modes) = lap(&mut Crowd::new(&Course::hills(100.0, 1)));
    assert!(modes.contains(&ModeKind::Ground) && modes.contains(&ModeKind::Slide));
    assert_eq!(allocations, 0);
}

#[test]
fn riding_a_lift_does_not_allocate_once_it_is_under_way() {
    let mut world = World::new([Solid::cuboid(DVec3::ZERO, DVec3::new(4.0, 1.0, 4.0)).unwrap()]);
    world.add(Solid::cuboid(DVec3::X * 10.0, DVec3::ONE).unwrap());
    let mut rider = Character::new(&Tuning::default(), DVec3::Y * 0.5);
    let mut ride = |ticks: std::ops::Range<u32>| {
        for height in ticks.map(|tick| f64::from(tick) * 0.01) {
            world.move_solid(SolidId(0), Pose::at(DVec3::Y * height)).unwrap();
            world.move_solid(SolidId(1), Pose::at(DVec3::new(10.0, height, 0.0))).unwrap();
            world.step(rider.dt());
            rider.step(&world, &Command::default());
        }
    };
    ride(0..10);
    assert_eq!(measure(|| ride(10..500)).count_total, 0);
    assert!(rider.state().position.y > 5.0);
}
