//! What events carry, and that every way out of a mode ends it properly.

use rainline_movement::Character;

use crate::support::*;

/// A character that has just entered `mode`, and the command that keeps it there.
fn entering(mode: ModeKind, tuning: &Tuning) -> (Sim, Command) {
    let (piece, start, command) = match mode {
        ModeKind::Ground => (wall(9.0), 0.5, RUN),
        ModeKind::Air => (block([-1.0, 0.0, 1.0], [1.0, 3.0, -1.0]), 3.0, RUN),
        ModeKind::Slide => (wall(9.0), 0.0, Command { crouch: true, ..RUN }),
        ModeKind::WallRun => (wall(0.6), 5.0, run_toward(10.0)),
        ModeKind::Mantle => (block([-9.0, 0.0, -1.0], [9.0, 5.5, -9.0]), 4.0, Command { jump: true, ..RUN }),
        ModeKind::Vault => (block([-9.0, 0.0, -3.0], [9.0, 1.0, -9.0]), 0.0, RUN),
    };
    let tuning = with(tuning, "double_jump.count", 0.0);
    let mut sim = Sim::new(on_floor([piece]), &tuning, [0.0, start, 0.0]).thrown([1.0, 0.0, -9.0]);
    sim.until(command, |tick| [tick.clone()].starts(mode) > 0);
    (sim, command)
}

#[test]
fn an_end_carries_the_speed_length_and_duration_of_its_move() -> Verdict {
    for mode in [ModeKind::Slide, ModeKind::WallRun, ModeKind::Mantle, ModeKind::Vault] {
        at_every_rate(&tuned(&[]), |tuning| {
            let (mut sim, command) = entering(mode, tuning);
            let state = *sim.rig.character.state();
            let trace = sim.hold(4.0, command);
            let ticks = &trace[..=trace.iter().position(|tick| tick.mode != mode).unwrap()];
            let end = ticks.events(EventKind::End(mode))[0];
            near("the duration", end.duration, (ticks.len() + 1) as f64 * dt(tuning), 1e-9)?;
            let path: f64 = ticks.windows(2).map(|pair| pair[0].at.distance(pair[1].at)).sum();
            let first_two = state.position.distance(ticks[0].at);
            within("the length of the first tick", end.length - path - first_two, 1e-6, 30.0 * dt(tuning))?;
            near("the speed", end.speed, flat_speed(ticks.end()), 1e-9)
        })
        .map_err(|why| format!("in {mode:?}, {why}"))?;
    }
    Ok(())
}

#[test]
fn a_jump_carries_its_run_up_and_a_landing_its_impact() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let mut sim = Sim::standing(plain(), tuning);
        let run_up = ahead(sim.hold(1.0, RUN).end());
        let flight = sim.hold(1.0, Command { jump: true, ..RUN });
        let (jump, land) = (flight.events(EventKind::Jump)[0], flight.events(EventKind::Land)[0]);
        near("the run-up", jump.length, run_up, 1e-6)?;
        near("the jump's speed", jump.speed, tuning.ground.speed, 1e-9)?;
        near("the impact", land.speed, tuning.jump.speed, tuning.air.gravity * dt(tuning))?;
        near("the flight's time", land.duration, 2.0 * tuning.jump.speed / tuning.air.gravity, 1.01 * dt(tuning))
    })
}

#[test]
fn whatever_ends_a_mode_reports_its_end_once() -> Verdict {
    let endings: [fn(&mut Character, ModeKind); 4] = [
        |character, _| character.teleport(DVec3::new(-20.0, 9.0, 0.0)),
        |character, _| character.add_impulse(DVec3::new(-9.0, 9.0, 0.0)),
        |character, _| character.set_velocity(DVec3::new(-9.0, 9.0, 0.0)),
        |character, mode| character.retune(&with(character.tuning(), &format!("{}.enabled", mode.name()), 0.0)),
    ];
    for &mode in ModeKind::ALL.iter().filter(|mode| **mode != ModeKind::Air) {
        for end in &endings[..if mode == ModeKind::Ground { 3 } else { 4 }] {
            let (mut sim, command) = entering(mode, &tuned(&[]));
            end(&mut sim.rig.character, mode);
            let tick = sim.tick(Command { jump: false, ..command });
            assert_ne!(tick.mode, mode);
            times(&format!("ends of {mode:?}"), [tick].count(EventKind::End(mode)), 1)?;
        }
    }
    Ok(())
}
