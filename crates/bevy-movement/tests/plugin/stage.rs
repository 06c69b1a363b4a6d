//! A headless app with one character, stepped a tick at a time.

use bevy::prelude::*;
use bevy_rainline_movement::movement::State;
use bevy_rainline_movement::{Command, Controller, MoveCommand, MovementPlugin, Tuning};
use bevy_rapier3d::prelude::*;

pub const RUN: Command =
    Command { forward: 1.0, right: 0.0, yaw: 0.0, pitch: 0.0, jump: false, crouch: false, sprint: false };

pub struct Stage {
    pub app: App,
    pub player: Entity,
}

impl Stage {
    pub fn new(tuning: &Tuning, position: Vec3) -> Self {
        let mut app = App::new();
        let controller = Controller::new(tuning);
        app.init_resource::<Time>()
            .insert_resource(TimestepMode::Fixed { dt: controller.dt() as f32, substeps: 1 })
            .add_plugins((TaskPoolPlugin::default(), TransformPlugin))
            .add_plugins((
                RapierPhysicsPlugin::<NoUserData>::default().in_schedule(Update),
                MovementPlugin::in_schedule(Update),
            ));
        let player = app.world_mut().spawn((controller, Transform::from_translation(position))).id();
        Self { app, player }
    }

    /// The default tuning, at the origin, on a floor.
    pub fn on_floor() -> Self {
        let mut stage = Self::new(&Tuning::default(), Vec3::ZERO);
        stage.spawn((Collider::cuboid(100.0, 0.5, 100.0), Transform::from_xyz(0.0, -0.5, 0.0)));
        stage
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.app.world_mut().spawn(bundle).id()
    }

    pub fn get_mut<C: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self, entity: Entity) -> &mut C {
        self.app.world_mut().get_mut::<C>(entity).unwrap().into_inner()
    }

    pub fn run(&mut self, ticks: u32, command: Command) -> State {
        self.get_mut::<MoveCommand>(self.player).0 = command;
        (0..ticks).for_each(|_| self.app.update());
        *self.get_mut::<Controller>(self.player).state()
    }
}
