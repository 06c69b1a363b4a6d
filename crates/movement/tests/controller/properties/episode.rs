//! One random level, played at random, with every invariant checked on every tick.

use std::collections::BTreeMap;

use rainline_movement::{Character, DQuat, MAX_SPEED, Saved, State};

use super::{chance, oracle::Obstacle};
use crate::support::*;

const TICKS: u32 = 2500;
/// The overlap that single precision in the oracle, and in mesh vertices, can explain, in metres.
const NOISE: f64 = 2e-4;
/// The longest way that a vault can plan, at the limits of its tunables, in metres.
const LONGEST_VAULT: f64 = 20.0;

#[derive(Debug, Default)]
pub struct Tally {
    pub ticks: u64,
    pub restores: u64,
    pub events: BTreeMap<&'static str, u64>,
}

/// A solid that swings to and fro and spins.
struct Mover {
    piece: Piece,
    swing: DVec3,
    spin: DVec3,
}

pub struct Episode {
    random: Random,
    rig: WorldRig,
    obstacles: Vec<Obstacle>,
    mover: Option<Mover>,
    time: f64,
    command: Command,
    /// Which boxes the body is inside. Only a teleport may change that, at any speed.
    sides: Option<u128>,
    /// The mode that the events say the character is in, and its speed on entry.
    open: Option<(ModeKind, f64)>,
    /// A copy restored from a save, which must keep in step.
    twin: Option<Character>,
}

fn ensure(holds: bool, complaint: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(complaint()) }
}

