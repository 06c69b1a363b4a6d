//! The Rainline controller as a Bevy plugin, on any bevy_rapier3d colliders.
//!
//! Add [`MovementPlugin`], spawn a [`Controller`] with a `Transform` at its feet, and write its
//! [`MoveCommand`] from your input.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_rainline_movement::{Controller, MovementPlugin, Tuning};
//! use bevy_rapier3d::prelude::*;
//!
//! let (tuning, _ignored) = Tuning::from_link("v=1&preset=quake3&air.gravity=12");
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, TransformPlugin))
//!     .insert_resource(Time::<Fixed>::from_hz(125.0))
//!     .insert_resource(TimestepMode::Fixed { dt: 1.0 / 125.0, substeps: 1 })
//!     .add_plugins((RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule(), MovementPlugin::default()));
//! app.world_mut().spawn((Collider::cuboid(10.0, 0.5, 10.0), Transform::from_xyz(0.0, -0.5, 0.0)));
//! app.world_mut().spawn((Controller::new(&tuning), Transform::from_xyz(0.0, 1.0, 0.0)));
//! app.update();
//! ```

mod controller;
mod kinematic;
mod shapes;
mod step;
mod surroundings;

pub use controller::{Controller, MoveCommand, MovementEvent, SurfaceMaterial};
pub use rainline_movement::{self as movement, Command, Tuning};
pub use surroundings::solid_id_of;

use bevy::ecs::{intern::Interned, schedule::ScheduleLabel};
use bevy::prelude::*;
use bevy_rapier3d::plugin::PhysicsSet;

/// Steps every [`Controller`] once each time that its schedule runs, after Rapier has.
pub struct MovementPlugin {
    schedule: Interned<dyn ScheduleLabel>,
}

impl MovementPlugin {
    /// Use the schedule that Rapier runs in. The default is `FixedUpdate`.
    pub fn in_schedule(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern() }
    }
}

impl Default for MovementPlugin {
    fn default() -> Self {
        Self::in_schedule(FixedUpdate)
    }
}

/// Write commands before this set; read states and events after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MovementSystems;

impl Plugin for MovementPlugin {
    fn build(&self, app: &mut App) {
        // Rapier's queries see a collider's new place only after its step.
        app.add_message::<MovementEvent>()
            .init_resource::<kinematic::KinematicPoses>()
            .add_systems(self.schedule, kinematic::record_poses.after(PhysicsSet::Writeback).before(MovementSystems))
            .add_systems(self.schedule, step::step_controllers.in_set(MovementSystems));
        if self.schedule == FixedUpdate.intern() {
            app.add_systems(RunFixedMainLoop, step::interpolate.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
        }
    }
}
