//! The description of one tunable.

use serde::Serialize;

use crate::TuningError;

/// Which values between its bounds a tunable takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Number,
    Integer,
    /// 0 for off, 1 for on.
    Switch,
}

impl Kind {
    /// A round increment that gives a slider between 100 and 1,000 stops.
    pub const fn slider_step(self, span: f64) -> f64 {
        match self {
            Kind::Number if span < 1.0 => 0.001,
            Kind::Number if span <= 10.0 => 0.01,
            Kind::Number if span <= 100.0 => 0.1,
            _ => 1.0,
        }
    }
}

/// Everything that a panel, a link or a reference page needs to know about a tunable.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tunable {
    pub key: &'static str,
    /// The display name of its group.
    pub group: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub min: f64,
    pub max: f64,
    /// A hint for sliders. Values between steps are legal.
    pub step: f64,
    pub default: f64,
    pub help: &'static str,
    pub kind: Kind,
    /// Whether it belongs in a short first view.
    pub essential: bool,
}

impl Tunable {
    pub(crate) fn check(&'static self, value: f64) -> Result<(), TuningError> {
        let whole_enough = self.kind == Kind::Number || value.fract() == 0.0;
        if (self.min..=self.max).contains(&value) && whole_enough { Ok(()) } else { Err(self.refuse(value)) }
    }

    /// The error for a value that this tunable cannot take.
    pub fn refuse(&'static self, value: impl ToString) -> TuningError {
        TuningError::OutOfRange { tunable: self, value: value.to_string() }
    }

    /// The legal values, in words.
    pub fn range(&self) -> String {
        let Self { min, max, unit, .. } = self;
        let range = match self.kind {
            Kind::Switch => return "0 (off) or 1 (on)".to_owned(),
            Kind::Integer => format!("a whole number from {min} to {max} {unit}"),
            Kind::Number => format!("a number from {min} to {max} {unit}"),
        };
        range.trim_end().to_owned()
    }
}
