//! A first-person parkour character controller: run, slide, wall-run, mantle and vault.
//!
//! It has no engine, clock or globals. The same commands on the same static geometry give the same
//! bits on every platform. Units are metres, seconds and radians; Y is up, and yaw 0 faces -Z.
//!
//! ```
//! use rainline_movement::{Character, Command, DVec3, Solid, Tuning, World};
//!
//! let floor = Solid::cuboid(DVec3::new(0.0, -0.5, 0.0), DVec3::new(100.0, 1.0, 100.0))?;
//! let world = World::new([floor]);
//! let mut tuning = Tuning::preset("quake3")?;
//! tuning.set("ground.speed", 5.0)?;
//!
//! let mut character = Character::new(&tuning, DVec3::ZERO);
//! for _ in 0..125 {
//!     character.step(&world, &Command { forward: 1.0, ..Command::default() });
//! }
//! assert!(character.state().grounded());
//! assert!((character.state().velocity.z + 5.0).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod character;
mod command;
mod geometry;
mod math;
pub mod measure;
mod mover;
mod moves;
mod presets;
mod report;
mod rules;
mod state;
mod tick;
mod world;

pub use character::Character;
pub use command::Command;
pub use geometry::Bounds;
pub use glam::{DQuat, DVec3, Vec3};
pub use mover::MAX_SPEED;
pub use moves::ModeKind;
pub use rainline_tuning::{Ignored, Preset, Tunable, TuningError};
pub use report::{Event, EventKind, Push, Refusal, Report};
pub use rules::{MovementTunables, Tuning};
pub use state::{STATE_VERSION, Saved, State, StateError};
pub use world::{
    Gathered, MAX_COORDINATE, Material, Mesh, Motion, Pose, Probe, Shape, Solid, SolidId, SolidInfo, Stamp, Surface,
    Surroundings, World, WorldError,
};
