//! What must hold in any level, with any input and any legal tuning.

pub mod chance;
mod episode;
mod oracle;

use episode::{Episode, Tally};

use crate::support::*;

fn run_ticks(first_seed: u64, ticks: u64) {
    let mut tally = Tally::default();
    let mut failures = Vec::new();
    for seed in first_seed.. {
        if let Err(why) = Episode::new(seed).run(&mut tally) {
            failures.push(format!("seed {seed}: {why}"));
        }
        if tally.ticks >= ticks || failures.len() >= 20 {
            break;
        }
    }
    println!("{tally:?}");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    for kind in EventKind::all() {
        assert!(tally.events.contains_key(kind.name()), "no {} ever happened, so it went untested", kind.name());
    }
}

#[test]
fn a_million_random_ticks() {
    run_ticks(0, 1_000_000);
}

/// Small bodies stepping through roofs on steep slopes, and speeds past the limit on leaving them.
#[test]
fn rare_episodes_at_the_limits() -> Verdict {
    let seeds = [1_000_580, 1_000_921, 1_001_701, 1_009_227, 1_014_548, 1_018_758, 1_022_293, 1_026_519];
    seeds.into_iter().try_for_each(|seed| Episode::new(seed).run(&mut Tally::default()))
}

#[test]
#[ignore = "takes minutes; `cargo xtask soak` runs it"]
fn a_hundred_million_random_ticks() {
    run_ticks(1_000_000, 100_000_000);
}

#[test]
fn the_oracle_sees_overlaps_and_sides() {
    let cube = oracle::Obstacle::new(&block([-1.0; 3], [1.0; 3]), true);
    let depth = |feet: [f64; 3]| cube.depth(feet.into(), 0.4, 1.8);
    assert_eq!(depth([1.5, 0.0, 0.0]), 0.0);
    assert!((depth([1.3, -0.9, 0.0]) - 0.1).abs() < 1e-5);
    assert!((depth([0.0, 0.95, 0.0]) - 0.05).abs() < 1e-5);
    assert!((depth([1.2, -0.9, 1.2]) - (0.4 - 0.08_f64.sqrt())).abs() < 1e-5);
    assert!(depth([0.0, -0.9, 0.0]) >= 0.4);
    assert!(cube.encloses(DVec3::ZERO) && !cube.encloses(DVec3::X * 1.1));
}
