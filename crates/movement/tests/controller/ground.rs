//! Walking, sprinting and surfaces.

use crate::support::*;

fn ice() -> Vec<Piece> {
    plain().into_iter().map(|piece| piece.made_of(Material { surface: Surface::Ice, ..Material::default() })).collect()
}

#[test]
fn sprinting_is_faster_only_forward_and_only_when_on() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let top = |tuning: &Tuning, command| Sim::standing(plain(), tuning).hold(2.0, command).end().speed;
        let walk = tuning.ground.speed;
        near("the walk", top(tuning, RUN), walk, 1e-6)?;
        near("the diagonal walk", top(tuning, Command { right: 1.0, ..RUN }), walk, 1e-6)?;
        near("the sprint", top(tuning, SPRINT), walk * tuning.sprint.boost, 1e-6)?;
        near("the sprint backward", top(tuning, Command { forward: -1.0, ..SPRINT }), walk, 1e-6)?;
        near("the sprint switched off", top(&with(tuning, "sprint.enabled", 0.0), SPRINT), walk, 1e-6)
    })
}

#[test]
fn ice_is_slow_to_start_and_slow_to_stop() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let start = |ground| Sim::standing(ground, tuning).tick(RUN).speed;
        near("the first tick on ice", start(ice()), start(plain()) * tuning.ice.acceleration, 1e-9)?;
        let stop = |ground| ahead(Sim::standing(ground, tuning).thrown([0.0, 0.0, -6.0]).hold(9.0, STAND).end());
        // Friction takes speed in proportion down to the stop speed, and at a fixed rate below it.
        let on_concrete = (6.0 - tuning.ground.stop_speed / 2.0) / tuning.ground.friction;
        near("the stop on concrete", stop(plain()), on_concrete, 6.0 * dt(tuning))?;
        near("the stop on ice", stop(ice()), on_concrete / tuning.ice.friction, 6.0 * dt(tuning))
    })
}

#[test]
fn the_flat_model_has_fixed_rates_and_spares_the_input() -> Verdict {
    at_every_rate(&preset("titanfall2", &[]), |tuning| {
        let (ground, dt) = (&tuning.ground, dt(tuning));
        near("the first tick", Sim::standing(plain(), tuning).tick(RUN).speed, ground.flat_acceleration * dt, 1e-9)?;
        let after = Sim::standing(plain(), tuning).thrown([3.0, 0.0, -ground.speed]).tick(RUN).velocity;
        near("the speed across the input", after.x, 3.0 - ground.flat_deceleration * dt, 1e-9)?;
        near("the speed along it", -after.z, ground.speed, 1e-9)
    })
}

#[test]
fn a_fast_landing_runs_on_while_steered() -> Verdict {
    let kept = |changes: &[(&str, f64)], command| {
        let mut sim = Sim::new(plain(), &tuned(changes), [0.0, 0.2, 0.0]).thrown([0.0, 0.0, -20.0]);
        sim.until(command, |tick| tick.grounded);
        [0.05, 0.3].map(|seconds| sim.hold(seconds, command).end().speed)
    };
    near("the speed in the grace", kept(&[], RUN)[0], 20.0, 1e-9)?;
    at_most("the same with no grace", kept(&[("ground.landing_grace", 0.0)], RUN)[0], 19.5)?;
    at_most("the same with no key", kept(&[], STAND)[0], 15.0)?;
    at_least("the speed in the glide", kept(&[], RUN)[1], 15.0)?;
    near("the same with no glide", kept(&[("ground.glide", 0.0)], RUN)[1], 6.5, 1e-6)
}

#[test]
fn stairs_report_their_steps_for_the_camera() -> Verdict {
    let stepped = |pieces| {
        let mut sim = Sim::standing(pieces, &tuned(&[]));
        let step = |_| {
            sim.tick(RUN);
            sim.rig.character.report().stepped
        };
        several(240, step).iter().sum::<f64>()
    };
    near("the steps up stairs", stepped(on_floor(stairs(5, 0.2, 0.3, 3.0))), 1.0, 0.01)?;
    near("the steps up a ramp", stepped(vec![ramp(20.0)]), 0.0, 0.01)
}

#[test]
fn a_platform_lends_the_tuned_share_of_its_speed() -> Verdict {
    [0.0, 0.5, 1.0].into_iter().try_for_each(|share| {
        let tuning = tuned(&[("platform.momentum", share)]);
        let mut sim = Sim::standing([block([-9.0, -1.0, -9.0], [9.0, 0.0, 9.0])], &tuning);
        sim.rig.move_solid(0, Pose::at(DVec3::new(4.0 * dt(&tuning), -0.5, 0.0)));
        near("the speed after the jump", sim.tick(JUMP).velocity.x, 4.0 * share, 1e-9)
    })
}
