//! A tuning, and the descriptions of all tunables and presets.

use rainline_movement::{Ignored, Tuning};
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen]
pub struct CoreTuning {
    pub(crate) values: Tuning,
    ignored: Vec<Ignored>,
}

#[wasm_bindgen]
impl CoreTuning {
    pub fn preset(name: &str) -> Result<Self, JsError> {
        Ok(Self { values: Tuning::preset(name)?, ignored: Vec::new() })
    }

    pub fn from_link(text: &str) -> Self {
        let (values, ignored) = Tuning::from_link(text);
        Self { values, ignored }
    }

    pub fn presets_json() -> String {
        json::write(&Tuning::presets())
    }

    pub fn schema_json() -> String {
        json::write(&Tuning::schema())
    }

    pub fn ignored_json(&self) -> String {
        json::write(&self.ignored)
    }

    pub fn link(&self) -> String {
        self.values.to_link()
    }

    pub fn preset_name(&self) -> String {
        self.values.base().name.to_owned()
    }

    pub fn get(&self, key: &str) -> Result<f64, JsError> {
        Ok(self.values.get(key)?)
    }

    pub fn set(&mut self, key: &str, value: f64) -> Result<(), JsError> {
        Ok(self.values.set(key, value)?)
    }

    /// Why `key` cannot take something that is not a number at all.
    pub fn refusal(&self, key: &str, shown: &str) -> Result<String, JsError> {
        Ok(self.values.entry(key)?.0.refuse(shown).to_string())
    }
}
