//! Crouching and sliding.

use crate::support::*;

const SLIDE: Command = Command { crouch: true, ..RUN };

fn height(sample: &Sample) -> f64 {
    sample.height
}

fn sliding_from(pace: f64, pieces: Vec<Piece>, tuning: &Tuning) -> Sim {
    Sim::standing(pieces, tuning).thrown([0.0, 0.0, -pace])
}

#[test]
fn the_body_changes_height_smoothly_and_walks_slowly() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let (crouch, mut sim) = (&tuning.crouch, Sim::standing(plain(), tuning));
        let trace = sim.play(2.0, |time| if time < 1.0 { SLIDE } else { STAND });
        let largest = trace.windows(2).map(|pair| (pair[0].height - pair[1].height).abs()).fold(0.0, f64::max);
        near("a tick's change", largest, (tuning.body.height - crouch.height) * dt(tuning) / crouch.time, 1e-9)?;
        near("the least height", trace.least(height), crouch.height, 1e-9)?;
        near("the final height", trace.end().height, tuning.body.height, 1e-9)?;
        near("the speed", trace.between(0.8, 0.9).most(speed), tuning.ground.speed * crouch.speed, 1e-6)?;
        let off = Sim::standing(plain(), &with(tuning, "crouch.enabled", 0.0)).hold(1.0, CROUCH);
        near("the height with crouching off", off.least(height), tuning.body.height, 0.0)
    })
}

#[test]
fn a_low_roof_keeps_the_body_crouched_and_mobile_through_a_jump() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let mut sim = Sim::standing(on_floor([block([-9.0, 1.3, -1.0], [9.0, 3.0, -8.0])]), tuning);
        sim.until(SLIDE, |tick| ahead(tick) > 2.0);
        let held = sim.play(1.0, hopping(RUN));
        at_least("the number of jumps", held.count(EventKind::Jump) as f64, 2.0)?;
        near("the height", held.most(height), tuning.crouch.height, 1e-9)?;
        held.no_slower_than(0.95 * tuning.ground.speed * tuning.crouch.speed)?;
        times("stands outside", sim.hold(2.0, RUN).count(EventKind::Stand), 1)
    })
}

#[test]
fn a_crouch_jump_lifts_the_feet_where_tuned() -> Verdict {
    [0.0, 1.0].into_iter().try_for_each(|lifts| {
        let tuning = preset("halflife", &[("crouch.lifts_feet", lifts)]);
        let trace = Sim::standing(plain(), &tuning).play(0.6, |time| if time < 0.05 { JUMP } else { CROUCH });
        near("the apex", trace.most(y), apex(&tuning) + lifts * (tuning.body.height - tuning.crouch.height), 0.005)
    })
}

#[test]
fn a_retuned_body_grows_only_where_there_is_room() -> Verdict {
    let tunnel = [block([-9.0, 2.0, 3.0], [9.0, 3.0, -3.0]), block([0.5, 0.0, 3.0], [2.0, 2.0, -3.0])];
    let mut sim = Sim::standing(on_floor(tunnel), &tuned(&[]));
    sim.rig.character.retune(&tuned(&[("body.height", 4.0), ("body.radius", 1.5)]));
    at_most("the height under the roof", sim.hold(1.0, STAND).most(height), 2.0)?;
    near("the height outside", sim.hold(4.0, RUN).end().height, 4.0, 0.0)?;
    near("the radius outside", sim.rig.character.state().radius, 1.5, 0.0)
}

#[test]
fn a_slide_needs_speed_and_keeps_momentum() -> Verdict {
    at_every_rate(&tuned(&[("slide.boost", 0.0), ("slide.deceleration", 0.0)]), |tuning| {
        let end = |pace, tuning: &Tuning| sliding_from(pace, plain(), tuning).hold(1.0, SLIDE);
        near("the speed after a second", end(12.0, tuning).end().speed, 12.0 * tuning.slide.speed_kept, 1e-6)?;
        times("slow slides", end(tuning.slide.start_speed - 0.1, tuning).starts(ModeKind::Slide), 0)?;
        let off = end(12.0, &with(tuning, "slide.enabled", 0.0));
        times("slides switched off", off.starts(ModeKind::Slide), 0)?;
        at_most("the speed with no slide", off.end().speed, 6.0)
    })
}

#[test]
fn a_slide_gains_downhill_and_loses_uphill() -> Verdict {
    let frictionless = tuned(&[("slide.boost", 0.0), ("slide.deceleration", 0.0), ("slide.speed_kept", 1.0)]);
    at_every_rate(&frictionless, |tuning| {
        [-20.0, 20.0].into_iter().try_for_each(|degrees: f64| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let trace = sliding_from(14.0, vec![ramp(degrees)], tuning).hold(1.0, SLIDE);
            near("the speed", trace.end().speed, 14.0 - tuning.air.gravity * tuning.slide.slope_gain * sin * cos, 1e-3)
        })
    })
}

#[test]
fn the_boost_has_a_limit_and_a_cooldown() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let (slide, mut sim) = (&tuning.slide, Sim::standing(plain(), tuning));
        let mut entry = |wait: f64, pace: f64| {
            sim.hold(wait, STAND);
            sim.rig.character.set_velocity(DVec3::NEG_Z * pace);
            [sim.tick(SLIDE)].events(EventKind::Start(ModeKind::Slide))[0].speed
        };
        near("the first entry", entry(0.1, 8.0), 8.0 + slide.boost, 1e-9)?;
        near("an entry in the cooldown", entry(slide.boost_cooldown - 0.2, 8.0), 8.0, 1e-9)?;
        near("an entry near the limit", entry(0.3, slide.boost_limit - 1.0), slide.boost_limit, 1e-9)?;
        near("an entry above it", entry(slide.boost_cooldown + 0.1, 20.0), 20.0, 1e-9)
    })
}

#[test]
fn a_slide_jump_bursts_upward_and_keeps_the_speed() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let mut sim = sliding_from(10.0, plain(), tuning);
        let pace = sim.hold(0.2, SLIDE).end().speed;
        let flight = sim.hold(0.6, Command { jump: true, ..SLIDE });
        times("slide jumps", flight.count(EventKind::SlideJump), 1)?;
        near("the apex", flight.most(y), apex(tuning) * tuning.slide.jump_boost.powi(2), 0.005)?;
        near("the speed", flight.least(speed), pace, 1e-6)
    })
}

#[test]
fn one_slide_goes_down_stairs_and_under_a_bar() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let steps = several(8, |i| block([-3.0, -3.0, 3.0], [3.0, -0.2 * i, -2.0 - 0.3 * i]));
        let rest = [block([-3.0, -3.0, 3.0], [3.0, -1.6, -60.0]), block([-3.0, -0.4, -7.0], [3.0, 3.0, -8.0])];
        let trace = sliding_from(10.0, [steps, rest.to_vec()].concat(), tuning).hold(3.5, SLIDE);
        trace.on_ground()?;
        times("slides", trace.starts(ModeKind::Slide), 1)?;
        at_least("the slide's length", trace.in_mode(ModeKind::Slide).most(ahead), 12.0)
    })
}
