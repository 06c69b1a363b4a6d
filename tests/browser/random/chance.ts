// Seeded choices. RAINLINE_SOAK=1 makes random tests long, and RAINLINE_SEED=N gives them other choices.

import { createHash } from "node:crypto";

export const IS_SOAK = process.env["RAINLINE_SOAK"] === "1";
export const SEED = process.env["RAINLINE_SEED"] ?? "1";

export class Chance {
  readonly #stream: string;
  #draws = 0;

  constructor(stream: string) {
    this.#stream = `${SEED} ${stream}`;
  }

  /** From 0 up to 1. */
  fraction(): number {
    return createHash("sha256").update(`${this.#stream} ${this.#draws++}`).digest().readUInt32LE() / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(options: readonly T[]): T {
    return options[this.below(options.length)] as T;
  }
}
