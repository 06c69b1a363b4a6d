// What the player is holding.

import { Listeners } from "../listeners.ts";

const GAMEPAD_CLASS = "uses-gamepad";

export const deviceChanges = new Listeners();

/** Whether the last thing that the player pressed was on a gamepad. */
export function usesGamepad(): boolean {
  return document.body.classList.contains(GAMEPAD_CLASS);
}

export function setUsesGamepad(uses: boolean): void {
  if (uses === usesGamepad()) return;
  document.body.classList.toggle(GAMEPAD_CLASS, uses);
  deviceChanges.notify();
}

/** `styles/front.css` asks the same, to show `#needs`. */
export function isTouchOnly(): boolean {
  return matchMedia("(any-pointer: coarse) and (not (any-pointer: fine))").matches;
}
