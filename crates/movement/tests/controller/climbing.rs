//! Mantles and vaults.

use crate::support::*;

const CLIMB: Command = Command { jump: true, ..RUN };

fn ledge(top: f64) -> Piece {
    block([-30.0, 0.0, -3.0], [30.0, top, -60.0])
}

fn fence(top: f64, thickness: f64) -> Piece {
    block([-30.0, 0.0, -3.0], [30.0, top, -3.0 - thickness])
}

/// Runs up, jumps a metre and a half from z = -3, and holds the key.
fn leap(pieces: Vec<Piece>, tuning: &Tuning, degrees: f64) -> Vec<Sample> {
    let mut sim = Sim::standing(on_floor(pieces), &with(tuning, "wall_run.enabled", 0.0));
    sim.until(run_toward(degrees), |tick| ahead(tick) > 1.5);
    sim.hold(1.8, Command { jump: true, ..run_toward(degrees) })
}

fn mantles(trace: &[Sample]) -> usize {
    trace.starts(ModeKind::Mantle)
}

#[test]
fn a_mantle_is_fast_and_gives_the_speed_back() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        for (top, degrees) in [(1.5, 0.0), (2.0, 40.0), (2.5, -20.0), (3.05, 0.0)] {
            let trace = leap(vec![ledge(top)], tuning, degrees);
            times(&format!("mantles at {top} m"), mantles(&trace), 1)?;
            trace.ends_at_height(top)?;
            let end = trace.events(EventKind::End(ModeKind::Mantle))[0];
            at_most("the time", end.duration, tuning.mantle.time + dt(tuning) + 0.005)?;
            near("the speed given back", end.speed, tuning.ground.speed, 0.01)?;
            trace.after(trace.in_mode(ModeKind::Mantle).end().time + 1e-6).on_ground()?;
        }
        let slowed = leap(vec![ledge(2.0)], &with(tuning, "mantle.speed_kept", 0.5), 0.0);
        near("half the speed", slowed.events(EventKind::End(ModeKind::Mantle))[0].speed, 3.25, 0.01)
    })
}

#[test]
fn fences_slabs_bevels_cornices_and_pitched_roofs_are_mantled() -> Verdict {
    let roof =
        |degrees: f64| profile(&[[-3.0, 0.0], [-3.0, 2.2], [-23.0, 2.2 + 20.0 * degrees.to_radians().tan()]], 9.0);
    let scenes = [
        ("a thin fence", vec![fence(2.2, 0.02)]),
        ("a sheet", vec![profile(&[[-3.0, 0.0], [-3.0, 2.2], [-3.1, 2.2]], 9.0)]),
        ("a floating slab", vec![block([-9.0, 2.1, -3.0], [9.0, 2.2, -60.0])]),
        ("a bevel", vec![profile(&[[-3.0, 0.0], [-3.0, 2.1], [-3.06, 2.2], [-60.0, 2.2]], 9.0)]),
        ("a cornice", vec![ledge(2.2), block([-9.0, 2.05, -2.85], [9.0, 2.2, -4.0])]),
        ("a parapet", vec![ledge(1.8), fence(2.4, 0.25)]),
        ("a leaning wall", vec![profile(&[[-2.7, 0.0], [-3.3, 2.2], [-60.0, 2.2]], 9.0)]),
        ("stacked blocks", vec![ledge(1.0), ledge(1.6), ledge(2.2)]),
        ("a shallow roof", vec![roof(15.0)]),
        ("a steep roof", vec![roof(42.0)]),
        ("a falling roof", vec![roof(-25.0)]),
    ];
    scenes.into_iter().try_for_each(|(name, pieces)| {
        at_every_rate(&tuned(&[]), |tuning| {
            let trace = leap(pieces.clone(), tuning, 10.0);
            times(&format!("mantles at {name}"), mantles(&trace), 1)?;
            at_least(&format!("the way past {name}"), ahead(trace.end()), 7.0)
        })
    })
}

#[test]
fn each_condition_of_a_mantle_is_needed() -> Verdict {
    let tuning = tuned(&[]);
    let too_high = apex(&tuning) + tuning.mantle.max_height + 0.05;
    let smooth = Material { climbable: false, ..Material::default() };
    times("mantles at a tall wall", mantles(&leap(vec![ledge(too_high)], &tuning, 0.0)), 0)?;
    times("mantles side-on", mantles(&leap(vec![ledge(2.0)], &tuning, 60.0)), 0)?;
    times("mantles at a marked ledge", mantles(&leap(vec![ledge(2.0).made_of(smooth)], &tuning, 0.0)), 0)?;
    times("mantles switched off", mantles(&leap(vec![ledge(2.0)], &with(&tuning, "mantle.enabled", 0.0), 0.0)), 0)?;
    let tapped = Sim::standing(on_floor([ledge(2.0)]), &tuning).play(2.0, jumping_at(0.2, RUN));
    times("mantles with the key let go", mantles(&tapped), 0)
}

