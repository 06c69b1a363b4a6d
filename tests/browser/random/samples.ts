// The files of tests/samples.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { MadeFile } from "../support/files.ts";

export function sample(name: string): MadeFile {
  return { name, buffer: readFileSync(join(import.meta.dirname, "../../samples", name)) };
}

export function sampleText(name: string): string {
  return sample(name).buffer.toString().trim();
}

export function sampleJson<T = Record<string, unknown>>(name: string): T {
  return JSON.parse(sampleText(name)) as T;
}
