//! Decides how many ticks a frame runs, and when each of them was due.

/// The most game time that one frame runs, in seconds. The rest of a longer frame is a pause.
pub const MAX_FRAME: f64 = 0.1;

/// When a tick was due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub time: f64,
    /// How far through the frame that is, from 0 to 1.
    pub share: f64,
}

#[derive(Debug, Default)]
pub struct Pacer {
    last_frame: Option<f64>,
    /// The part of a tick that has passed since the last one.
    phase: f64,
}

impl Pacer {
    /// The ticks that fell due between the last frame and this one.
    pub fn frame(&mut self, now: f64, tick_rate: u32) -> impl Iterator<Item = Moment> + use<> {
        let start = self.last_frame.replace(now).unwrap_or(now);
        let span = (now - start).clamp(0.0, MAX_FRAME) * f64::from(tick_rate);
        let phase = self.phase;
        self.phase = (phase + span).fract();
        (1..=(phase + span) as u32).map(move |tick| {
            let share = (f64::from(tick) - phase) / span;
            Moment { time: start + (now - start) * share, share }
        })
    }

    /// Forgets the last frame, so that the time until the next is not played.
    pub fn pause(&mut self) {
        self.last_frame = None;
    }

    /// How far the picture is from the last tick but one to the last, from 0 to 1.
    pub fn blend(&self) -> f64 {
        self.phase
    }
}
