//! JSON for the TypeScript layer to parse.

use serde::Serialize;

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have no map keys to refuse")
}
