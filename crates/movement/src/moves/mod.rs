//! The moves. A mode has its own file, with its tunables and its [`Move`] implementation.
//! Jumping, crouching and lurching are not modes: they happen inside several.

mod air;
mod climb;
pub(crate) mod crouch;
mod ground;
pub(crate) mod jump;
mod ledge;
pub(crate) mod lurch;
mod mantle;
mod slide;
mod traction;
mod vault;
mod wall_probe;
pub(crate) mod wall_run;

pub(crate) use jump::JumpMemory;
pub(crate) use wall_run::LastWall;

pub(crate) mod tunables {
    pub use super::{
        air::AirTunables,
        crouch::CrouchTunables,
        ground::{GroundTunables, SprintTunables},
        jump::{DoubleJumpTunables, JumpTunables, WallJumpTunables},
        lurch::LurchTunables,
        mantle::MantleTunables,
        slide::SlideTunables,
        traction::IceTunables,
        vault::VaultTunables,
        wall_run::WallRunTunables,
    };
}

use glam::DVec3;
use serde::{Deserialize, Serialize};

use self::{air::Air, ground::Ground, mantle::Mantle, slide::Slide, vault::Vault, wall_run::WallRun};
use crate::{Refusal, tick::Tick};

/// A mode of movement, with the data that lasts as long as it does.
trait Move: Sized {
    /// Whether it takes over on this tick. Ground and air never do: other modes end in them.
    fn can_start(_tick: &mut Tick) -> Result<Self, Refusal> {
        Err(Refusal::WrongMode)
    }

    fn enter(&mut self, _tick: &mut Tick) {}

    /// Moves the body for one tick, and returns the next mode if this one is over.
    fn step(&mut self, tick: &mut Tick) -> Option<Mode>;

    /// Runs however the mode is left. It may not ask about geometry, since a teleport has none to offer.
    fn exit(&self, _tick: &mut Tick) {}

    /// Whether it can go on after something outside has given the body this velocity.
    fn allows(&self, _velocity: DVec3) -> bool {
        false
    }
}

macro_rules! modes {
    ($($mode:ident $name:literal),+ $(,)?) => {
        /// Which move a character is in.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum ModeKind { $($mode),+ }

        impl ModeKind {
            pub const ALL: &[Self] = &[$(Self::$mode),+];

            /// As in `"wall_run"`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$mode => $name),+ }
            }

            pub(crate) fn event_names(self) -> [&'static str; 2] {
                match self { $(Self::$mode => [concat!($name, "_start"), concat!($name, "_end")]),+ }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Mode { $($mode($mode)),+ }

        impl Mode {
            pub fn kind(&self) -> ModeKind {
                match self { $(Self::$mode(_) => ModeKind::$mode),+ }
            }

            pub fn enter(&mut self, tick: &mut Tick) {
                match self { $(Self::$mode(mode) => mode.enter(tick)),+ }
            }

            pub fn step(&mut self, tick: &mut Tick) -> Option<Mode> {
                match self { $(Self::$mode(mode) => mode.step(tick)),+ }
            }

            pub fn exit(&self, tick: &mut Tick) {
                match self { $(Self::$mode(mode) => mode.exit(tick)),+ }
            }

            pub fn allows(&self, velocity: DVec3) -> bool {
                match self { $(Self::$mode(mode) => mode.allows(velocity)),+ }
            }
        }

        /// Starts the first move that can start.
        pub(crate) fn start_any(tick: &mut Tick) {
            $(match $mode::can_start(tick) {
                Ok(mode) => return tick.switch(Mode::$mode(mode)),
                Err(Refusal::WrongMode) => {}
                Err(refusal) => tick.report.refusals.push((ModeKind::$mode, refusal)),
            })+
        }
    };
}

// Where two moves could start on one tick, the earlier wins.
modes! {
    Ground "ground",
    Air "air",
    Mantle "mantle",
    WallRun "wall_run",
    Slide "slide",
    Vault "vault",
}

impl Mode {
    pub fn air() -> Self {
        Self::Air(Air::default())
    }

    pub fn ground() -> Self {
        Self::Ground(Ground::default())
    }
}

/// Refuses a move unless `condition` holds.
fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
