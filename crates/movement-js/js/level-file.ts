// Level files: into a world, or into the form that the game takes.

import { finite, isRecord, refuse, refuseField, text } from "./check.js";
import { CoreFile, Parcels } from "./generated/rainline_movement.js";
import { requireStarted } from "./init.js";
import type { Vector } from "./types.js";

type Bytes = ArrayBuffer | ArrayBufferView;

export interface FileOptions {
  /** Metres for each of the file's units: 1 for glTF and 0.0254 for `.map`, unless this says otherwise. */
  scale?: number | undefined;
}

/** How a file was read. */
export interface FileSummary {
  scale: number;
  /** Of the solids. */
  triangles: number;
  size: Vector;
  /** The classes of a `.map` that mean nothing here. Their brushes are solid. */
  unknown_classes: { name: string; count: number }[];
  notes: string[];
}

interface PackOptions extends FileOptions {
  /** In place of the file's own. The yaw is in degrees. */
  spawn: readonly [x: number, y: number, z: number, yaw: number, ...unused: number[]] | undefined;
  /** Decodes a picture to `side` pixels square, as sRGB with alpha. */
  shrink: (image: Uint8Array, side: number) => Promise<Uint8Array>;
}

/** For the game's own page, and no part of the package's interface: it may change in any release. */
export const LevelFile = {
  /** Throws if the name and size alone rule a file out. */
  check(name: string, size: number): void {
    requireStarted();
    CoreFile.check(text("name", name), finite("size", size));
  },

  usualScale(name: string): number {
    return CoreFile.usual_scale(name);
  },

  async pack(
    name: string,
    bytes: Uint8Array,
    { scale, spawn, shrink }: PackOptions,
  ): Promise<{ summary: FileSummary; chunks: Uint8Array[] }> {
    const swatches: Uint8Array[] = [];
    for (const image of emptied(CoreFile.images(name, bytes))) {
      swatches.push(await shrink(image, CoreFile.swatch_side()));
    }
    const file = readFile(name, bytes, { scale }, swatches);
    if (spawn) file.set_spawn(spawn[0], spawn[1], spawn[2], spawn[3]);
    return { summary: JSON.parse(file.summary_json()) as FileSummary, chunks: emptied(file.into_chunks()) };
  },
};

/** @internal */
export function readFile(
  name: string,
  bytes: Bytes,
  options: FileOptions = {},
  swatches: Uint8Array[] = [],
): CoreFile {
  if (!isRecord(options)) refuse("options", "{ scale }", options);
  const { scale, ...others } = options;
  for (const field of Object.keys(others)) refuseField("options", field, "scale");
  const metres = scale === undefined ? undefined : finite("options.scale", scale);
  const contents = viewOf(bytes);
  // Before the bytes are copied into the module, whose memory never shrinks.
  LevelFile.check(name, contents.length);
  const parcels = new Parcels();
  for (const swatch of swatches) parcels.push(swatch);
  return new CoreFile(name, contents, metres, parcels);
}

function viewOf(bytes: unknown): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return bytes instanceof ArrayBuffer
    ? new Uint8Array(bytes)
    : refuse("bytes", "a Uint8Array or an ArrayBuffer", bytes);
}

function emptied(parcels: Parcels): Uint8Array[] {
  const all: Uint8Array[] = [];
  for (let next = parcels.shift(); next; next = parcels.shift()) all.push(next);
  parcels.free();
  return all;
}
