//! Keys, mouse motion, a gamepad and frame times, turned into one command a tick.
//!
//! Input is kept with the time at which it happened, and each tick takes what had happened by its
//! own moment. So the same hands make the same run at any frame rate. Times are in seconds, on any
//! one clock.

mod bindings;
mod keys;
mod look;
mod pacer;
mod pad;

pub use bindings::{Action, Bindings};
pub use keys::Keys;
pub use look::{Feel, Look, View};
pub use pacer::{MAX_FRAME, Moment, Pacer};
pub use pad::Pad;

use rainline_movement::Command;

/// One player's keyboard, mouse and gamepad.
#[derive(Debug, Default)]
pub struct Controls {
    pub keys: Keys,
    pub look: Look,
    /// With when it was read.
    pad: (Pad, f64),
}

impl Controls {
    /// For when the game stops hearing its devices.
    pub fn release_all(&mut self) {
        self.keys.release_all();
        self.pad.0.axes = [0.0; 4];
        self.look.end_frame();
    }

    /// The command for the tick at `moment`. Ask once for each tick, in order.
    pub fn command_at(&mut self, moment: Moment) -> Command {
        self.keys.catch_up(moment.time);
        let held = |action| self.keys.is_held(action);
        let axis = |more, less| f64::from(held(more)) - f64::from(held(less));
        let View { yaw, pitch } = self.look.during_frame(moment.share);
        let [right, back] = self.pad.0.stick(0);
        Command {
            forward: (axis(Action::Forward, Action::Back) - back).clamp(-1.0, 1.0),
            right: (axis(Action::Right, Action::Left) + right).clamp(-1.0, 1.0),
            yaw,
            pitch,
            jump: held(Action::Jump),
            crouch: held(Action::Crouch),
            sprint: held(Action::Sprint),
        }
    }
}
