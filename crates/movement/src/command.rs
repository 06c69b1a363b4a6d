//! What a player asks for on one tick.

use serde::{Deserialize, Serialize};

/// What a player asks for on one tick. A number that is not finite counts as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Command {
    /// From -1 to 1.
    pub forward: f64,
    /// From -1 to 1.
    pub right: f64,
    /// In radians. 0 faces -Z, and positive turns left.
    pub yaw: f64,
    /// In radians. Positive looks up.
    pub pitch: f64,
    pub jump: bool,
    pub crouch: bool,
    pub sprint: bool,
}

impl Command {
    /// This command with every number finite and both axes in range.
    pub fn sanitised(&self) -> Self {
        let finite = |value: f64| if value.is_finite() { value } else { 0.0 };
        Self {
            forward: finite(self.forward).clamp(-1.0, 1.0),
            right: finite(self.right).clamp(-1.0, 1.0),
            yaw: finite(self.yaw),
            pitch: finite(self.pitch),
            ..*self
        }
    }
}
