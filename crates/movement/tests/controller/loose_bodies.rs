//! Pushing what is not fixed, through surroundings that give a mass.

use rainline_movement::{Character, Gathered, Motion, SolidId, SolidInfo, Surroundings, World};

use crate::support::*;

const CRATE: SolidId = SolidId(u64::MAX);

/// A world, and a crate that slides with no friction.
pub struct Yard {
    pub world: World,
    center: DVec3,
    velocity: DVec3,
    mass: f64,
}

impl Yard {
    pub fn new(pieces: &[Piece], mass: f64) -> Self {
        let world = World::new(pieces.iter().map(Piece::solid));
        Self { world, center: DVec3::new(0.0, 0.5, -2.0), velocity: DVec3::ZERO, mass }
    }

    pub fn step(&mut self, character: &mut Character, command: &Command) {
        self.world.step(character.dt());
        self.center += self.velocity * character.dt();
        let pushes = &character.step(self, command).pushes;
        self.velocity += pushes.iter().map(|push| push.impulse.with_y(0.0)).sum::<DVec3>() / self.mass;
    }
}

impl Surroundings for Yard {
    fn gather(&self, found: &mut Gathered) {
        self.world.gather(found);
        let motion = Motion { linear: self.velocity, angular: DVec3::ZERO, center: self.center };
        found.solid(SolidInfo { id: CRATE, material: Material::default(), motion, mass: Some(self.mass) });
        found.cuboid(&Pose::at(self.center), DVec3::splat(0.5));
    }
}

fn play(tuning: &Tuning, mass: f64, pace: f64, command: Command) -> (Yard, Character) {
    let (mut yard, mut character) = (Yard::new(&plain(), mass), Character::new(tuning, DVec3::ZERO));
    character.set_velocity(DVec3::NEG_Z * pace);
    for _ in 0..tuning.time.tick_rate {
        yard.step(&mut character, &command);
    }
    (yard, character)
}

#[test]
fn a_collision_shares_momentum() -> Verdict {
    at_every_rate(&tuned(&[("ground.friction", 0.0)]), |tuning| {
        [5.0, 80.0, 2000.0].into_iter().try_for_each(|mass| {
            let (yard, character) = play(tuning, mass, 5.0, STAND);
            let shared = 5.0 * tuning.body.mass / (tuning.body.mass + mass);
            near("the crate's speed", -yard.velocity.z, shared, 1e-6)?;
            near("the body's speed", -character.state().velocity.z, shared, 1e-6)
        })
    })
}

#[test]
fn running_into_a_crate_drives_it_along_unless_switched_off() -> Verdict {
    at_every_rate(&tuned(&[]), |tuning| {
        let (yard, character) = play(tuning, 20.0, 0.0, RUN);
        near("the crate's speed", -yard.velocity.z, tuning.ground.speed, 0.05)?;
        within("the gap to it", character.state().position.z - yard.center.z - 0.9, 0.0, 0.25)?;
        let firm = with(&with(tuning, "body.pushes", 0.0), "vault.enabled", 0.0);
        let (yard, character) = play(&firm, 20.0, 0.0, RUN);
        near("a firm crate's speed", yard.velocity.length(), 0.0, 0.0)?;
        touching("firm crate", character.state().position.z + 1.1)
    })
}
