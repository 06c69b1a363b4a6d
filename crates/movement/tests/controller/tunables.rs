//! No tunable is dead.

use rainline_movement::{Character, DQuat, SolidId};

use crate::loose_bodies::Yard;
use crate::properties::chance;
use crate::support::*;

/// Whether random play in a random level, with a turntable and a crate, tells two tunings apart.
fn plays_differently(tunings: [&Tuning; 2], seed: u64) -> bool {
    let mut random = Random::new(seed);
    let turntable = block([-3.0, -0.1, -3.0], [3.0, 0.1, 3.0]).moved([5.0, 0.0, 5.0]);
    let mut pieces = vec![turntable.clone(), chance::room().hollowed(), lathe(&[[10.0, 0.0], [10.0, 9.0]], 24)];
    pieces.extend((0..10).flat_map(|_| chance::furniture(&mut random)));
    let mut players = tunings.map(|tuning| (Yard::new(&pieces, 60.0), Character::new(tuning, DVec3::ZERO)));
    let mut command = SPRINT;
    (0..3000).any(|tick| {
        chance::fidget(&mut command, &mut random);
        let pose = Pose { rotation: DQuat::from_rotation_y(0.01 * f64::from(tick)), ..turntable.pose };
        let [first, second] = players.each_mut().map(|(yard, character)| {
            yard.world.move_solid(SolidId(0), pose).unwrap();
            yard.step(character, &command);
            (character.state().position, character.state().height, character.report().turn)
        });
        first != second
    })
}

#[test]
fn every_tunable_changes_how_the_body_moves() {
    // Some tunables only count in another model of friction, or of gravity on walls.
    let bases = [tuned(&[]), preset("titanfall2", &[])];
    assert!(!plays_differently([&bases[0]; 2], 0), "play must be the same when nothing is changed");
    let is_dead = |tunable: &&rainline_movement::Tunable| {
        let extremes = bases.each_ref().map(|base| [tunable.min, tunable.max].map(|end| with(base, tunable.key, end)));
        !(0..100).any(|seed| extremes.iter().any(|[low, high]| plays_differently([low, high], seed)))
    };
    let dead: Vec<&str> = Tuning::schema().into_iter().filter(is_dead).map(|tunable| tunable.key).collect();
    assert!(dead.is_empty(), "these change nothing: {dead:?}");
}
