// Keeps the browser and the lab from acting on what a player presses in play.

import type { LiveGame } from "../game/live.ts";
import { actionsOf, bindsControl } from "../input/actions.ts";
import { yieldKeys } from "../keys.ts";
import type { SettingsStore } from "../settings/store.ts";
import { isKeyboardLocked } from "./full-screen.ts";
import type { Play } from "./play.ts";

/** Ctrl+W may end the pointer lock before it closes the tab. */
const GRACE_MS = 3000;

export function guardPlay(play: Play, live: LiveGame, settings: SettingsStore): void {
  yieldKeys(
    (code) =>
      play.isPlaying &&
      actionsOf(settings.bindings, code).some(
        (action) => action !== "ability" || Boolean(live.game?.state().hero?.ability),
      ),
  );

  let lastChangeMs = -Infinity;
  play.changes.add(() => (lastChangeMs = performance.now()));
  window.addEventListener("beforeunload", (event) => {
    const isAtRisk = play.isPlaying || performance.now() - lastChangeMs < GRACE_MS;
    if (isAtRisk && live.game && bindsControl(settings.bindings) && !isKeyboardLocked())
      event.preventDefault();
  });

  // Crouching with Ctrl would otherwise save, bookmark or zoom the page.
  const keepCombination = (event: KeyboardEvent | WheelEvent): void => {
    if (play.isPlaying && event.ctrlKey && bindsControl(settings.bindings)) event.preventDefault();
  };
  window.addEventListener("keydown", keepCombination);
  document.querySelector("canvas")?.addEventListener("wheel", keepCombination, { passive: false });
  // The side buttons of a mouse would leave the page.
  for (const type of ["mouseup", "contextmenu"])
    window.addEventListener(type, (event) => play.isPlaying && event.preventDefault());
}
