export { Character } from "./character.js";
export { Tuning } from "./tuning.js";
export { World } from "./world.js";
export { init as default, init, initSync } from "./init.js";
export type { ModuleSource } from "./init.js";
export type { Mode, PresetName, TunableKey } from "./generated/names.js";
export type * from "./types.js";
