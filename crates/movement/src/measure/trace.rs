//! Trials recorded tick by tick, for plots and for checking a port of the controller.

use serde::Serialize;

use super::rig::Rig;
use super::{Block, MeasureError, Reading, Sample, jump, run, slide, wall_run};
use crate::Tuning;

/// A move that can be traced.
#[derive(Debug, Serialize)]
pub struct Trial {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    #[serde(skip)]
    run: fn(&mut Rig) -> Reading,
}

/// Every trial. Each starts from rest, and runs up to top speed first.
pub static TRIALS: &[Trial] = &[
    Trial { key: "jump", label: "Jump", help: "One jump at top speed.", run: jump::distance },
    Trial { key: "run", label: "Run and stop", help: "Up to top speed, then no keys.", run: run::stop_distance },
    Trial { key: "slide", label: "Slide", help: "One slide from top speed.", run: slide::length },
    Trial { key: "wall_run", label: "Wall-run", help: "A jump onto a wall on the right.", run: wall_run::length },
];

/// All that is needed to run a trial again, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub blocks: Vec<Block>,
    /// The first holds the position and velocity to start from. Each other is one tick.
    pub samples: Vec<Sample>,
    /// The sample at which the run-up ends and the move begins.
    pub start: usize,
    /// The length of the move, or why it has none.
    pub length: Reading,
}

impl Trial {
    /// The trial with this key.
    pub fn named(key: &str) -> Result<&'static Self, MeasureError> {
        TRIALS.iter().find(|trial| trial.key == key).ok_or_else(|| MeasureError::UnknownTrial(key.to_owned()))
    }

    pub fn trace(&self, tuning: &Tuning) -> Trace {
        let mut rig = Rig::new(tuning);
        let length = (self.run)(&mut rig);
        Trace { blocks: rig.blocks, samples: rig.samples, start: rig.start, length }
    }
}
