// Damage that keeps most of a file's structure, so that it gets past the parser to the checks behind it.

import type { Chance } from "./chance.ts";

const NUMBERS = [0, -1, 0.5, 2, 1e-7, 5e-324, 999, 2 ** 32, 1e21, 1.7e308];
const WORDS = ["", " ", "12", "NaN", "__proto__", "constructor", "%", "%FF", "a&b=c", "<b>", "雨", "\ud800"];
const ODD: unknown[] = [
  ...NUMBERS,
  ...WORDS,
  "x".repeat(70_000),
  null,
  true,
  [],
  [[]],
  ["easy"],
  {},
  { toString: 1 },
];

/** A copy with one change. */
export function damageJson(value: unknown, chance: Chance): unknown {
  if (typeof value !== "object" || value === null || chance.below(20) === 0)
    return chance.pick(typeof value === "number" && chance.below(2) === 0 ? NUMBERS : ODD);
  const entries: [string, unknown][] = Object.entries(value);
  const index = chance.below(entries.length);
  const [key, child] = entries[index] ?? ["", null];
  const replacements: [string, unknown][][] = [[], [[chance.pick(WORDS), child]]];
  entries.splice(index, 1, ...(replacements[chance.below(8)] ?? [[key, damageJson(child, chance)] as const]));
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A copy with another key, value or separator. */
export function damageLink(link: string, chance: Chance): string {
  const parts = link.split(/([&=,])/);
  parts[chance.below(parts.length)] = String(chance.pick([...NUMBERS, ...WORDS, ...parts]));
  return parts.join("");
}

/** A copy with one byte changed. Half are near the end, where a zip lists its entries. */
export function damageBytes(bytes: Buffer, chance: Chance): Buffer {
  const copy = Buffer.from(bytes);
  copy[copy.length - 1 - chance.below(chance.pick([150, copy.length]))] = chance.pick([0, 1, 8, 127, 255]);
  return copy;
}