impl Episode {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mover = random.chance(0.15).then(|| Mover {
            piece: chance::cuboid(&mut random).moved(chance::spot(&mut random)),
            swing: random.point(8.0),
            spin: random.point(1.0) * f64::from(random.0.bool()),
        });
        let mut pieces: Vec<(Piece, bool)> = vec![(chance::room(), false)];
        for _ in 0..random.0.u32(3..20) {
            let solid = random.0.bool();
            pieces.extend(chance::furniture(&mut random).into_iter().map(|piece| (piece, solid)));
        }
        let obstacles = pieces.iter().map(|(piece, solid)| Obstacle::new(piece, *solid)).collect();
        let fixed = pieces.into_iter().map(|(piece, solid)| if solid { piece } else { piece.hollowed() });
        let solids = mover.iter().map(|mover| mover.piece.clone()).chain(fixed).map(|piece| piece.solid()).collect();
        let rig = WorldRig::new(solids, &chance::tuning(&mut random), chance::spot(&mut random));
        let open = Some((ModeKind::Air, 0.0));
        Self { random, rig, obstacles, mover, time: 0.0, command: RUN, sides: None, open, twin: None }
    }

    pub fn run(mut self, tally: &mut Tally) -> Verdict {
        for tick in 0..TICKS {
            self.meddle(tally);
            chance::fidget(&mut self.command, &mut self.random);
            self.step(tally).map_err(|why| format!("tick {tick}: {why}"))?;
        }
        self.can_jump_again(tally)
    }

    fn meddle(&mut self, tally: &mut Tally) {
        let (character, random) = (&mut self.rig.character, &mut self.random);
        let in_a_move = !matches!(character.state().mode(), ModeKind::Ground | ModeKind::Air);
        let lost = character.state().crushed() || self.sides.is_some_and(|sides| sides & 1 == 0);
        match random.0.u32(0..if in_a_move { 300 } else { 2000 }) {
            0..4 => character.retune(&chance::tuning(random)),
            4..10 => character.add_impulse(chance::impulse(random)),
            10 => character.set_velocity(chance::impulse(random)),
            roll if roll < 13 || (lost && roll < 200) => {
                character.teleport(chance::spot(random));
                self.sides = None;
            }
            13..20 => {
                let text = serde_json::to_string(&Saved::from(*character.state())).unwrap();
                let mut twin = Character::new(character.tuning(), DVec3::ZERO);
                twin.restore(State::try_from(serde_json::from_str::<Saved>(&text).unwrap()).unwrap());
                tally.restores += 1;
                self.twin = Some(twin);
                return;
            }
            _ => return,
        }
        self.twin = None;
    }

    fn step(&mut self, tally: &mut Tally) -> Verdict {
        let before = *self.rig.character.state();
        self.time += self.rig.character.dt();
        let moved = self.mover.as_ref().map(|Mover { piece, swing, spin }| {
            let position = piece.pose.position + *swing * self.time.sin();
            Piece { pose: Pose { position, rotation: DQuat::from_scaled_axis(*spin * self.time) }, ..piece.clone() }
        });
        if let Some(piece) = &moved {
            self.rig.move_solid(0, piece.pose);
        }
        self.rig.step(&self.command);
        tally.ticks += 1;

        let verdict = self.check_twin().and(self.check_events(tally)).and(self.check_mode());
        let verdict = verdict.and(self.check_place(moved.as_ref()));
        verdict.map_err(|why| format!("{why}\n  from {before:?}\n  to {:?}", self.rig.character.state()))
    }

    fn check_twin(&mut self) -> Verdict {
        let Some(twin) = &mut self.twin else {
            return Ok(());
        };
        twin.step(&self.rig.world, &self.command);
        let bits = |state: &State| [state.position, state.velocity].map(|vector| vector.to_array().map(f64::to_bits));
        let (copy, original) = (twin.state(), self.rig.character.state());
        ensure(copy == original && bits(copy) == bits(original), || format!("a restored copy went to {copy:?}"))
    }

    fn check_events(&mut self, tally: &mut Tally) -> Verdict {
        for event in &self.rig.character.report().events {
            *tally.events.entry(event.kind.name()).or_default() += 1;
            let measures = [event.speed, event.length, event.duration];
            ensure(measures.iter().all(|value| (0.0..f64::INFINITY).contains(value)), || format!("{event:?}"))?;
            let in_order = match event.kind {
                EventKind::Start(mode) => self.open.replace((mode, event.speed)).is_none(),
                EventKind::End(mode) => self.open.take().is_some_and(|(open, _)| open == mode),
                _ => true,
            };
            ensure(in_order, || format!("{event:?} has no partner"))?;
        }
        let mode = self.rig.character.state().mode();
        ensure(self.open.is_some_and(|(open, _)| open == mode), || format!("{mode:?} was never started"))
    }

    fn check_mode(&self) -> Verdict {
        let (state, tuning) = (self.rig.character.state(), self.rig.character.tuning());
        let time = state.mode_time();
        let may_go_on = match state.mode() {
            ModeKind::WallRun => tuning.wall_run.enabled && time <= tuning.wall_run.max_time,
            ModeKind::Slide => tuning.slide.enabled && self.command.crouch,
            ModeKind::Mantle => tuning.mantle.enabled && time <= 2.0,
            ModeKind::Vault => {
                tuning.vault.enabled && self.open.is_some_and(|(_, speed)| time * speed <= LONGEST_VAULT)
            }
            ModeKind::Ground | ModeKind::Air => true,
        };
        ensure(may_go_on, || format!("stuck in {:?}", state.mode()))
    }

    fn check_place(&mut self, mover: Option<&Piece>) -> Verdict {
        let (state, report) = (self.rig.character.state(), self.rig.character.report());
        let finite = state.position.is_finite() && (report.turn + report.stepped + state.height).is_finite();
        ensure(finite && state.velocity.length() <= 2.0 * MAX_SPEED, || "the state is out of range".to_owned())?;
        if state.crushed() {
            return ensure(self.sides.is_none() || mover.is_some(), || "crushed with nothing moving".to_owned());
        }

        let mover = mover.map(|piece| Obstacle::new(piece, true));
        let (middle, mut sides) = (state.position + DVec3::Y * (state.height / 2.0), 0);
        for (index, obstacle) in self.obstacles.iter().chain(&mover).enumerate() {
            let depth = obstacle.depth(state.position, state.radius, state.height);
            ensure(depth <= NOISE, || format!("{depth} m inside obstacle {index}"))?;
            sides |= u128::from(obstacle.encloses(middle)) << index;
        }
        let crossed = self.sides.replace(sides).map_or(0, |before| before ^ sides);
        ensure(crossed == 0, || format!("passed through obstacle {}", crossed.trailing_zeros()))
    }

    /// Wherever the body has ended up, it comes to something that it can jump from.
    fn can_jump_again(&mut self, tally: &mut Tally) -> Verdict {
        if self.rig.character.state().crushed() || self.mover.is_some() || self.sides.is_none_or(|sides| sides & 1 == 0)
        {
            return Ok(());
        }
        self.twin = None;
        self.rig.character.retune(&tuned(&[("double_jump.count", 0.0), ("time.tick_rate", 60.0)]));
        self.rig.character.set_velocity(DVec3::ZERO);
        for tick in 0..1200 {
            self.command = if tick % 2 == 0 { JUMP } else { STAND };
            self.step(tally)?;
            if self.rig.character.report().events.iter().any(|event| event.kind == EventKind::Jump) {
                return Ok(());
            }
        }
        Err(format!("stuck in the air: {:?}", self.rig.character.state()))
    }
}
