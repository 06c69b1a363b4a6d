//! Wall-runs and wall jumps.

use crate::support::*;

const RUNNING: ModeKind = ModeKind::WallRun;

fn tall_wall(x: f64) -> Piece {
    block([x, -200.0, 20.0], [x + 1.0_f64.copysign(x), 200.0, -900.0])
}

fn beside(pieces: impl IntoIterator<Item = Piece>, tuning: &Tuning, velocity: [f64; 3]) -> Sim {
    Sim::new(pieces, tuning, DVec3::ZERO).thrown(velocity)
}

/// Just attached to a wall on the right.
fn attached(pieces: impl IntoIterator<Item = Piece>, tuning: &Tuning) -> Sim {
    let mut sim = beside(pieces, tuning, [1.5, 0.0, -9.0]);
    assert_eq!(sim.tick(run_toward(10.0)).mode, RUNNING, "{:?}", sim.refusal(RUNNING));
    sim
}

#[test]
fn each_condition_of_starting_is_needed() {
    let refusal = |piece: Piece, changes: &[(&str, f64)], velocity, command| {
        let mut sim = beside([piece, floor().moved([0.0, -1.0, 0.0])], &tuned(changes), velocity);
        assert_eq!(sim.tick(command).mode == RUNNING, sim.refusal(RUNNING).is_none());
        sim.refusal(RUNNING)
    };
    let (wall, inward, steer) = (|| tall_wall(0.6), [1.5, 0.0, -9.0], run_toward(10.0));
    assert_eq!(refusal(wall(), &[], inward, steer), None);
    assert_eq!(refusal(wall(), &[("wall_run.enabled", 0.0)], inward, steer), Some(Refusal::Disabled));
    assert_eq!(refusal(wall(), &[], inward, STAND), Some(Refusal::NotAsked));
    assert_eq!(refusal(wall(), &[], [1.5, 4.0, -9.0], steer), Some(Refusal::Rising));
    assert_eq!(refusal(wall(), &[("wall_run.max_rise", 5.0)], [1.5, 4.0, -9.0], steer), None);
    assert_eq!(refusal(wall(), &[], [1.5, 0.0, -2.0], steer), Some(Refusal::TooSlow));
    assert_eq!(refusal(wall(), &[], [-0.5, 0.0, -9.0], steer), Some(Refusal::NotMovingIn));
    assert_eq!(refusal(wall(), &[], inward, run_toward(-10.0)), Some(Refusal::NotSteeringIn));
    assert_eq!(refusal(wall(), &[("wall_run.min_height", 1.5)], inward, steer), Some(Refusal::NearGround));
    assert_eq!(refusal(tall_wall(0.9), &[], inward, steer), Some(Refusal::NoWall));
    assert_eq!(refusal(wall().rolled(-15.0).moved([-0.2, 0.0, 0.0]), &[], inward, steer), None);
    assert_eq!(refusal(wall().rolled(25.0).moved([0.5, 0.0, 0.0]), &[], inward, steer), Some(Refusal::NoWall));
    let slick = wall().made_of(Material { runnable: false, ..Material::default() });
    assert_eq!(refusal(slick, &[], inward, steer), Some(Refusal::Forbidden));
}

#[test]
fn a_jump_while_brushing_the_wall_starts_a_run() -> Verdict {
    ["default", "titanfall2"].into_iter().try_for_each(|name| {
        at_every_rate(&preset(name, &[]), |tuning| {
            let input = jumping_at(1.5, Command { sprint: true, ..run_toward(8.0) });
            times("runs", Sim::standing(on_floor([wall(0.5)]), tuning).play(2.5, input).starts(RUNNING), 1)
        })
    })
}

#[test]
fn a_run_holds_its_height_gains_speed_and_times_out() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let blocks = several(60, |i| block([0.6, -30.0, 2.0 - i], [1.6, 9.0, 1.0 - i]));
        let trace = attached(blocks, tuning).hold(2.4, run_toward(10.0));
        let run = trace.in_mode(RUNNING);
        near("the time", trace.events(EventKind::End(RUNNING))[0].duration, tuning.wall_run.max_time, dt(tuning))?;
        run.level()?;
        run.after(0.3).steady()?;
        near("the top speed", run.end().speed, tuning.wall_run.speed, 1e-6)?;
        near("the gap", 0.6 - tuning.body.radius - run.after(0.1).least(x), 0.0, 0.002)
    })
}

