//! Small vector helpers. All are scalar, and use `libm`, so that every platform gives the same bits.

use glam::DVec3;

/// `vector` without its vertical part.
pub(crate) fn flat(vector: DVec3) -> DVec3 {
    vector.with_y(0.0)
}

/// The length of the horizontal part of `vector`.
pub(crate) fn flat_length(vector: DVec3) -> f64 {
    (vector.x * vector.x + vector.z * vector.z).sqrt()
}

/// The horizontal direction that `yaw` faces.
pub(crate) fn facing(yaw: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(yaw);
    DVec3::new(-sin, 0.0, -cos)
}

/// `vector` turned left about the vertical.
pub(crate) fn turned(vector: DVec3, angle: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(angle);
    DVec3::new(vector.x * cos + vector.z * sin, vector.y, vector.z * cos - vector.x * sin)
}

/// The left turn, from -π to π, that takes one horizontal direction to another.
pub(crate) fn turn_between(from: DVec3, to: DVec3) -> f64 {
    libm::atan2(from.z * to.x - from.x * to.z, from.x * to.x + from.z * to.z)
}

/// Horizontal `velocity` bent toward `wish` by about `amount` radians at most, at the same speed.
pub(crate) fn steered(velocity: DVec3, wish: DVec3, amount: f64) -> DVec3 {
    let speed = flat_length(velocity);
    let bent = (flat(velocity) + wish * (speed * amount)).try_normalize();
    bent.map_or(velocity, |heading| (heading * speed).with_y(velocity.y))
}

/// `value` moved toward `goal` by at most `limit`.
pub(crate) fn approach(value: f64, goal: f64, limit: f64) -> f64 {
    if (goal - value).abs() <= limit { goal } else { value + limit.copysign(goal - value) }
}

/// How far `value` has come from `start` to `end`, from 0 to 1. With no span, it is a step at `end`.
pub(crate) fn progress(value: f64, start: f64, end: f64) -> f64 {
    if value >= end {
        1.0
    } else if value <= start {
        0.0
    } else {
        (value - start) / (end - start)
    }
}

pub(crate) fn cos_degrees(degrees: f64) -> f64 {
    libm::cos(degrees.to_radians())
}

pub(crate) fn sin_degrees(degrees: f64) -> f64 {
    libm::sin(degrees.to_radians())
}

/// The larger of two numbers, neither NaN. In wasm `f64::max` costs several instructions more.
#[inline(always)]
pub(crate) fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The smaller of two numbers, neither NaN.
#[inline(always)]
pub(crate) fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
