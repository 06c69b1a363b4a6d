// Compiled against the installed package by install.test.mjs, and never run.

import init, { Character, type EventKind, type Mode, Tuning, type Vector, World } from "rainline-movement";

await init();
const tuning = Tuning.preset("quake3");
tuning.set("air.gravity", 12);
tuning.set("slide.enabled", true);
for (const { key, max } of Tuning.schema()) tuning.set(key, max);
tuning.get(location.hash);
// @ts-expect-error: no such preset
Tuning.preset("doom");
// @ts-expect-error: no such key
tuning.get("air.gravty");

const box = { center: [0, 0, 0], size: [1, 1, 1] };
const mesh = { vertices: new Float32Array(9), triangles: [[0, 1, 2]] };
const world = new World({ solids: [{ box }, { mesh, surface: "ice" }] });
// @ts-expect-error: two shapes
world.add({ box, mesh });
// @ts-expect-error: no such surface
world.add({ box, surface: "lava" });

const character = new Character(world, tuning, world.spawn);
character.velocity = new Float32Array(3);
character.step({ forward: 1, jump: true });
// @ts-expect-error: no such field
character.step({ foward: 1 });
// @ts-expect-error: it changes by teleport
character.position = [0, 0, 0];

export const state: [Vector, Mode, EventKind | undefined] = [
  character.velocity,
  "wall_run",
  character.events[0]?.kind,
];
// @ts-expect-error: no such mode
export const flying = character.mode === "fly";
