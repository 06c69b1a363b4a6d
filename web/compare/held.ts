// The address holds only the tuning in force, so the other is kept for as long as the tab.

import { isSide, type Pair } from "../tuning/sides.ts";
import type { TuningStore } from "../tuning/store.ts";

const STORAGE_KEY = "rainline.held";
const VERSION = 1;

export function loadHeld(): Omit<Pair, "link"> | undefined {
  try {
    const { version, side, other } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "") as Record<
      string,
      unknown
    >;
    return version === VERSION && isSide(side) && typeof other === "string" ? { side, other } : undefined;
  } catch {
    // There is none, or storage is blocked.
    return undefined;
  }
}

export function keepHeld(store: TuningStore): void {
  let kept: string | undefined;
  store.subscribe(() => {
    const { side, other } = store.pair;
    const text = JSON.stringify({ version: VERSION, side, other });
    if (other === undefined || text === kept) return;
    kept = text;
    try {
      sessionStorage.setItem(STORAGE_KEY, text);
    } catch {
      // Storage is blocked: it lasts as long as the page.
    }
  });
}
