//! The components and the message that a game works with.

use bevy::prelude::*;
use rainline_movement::{Character, Command, DVec3, Event, Material, Tuning};

/// Makes an entity a character. Its `Transform` is at its feet, in world space; moving that teleports it.
/// In `FixedUpdate` the transform is interpolated between ticks, and `state()` has the exact position.
///
/// It needs no collider. With `CollisionGroups`, it collides only with what those allow.
#[derive(Component, Debug, Deref, DerefMut)]
#[require(Transform, MoveCommand)]
pub struct Controller {
    #[deref]
    character: Character,
    /// Where the feet were when the last tick began.
    previous: DVec3,
    /// The translation that the plugin last wrote. Any other was set by the game.
    written: Option<Vec3>,
}

impl Controller {
    pub fn new(tuning: &Tuning) -> Self {
        Self { character: Character::new(tuning, DVec3::ZERO), previous: DVec3::ZERO, written: None }
    }

    /// Follows a `Transform` that the game has set, then returns the character to step.
    pub(crate) fn placed_at(&mut self, translation: Vec3) -> &mut Character {
        match self.written {
            // Placing a new character must not undo a velocity that it has been given.
            None => {
                let velocity = self.character.state().velocity;
                self.character.teleport(translation.as_dvec3());
                self.character.set_velocity(velocity);
            }
            Some(written) if written != translation => self.character.teleport(translation.as_dvec3()),
            Some(_) => {}
        }
        self.previous = self.character.state().position;
        &mut self.character
    }

    pub(crate) fn is_shown_by(&self, transform: &Transform) -> bool {
        self.written == Some(transform.translation)
    }

    /// Puts `transform` at `share` of the way through the last tick.
    pub(crate) fn show(&mut self, transform: &mut Transform, share: f64) {
        transform.translation = self.previous.lerp(self.character.state().position, share).as_vec3();
        self.written = Some(transform.translation);
    }
}

/// What the character is asked to do on each tick, until it is changed.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct MoveCommand(pub Command);

/// Put this beside a `Collider` to make it ice, or to forbid climbing or wall-running on it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct SurfaceMaterial(pub Material);

/// Something that a character did.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct MovementEvent {
    pub entity: Entity,
    pub event: Event,
}
