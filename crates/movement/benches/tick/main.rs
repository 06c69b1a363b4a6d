//! The time for a character's tick, beside Rapier's controller, as rows of `cargo xtask bench`.

mod course;
mod rapier;

use std::time::Instant;

use crate::course::{Course, Crowd, LAP_TICKS, RUNNERS};
use crate::rapier::RapierCrowd;

/// In metres. The second level has ten times the area.
const WIDTHS: [f64; 2] = [100.0, 316.0];
const LAPS: usize = 5;

/// In the median lap.
fn microseconds_a_tick(mut step: impl FnMut()) -> f64 {
    let mut laps = [(); LAPS].map(|()| {
        let began = Instant::now();
        (0..LAP_TICKS).for_each(|_| step());
        began.elapsed()
    });
    laps.sort();
    laps[LAPS / 2].as_secs_f64() * 1e6 / f64::from(LAP_TICKS) / RUNNERS as f64
}

fn main() {
    for (name, course_of) in [("blocks", Course::blocks as fn(f64, u64) -> Course), ("hills", Course::hills)] {
        let [small, large] = WIDTHS.map(|width| {
            let course = course_of(width, fastrand::u32(..).into());
            let (mut ours, mut theirs) = (Crowd::new(&course), RapierCrowd::new(&course));
            let (ours, theirs) = (microseconds_a_tick(|| ours.step()), microseconds_a_tick(|| theirs.step()));
            format!("{width} m across\t{ours:.2} µs; Rapier's takes {:.0}×", theirs / ours)
        });
        println!("crate\tA tick over {name}\t{small}\t{large}");
    }
}
