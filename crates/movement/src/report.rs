//! What a tick tells the rest of the game.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::{ModeKind, SolidId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EventKind {
    Start(ModeKind),
    End(ModeKind),
    Jump,
    DoubleJump,
    SlideJump,
    WallJump,
    Lurch,
    /// Its speed is that of the impact.
    Land,
    Crouch,
    Stand,
    /// Solids left the body no room, and no free place was near.
    Crushed,
}

impl EventKind {
    /// Every kind, with the start and the end of each mode.
    pub fn all() -> impl Iterator<Item = Self> {
        use EventKind::*;
        let of_modes = ModeKind::ALL.iter().flat_map(|&mode| [Start(mode), End(mode)]);
        of_modes.chain([Jump, DoubleJump, SlideJump, WallJump, Lurch, Land, Crouch, Stand, Crushed])
    }

    /// As in `"jump"`, `"wall_run_start"` or `"slide_end"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start(mode) => mode.event_names()[0],
            Self::End(mode) => mode.event_names()[1],
            Self::Jump => "jump",
            Self::DoubleJump => "double_jump",
            Self::SlideJump => "slide_jump",
            Self::WallJump => "wall_jump",
            Self::Lurch => "lurch",
            Self::Land => "land",
            Self::Crouch => "crouch",
            Self::Stand => "stand",
            Self::Crushed => "crushed",
        }
    }
}

/// Something that the character did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub kind: EventKind,
    /// The horizontal speed at that moment, in metres a second.
    pub speed: f64,
    /// How far the character had travelled in its mode: for an end, the whole move; for a jump, its run-up.
    pub length: f64,
    /// How long it had been in that mode.
    pub duration: f64,
}

/// An impulse that the engine should give to a loose body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Push {
    pub solid: SolidId,
    pub point: DVec3,
    /// In newton-seconds.
    pub impulse: DVec3,
}

/// Why a move did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("the move is switched off")]
    Disabled,
    #[error("it cannot start from this mode")]
    WrongMode,
    #[error("the keys held do not ask for it")]
    NotAsked,
    #[error("the body is too slow")]
    TooSlow,
    #[error("the body is rising too fast")]
    Rising,
    #[error("no wall is in reach")]
    NoWall,
    #[error("the surface is marked against it")]
    Forbidden,
    #[error("the velocity does not point enough into the wall")]
    NotMovingIn,
    #[error("the input does not point enough into the wall")]
    NotSteeringIn,
    #[error("this wall was just run, and the body is no lower than then")]
    SameWall,
    #[error("the ground is too close")]
    NearGround,
    #[error("there is no top to stand on within the height limits")]
    NoLedge,
    #[error("there is no room on the way or on top")]
    NoRoom,
}

/// All that one tick produced, besides the new state.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub events: Vec<Event>,
    pub pushes: Vec<Push>,
    /// The yaw that a curved wall or a turning platform added: add it to the view.
    pub turn: f64,
    /// How far a stair or a vault moved the body up or down at once. A camera eases this out.
    pub stepped: f64,
    /// Why each move that was tried did not start.
    pub refusals: Vec<(ModeKind, Refusal)>,
}

impl Default for Report {
    fn default() -> Self {
        // More than a tick produces, so that none allocates.
        Self {
            events: Vec::with_capacity(32),
            pushes: Vec::with_capacity(16),
            turn: 0.0,
            stepped: 0.0,
            refusals: Vec::with_capacity(8),
        }
    }
}

impl Report {
    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.pushes.clear();
        self.refusals.clear();
        self.turn = 0.0;
        self.stepped = 0.0;
    }
}
