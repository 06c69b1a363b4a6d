//! Jumps of every kind but the wall's, and flight.

use crate::support::*;

fn jumps(trace: &[Sample]) -> usize {
    trace.count(EventKind::Jump)
}

fn flying(tuning: &Tuning, velocity: [f64; 3]) -> Sim {
    Sim::new([], tuning, DVec3::ZERO).thrown(velocity)
}

#[test]
fn a_held_key_jumps_once_unless_auto_hop_is_on() -> Verdict {
    for name in ["default", "quake3", "halflife"] {
        times("jumps", jumps(&Sim::standing(plain(), &preset(name, &[])).hold(3.0, JUMP)), 1)?;
    }
    times("jumps switched off", jumps(&Sim::standing(plain(), &tuned(&[("jump.enabled", 0.0)])).hold(1.0, JUMP)), 0)?;
    at_every_rate(&tuned(&[("jump.auto_hop", 1.0)]), |tuning| {
        let trace = Sim::standing(plain(), tuning).thrown([0.0, 0.0, -15.0]).hold(3.2, JUMP);
        times("hops", jumps(&trace), 5)?;
        near("the slowest tick of the hops", trace.least(speed), 15.0, 1e-6)
    })
}

#[test]
fn coyote_time_forgives_a_late_jump() -> Verdict {
    at_every_rate(&tuned(&[("double_jump.count", 0.0)]), |tuning| {
        let late = |tuning: &Tuning, delay: f64| {
            let mut sim = Sim::standing([block([-3.0, -1.0, 3.0], [3.0, 0.0, -3.0])], tuning);
            sim.until(RUN, |tick| !tick.grounded);
            sim.hold(delay, RUN);
            jumps(&sim.hold(0.1, JUMP))
        };
        let window = tuning.jump.coyote_time;
        times("jumps in the window", late(tuning, window - 0.05), 1)?;
        times("jumps after it", late(tuning, window + 0.05), 0)?;
        times("jumps with no window", late(&with(tuning, "jump.coyote_time", 0.0), 0.04), 0)
    })
}

#[test]
fn the_buffer_forgives_an_early_jump() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let early = |tuning: &Tuning, lead: f64| {
            let fall = (2.0 * 5.0 / tuning.air.gravity).sqrt();
            Sim::new(plain(), tuning, [0.0, 5.0, 0.0]).play(fall + 0.1, jumping_at(fall - lead, STAND))
        };
        let buffered = early(tuning, 0.06);
        times("jumps", jumps(&buffered), 1)?;
        times("air jumps wasted", buffered.count(EventKind::DoubleJump), 0)?;
        let single = with(tuning, "double_jump.count", 0.0);
        times("jumps from too early a press", jumps(&early(&single, tuning.jump.buffer + 0.06)), 0)?;
        times("jumps with no buffer", jumps(&early(&with(&single, "jump.buffer", 0.0), 0.06)), 0)
    })
}

#[test]
fn air_jumps_are_counted_and_the_ground_gives_them_back() -> Verdict {
    for count in [0, 1, 3] {
        at_every_rate(&tuned(&[("double_jump.count", count as f64)]), |tuning| {
            let mut sim = Sim::standing(plain(), tuning);
            for _ in 0..2 {
                sim.tick(JUMP);
                let taps: Vec<Sample> = (0..5).flat_map(|_| [sim.tick(STAND), sim.tick(JUMP)]).collect();
                times("air jumps", taps.count(EventKind::DoubleJump), count)?;
                sim.until(STAND, |tick| tick.grounded);
            }
            Ok(())
        })?;
    }
    Ok(())
}

#[test]
fn an_air_jump_rises_its_height_and_turns_without_gain() -> Verdict {
    at_every_rate(&tuned(&[("air.acceleration", 0.0), ("air.control", 0.0), ("lurch.weight", 0.0)]), |tuning| {
        let trace = flying(tuning, [0.0, -9.0, -12.0]).hold(1.0, Command { right: 1.0, ..JUMP });
        near("the rise", trace.most(y), tuning.double_jump.speed.powi(2) / (2.0 * tuning.air.gravity), 0.005)?;
        let change = trace[0].velocity.with_y(0.0).distance(DVec3::NEG_Z * 12.0);
        near("the change of velocity", change, tuning.double_jump.sideways, 1e-9)?;
        at_most("the speed", trace.most(speed), 12.0)
    })
}

