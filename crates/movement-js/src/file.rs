//! A level file, read.

use rainline_level::import::{self, Options, SWATCH_SIDE, Summary};
use rainline_level::{Checkpoint, LevelSpec};
use rainline_movement::DVec3;
use wasm_bindgen::prelude::*;

use crate::{CoreWorld, json};

#[wasm_bindgen]
pub struct CoreFile {
    level: LevelSpec,
    summary: Summary,
}

/// Lists of bytes that cross one at a time.
#[wasm_bindgen]
#[derive(Default)]
pub struct Parcels(std::collections::VecDeque<Vec<u8>>);

#[wasm_bindgen]
impl Parcels {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, bytes: Vec<u8>) {
        self.0.push_back(bytes);
    }

    pub fn shift(&mut self) -> Option<Vec<u8>> {
        self.0.pop_front()
    }
}

#[wasm_bindgen]
impl CoreFile {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, bytes: &[u8], scale: Option<f64>, swatches: Parcels) -> Result<Self, JsError> {
        let (level, summary) = import::read(name, bytes, &Options { scale, swatches: swatches.0.into() })?;
        Ok(Self { level, summary })
    }

    pub fn check(name: &str, size: f64) -> Result<(), JsError> {
        Ok(import::check_file(name, size as u64)?)
    }

    pub fn images(name: &str, bytes: &[u8]) -> Result<Parcels, JsError> {
        Ok(Parcels(import::images(name, bytes)?.into()))
    }

    pub fn swatch_side() -> usize {
        SWATCH_SIDE
    }

    pub fn usual_scale(name: &str) -> f64 {
        import::usual_scale(name)
    }

    pub fn set_spawn(&mut self, x: f64, y: f64, z: f64, yaw: f64) {
        self.level.spawn = Checkpoint { position: DVec3::new(x, y, z), yaw };
    }

    pub fn summary_json(&self) -> String {
        json::write(&self.summary)
    }

    pub fn into_world(self) -> Result<CoreWorld, JsError> {
        CoreWorld::of_level(self.level)
    }

    pub fn into_chunks(self) -> Parcels {
        Parcels(self.level.pack().into())
    }
}
