// Gamepads, as the menus need them. In play, the game reads them for itself.

import { Listeners } from "../listeners.ts";
import { setUsesGamepad } from "./device.ts";

export type Direction = "up" | "down" | "left" | "right";

/** In the standard layout. */
export const PAD = {
  a: "Pad0",
  b: "Pad1",
  y: "Pad3",
  leftBumper: "Pad4",
  rightBumper: "Pad5",
  start: "Pad9",
};

const D_PAD: Record<Direction, string> = { up: "Pad12", down: "Pad13", left: "Pad14", right: "Pad15" };
const STICK_THRESHOLD = 0.6;
/** A timer, because frames can be far apart on a machine that struggles to draw the game. */
const POLL_MS = 16;
const REPEAT = { afterMs: 400, everyMs: 80 };

export class Gamepads {
  readonly buttons = new Listeners<[code: string, isDown: boolean]>();
  /** From the D-pad or the left stick, again and again while it is held. */
  readonly moves = new Listeners<[Direction]>();
  /** The last one has been unplugged. */
  readonly losses = new Listeners();
  #held = new Set<string>();
  #direction: Direction | undefined;
  #nextMoveMs = 0;
  #timer: number | undefined;

  constructor() {
    window.addEventListener("gamepadconnected", () => this.#follow());
    window.addEventListener("gamepaddisconnected", () => this.#follow());
    for (const type of ["keydown", "pointerdown"])
      window.addEventListener(type, () => setUsesGamepad(false), { capture: true });
    this.#follow();
  }

  #follow(): void {
    const [had, has] = [this.#timer !== undefined, connected().length > 0];
    if (had === has) return;
    window.clearInterval(this.#timer);
    this.#timer = has ? window.setInterval(() => this.#poll(), POLL_MS) : undefined;
    // A browser reveals a gamepad at its first press, which should do no more than that.
    this.#held = heldOn(connected());
    if (!has) this.losses.notify();
    setUsesGamepad(this.#held.size > 0);
  }

  #poll(): void {
    const pads = connected();
    const before = this.#held;
    const held = (this.#held = heldOn(pads));
    // Unlike keys, a gamepad reaches every window that is in view.
    if (!document.hasFocus()) return;
    for (const code of before) if (!held.has(code)) this.buttons.notify(code, false);
    for (const code of held) {
      if (before.has(code)) continue;
      setUsesGamepad(true);
      this.buttons.notify(code, true);
    }
    this.#steer(directionOf(pads, held));
  }

  #steer(direction: Direction | undefined): void {
    const isNew = direction !== this.#direction;
    this.#direction = direction;
    if (!direction || (!isNew && performance.now() < this.#nextMoveMs)) return;
    if (isNew) setUsesGamepad(true);
    this.moves.notify(direction);
    this.#nextMoveMs = performance.now() + (isNew ? REPEAT.afterMs : REPEAT.everyMs);
  }
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
  } catch {
    // An insecure page, or a frame, may not be allowed them.
    return [];
  }
}

function heldOn(pads: readonly Gamepad[]): Set<string> {
  return new Set(
    pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? [`Pad${index}`] : []))),
  );
}

function directionOf(pads: readonly Gamepad[], held: ReadonlySet<string>): Direction | undefined {
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes;
    if (Math.abs(y) > Math.max(Math.abs(x), STICK_THRESHOLD)) return y < 0 ? "up" : "down";
    if (Math.abs(x) > STICK_THRESHOLD) return x < 0 ? "left" : "right";
  }
  return (Object.keys(D_PAD) as Direction[]).find((direction) => held.has(D_PAD[direction]));
}
