// Tuning without leaving the game: keys that select a tunable, and nudge it.

import { bindKey } from "../keys.ts";
import type { SettingsStore } from "../settings/store.ts";
import { showToast } from "../stage/toast.ts";
import { ifAllowed } from "../tuning/if-allowed.ts";
import type { TuningStore } from "../tuning/store.ts";
import type { TunableList } from "./tunable-list.ts";
import { describeValue, stepped } from "./units.ts";

/** A nudge should be felt, so it is about this share of the range. */
const NUDGE_SHARE = 0.005;

export function bindNudgeKeys(list: TunableList, store: TuningStore, settings: SettingsStore): void {
  const announce = (): void => {
    const tunable = list.selected;
    if (!tunable) return;
    showToast(
      `${tunable.group} › ${tunable.label}: ${describeValue(tunable, store.get(tunable.key), settings.current.units)}`,
    );
  };
  const nudge = (direction: number): void => {
    const tunable = list.selected;
    if (!tunable) return;
    const { key, min, max, step } = tunable;
    const steps = Math.max(Math.round(((max - min) * NUDGE_SHARE) / step), 1);
    const change = (): void => {
      store.set(key, stepped(tunable, store.get(key), direction * steps), `nudge ${key}`);
      announce();
    };
    ifAllowed(store, change, key);
  };
  const select = (direction: number): void => {
    list.selectNeighbour(direction);
    announce();
  };
  bindKey("Minus", () => nudge(-1), { repeats: true });
  bindKey("Equal", () => nudge(1), { repeats: true });
  bindKey("BracketLeft", () => select(-1), { repeats: true });
  bindKey("BracketRight", () => select(1), { repeats: true });
  window.addEventListener(
    "keyup",
    ({ code }) => (code === "Minus" || code === "Equal") && store.history.endGesture(),
  );
}
