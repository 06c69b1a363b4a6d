//! Seeded levels of any width, and a crowd that runs, jumps and slides over them.

use std::f64::consts::TAU;

use fastrand::Rng;
use rainline_movement::{Character, Command, DQuat, DVec3, Material, Pose, Shape, Solid, Tuning, Vec3, World};

pub const TICK_RATE: f64 = 120.0;
pub const RUNNERS: usize = 32;
/// Runners go back to their starts this often, which keeps them on the narrowest level.
pub const LAP_TICKS: u32 = 600;
/// Starts are this far from the edge, in metres: more than a curving lap covers.
const BORDER: f64 = 40.0;

pub struct Course {
    pub solids: Vec<Solid>,
    pub width: f64,
    seed: u64,
}

impl Course {
    /// A floor with one turned box to every 25 m², from kerbs to walls.
    pub fn blocks(width: f64, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut between = |low: f64, high: f64| low + rng.f64() * (high - low);
        let floor = Solid::cuboid(DVec3::new(0.0, -0.5, 0.0), DVec3::new(width, 1.0, width));
        let blocks = (0..(width * width / 25.0) as usize).map(|_| {
            let size = DVec3::new(between(0.4, 4.5), between(0.3, 7.0), between(0.4, 2.5));
            let position = DVec3::new(between(-0.5, 0.5) * width, 0.0, between(-0.5, 0.5) * width);
            let lean = between(-1.0, 0.5).max(0.0);
            let rotation = DQuat::from_rotation_y(between(0.0, TAU)) * DQuat::from_rotation_z(lean);
            Solid::new(Shape::cuboid(size)?, Pose { position, rotation }, Material::default())
        });
        Self { solids: blocks.chain([floor]).collect::<Result<_, _>>().expect("the boxes are legal"), width, seed }
    }

    /// Bumpy hills in one mesh, with eight triangles to the square metre.
    pub fn hills(width: f64, seed: u64) -> Self {
        let cells = (2.0 * width) as u32;
        let vertex = |index: u32| {
            let [x, z] = [index % (cells + 1), index / (cells + 1)].map(|i| (i as f32 - cells as f32 / 2.0) / 2.0);
            Vec3::new(x, (x * 0.21).sin() + (z * 0.17).cos() + 0.1 * (1.7 * x - 2.3 * z).sin(), z)
        };
        let halves = |cell: u32| {
            let near = cell + cell / cells;
            let far = near + cells + 1;
            [[near, far, near + 1], [near + 1, far, far + 1]]
        };
        let vertices = (0..(cells + 1).pow(2)).map(vertex).collect();
        let mesh = Shape::mesh(vertices, (0..cells * cells).flat_map(halves).collect());
        let solid = mesh.and_then(|mesh| Solid::new(mesh, Pose::default(), Material::default()));
        Self { solids: vec![solid.expect("the mesh is legal")], width, seed }
    }

    pub fn runners(&self) -> impl Iterator<Item = Runner> {
        let mut rng = Rng::with_seed(self.seed + 1);
        (0..RUNNERS).map(move |_| {
            let [x, z] = [(); 2].map(|()| (rng.f64() - 0.5) * (self.width - 2.0 * BORDER));
            let bend = (0.6 + rng.f64() * 0.5) * if rng.bool() { 1.0 } else { -1.0 };
            Runner { start: DVec3::new(x, 4.0, z), yaw: rng.f64() * TAU, bend, delay: rng.u32(..200) }
        })
    }
}

pub struct Runner {
    pub start: DVec3,
    yaw: f64,
    /// Radians a second.
    bend: f64,
    delay: u32,
}

impl Runner {
    pub fn command(&self, tick: u32) -> Command {
        let beat = (tick + self.delay) % 200;
        Command {
            forward: 1.0,
            yaw: self.yaw + self.bend * f64::from(tick) / TICK_RATE,
            jump: beat < 55,
            crouch: (150..180).contains(&beat),
            sprint: true,
            ..Command::default()
        }
    }
}

/// Our controller, with every move on, for each runner of a course.
pub struct Crowd {
    pub world: World,
    pub runners: Vec<(Runner, Character)>,
    tick: u32,
}

impl Crowd {
    pub fn new(course: &Course) -> Self {
        let tuning = Tuning::default();
        let runners = course.runners().map(|runner| (runner, Character::new(&tuning, DVec3::ZERO))).collect();
        Self { world: World::new(course.solids.iter().cloned()), runners, tick: 0 }
    }

    /// One tick for every runner.
    pub fn step(&mut self) {
        for (runner, character) in &mut self.runners {
            if self.tick == 0 {
                character.teleport(runner.start);
            }
            character.step(&self.world, &runner.command(self.tick));
        }
        self.tick = (self.tick + 1) % LAP_TICKS;
    }
}
