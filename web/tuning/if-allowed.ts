import { showToast } from "../stage/toast.ts";
import type { TuningStore } from "./store.ts";

/** Makes a change to the tuning, or says why not. For what cannot be greyed out, such as a key. */
export function ifAllowed(store: TuningStore, change: () => void, key?: string): void {
  const refusal = store.refusalOf(key);
  if (refusal === undefined) change();
  else showToast(refusal);
}
