import { existing } from "../dom.ts";

const SHOWN_MS = 2500;

let timer: number | undefined;

/** Says briefly what a key did. Unlike a notice, it shows while the game has the mouse. */
export function showToast(text: string): void {
  const toast = existing("p", "toast");
  toast.textContent = text;
  toast.classList.add("shown");
  window.clearTimeout(timer);
  timer = window.setTimeout(() => toast.classList.remove("shown"), SHOWN_MS);
}
