//! The wasm module inside the npm package `rainline-movement`.
//!
//! Only the TypeScript in `js/` calls it. That layer checks JavaScript's types and flattens its
//! values; ranges and every rule are judged here. What a tick needs crosses as plain numbers, and
//! the rest as JSON. All JSON is read from bytes, so that the module holds one parser and not two.

mod character;
mod file;
mod json;
mod measure;
mod tuning;
mod world;

pub use character::CoreCharacter;
pub use file::CoreFile;
pub use tuning::CoreTuning;
pub use world::{CoreWorld, Meshes};
