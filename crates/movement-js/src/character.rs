//! A character in a world, and the numbers that JavaScript reads from it without a call.

use std::{cell::RefCell, rc::Rc};

use rainline_movement::{
    Character, Command, DVec3, EventKind, MAX_SPEED, ModeKind, Pose, STATE_VERSION, Saved, StateError, World,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{CoreTuning, CoreWorld, json};

/// Where each number stands in a character's readout. A vector takes three places.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Slot {
    Position = 0,
    Velocity = 3,
    Grounded = 6,
    Mode = 7,
    Turn = 8,
    Stepped = 9,
    Height = 10,
    Radius = 11,
    Crouched = 12,
    ModeTime = 13,
    Events = 14,
}

type Readout = [f64; Slot::Events as usize + 1];

#[wasm_bindgen]
pub struct CoreCharacter {
    character: Character,
    world: Rc<RefCell<World>>,
    /// Boxed, so that its address holds while the character moves into wasm-bindgen's keeping.
    readout: Box<Readout>,
}

#[wasm_bindgen]
impl CoreCharacter {
    #[wasm_bindgen(constructor)]
    pub fn new(world: &CoreWorld, tuning: &CoreTuning, x: f64, y: f64, z: f64) -> Result<Self, JsError> {
        let character = Character::new(&tuning.values, position(x, y, z)?);
        let mut made = Self { character, world: Rc::clone(&world.solids), readout: Box::default() };
        made.publish();
        Ok(made)
    }

    /// The names that [`Slot::Mode`] is an index into.
    pub fn modes_json() -> String {
        json::write(&ModeKind::ALL)
    }

    pub fn event_kinds_json() -> String {
        json::write(&EventKind::all().map(EventKind::name).collect::<Vec<_>>())
    }

    /// Where the readout starts, in a `Float64Array` over the whole memory.
    pub fn readout_index(&self) -> usize {
        self.readout.as_ptr().addr() / size_of::<f64>()
    }

    /// A negative `dt` stands for the tuning's own.
    #[expect(clippy::too_many_arguments, reason = "plain numbers are the quickest way across")]
    pub fn step(
        &mut self,
        forward: f64,
        right: f64,
        yaw: f64,
        pitch: f64,
        jump: bool,
        crouch: bool,
        sprint: bool,
        dt: f64,
    ) {
        let command = Command { forward, right, yaw, pitch, jump, crouch, sprint };
        let dt = if dt < 0.0 { self.character.dt() } else { dt };
        self.character.step_by(&*self.world.borrow(), &command, dt);
        self.publish();
    }

    pub fn dt(&self) -> f64 {
        self.character.dt()
    }

    pub fn retune(&mut self, tuning: &CoreTuning) {
        self.character.retune(&tuning.values);
    }

    pub fn teleport(&mut self, x: f64, y: f64, z: f64) -> Result<(), JsError> {
        self.character.teleport(position(x, y, z)?);
        self.publish();
        Ok(())
    }

    pub fn set_velocity(&mut self, x: f64, y: f64, z: f64) -> Result<(), JsError> {
        self.character.set_velocity(velocity("velocity", x, y, z)?);
        self.publish();
        Ok(())
    }

    pub fn add_impulse(&mut self, x: f64, y: f64, z: f64) -> Result<(), JsError> {
        self.character.add_impulse(velocity("impulse", x, y, z)?);
        self.publish();
        Ok(())
    }

    pub fn world_velocity(&self) -> Vec<f64> {
        self.character.state().world_velocity().to_array().to_vec()
    }

    pub fn wall_normal(&self) -> Option<Vec<f64>> {
        self.character.state().wall_normal().map(|normal| normal.to_array().to_vec())
    }

    pub fn support(&self) -> Option<f64> {
        self.character.state().support().map(|id| id.0 as f64)
    }

    pub fn events_json(&self) -> String {
        #[derive(Serialize)]
        struct Named {
            kind: &'static str,
            speed: f64,
            length: f64,
            duration: f64,
        }
        let events = self.character.report().events.iter();
        let named =
            events.map(|it| Named { kind: it.kind.name(), speed: it.speed, length: it.length, duration: it.duration });
        json::write(&named.collect::<Vec<_>>())
    }

    pub fn refusals_json(&self) -> String {
        #[derive(Serialize)]
        struct Worded {
            mode: ModeKind,
            reason: String,
        }
        let refusals = self.character.report().refusals.iter();
        let worded = refusals.map(|&(mode, refusal)| Worded { mode, reason: refusal.to_string() });
        json::write(&worded.collect::<Vec<_>>())
    }

    pub fn save(&self) -> String {
        json::write(&Saved::from(*self.character.state()))
    }

    pub fn restore(&mut self, text: &str) -> Result<(), JsError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        // Another version may fail on its fields, but the version is the cause worth naming.
        let damaged = |error| JsError::new(&format!("this saved state is damaged: {error}"));
        let Header { version } = serde_json::from_slice(text.as_bytes()).map_err(damaged)?;
        if version != STATE_VERSION {
            return Err(StateError::Version(version).into());
        }
        self.character.restore(serde_json::from_slice::<Saved>(text.as_bytes()).map_err(damaged)?.try_into()?);
        self.publish();
        Ok(())
    }
}

impl CoreCharacter {
    #[inline]
    fn publish(&mut self) {
        let (state, report) = (self.character.state(), self.character.report());
        let readout = &mut *self.readout;
        state.position.write_to_slice(&mut readout[Slot::Position as usize..]);
        state.velocity.write_to_slice(&mut readout[Slot::Velocity as usize..]);
        let mut write = |slot: Slot, value: f64| readout[slot as usize] = value;
        write(Slot::Grounded, state.grounded().into());
        write(Slot::Mode, (state.mode() as u8).into());
        write(Slot::Turn, report.turn);
        write(Slot::Stepped, report.stepped);
        write(Slot::Height, state.height);
        write(Slot::Radius, state.radius);
        write(Slot::Crouched, state.crouched.into());
        write(Slot::ModeTime, state.mode_time());
        write(Slot::Events, report.events.len() as f64);
    }
}

fn position(x: f64, y: f64, z: f64) -> Result<DVec3, JsError> {
    Ok(Pose::at(DVec3::new(x, y, z)).checked()?.position)
}

fn velocity(name: &str, x: f64, y: f64, z: f64) -> Result<DVec3, JsError> {
    let velocity = DVec3::new(x, y, z);
    // Twice the limit, so that a velocity just read can always be written back or reversed.
    if velocity.length() <= 2.0 * MAX_SPEED {
        Ok(velocity)
    } else {
        Err(JsError::new(&format!("{name} must be at most twice the speed limit of {MAX_SPEED} m/s")))
    }
}
