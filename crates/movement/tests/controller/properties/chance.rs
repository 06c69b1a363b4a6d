//! Random levels, tunings and inputs.

use crate::support::*;

/// Half the width of the closed room that holds every level. It is as tall as it is wide.
pub const ROOM: f64 = 11.0;

pub fn room() -> Piece {
    block([-ROOM, 0.0, -ROOM], [ROOM, 2.0 * ROOM, ROOM])
}

pub fn spot(random: &mut Random) -> DVec3 {
    let height = if random.0.bool() { 0.0 } else { random.between(0.0, 6.0) };
    random.point(ROOM - 2.0).with_y(height)
}

pub fn cuboid(random: &mut Random) -> Piece {
    let half = [(); 3].map(|()| if random.chance(0.15) { 0.005 } else { random.between(0.1, 1.8).powi(2) });
    block(half.map(|half| -half), half)
}

pub fn furniture(random: &mut Random) -> Vec<Piece> {
    let pieces = match random.0.u32(0..12) {
        0..4 => vec![cuboid(random)],
        4..7 => vec![cuboid(random).pitched(random.signed(90.0)).rolled(random.signed(30.0))],
        7 => {
            let (rise, tread) = (random.between(0.05, 0.6), random.between(0.1, 0.6));
            several(6, |i| block([-1.5, 0.0, -i * tread], [1.5, (i + 1.0) * rise, -(i + 1.0) * tread]))
        }
        8 => {
            let [foot, top] = [(); 2].map(|()| random.between(0.0, 3.0));
            vec![lathe(&[[foot, 0.0], [top, random.between(0.2, 5.0)]], random.0.u32(3..20))]
        }
        9 => {
            let bump = random.between(0.0, 0.8);
            vec![sheet(5, 5, |i, j| [i, random.signed(bump), j])]
        }
        10 => vec![mesh(several(4, |_| [(); 3].map(|()| random.point(2.5))))],
        _ => vec![block([-2.0, 0.0, -0.5], [2.0, random.between(0.5, 2.5), 0.5])],
    };
    let surface = if random.chance(0.15) { Surface::Ice } else { Surface::Concrete };
    let material = Material { surface, climbable: random.chance(0.9), runnable: random.chance(0.9) };
    let (yaw, place) = (if random.0.bool() { 0.0 } else { random.signed(180.0) }, spot(random));
    // Rounding makes faces meet exactly, as they do in levels built on a grid.
    let place = if random.0.bool() { place.round() } else { place };
    pieces.into_iter().map(|piece| piece.yawed(yaw).moved(place).made_of(material)).collect()
}

/// A preset, with none, some or most of its values redrawn, often to the ends of their ranges.
pub fn tuning(random: &mut Random) -> Tuning {
    let name = if random.0.bool() { "default" } else { random.0.choice(Tuning::presets()).unwrap().name };
    let mut tuning = preset(name, &[]);
    let share = random.0.choice([0.0, 0.05, 0.2, 0.8]).unwrap();
    for tunable in Tuning::schema() {
        if random.chance(share) {
            let inside = random.between(tunable.min, tunable.max);
            let value = random.0.choice([tunable.min, tunable.max, inside, inside]).unwrap();
            tuning.set(tunable.key, value).or_else(|_| tuning.set(tunable.key, value.round())).unwrap();
        }
    }
    tuning
}

/// Changes `command` now and then, as hands do.
pub fn fidget(command: &mut Command, random: &mut Random) {
    if !random.chance(0.12) {
        return;
    }
    let stick = random.signed(1.0);
    match random.0.u32(0..12) {
        0 => command.forward = random.0.choice([1.0, 1.0, 1.0, 1.0, 0.0, -1.0, stick]).unwrap(),
        1 => command.right = random.0.choice([0.0, 0.0, 0.0, 1.0, -1.0, stick]).unwrap(),
        2 => command.yaw = (4.0 * stick).round() * std::f64::consts::FRAC_PI_4,
        3..6 => command.yaw += 0.5 * stick,
        6 => command.pitch = 1.5 * stick,
        7..10 => command.jump = random.chance(0.35),
        10 => command.crouch = random.chance(0.2),
        _ => command.sprint = random.chance(0.7),
    }
}

pub fn impulse(random: &mut Random) -> DVec3 {
    let most = random.0.choice([3.0, 10.0, 10.0, 40.0, 200.0, 2000.0]).unwrap();
    let impulse = random.point(most);
    if random.0.bool() { impulse } else { impulse.with_y(0.0) }
}
