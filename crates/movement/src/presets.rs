//! The named starting points. A released link version fixes these values for ever.

use rainline_tuning::{Preset, Sheet};

use crate::MovementTunables;

/// Quake units in metres, to the micrometre, so that the panel and links show short numbers.
const fn units(count: f64) -> f64 {
    (count * 25_400.0).round() / 1e6
}

/// The slope whose normal has an upward part of 0.7.
const QUAKE_SLOPE: f64 = 45.573;

/// A preset of the Quake family: no parkour and no forgiveness, then the values given.
macro_rules! quake_family {
    ($($value:expr),+ $(,)?) => {&[
        ("ground.speed", units(320.0)),
        ("ground.acceleration", 10.0),
        ("ground.stop_speed", units(100.0)),
        ("ground.glide", 0.0),
        ("ground.strafe_gain", 1.0),
        ("ground.landing_grace", 0.0),
        ("ground.slope_landing", 1.0),
        ("ground.max_slope", QUAKE_SLOPE),
        ("air.gravity", units(800.0)),
        ("air.speed", units(320.0)),
        ("air.control", 0.0),
        ("air.max_fall", 200.0),
        ("body.step_height", units(18.0)),
        ("jump.coyote_time", 0.0),
        ("jump.buffer", 0.0),
        ("jump.ramp_boost", 0.0),
        ("sprint.enabled", 0.0),
        ("double_jump.count", 0.0),
        ("lurch.weight", 0.0),
        ("slide.enabled", 0.0),
        ("wall_run.enabled", 0.0),
        ("wall_jump.enabled", 0.0),
        ("mantle.enabled", 0.0),
        ("vault.enabled", 0.0),
        $($value),+
    ]};
}

impl Sheet for MovementTunables {
    const PRESETS: &[Preset] = &[
        Preset {
            name: "default",
            label: "Rainline",
            help: "Fluid and forgiving. Every move keeps your momentum.",
            values: &[],
        },
        Preset {
            name: "titanfall2",
            label: "Titanfall 2",
            help: "Modelled on its pilot: short, sinking wall-runs, long slides and a strong lurch.",
            values: &[
                ("ground.speed", units(173.5)),
                ("ground.flat_model", 1.0),
                ("ground.flat_acceleration", units(2500.0)),
                ("ground.flat_deceleration", units(1500.0)),
                ("ground.landing_grace", 0.0),
                ("sprint.boost", 1.4986),
                ("air.gravity", units(600.0)),
                ("air.speed", units(60.0)),
                ("air.acceleration", 8.3333),
                ("air.control", 0.0),
                ("jump.speed", units(300.0)),
                ("jump.coyote_time", 0.2),
                ("double_jump.speed", units(300.0)),
                ("double_jump.sideways", units(180.0)),
                ("lurch.weight", 0.7),
                ("lurch.full_time", 0.2),
                ("lurch.window", 0.5),
                ("crouch.height", units(47.0)),
                ("crouch.speed", 0.4611),
                ("slide.start_speed", units(200.0)),
                ("slide.end_speed", units(125.0)),
                ("slide.boost", units(150.0)),
                ("slide.boost_limit", units(400.0)),
                ("slide.boost_cooldown", 2.0),
                ("slide.speed_kept", 0.7),
                ("slide.deceleration", units(50.0)),
                ("slide.slope_gain", 1.0),
                ("slide.jump_boost", 1.0),
                ("wall_run.max_time", 1.75),
                ("wall_run.speed", units(420.0)),
                ("wall_run.acceleration", units(1500.0)),
                ("wall_run.max_rise", units(300.0)),
                ("wall_run.grip", 2.0),
                ("wall_run.gravity", 1.0),
                ("wall_run.gravity_ramp", 1.0),
                ("wall_run.same_wall_angle", 25.842),
                ("wall_run.same_wall_cooldown", 3.0),
                ("wall_jump.out", units(205.0)),
                ("wall_jump.up", units(230.0)),
                ("wall_jump.along", units(80.0)),
                ("vault.min_speed", units(200.0)),
                ("body.radius", units(16.0)),
                ("body.height", units(72.0)),
                ("body.step_height", units(18.0)),
            ],
        },
        Preset {
            name: "quake3",
            label: "Quake 3",
            help: "No parkour. Speed comes from strafe-jumping in wide arcs.",
            values: quake_family![
                ("time.tick_rate", 125.0),
                ("ground.friction", 6.0),
                ("air.acceleration", 1.0),
                ("air.wish_cap", 40.0),
                ("jump.speed", units(270.0)),
                ("jump.held_buffer", 1.0),
                ("body.radius", units(15.0)),
                ("body.height", units(56.0)),
                ("crouch.height", units(40.0)),
                ("crouch.speed", 0.25),
            ],
        },
        Preset {
            name: "halflife",
            label: "Half-Life",
            help: "No parkour. Sharp air strafing, crouch-jumps and surfing.",
            values: quake_family![
                ("time.tick_rate", 100.0),
                ("ground.friction", 4.0),
                ("air.acceleration", 10.0),
                ("air.wish_cap", units(30.0)),
                ("jump.speed", units(268.33)),
                ("body.radius", units(16.0)),
                ("body.height", units(72.0)),
                ("crouch.height", units(36.0)),
                ("crouch.speed", 0.333),
                ("crouch.lifts_feet", 1.0),
            ],
        },
        Preset {
            name: "moon",
            label: "Moon boots",
            help: "A quarter of the gravity, three air jumps, and walls that hold you for ages.",
            values: &[
                ("air.gravity", 5.0),
                ("air.control", 1.0),
                ("jump.speed", 5.5),
                ("jump.coyote_time", 0.3),
                ("double_jump.count", 3.0),
                ("double_jump.speed", 4.0),
                ("wall_run.max_time", 6.0),
                ("wall_run.grip", 2.5),
                ("wall_run.same_wall_cooldown", 10.0),
                ("wall_jump.up", 4.5),
            ],
        },
        Preset {
            name: "greased",
            label: "Greased lightning",
            help: "Hold jump and never slow down: endless slides, sharp air turns and very fast walls.",
            values: &[
                ("ground.speed", 9.0),
                ("ground.glide", 1.0),
                ("air.acceleration", 6.0),
                ("air.control", 5.0),
                ("jump.auto_hop", 1.0),
                ("jump.ramp_boost", 1.0),
                ("slide.boost", 5.0),
                ("slide.boost_limit", 30.0),
                ("slide.boost_cooldown", 0.6),
                ("slide.speed_kept", 0.97),
                ("slide.deceleration", 0.0),
                ("slide.steering", 4.0),
                ("slide.start_speed", 10.0),
                ("wall_run.speed", 24.0),
                ("wall_run.acceleration", 30.0),
                ("wall_run.friction", 0.0),
                ("wall_jump.out", 8.0),
                ("mantle.time", 0.2),
            ],
        },
    ];
}
