//! Presets against published figures, which are in game units. `--nocapture` prints each error.

use crate::support::*;

const UNIT: f64 = 0.0254;

fn matches(what: &str, got: f64, expected: f64, tolerance: f64) -> Verdict {
    println!("{what}: {got:.4} against {expected:.4}, {:.4}% off", 100.0 * (got / expected - 1.0).abs());
    near(what, got, expected, tolerance * expected.abs())
}

struct Game {
    preset: &'static str,
    air_acceleration: f64,
    wish_cap: f64,
    friction: f64,
    jump_height: f64,
    dt: f64,
}

const SPEED: f64 = 320.0;
const ACCELERATION: f64 = 10.0;
const STOP_SPEED: f64 = 100.0;
const GAMES: [Game; 2] = [
    Game { preset: "quake3", air_acceleration: 1.0, wish_cap: SPEED, friction: 6.0, jump_height: 45.56, dt: 0.008 },
    Game { preset: "halflife", air_acceleration: 10.0, wish_cap: 30.0, friction: 4.0, jump_height: 45.0, dt: 0.01 },
];

/// Steers so that `along` units a second of the velocity lie along the keys. Returns the new speed.
fn strafe(sim: &mut Sim, along: f64) -> f64 {
    let velocity = sim.rig.character.state().velocity.with_y(0.0) / UNIT;
    let yaw = (-velocity.x).atan2(-velocity.z) + (along / velocity.length()).min(1.0).acos();
    flat_speed(&sim.tick(Command { yaw, ..RUN })) / UNIT
}

#[test]
fn the_quake_family_matches_its_formulas() -> Verdict {
    for Game { preset: name, air_acceleration, wish_cap, friction, jump_height, dt } in GAMES {
        let tuning = preset(name, &[]);
        let check = |what: &str, got, expected| matches(&format!("{name} {what}"), got, expected, 0.005);
        let standing = || Sim::standing(plain(), &tuning);

        let jump = standing().hold(1.0, JUMP);
        check("jump height", jump.spread(y) / UNIT, jump_height)?;

        let slowed = |speed: f64| (speed - friction * dt * speed.max(STOP_SPEED)).max(0.0);
        let (mut expected, mut distance) = (0.0, 0.0);
        let trace = standing().play(2.0, |time| if time < 0.999 { RUN } else { STAND });
        for tick in &trace {
            let gain = if tick.time < 0.999 { ACCELERATION * SPEED * dt } else { 0.0 };
            expected = (slowed(expected) + gain).min(SPEED);
            distance += expected * dt;
            near("the speed in a start and a stop", tick.speed / UNIT, expected, 0.005 * expected + 1e-6)?;
        }
        check("distance of a start and a stop", ahead(trace.end()) / UNIT, distance)?;

        let gain = air_acceleration * SPEED * dt;
        let squared_gain = if gain <= wish_cap { gain * (2.0 * wish_cap - gain) } else { wish_cap * wish_cap };
        let mut sim = Sim::new([], &tuning, DVec3::ZERO).thrown([0.0, 0.0, -400.0 * UNIT]);
        let speeds = several(200, |_| strafe(&mut sim, (wish_cap - gain).max(0.0)));
        check("air strafe gain", (speeds[199].powi(2) - 400.0 * 400.0) / 200.0, squared_gain)?;

        let mut sim = standing().thrown([0.0, 0.0, -SPEED * UNIT]);
        let best = (SPEED - ACCELERATION * SPEED * dt) / (1.0 - friction * dt);
        let top = SPEED * (ACCELERATION * (2.0 - ACCELERATION * dt) / (friction * (2.0 - friction * dt))).sqrt();
        check("top ground strafe", several(1000, |_| strafe(&mut sim, best))[999], top)?;

        let mut sim = Sim::new(plain(), &tuning, [0.0, 0.5, 0.0]).thrown([0.0, 0.0, -600.0 * UNIT]);
        sim.until(STAND, |tick| tick.grounded);
        check("speed after a perfect hop", sim.tick(JUMP).speed / UNIT, 600.0)?;
    }
    Ok(())
}

fn titanfall(what: &str, got: f64, expected: f64) -> Verdict {
    matches(&format!("titanfall2 {what}"), got, expected, 0.05)
}

