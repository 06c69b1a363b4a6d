//! The rooftop route, played through commands alone.

use std::collections::BTreeSet;

use rainline_movement::{Command, DVec3, ModeKind};
use rainline_sim::{Respawn, Sim};

use crate::{ONE, RUN, play, respawns, rooftops, solo, state};

/// What to do while running at a point.
#[derive(Clone, Copy, PartialEq)]
enum Act {
    Run,
    /// Tap jump on setting off.
    Jump,
    /// Hold jump all the way.
    Climb,
    Slide,
}

/// Runs at each point in turn, until it is passed.
fn follow(sim: &mut Sim, legs: &[(Act, f64, f64)], modes: &mut BTreeSet<ModeKind>) {
    for &(act, x, z) in legs {
        let to_goal = |sim: &Sim| (DVec3::new(x, 0.0, z) - state(sim, ONE).position).with_y(0.0);
        let heading = to_goal(sim);
        play(sim, 1, Command { yaw: f64::atan2(-heading.x, -heading.z), ..RUN });
        let arrived = (0..3000).any(|tick| {
            let (jump, crouch) = (act == Act::Climb || (act == Act::Jump && tick < 5), act == Act::Slide);
            let aim = to_goal(sim);
            modes.insert(play(sim, 1, Command { yaw: f64::atan2(-aim.x, -aim.z), jump, crouch, ..RUN }).mode());
            respawns(sim) > 0 || to_goal(sim).dot(heading.normalize()) < 0.8
        });
        assert!(arrived, "stuck on the way to {x}, {z}, at {}", state(sim, ONE).position);
    }
}

const FIRST_GAP: [(Act, f64, f64); 4] =
    [(Act::Run, 3.5, -15.5), (Act::Jump, 5.8, -23.0), (Act::Run, 5.4, -40.0), (Act::Jump, 0.0, -50.0)];

#[test]
fn the_route_reaches_every_checkpoint_and_uses_every_move() {
    use Act::*;
    let sections: [&[_]; 4] = [
        &FIRST_GAP,
        &[(Run, 0.0, -61.0), (Slide, 0.0, -67.0), (Run, 0.0, -73.5), (Climb, -1.0, -77.0), (Run, -2.0, -81.0)],
        &[
            (Run, -4.5, -91.5),
            (Jump, -6.8, -99.0),
            (Run, -6.4, -110.0),
            (Jump, 0.8, -120.0),
            (Run, 0.4, -134.0),
            (Jump, -2.0, -146.0),
        ],
        &[
            (Run, 0.5, -159.5),
            (Jump, 2.2, -166.0),
            (Run, -2.8, -173.2),
            (Run, -9.0, -177.5),
            (Run, -14.0, -178.7),
            (Jump, -27.0, -171.0),
            (Run, -29.5, -169.5),
        ],
    ];
    let (mut sim, mut modes) = (solo(rooftops(), ""), BTreeSet::new());
    let assert_reached = |sim: &mut Sim, index: usize| {
        let claimed = sim.player::<Respawn>(ONE).unwrap().checkpoint;
        assert_eq!((respawns(sim), claimed), (0, sim.level().checkpoints[index]), "at {}", state(sim, ONE).position);
    };
    for (index, legs) in sections.into_iter().enumerate() {
        follow(&mut sim, legs, &mut modes);
        // A checkpoint is claimed on foot.
        while respawns(&sim) == 0 && !play(&mut sim, 1, Command::default()).grounded() {}
        assert_reached(&mut sim, index);
    }

    // The lift is at the bottom every 12 s, and at the top 6 s later.
    let wait_for = |sim: &mut Sim, phase: f64| {
        while (sim.clock().seconds % 12.0 - phase).abs() > 0.01 {
            play(sim, 1, Command::default());
        }
    };
    follow(&mut sim, &[(Run, -40.0, -168.5)], &mut modes);
    wait_for(&mut sim, 11.6);
    follow(&mut sim, &[(Run, -44.0, -168.5)], &mut modes);
    wait_for(&mut sim, 5.8);
    follow(&mut sim, &[(Run, -56.0, -170.0)], &mut modes);
    assert_reached(&mut sim, 4);
    follow(&mut sim, &[(Run, -56.0, -162.0), (Slide, -56.0, -53.0), (Jump, -54.0, -24.0)], &mut modes);
    assert_reached(&mut sim, 5);
    assert_eq!(modes, ModeKind::ALL.iter().copied().collect());
}

#[test]
fn the_first_gap_cannot_be_jumped_without_a_wall_run() {
    let mut furthest = 0.0_f64;
    // A slide, a jump at the last moment, an air jump at any moment, and a mantle at the end.
    for air_jump_after in (40..140).step_by(10) {
        let mut sim = solo(rooftops(), "wall_run.enabled=0");
        while play(&mut sim, 1, RUN).position.z > -15.5 {}
        while play(&mut sim, 1, Command { crouch: true, ..RUN }).grounded() {}
        play(&mut sim, 16, RUN);
        play(&mut sim, 1, Command { jump: true, ..RUN });
        play(&mut sim, air_jump_after, RUN);
        while respawns(&sim) == 0 {
            let body = play(&mut sim, 1, Command { jump: true, ..RUN });
            assert!(!body.grounded(), "landed at {}", body.position);
            furthest = furthest.max(if body.position.y > -3.5 { -body.position.z - 16.0 } else { 0.0 });
        }
    }
    assert!(furthest > 20.0, "the jump must be a good one for this to mean anything: {furthest}");
}
