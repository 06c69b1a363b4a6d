//! The same runners, moved by Rapier's `KinematicCharacterController`. It only resolves collisions.

use rainline_movement::{Shape, Solid};
use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier3d::prelude::*;

use crate::course::{Course, LAP_TICKS, Runner, TICK_RATE};

const DT: f32 = 1.0 / TICK_RATE as f32;
const RADIUS: f32 = 0.4;
const HEIGHT: f32 = 1.8;
const STEP_HEIGHT: CharacterLength = CharacterLength::Absolute(0.45);
const RUN_SPEED: f32 = 9.0;
const JUMP_SPEED: f32 = 7.0;
const GRAVITY: f32 = 20.0;

#[derive(Default)]
struct Body {
    center: Vector,
    rise: f32,
    grounded: bool,
    held_jump: bool,
}

pub struct RapierCrowd {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    runners: Vec<(Runner, Body)>,
    tick: u32,
}

impl RapierCrowd {
    pub fn new(course: &Course) -> Self {
        let mut world = PhysicsWorld::new();
        for solid in &course.solids {
            world.insert_collider(collider(solid), None);
        }
        world.step();
        let min_width = CharacterLength::Absolute(0.1);
        let controller = KinematicCharacterController {
            autostep: Some(CharacterAutostep { max_height: STEP_HEIGHT, min_width, include_dynamic_bodies: false }),
            snap_to_ground: Some(STEP_HEIGHT),
            ..KinematicCharacterController::default()
        };
        Self { world, controller, runners: course.runners().map(|runner| (runner, Body::default())).collect(), tick: 0 }
    }

    /// One tick for every runner.
    pub fn step(&mut self) {
        let (queries, capsule) = (self.world.query_pipeline(), Capsule::new_y(HEIGHT / 2.0 - RADIUS, RADIUS));
        for (runner, body) in &mut self.runners {
            if self.tick == 0 {
                *body = Body { center: runner.start.as_vec3() + Vector::Y * (HEIGHT / 2.0), ..Body::default() };
            }
            let command = runner.command(self.tick);
            body.rise = match (body.grounded, command.jump && !body.held_jump) {
                (true, true) => JUMP_SPEED,
                (true, false) => 0.0,
                (false, _) => body.rise - GRAVITY * DT,
            };
            body.held_jump = command.jump;
            let (sin, cos) = (command.yaw as f32).sin_cos();
            let wanted = Vector::new(-sin * RUN_SPEED, body.rise, -cos * RUN_SPEED) * DT;
            let pose = Pose::from_translation(body.center);
            let moved = self.controller.move_shape(DT, &queries, &capsule, &pose, wanted, |_| {});
            body.center += moved.translation;
            body.grounded = moved.grounded && body.rise <= 0.0;
        }
        self.tick = (self.tick + 1) % LAP_TICKS;
    }
}

fn collider(solid: &Solid) -> ColliderBuilder {
    let builder = match &solid.shape {
        Shape::Cuboid { size, .. } => {
            let half = size.as_vec3() / 2.0;
            ColliderBuilder::cuboid(half.x, half.y, half.z)
        }
        Shape::Mesh(mesh) => {
            ColliderBuilder::trimesh(mesh.vertices().to_vec(), mesh.triangles().to_vec()).expect("the mesh is legal")
        }
    };
    let pose = solid.pose();
    builder.position(Pose::from_parts(pose.position.as_vec3(), pose.rotation.as_quat()))
}
