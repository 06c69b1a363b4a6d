// Asks the player to press what they want to bind.

import { element, helpText, plainButton, setText } from "../dom.ts";
import { isBindable } from "./actions.ts";
import { type Gamepads, PAD } from "./gamepads.ts";
import { labelOf } from "./labels.ts";

/** The release of a mouse button is followed by a click or a context menu, which nothing else may get. */
const LINGER_MS = 80;

export class Capture {
  readonly root: HTMLDialogElement;
  readonly #title = element("h2", { id: "capture-title" });
  readonly #refusal = element("p", { class: "error", role: "alert" });
  readonly #cancel = plainButton("Cancel", () => this.#finish(undefined));
  #onCode: ((code: string) => void) | undefined;
  /** It is taken when it is let go, so that the release does not reach the page either. */
  #pressed: string | undefined;

  constructor(pads: Gamepads) {
    this.root = element(
      "dialog",
      { id: "capture", "aria-labelledby": this.#title.id },
      this.#title,
      element("p", {}, "Press a key, a mouse button or a gamepad button, or turn the wheel."),
      helpText("Esc or Start cancels."),
      this.#refusal,
      this.#cancel,
    );
    this.#intercept("keydown", ({ code, repeat }) => !repeat && this.#hear(code, true));
    this.#intercept("keyup", ({ code }) => this.#hear(code, false));
    this.#intercept("mousedown", (event) => this.#hear(`Mouse${event.button}`, true));
    this.#intercept("mouseup", (event) => this.#hear(`Mouse${event.button}`, false));
    for (const type of ["click", "auxclick", "contextmenu"] as const) this.#intercept(type, () => {});
    pads.buttons.add((code, isDown) => this.root.open && this.#hear(code, isDown));
  }

  ask(action: string, onCode: (code: string) => void): void {
    [this.#onCode, this.#pressed] = [onCode, undefined];
    setText(this.#title, `Bind ${action}`);
    setText(this.#refusal, "");
    this.root.showModal();
    // Only while it is open, because such a listener slows all scrolling.
    window.addEventListener("wheel", this.#hearWheel, { passive: false });
  }

  #intercept<Type extends keyof WindowEventMap>(
    type: Type,
    hear: (event: WindowEventMap[Type]) => void,
  ): void {
    const listener = (event: WindowEventMap[Type]): void => {
      if (!this.root.open || (event instanceof MouseEvent && event.target === this.#cancel)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      hear(event);
    };
    window.addEventListener(type, listener, { capture: true });
  }

  readonly #hearWheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (event.deltaY !== 0) this.#finish(event.deltaY < 0 ? "WheelUp" : "WheelDown");
  };

  #hear(code: string, isDown: boolean): void {
    if (isDown) this.#pressed = code;
    else if (code !== this.#pressed) return;
    else if (code === "Escape" || code === PAD.start) this.#finish(undefined);
    else if (isBindable(code)) this.#finish(code);
    else setText(this.#refusal, `${labelOf(code) || "That key"} cannot be bound. Press something else.`);
  }

  #finish(code: string | undefined): void {
    const onCode = this.#onCode;
    if (!onCode) return;
    this.#onCode = undefined;
    const close = (): void => {
      window.removeEventListener("wheel", this.#hearWheel);
      this.root.close();
      if (code !== undefined) onCode(code);
    };
    if (code?.startsWith("Mouse")) setTimeout(close, LINGER_MS);
    else close();
  }
}
