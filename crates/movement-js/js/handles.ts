// Ties each public object to its part in the wasm module, out of its users' sight.

import { refuse } from "./check.js";
import type { CoreTuning, CoreWorld } from "./generated/rainline_movement.js";

class Handles<Core extends { free(): void }> {
  readonly #kind: string;
  readonly #cores = new WeakMap<object, Core | "freed">();

  constructor(kind: string) {
    this.#kind = kind;
  }

  hold(owner: object, core: Core): void {
    this.#cores.set(owner, core);
  }

  of(owner: object): Core {
    const core = this.#cores.get(owner) ?? refuse(this.#kind.toLowerCase(), `a ${this.#kind}`, owner);
    return core === "freed" ? refuseFreed(this.#kind) : core;
  }

  free(owner: object): void {
    const core = this.#cores.get(owner);
    if (core !== "freed") core?.free();
    this.#cores.set(owner, "freed");
  }
}

export function refuseFreed(kind: string): never {
  throw new Error(`this ${kind} has been freed`);
}

export const tunings = new Handles<CoreTuning>("Tuning");
export const worlds = new Handles<CoreWorld>("World");
