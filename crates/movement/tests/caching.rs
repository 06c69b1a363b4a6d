//! What a character keeps between ticks changes its cost, and never its results.

#[path = "../benches/tick/course.rs"]
mod course;

use rainline_movement::{Character, Gathered, Surroundings, World};

use crate::course::{Course, Crowd, LAP_TICKS};

/// Gives no stamp, so nothing gathered from it is kept, and what is gathered has other bounds.
struct Unstamped<'a>(&'a World);

impl Surroundings for Unstamped<'_> {
    fn gather(&self, found: &mut Gathered) {
        self.0.gather(found);
    }
}

#[test]
fn a_character_that_keeps_nothing_moves_the_same_to_the_bit() {
    for course in [Course::blocks(100.0, 1), Course::hills(100.0, 1)] {
        let mut crowd = Crowd::new(&course);
        crowd.step();
        let mut forgetful = Character::new(crowd.runners[0].1.tuning(), Default::default());
        for tick in 1..LAP_TICKS {
            let before: Vec<_> = crowd.runners.iter().map(|(_, character)| *character.state()).collect();
            crowd.step();
            for ((runner, character), before) in crowd.runners.iter().zip(before) {
                forgetful.restore(before);
                forgetful.step(&Unstamped(&crowd.world), &runner.command(tick));
                assert_eq!(forgetful.state(), character.state(), "tick {tick}");
                assert_eq!(forgetful.report(), character.report(), "tick {tick}");
            }
        }
    }
}
