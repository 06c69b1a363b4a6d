// Full screen, where a browser may let the game have keys such as Ctrl+W.

import { plainButton } from "../dom.ts";
import { showToast } from "./toast.ts";

let isLocked = false;

export function canLockKeyboard(): boolean {
  return navigator.keyboard?.lock !== undefined && document.fullscreenEnabled && window.parent === window;
}

export function isKeyboardLocked(): boolean {
  return isLocked && Boolean(document.fullscreenElement);
}

export function fullScreenButton(): HTMLButtonElement {
  const node = plainButton("Full screen", () => void toggle());
  node.hidden = !document.fullscreenEnabled;
  const refresh = (): void => {
    node.ariaPressed = String(Boolean(document.fullscreenElement));
  };
  refresh();
  document.addEventListener("fullscreenchange", refresh);
  return node;
}

async function toggle(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    return showToast("The browser refused full screen. It may need a click or a key.");
  }
  try {
    await navigator.keyboard?.lock?.();
    isLocked = canLockKeyboard();
  } catch {
    // Closing the tab then asks first, as it does in a window.
    isLocked = false;
  }
}
