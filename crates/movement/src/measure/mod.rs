//! What a tuning comes to, in metres and seconds, found by running the controller in small worlds.
//!
//! ```
//! use rainline_movement::Tuning;
//! use rainline_movement::measure::{Measure, Request, Units};
//!
//! let mut tuning = Tuning::preset("quake3")?;
//! let solution = Request::read("jump height 150 cm", Units::Metric)?.solve(&tuning)?;
//! tuning.set(solution.tunable.key, solution.value)?;
//!
//! let height = Measure::named("jump_height")?.take(&tuning).value().expect("it can jump");
//! assert!((height - 1.5).abs() < 0.015);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod declared;
mod error;
mod gap;
mod jump;
mod leap;
mod ledge;
mod request;
mod rig;
mod run;
mod slide;
mod solve;
mod trace;
mod unit;
mod wall_run;

pub use declared::{MEASURES, Measure};
pub use error::MeasureError;
pub use request::{MAX_REQUEST_BYTES, Request};
pub use rig::{Block, Sample, TIME_LIMIT};
pub use solve::{Solution, TOLERANCE};
pub use trace::{TRIALS, Trace, Trial};
pub use unit::{Unit, Units};

/// The result of taking a measure.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Value(f64),
    /// There is nothing to measure, for this reason.
    None(String),
    /// The move had not ended within [`TIME_LIMIT`], for this reason.
    Unbounded(String),
}

impl Reading {
    /// The number, which is infinite if it is unbounded.
    pub fn value(&self) -> Option<f64> {
        match self {
            Self::Value(value) => Some(*value),
            Self::None(_) => None,
            Self::Unbounded(_) => Some(f64::INFINITY),
        }
    }

    /// Why there is no finite number.
    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Value(_) => None,
            Self::None(reason) | Self::Unbounded(reason) => Some(reason),
        }
    }

    fn still(doing: &str) -> Self {
        Self::Unbounded(format!("it is still {doing} after {TIME_LIMIT} s"))
    }
}