#[test]
fn the_player_can_look_anywhere() -> Verdict {
    // The keys are turned against the view, so they always point along the wall.
    let spinning =
        |time: f64| Command { yaw: 4.0 * time, forward: (4.0 * time).cos(), right: (4.0 * time).sin(), ..RUN };
    let trace = attached([tall_wall(0.6)], &tuned(&[])).play(1.8, spinning);
    times("ticks on the wall", trace.in_mode(RUNNING).len(), trace.len())?;
    trace.after(0.3).no_slower_than(11.99)
}

#[test]
fn the_nearest_valid_wall_is_taken() {
    let tuning = tuned(&[("wall_run.velocity_angle", -10.0), ("wall_run.wish_angle", -10.0)]);
    let side = |walls: [Piece; 2]| {
        let mut sim = beside(walls, &tuning, [0.0, 0.0, -9.0]);
        sim.tick(RUN);
        sim.rig.character.state().wall_normal().map(|normal| normal.x.round())
    };
    assert_eq!(side([tall_wall(0.5), tall_wall(-0.7)]), Some(-1.0));
    assert_eq!(side([tall_wall(0.7), tall_wall(-0.5)]), Some(1.0));
    let slick = Material { runnable: false, ..Material::default() };
    assert_eq!(side([tall_wall(0.5).made_of(slick), tall_wall(-0.7)]), Some(1.0));
}

#[test]
fn looking_down_and_time_each_bring_in_gravity() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let drop = |tuning: &Tuning, degrees: f64| {
            let look = Command { pitch: degrees.to_radians(), ..run_toward(10.0) };
            -attached([tall_wall(0.6)], tuning).hold(1.0, look).end().at.y
        };
        let gravity = tuning.air.gravity;
        near("the drop looking up", drop(tuning, 60.0), 0.0, 1e-9)?;
        near("the drop looking down", drop(tuning, -70.0), gravity / 2.0, 0.01)?;
        within("the drop looking half down", drop(tuning, -35.0), 0.5, gravity / 4.0)?;
        let timed = with(tuning, "wall_run.gravity", 1.0);
        near("the drop under timed gravity", drop(&timed, 0.0), gravity / 6.0, gravity * dt(tuning))
    })
}

#[test]
fn every_condition_is_rechecked_on_every_tick() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let lasts = |pieces: Vec<Piece>, command| {
            let trace = attached(pieces, tuning).hold(1.5, command);
            trace.events(EventKind::End(RUNNING)).first().map_or(f64::NAN, |end| end.duration)
        };
        let (wall, slack) = (|| tall_wall(0.6), 2.5 * dt(tuning));
        near("a run with a crouch", lasts(vec![wall()], Command { crouch: true, ..RUN }), 0.0, slack)?;
        near("a run steered away", lasts(vec![wall()], run_toward(-80.0)), tuning.wall_run.release_time, slack)?;
        let braking = (9.0 - tuning.wall_run.min_speed) / tuning.wall_run.acceleration;
        near("a run steered back", lasts(vec![wall()], run_toward(180.0)), braking, 2.0 * slack)?;
        within("a run into a corner", lasts(vec![wall(), tall_wall(6.0).yawed(90.0)], RUN), 0.4, 0.7)?;
        let trace = attached([block([0.6, -9.0, 9.0], [9.0, 9.0, -8.0])], tuning).hold(1.2, RUN);
        assert_eq!(trace.end().mode, ModeKind::Air);
        trace.after(0.4).steady()
    })
}

/// A round wall that touches x = 0.6, and curves left for a positive `radius`.
fn curve(radius: f64, segments: u32) -> Piece {
    lathe(&[[radius.abs(), -30.0], [radius.abs(), 9.0]], segments).moved([0.6 - radius, 0.0, 0.0])
}

