// The lab's keys. Like the game's, they bind by position.

import { isTextField } from "./dom.ts";

let isTaken = (_code: string): boolean => false;

/** Acts in play and while paused, but never on typing or on the browser's shortcuts. */
export function bindKey(code: string, act: () => void, { repeats = false } = {}): void {
  window.addEventListener("keydown", (event) => {
    if (event.code !== code || isModified(event) || (event.repeat && !repeats)) return;
    const isTyping = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    if (!isTyping && !isTaken(code)) act();
  });
}

/** The lab leaves alone any key that the game has a use for at that moment. */
export function yieldKeys(takes: (code: string) => boolean): void {
  isTaken = takes;
}

export function isModified({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
