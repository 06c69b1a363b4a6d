// Small levels with things in them, to drop on a running game.

import { type MadeFile, textFile } from "./files.ts";

export function thing(kind: string, x: number, z: number, more: object = {}): object {
  return { kind, position: [x, 0, z], ...more };
}

export const RIFLE = { kind: "loadout", target: "rifle" };

/** A wide floor in daylight, with the spawn in its middle. */
export function yard(
  name: string,
  things: object[],
  solids: object[] = [],
  canvases: object[] = [],
): MadeFile {
  const floor = { box: { center: [0, -0.5, 0], size: [140, 1, 140] }, color: [0.4, 0.4, 0.4] };
  const spawn = { position: [0, 0.01, 0] };
  return textFile(
    `${name}.json`,
    JSON.stringify({ daylight: true, spawn, markers: { things, canvases }, solids: [floor, ...solids] }),
  );
}

/** The extruder within reach, and a canvas 20 m square that is 8 m ahead. */
export const DRAWING_YARD = yard(
  "drawing-yard",
  [thing("extruder", 0, -1.5)],
  [{ box: { center: [0, 10, -8.5], size: [20, 20, 1] } }],
  [{ position: [0, 10, -8], size: [20, 20], depth: 6 }],
);