#[test]
fn curves_keep_contact_and_speed_and_turn_the_view() -> Verdict {
    for (radius, segments) in [(5.0, 24), (12.0, 32), (20.0, 200), (-4.0, 24), (-12.0, 32), (-20.0, 200)] {
        at_every_rate(&tuned(&[]), |tuning| {
            let mut sim = beside([curve(radius, segments)], tuning, [2.5, 0.0, -12.0]);
            let trace = sim.hold(1.9, run_toward(12.0));
            let run = trace.after(0.5);
            times("runs", trace.starts(RUNNING), 1)?;
            times("ticks on the wall", run.in_mode(RUNNING).len(), run.len())?;
            run.no_slower_than(0.95 * tuning.wall_run.speed)?;
            at_least("the least velocity", run.least(flat_speed), 0.99 * tuning.wall_run.speed)?;
            let round = |pair: &[Sample]| {
                let [from, to] = [&pair[0], &pair[1]].map(|tick| tick.at.with_y(0.0) - DVec3::X * (0.6 - radius));
                from.cross(to).y.atan2(from.dot(to))
            };
            let facet = std::f64::consts::TAU / f64::from(segments);
            near("the view's turn", run[1..].total_turn(), run.windows(2).map(round).sum(), facet)?;
            at_least("the least turn, which never goes back,", run.least(|tick| tick.turn * radius.signum()), 0.0)
        })
        .map_err(|why| format!("round a radius of {radius}, {why}"))?;
    }
    let fixed_view = attached([curve(20.0, 200)], &tuned(&[("wall_run.turn_view", 0.0)])).hold(1.0, RUN);
    near("the turn when switched off", fixed_view.total_turn(), 0.0, 0.0)?;
    let no_pull =
        beside([curve(-4.0, 200)], &tuned(&[("wall_run.pull", 0.0)]), [2.5, 0.0, -12.0]).hold(1.9, run_toward(12.0));
    times("runs lost with no pull", no_pull.count(EventKind::End(RUNNING)), 1)
}

#[test]
fn a_wall_jump_goes_out_up_and_along_the_keys() -> Verdict {
    at_every_rate(&tuned(&[("air.control", 0.0)]), |tuning| {
        let (kick, leap) = (&tuning.wall_jump, Command { jump: true, ..RUN });
        let mut sim = attached([tall_wall(0.6)], tuning);
        sim.hold(0.5, RUN);
        let velocity = sim.tick(leap).velocity + DVec3::Y * tuning.air.gravity * dt(tuning);
        let expected = DVec3::new(-kick.out, kick.up, -tuning.wall_run.speed - kick.along);
        near("the error in the velocity", velocity.distance(expected), 0.0, 1e-6)?;
        let off = attached([tall_wall(0.6)], &with(tuning, "wall_jump.enabled", 0.0)).hold(0.5, leap);
        times("ticks on the wall with no wall jump", off.in_mode(RUNNING).len(), off.len())
    })
}

/// Kicks off every wall at once, steering for the side that `aim` gives. Returns where each run began.
fn attach_heights(walls: Vec<Piece>, tuning: &Tuning, aim: impl Fn(usize) -> f64) -> Vec<f64> {
    let (mut sim, mut heights) = (beside(walls, tuning, [1.5, 0.0, -9.0]), Vec::new());
    let mut kicks = false;
    for _ in 0..6 * tuning.time.tick_rate {
        let tick = sim.tick(Command { jump: kicks, ..run_toward(aim(heights.len())) });
        kicks = [tick.clone()].starts(RUNNING) > 0;
        heights.extend(kicks.then_some(tick.at.y));
    }
    heights
}

#[test]
fn two_facing_walls_can_be_climbed_and_one_cannot() -> Verdict {
    at_every_rate(&tuned(&[("air.control", 8.0)]), |tuning| {
        let zigzag = |runs: usize| if runs.is_multiple_of(2) { 30.0 } else { -30.0 };
        let chimney = attach_heights(vec![tall_wall(0.6), tall_wall(-2.0)], tuning, zigzag);
        at_least("the climb between two walls", chimney[chimney.len() - 1], 5.0)?;
        let single = attach_heights(vec![tall_wall(0.6)], tuning, |_| 40.0);
        at_least("the number of runs on one wall", single.len() as f64, 3.0)?;
        assert!(single.is_sorted_by(|earlier, later| later < earlier), "{single:?}");
        let cooled = attach_heights(vec![tall_wall(0.6)], &with(tuning, "wall_run.same_wall_cooldown", 0.1), |_| 40.0);
        at_least("the climb with a short cooldown", cooled[cooled.len() - 1], 2.0)
    })
}