#[test]
fn a_lurch_needs_a_new_key_soon_after_a_jump() -> Verdict {
    let lurches = |changes: &[(&str, f64)], before: Command, delay: f64| {
        let mut sim = Sim::standing(plain(), &tuned(changes));
        sim.hold(1.0, before);
        sim.hold(delay, Command { jump: true, ..before });
        sim.hold(0.1, Command { right: 1.0, ..RUN }).count(EventKind::Lurch)
    };
    times("lurches", lurches(&[], RUN, 0.1), 1)?;
    times("lurches from a key already held", lurches(&[], Command { right: 1.0, ..RUN }, 0.1), 0)?;
    times("late lurches", lurches(&[], RUN, 0.4), 0)?;
    times("lurches switched off", lurches(&[("lurch.weight", 0.0)], RUN, 0.1), 0)
}

#[test]
fn air_is_one_more_surface() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let coast = |tuning: &Tuning| flying(tuning, [0.0, 0.0, -10.0]).hold(1.0, STAND).end().speed;
        near("the speed with no drag", coast(tuning), 10.0, 1e-9)?;
        near("the speed with drag", coast(&with(tuning, "air.friction", 0.5)), 10.0 * (-0.5_f64).exp(), 0.04)?;
        near(
            "the speed from the keys",
            flying(tuning, [0.0; 3]).hold(1.0, RUN).end().speed,
            tuning.air.wish_cap,
            1e-9,
        )?;
        near("the fall", flying(tuning, [0.0; 3]).hold(5.0, STAND).end().velocity.y, -tuning.air.max_fall, 1e-9)
    })
}

#[test]
fn air_control_turns_at_no_cost() -> Verdict {
    at_every_rate(&tuned(&[("air.acceleration", 0.0)]), |tuning| {
        let end = |tuning: &Tuning| flying(tuning, [0.0, 0.0, -12.0]).hold(1.0, run_toward(60.0)).end().velocity;
        let steered = end(tuning);
        // The angle left to turn, a, follows a' = -control·sin a.
        let left = 2.0 * (30.0_f64.to_radians().tan() * (-tuning.air.control).exp()).atan();
        near("the heading", steered.x.atan2(-steered.z), 60.0_f64.to_radians() - left, 0.01)?;
        near("the speed", steered.with_y(0.0).length(), 12.0, 1e-9)?;
        near("the drift with no control", end(&with(tuning, "air.control", 0.0)).x, 0.0, 1e-9)
    })
}

#[test]
fn steering_into_a_steep_ramp_surfs_it() -> Verdict {
    let surf = |command| {
        let ramp = block([-60.0, -1.0, 9.0], [9.0, 0.0, -200.0]).rolled(55.0);
        Sim::new([ramp], &preset("halflife", &[]), [-0.35, 0.0, 0.0]).thrown([0.0, 0.0, -20.0]).hold(2.0, command)
    };
    let held = surf(Command { right: 1.0, ..STAND });
    held.in_air()?;
    at_least("the climb when steering in", held.end().at.y - held.after(0.3)[0].at.y, 0.0)?;
    near("the speed along it", -held.end().velocity.z, 20.0, 1e-6)?;
    at_most("the height with no keys", surf(STAND).end().at.y, -20.0)
}

#[test]
fn a_jump_up_a_ramp_takes_a_share_of_the_climb() -> Verdict {
    [0.0, 0.7].into_iter().try_for_each(|share| {
        let tuning = tuned(&[("jump.ramp_boost", share)]);
        let mut sim = Sim::standing([ramp(20.0)], &tuning);
        sim.hold(1.0, RUN);
        let climb = tuning.ground.speed * 20.0_f64.to_radians().tan();
        let rise = sim.tick(Command { jump: true, ..RUN }).velocity.y + tuning.air.gravity * dt(&tuning);
        near("the take-off", rise, tuning.jump.speed + share * climb, 1e-6)
    })
}

#[test]
fn a_jump_that_is_just_short_still_lands_at_full_speed() -> Verdict {
    at_every_rate(&tuned(&[("air.gravity", 0.0)]), |tuning| {
        let end = |tuning: &Tuning| {
            let roof = block([-9.0, -9.0, -2.0], [9.0, 0.25, -60.0]);
            Sim::new([roof], tuning, DVec3::ZERO).thrown([0.0, 0.0, -6.5]).hold(0.6, RUN)
        };
        end(tuning).ends_at_height(0.25)?;
        end(tuning).no_slower_than(6.4)?;
        at_most("the slowest tick with no assist", end(&with(tuning, "body.ledge_assist", 0.0)).least(speed), 5.0)
    })
}
