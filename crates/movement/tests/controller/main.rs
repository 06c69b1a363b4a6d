//! The controller, tested from outside.

mod air;
mod cases;
mod climbing;
mod crouching;
mod events;
mod figures;
mod ground;
mod loose_bodies;
mod properties;
mod recording;
mod support;
mod tunables;
mod wall_run;
