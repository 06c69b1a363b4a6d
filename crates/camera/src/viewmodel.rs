//! How whatever is in the hands moves. It knows nothing of guns, so any tool can use it.

use std::f64::consts::{PI, TAU};

use rainline_movement::{DQuat, DVec3, Event, EventKind, ModeKind, Pose, State};
use rainline_tuning::tunables;

tunables! {
    pub struct ViewmodelTunables("viewmodel", "Gun in hand") {
        /// How far the gun trails a turning view.
        sway: f64 = 1.0, "Sway", "×", 0.0..=3.0;
        /// How far it bobs with each stride.
        bob: f64 = 1.0, "Bob", "×", 0.0..=3.0;
        /// How far jumps and landings jolt it.
        jolt: f64 = 1.0, "Jolt", "×", 0.0..=3.0;
        /// How far a shot throws it back.
        recoil: f64 = 1.0, "Recoil", "×", 0.0..=3.0;
        /// How far it tilts at a sideways run, while aiming.
        tilt: f64 = 7.0, "Aimed tilt", "°", 0.0..=30.0;
    }
}

/// Where it is held, from the eye: at the hip, and with its sights on the middle of the view.
const AT_THE_HIP: DVec3 = DVec3::new(0.21, -0.15, -0.46);
const AIMED: DVec3 = DVec3::new(0.0, 0.0, -0.4);
/// The metres from one step of a foot to its next, and the speed of a full bob.
const STRIDE: f64 = 4.4;
const RUN: f64 = 7.0;
/// The seconds in which a jolt is at its deepest, and in which the other motions follow.
const SPRING_TIME: f64 = 0.055;
const FOLLOW_TIME: f64 = 0.07;

/// What the hands are doing. The numbers run from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hands {
    pub raised: f64,
    pub aimed: f64,
    pub reloading: Option<f64>,
    pub is_braced: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Held {
    /// Of the thing's rear sight, in the camera's frame.
    pub pose: Pose,
    /// How far the free hand has gone from it to a wall, from 0 to 1.
    pub bracing: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewmodel {
    /// Nothing, until there have been two ticks.
    before: Option<Held>,
    now: Held,
    look: Option<[f64; 2]>,
    /// The view's speed of turning, and the body's speed along the ground and sideways, all smoothed.
    turning: DVec3,
    pace: f64,
    drift: f64,
    strides: f64,
    /// A critically damped spring: Y for jolts, and Z for recoil.
    spring: DVec3,
    spring_speed: DVec3,
}

impl Viewmodel {
    pub fn feel(&mut self, tunables: &ViewmodelTunables, event: &Event) {
        self.spring_speed.y -= tunables.jolt
            * match event.kind {
                EventKind::Land => 0.16 * event.speed.min(20.0),
                EventKind::Jump | EventKind::DoubleJump | EventKind::SlideJump | EventKind::WallJump => 0.9,
                _ => 0.0,
            };
    }

    /// For a shot that kicks the aim by this many degrees.
    pub fn recoil(&mut self, tunables: &ViewmodelTunables, degrees: f64) {
        self.spring_speed.z += tunables.recoil * (0.7 + degrees);
    }

    /// Advances by one tick, on which the player looked along a yaw and a pitch.
    pub fn follow(
        &mut self,
        tunables: &ViewmodelTunables,
        body: &State,
        [yaw, pitch]: [f64; 2],
        hands: Hands,
        dt: f64,
    ) {
        let last_look = self.look.replace([yaw, pitch]);
        let [last_yaw, last_pitch] = last_look.unwrap_or([yaw, pitch]);
        let share = 1.0 - (-dt / FOLLOW_TIME).exp();
        let turned = DVec3::new(pitch - last_pitch, (yaw - last_yaw + PI).rem_euclid(TAU) - PI, 0.0);
        self.turning = self.turning.lerp((turned / dt).clamp_length_max(8.0), share);
        let speed = body.velocity.with_y(0.0).length();
        let is_striding = matches!(body.mode(), ModeKind::Ground | ModeKind::WallRun);
        self.pace += (if is_striding { (speed / RUN).min(1.4) } else { 0.0 } - self.pace) * share;
        self.drift +=
            ((body.velocity.dot(DVec3::new(yaw.cos(), 0.0, -yaw.sin())) / RUN).clamp(-1.0, 1.0) - self.drift) * share;
        self.strides += speed * dt / STRIDE;
        let (decay, swing) = ((-dt / SPRING_TIME).exp(), (self.spring_speed + self.spring / SPRING_TIME) * dt);
        (self.spring, self.spring_speed) =
            ((self.spring + swing) * decay, (self.spring_speed - swing / SPRING_TIME) * decay);
        let bracing = self.now.bracing + (f64::from(hands.is_braced) - self.now.bracing) * share;

        let (aimed, lowered) = (eased(hands.aimed), 1.0 - eased(hands.raised));
        let reloading = hands.reloading.map_or(0.0, |progress| eased(4.0 * progress.min(1.0 - progress)));
        // Down the sights, little may move or they would lie.
        let looseness = 1.0 - 0.9 * aimed;
        let step = self.strides * TAU;
        let bob = DVec3::new(step.sin(), -0.8 * (2.0 * step).cos(), 0.0) * 0.009 * self.pace * tunables.bob;
        let sway = self.turning * -0.014 * tunables.sway * looseness;
        let position = AT_THE_HIP.lerp(AIMED, aimed)
            + (bob + DVec3::Y * self.spring.y) * looseness
            + DVec3::new(-sway.y, sway.x, 0.0) * 0.25
            + DVec3::new(
                0.06 * bracing,
                -0.3 * lowered - 0.06 * reloading - 0.03 * bracing,
                self.spring.z + 0.1 * bracing,
            );
        let rise = sway.x + self.spring.z * 2.0 * looseness - 0.9 * lowered + 0.35 * reloading + 0.9 * bracing;
        let roll = -self.drift * tunables.tilt.to_radians() * (0.3 + 0.7 * aimed) - 0.6 * reloading;
        let rotation = DQuat::from_rotation_y(sway.y + 0.3 * reloading + 0.25 * bracing)
            * DQuat::from_rotation_x(rise)
            * DQuat::from_rotation_z(roll);
        self.before = last_look.map(|_| self.now);
        self.now = Held { pose: Pose { position, rotation }, bracing };
    }

    /// `blend` of the way from the last tick but one to the last.
    pub fn held(&self, blend: f64) -> Held {
        let (from, to) = (self.before.unwrap_or(self.now).pose, self.now.pose);
        let pose = Pose {
            position: from.position.lerp(to.position, blend),
            rotation: from.rotation.slerp(to.rotation, blend),
        };
        Held { pose, ..self.now }
    }
}

fn eased(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
