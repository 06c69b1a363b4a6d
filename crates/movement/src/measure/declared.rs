//! Every measure, declared once.

use serde::Serialize;

use super::rig::Rig;
use super::{MeasureError, Reading, gap, jump, ledge, run, slide, wall_run};
use crate::Tuning;

/// One thing that can be measured of a tuning.
#[derive(Debug, Serialize)]
pub struct Measure {
    pub key: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    /// How it is taken.
    pub help: &'static str,
    /// What the solver changes unless it is told otherwise, in the order that it tries them.
    pub tunables: &'static [&'static str],
    /// What else a request may call it.
    #[serde(skip)]
    pub(super) other_names: &'static [&'static str],
    #[serde(skip)]
    trial: fn(&mut Rig) -> Reading,
}

/// Every measure, in the order that a panel shows them.
pub static MEASURES: &[Measure] = &[
    Measure {
        key: "jump_height",
        label: "Jump height",
        unit: "m",
        help: "How far the feet rise in one jump from level ground.",
        tunables: &["jump.speed", "air.gravity"],
        other_names: &["height", "apex"],
        trial: jump::height,
    },
    Measure {
        key: "jump_distance",
        label: "Jump distance",
        unit: "m",
        help: "From take-off to landing, in one jump at top speed on level ground, with forward held.",
        tunables: &["ground.speed", "jump.speed"],
        other_names: &["jump length"],
        trial: jump::distance,
    },
    Measure {
        key: "air_time",
        label: "Air time",
        unit: "s",
        help: "From take-off to landing, in one jump on level ground.",
        tunables: &["air.gravity", "jump.speed"],
        other_names: &["hang time", "jump time"],
        trial: jump::air_time,
    },
    Measure {
        key: "top_speed",
        label: "Top speed",
        unit: "m/s",
        help: "The speed that holding forward and sprint settles at, on level concrete.",
        tunables: &["ground.speed"],
        other_names: &["speed", "max speed", "run speed", "sprint speed"],
        trial: run::top_speed,
    },
    Measure {
        key: "time_to_top_speed",
        label: "Time to top speed",
        unit: "s",
        help: "From rest to 99% of the top speed.",
        tunables: &["ground.acceleration", "ground.flat_acceleration"],
        other_names: &["acceleration time"],
        trial: run::time_to_top_speed,
    },
    Measure {
        key: "stop_distance",
        label: "Stopping distance",
        unit: "m",
        help: "How far the body goes from top speed once every key is let go.",
        tunables: &["ground.friction", "ground.flat_deceleration"],
        other_names: &["braking distance"],
        trial: run::stop_distance,
    },
    Measure {
        key: "slide_length",
        label: "Slide length",
        unit: "m",
        help: "How far a slide from top speed goes on level concrete, until it ends by itself.",
        tunables: &["slide.speed_kept", "slide.deceleration"],
        other_names: &["slide", "slide distance"],
        trial: slide::length,
    },
    Measure {
        key: "wall_run_length",
        label: "Wall-run length",
        unit: "m",
        help: "How far one run goes along a straight wall over a pit, after a jump at top speed, with a level look.",
        tunables: &["wall_run.max_time", "wall_run.speed"],
        other_names: &["wall run", "wall run distance"],
        trial: wall_run::length,
    },
    Measure {
        key: "widest_gap",
        label: "Widest gap",
        unit: "m",
        help: "Between level roofs, from top speed: a jump at the edge or as late as works, each air jump on \
               falling back to where the last began, then a mantle or crouch-jump. No slide, strafing or wall.",
        tunables: &["ground.speed", "jump.speed"],
        other_names: &["gap", "widest gap crossed", "gap width"],
        trial: gap::widest,
    },
    Measure {
        key: "tallest_ledge",
        label: "Tallest ledge",
        unit: "m",
        help: "From its foot: a jump, each air jump at the top of the last, then a mantle or crouch-jump. \
               Or by running at it, if a step or vault reaches higher.",
        tunables: &["mantle.max_height", "jump.speed"],
        other_names: &["ledge", "tallest ledge reached", "ledge height"],
        trial: ledge::tallest,
    },
];

impl Measure {
    /// The measure with this key.
    pub fn named(key: &str) -> Result<&'static Self, MeasureError> {
        let found = MEASURES.iter().find(|measure| measure.key == key);
        found.ok_or_else(|| MeasureError::UnknownMeasure(key.to_owned()))
    }

    /// Runs the controller to find it.
    pub fn take(&self, tuning: &Tuning) -> Reading {
        (self.trial)(&mut Rig::new(tuning))
    }
}

impl PartialEq for Measure {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}