#[test]
fn a_vent_is_entered_crouched_if_that_fits() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let vent = |gap: f64| leap(vec![ledge(2.0), block([-30.0, 2.0 + gap, -3.0], [30.0, 9.0, -60.0])], tuning, 0.0);
        times("mantles into a slot", mantles(&vent(tuning.crouch.height - 0.05)), 0)?;
        let entered = vent(tuning.crouch.height + 0.05);
        times("mantles into a vent", mantles(&entered), 1)?;
        entered.ends_at_height(2.0)?;
        at_least("the way in", ahead(entered.end()), 4.0)
    })
}

#[test]
fn rise_and_advance_follow_their_own_curves() -> Verdict {
    let half_way = |changes: &[(&str, f64)]| {
        let tuning = with(&tuned(changes), "time.tick_rate", 250.0);
        let mut sim = Sim::new([ledge(1.8)], &tuning, [0.0, 0.0, -2.3]);
        let trace = sim.hold(0.5, CLIMB);
        let climb = trace.in_mode(ModeKind::Mantle);
        let middle = &climb[climb.len() / 2];
        (middle.at.y / 1.8, (ahead(middle) - 2.3) / 0.8)
    };
    // Half-way through, a cubic Bézier stands at (3·early + 3·late + 1) / 8.
    let (rise, advance) = half_way(&[]);
    near("the rise", rise, 0.725, 0.03)?;
    near("the advance", advance, 0.275, 0.03)?;
    let (lazy_rise, same_advance) = half_way(&[("mantle.rise_early", 0.0)]);
    near("the lazy rise", lazy_rise, 0.5, 0.03)?;
    near("the advance beside it", same_advance, advance, 1e-6)?;
    near("the late advance", half_way(&[("mantle.advance_late", 0.0)]).1, 0.1625, 0.03)
}

#[test]
fn low_obstacles_are_crossed_with_no_key_and_no_stop() -> Verdict {
    let scenes = [(0.6, 0.05, 0.0), (1.0, 0.5, 30.0), (1.2, 0.02, 0.0), (1.24, 2.0, -45.0), (0.9, 1.0, 0.0)];
    scenes.into_iter().try_for_each(|(top, thickness, degrees)| {
        at_every_rate(&tuned(&[]), |tuning| {
            let input = Command { sprint: true, ..run_toward(degrees) };
            let trace = Sim::standing(on_floor([fence(top, thickness)]), tuning).hold(2.0, input);
            times("vaults", trace.starts(ModeKind::Vault), 1)?;
            trace.after(0.25).steady()?;
            trace.ends_at_height(0.0)
        })
        .map_err(|why| format!("over {top} by {thickness} m, {why}"))
    })
}

#[test]
fn each_condition_of_a_vault_is_needed() -> Verdict {
    let vaults = |pieces: Vec<Piece>, changes: &[(&str, f64)], command| {
        Sim::standing(on_floor(pieces), &tuned(changes)).hold(2.0, command).starts(ModeKind::Vault)
    };
    let (low, smooth) = (|| fence(1.0, 0.5), Material { climbable: false, ..Material::default() });
    times("vaults", vaults(vec![low()], &[], RUN), 1)?;
    times("vaults switched off", vaults(vec![low()], &[("vault.enabled", 0.0)], RUN), 0)?;
    times("slow vaults", vaults(vec![low()], &[], Command { forward: 0.7, ..RUN }), 0)?;
    times("glancing vaults", vaults(vec![low()], &[], run_toward(60.0)), 0)?;
    times("vaults over a tall fence", vaults(vec![fence(1.3, 0.5)], &[], RUN), 0)?;
    times("vaults over a marked fence", vaults(vec![low().made_of(smooth)], &[], RUN), 0)?;
    times("vaults under a roof", vaults(vec![low(), block([-9.0, 2.5, 9.0], [9.0, 3.0, -9.0])], &[], RUN), 0)
}

#[test]
fn stairs_and_ramps_are_never_vaulted_or_mantled() -> Verdict {
    let mut random = Random::new(1);
    for _ in 0..20 {
        let flight = stairs(12, random.between(0.12, 0.4), random.between(0.25, 0.45), 30.0);
        let slope = vec![ramp(random.between(10.0, 45.0)).moved([0.0, 0.0, -3.0])];
        let input = Command { sprint: true, ..run_toward(random.signed(40.0)) };
        for pieces in [flight, slope] {
            at_every_rate(&tuned(&[]), |tuning| {
                let run = Sim::standing(on_floor(pieces.clone()), tuning).hold(1.5, input);
                times("vaults", run.starts(ModeKind::Vault), 0)?;
                run.after(0.3).steady()?;
                times("mantles", mantles(&leap(pieces.clone(), tuning, 0.0)), 0)
            })?;
        }
    }
    Ok(())
}
