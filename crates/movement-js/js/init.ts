// Starting the wasm module, and reading its memory.

import start, { CoreCharacter, initSync as startSync } from "./generated/rainline_movement.js";
import type { Mode } from "./generated/names.js";
import type { Vector } from "./types.js";

/** The package's `.wasm` file: its address, a response, its bytes, or a compiled module. */
export type ModuleSource = string | URL | Request | Response | Bytes | WebAssembly.Module;
type Bytes = ArrayBuffer | ArrayBufferView;
type Source = ModuleSource | Promise<ModuleSource>;

let memory: WebAssembly.Memory | undefined;
let doubles: Float64Array = new Float64Array();
let modes: readonly Mode[] = [];
let starting: Promise<void> | undefined;

/** Loads the wasm module, by default from beside this script. Await it before anything else. */
export function init(options?: { module_or_path?: Source } | Source): Promise<void> {
  if (memory) return Promise.resolve();
  // A second instance would orphan every object of the first, so callers share one attempt.
  starting ??= load(unwrap(options, "module_or_path")).finally(() => (starting = undefined));
  return starting;
}

/** Starts the wasm module at once, from bytes or a compiled module. */
export function initSync(options: { module: Bytes | WebAssembly.Module } | Bytes | WebAssembly.Module): void {
  if (memory) return;
  if (starting) throw new Error("init() is still loading the module: await it instead of calling initSync()");
  const module = unwrap(options, "module");
  if (module === undefined)
    throw new TypeError("initSync needs { module }: the .wasm file's bytes, or a compiled module");
  adopt(startSync({ module }).memory);
}

function unwrap(options: object | string | undefined, field: string): Source | undefined {
  const isPlain =
    typeof options === "object" && options && Object.getPrototypeOf(options) === Object.prototype;
  return isPlain ? (options as Record<string, Source | undefined>)[field] : options;
}

async function load(given: Source | undefined): Promise<void> {
  const source = (await given) ?? new URL("rainline_movement_bg.wasm", import.meta.url);
  // Node's fetch cannot read files. Asking for the module this way hides it from bundlers.
  const files =
    source instanceof URL && source.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs");
  adopt((await start({ module_or_path: files ? await files.promises.readFile(source) : source })).memory);
}

function adopt(started: WebAssembly.Memory): void {
  memory = started;
  modes = JSON.parse(CoreCharacter.modes_json()) as Mode[];
}

export function requireStarted(): void {
  if (!memory)
    throw new Error("rainline-movement has not started: await init(), or call initSync({ module }), first");
}

/** The number at an index of the module's memory. */
export function numberAt(index: number): number {
  return view()[index] as number;
}

export function vectorAt(index: number): Vector {
  const numbers = view();
  return [numbers[index], numbers[index + 1], numbers[index + 2]] as Vector;
}

function view(): Float64Array {
  // Growing the memory empties every view of it.
  if (doubles.length === 0 && memory) doubles = new Float64Array(memory.buffer);
  return doubles;
}

export function modeAt(index: number): Mode {
  return modes[numberAt(index)] as Mode;
}
