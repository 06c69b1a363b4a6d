// Checks of JavaScript's types, which wasm would coerce in silence. Ranges are checked in Rust.

import type { Quaternion, Vector } from "./types.js";

const LONGEST_QUOTE = 40;

/** A value as an error message shows it. */
export function shown(value: unknown): string {
  if (isList(value)) return `a list of ${value.length}`;
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
    case "number":
    case "boolean":
    case "undefined":
      return String(value);
    case "object":
      return value === null ? "null" : "an object";
    default:
      return `a ${typeof value}`;
  }
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new TypeError(`${name} must be ${expected}, not ${shown(value)}`);
}

export function refuseField(name: string, field: string, known: string): never {
  throw new TypeError(`${name} has no field called ${shown(field)}; its fields are ${known}`);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function finite(name: string, value: unknown): number {
  return isFiniteNumber(value) ? value : refuse(name, "a finite number", value);
}

export function flag(name: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

export function text(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(name, "a string", value);
}

export function seconds(name: string, value: unknown): number {
  return isFiniteNumber(value) && value >= 0
    ? value
    : refuse(name, "a finite number of seconds, 0 or more", value);
}

export function solidId(value: unknown): number {
  const isId = isFiniteNumber(value) && Number.isSafeInteger(value) && value >= 0;
  return isId ? value : refuse("id", "a solid's id, which is a whole number from 0", value);
}

export function vector(name: string, value: unknown): Vector {
  return numbers(name, value, 3, "[x, y, z]") as Vector;
}

export function quaternion(name: string, value: unknown): Quaternion {
  return numbers(name, value, 4, "[x, y, z, w]") as Quaternion;
}

function numbers(name: string, value: unknown, length: number, form: string): number[] {
  if (!isList(value) || value.length !== length) refuse(name, form, value);
  const items: number[] = [];
  for (let i = 0; i < length; i++) {
    const item = value[i];
    items.push(isFiniteNumber(item) ? item : finite(`${name}[${i}]`, item));
  }
  return items;
}