#[test]
fn titanfall_wall_runs_match() -> Verdict {
    let tuning = preset("titanfall2", &[]);
    let beside_wall = || {
        let wall = block([0.45, -90.0, 9.0], [2.0, 9.0, -90.0]);
        let mut sim = Sim::new([wall], &tuning, DVec3::ZERO).thrown([0.5, 0.0, -150.0 * UNIT]);
        sim.tick(run_toward(2.0));
        sim
    };
    let trace = beside_wall().hold(2.0, RUN);
    let run = trace.in_mode(ModeKind::WallRun);
    let rate = |start: f64, axis: usize| {
        let [from, to] = [start, start + 0.1].map(|time| &run.after(time)[0]);
        (from.velocity[axis] - to.velocity[axis]) / (to.time - from.time) / UNIT
    };
    titanfall("wall-run time", trace.events(EventKind::End(ModeKind::WallRun))[0].duration, 1.75)?;
    titanfall("wall-run top speed", run.most(flat_speed).min(-run.end().velocity.z) / UNIT, 420.0)?;
    titanfall("wall-run acceleration", rate(0.0, 2), 1500.0)?;
    titanfall("wall gravity at half a second", rate(0.435, 1), 300.0)?;
    titanfall("wall gravity after a second", rate(1.1, 1), 600.0)?;

    let mut sim = beside_wall();
    sim.hold(0.3, RUN);
    let velocity = sim.tick(Command { jump: true, ..RUN }).velocity / UNIT;
    titanfall("wall jump out", -velocity.x, 205.0)?;
    titanfall("wall jump up", velocity.y + 600.0 * dt(&tuning), 230.0)?;
    titanfall("wall jump along", -velocity.z - 420.0, 80.0)
}

#[test]
fn titanfall_slides_match() -> Verdict {
    let slide = |pace: f64| {
        Sim::standing(plain(), &preset("titanfall2", &[])).thrown([0.0, 0.0, -pace * UNIT]).hold(3.0, CROUCH)
    };
    times("slides under 200", slide(195.0).starts(ModeKind::Slide), 0)?;
    titanfall("slide boost", slide(205.0)[0].speed / UNIT, 355.0)?;
    let full = slide(300.0);
    let end = full.events(EventKind::End(ModeKind::Slide))[0];
    titanfall("slide boost limit", full[0].speed / UNIT, 400.0)?;
    titanfall("slide time", end.duration, 2.0)?;
    titanfall("slide length", end.length, 12.5)?;
    titanfall("slide end speed", end.speed / UNIT, 125.0)
}

#[test]
fn titanfall_lurches_match() -> Verdict {
    let weight = |delay: f64| {
        let mut sim = Sim::standing(plain(), &preset("titanfall2", &[("air.acceleration", 0.0)]));
        sim.hold(1.0, SPRINT);
        sim.hold(delay, Command { jump: true, ..SPRINT });
        let velocity = sim.tick(Command { right: 1.0, ..STAND }).velocity;
        velocity.x / (velocity.x - velocity.z)
    };
    titanfall("lurch weight", weight(0.15), 0.7)?;
    titanfall("lurch weight half faded", weight(0.35), 0.35)?;
    near("the weight after the window", weight(0.52), 0.0, 1e-9)
}

#[test]
fn jump_height_and_top_speed_do_not_depend_on_the_tick_rate() -> Verdict {
    for name in Tuning::presets().iter().map(|preset| preset.name) {
        let measure = |rate: u32| {
            let mut sim = Sim::standing(plain(), &preset(name, &[("time.tick_rate", rate.into())]));
            [sim.play(3.0, jumping_at(0.1, STAND)).spread(y), sim.hold(2.0, SPRINT).end().speed]
        };
        let measures: Vec<[f64; 2]> = (30..=250).map(measure).collect();
        for (index, what) in ["jump height", "top speed"].into_iter().enumerate() {
            let values = || measures.iter().map(|pair| pair[index]);
            let (least, most) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
            at_least(what, least, 1.0)?;
            matches(&format!("{name} {what}, least from 30 to 250 Hz"), least, most, 0.01)?;
        }
    }
    Ok(())
}
