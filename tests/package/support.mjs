// The built package, started, and the scenes that several tests share.

import { readFileSync } from "node:fs";
import { Character, Tuning, World, initSync } from "../../pkg/rainline_movement.js";

export { Character, Tuning, World };

initSync({ module: readFileSync(new URL("../../pkg/rainline_movement_bg.wasm", import.meta.url)) });

export const box = (center, size, more = {}) => ({ box: { center, size }, ...more });

/** Its top is at height 0. */
export const FLOOR = box([0, -0.5, 0], [400, 1, 400]);

export function run(character, ticks, input = {}) {
  for (let tick = 0; tick < ticks; tick++) character.step(input);
  return character;
}

/** A character that has come to rest. */
export function standing({ solids = [FLOOR], preset = "default", at = [0, 0.05, 0] } = {}) {
  const [world, tuning] = [new World({ solids }), Tuning.preset(preset)];
  return { world, tuning, character: run(new Character(world, tuning, at), 60) };
}

export function assertNear(actual, expected, tolerance) {
  if (!(Math.abs(actual - expected) <= tolerance)) {
    throw new Error(`expected ${expected} ± ${tolerance}, got ${actual}`);
  }
}
