// One file that carries a level, its scale and spawn, and both tunings. It is a zip of the level and a manifest.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { LevelFile } from "../../pkg/rainline_movement.js";
import { plainName } from "../files.ts";
import { MAX_PRESET_BYTES, readVersioned } from "../presets/file.ts";
import { isSide, type Pair } from "../tuning/sides.ts";
import type { OwnLevel } from "./own.ts";
import { isScale, isSpot } from "./place.ts";

export const BUNDLE_ENDING = ".rainline";

const MANIFEST = "rainline.json";
const FORMAT = "rainline-bundle";
const VERSION = 1;
/** The largest level, with room for the rest. */
const MAX_BUNDLE_MB = 260;

export interface Bundle {
  level: OwnLevel;
  tunings: Pair;
}

export async function writeBundle({ level, tunings }: Bundle): Promise<Uint8Array<ArrayBuffer>> {
  const { name, contents, scale, spawn } = level;
  const file = `level/${plainName(name)}`;
  const manifest = { format: FORMAT, version: VERSION, file, scale, spawn, ...tunings };
  const files = {
    [MANIFEST]: strToU8(JSON.stringify(manifest, null, 2)),
    [file]: new Uint8Array(await contents.arrayBuffer()),
  };
  // Compressing a large level would freeze the page.
  return zipSync(files, { level: 0 });
}

export async function readBundle(zip: Blob): Promise<Bundle> {
  if (zip.size > MAX_BUNDLE_MB * 2 ** 20)
    throw new Error(`It is larger than the limit of ${MAX_BUNDLE_MB} MB.`);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const text = entry(bytes, MANIFEST, (size) => {
    if (size > MAX_PRESET_BYTES) throw new Error(`Its ${MANIFEST} is too large. Export it again.`);
  });
  const { file, scale, spawn, side, link, other } = readVersioned(strFromU8(text), FORMAT, VERSION);
  const damaged = (field: string): Error =>
    new Error(`"${field}" in its ${MANIFEST} is damaged. Export it again.`);
  if (typeof file !== "string") throw damaged("file");
  if (scale !== undefined && !isScale(scale)) throw damaged("scale");
  if (spawn !== undefined && !isSpot(spawn)) throw damaged("spawn");
  if (!isSide(side)) throw damaged("side");
  if (typeof link !== "string") throw damaged("link");
  if (other !== undefined && typeof other !== "string") throw damaged("other");

  const contents = new Blob([entry(bytes, file, (size) => LevelFile.check(file, size))]);
  return {
    level: { name: file.replace(/^.*\//, ""), contents, scale, spawn },
    tunings: { side, link, other },
  };
}

/** `checkSize` throws before an entry that is too large is unpacked. */
function entry(zip: Uint8Array, name: string, checkSize: (bytes: number) => void): Uint8Array<ArrayBuffer> {
  const sizes = new Map<string, number>();
  unzip(zip, (file) => !sizes.set(file.name, Math.max(file.originalSize, sizes.get(file.name) ?? 0)));
  const size = sizes.get(name);
  if (size === undefined)
    throw new Error(`It holds no ${name}. If it is a zip of a level, unpack it and open the level.`);
  checkSize(size);
  return unzip(zip, (file) => file.name === name)[name] as Uint8Array<ArrayBuffer>;
}

function unzip(
  zip: Uint8Array,
  filter: (file: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw new Error("It is cut off or damaged. Ask for it again.");
  }
}
