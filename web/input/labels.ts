// Keys bind by position, and are labelled for the player's layout.

import { element } from "../dom.ts";
import { isModified } from "../keys.ts";
import { Listeners } from "../listeners.ts";
import { isPadCode } from "./actions.ts";

/** As on a US keyboard. With the letters, these are the keys that a layout moves. */
const PUNCTUATION: Record<string, string> = {
  BracketLeft: "[",
  BracketRight: "]",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  Backslash: "\\",
  IntlBackslash: "<",
};

const PAD_BUTTONS = [
  ...["Pad A", "Pad B", "Pad X", "Pad Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3"],
  ...["Pad up", "Pad down", "Pad left", "Pad right"],
];

const labels = new Map<string, string>([
  ...Object.entries(PUNCTUATION),
  ...Object.entries({
    Escape: "Esc",
    ShiftLeft: "Shift",
    ShiftRight: "R Shift",
    ControlLeft: "Ctrl",
    ControlRight: "R Ctrl",
    AltLeft: "Alt",
    AltRight: "R Alt",
    Mouse0: "LMB",
    Mouse1: "MMB",
    Mouse2: "RMB",
    Mouse3: "Mouse 4",
    Mouse4: "Mouse 5",
    WheelUp: "Wheel up",
    WheelDown: "Wheel down",
  }),
  ...PAD_BUTTONS.map((label, index) => [`Pad${index}`, label] as const),
]);

export const labelChanges = new Listeners();

export function labelOf(code: string): string {
  return (
    labels.get(code) ??
    code
      .replace(/^(Key|Digit|Arrow)/, "")
      .replace(/^Numpad/, "Num ")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
  );
}

export function keyCap(code: string): HTMLElement {
  return element("kbd", { "data-code": code, ...(isPadCode(code) && { class: "pad" }) }, labelOf(code));
}

/** Only Chromium tells the layout, and not to a frame from another site. Elsewhere, presses teach it. */
export function learnKeyLabels(): void {
  navigator.keyboard
    ?.getLayoutMap()
    .then((layout) => relabel([...layout]))
    .catch(() => {});
  window.addEventListener(
    "keydown",
    (event) => {
      const { key, code, shiftKey } = event;
      // Autofill sends key events with no key.
      if (key?.length === 1 && !isModified(event) && !shiftKey) relabel([[code, key]]);
    },
    // Before rebinding, which keeps the press to itself.
    { capture: true },
  );
}

function relabel(layout: readonly [code: string, character: string][]): void {
  const news = layout
    // "ß" has no capital of one letter.
    .map(([code, character]) => [code, character === "ß" ? character : character.toUpperCase()] as const)
    .filter(([code, label]) => (code.startsWith("Key") || code in PUNCTUATION) && labelOf(code) !== label);
  for (const [code, label] of news) {
    labels.set(code, label);
    for (const cap of document.querySelectorAll(`kbd[data-code="${code}"]`)) cap.textContent = label;
  }
  if (news.length > 0) labelChanges.notify();
}
