import { Tuning } from "../../pkg/rainline_movement.js";

/** Lends the tuning of a link, and frees it afterwards. */
export function withTuning<T>(link: string, use: (tuning: Tuning) => T): T {
  const tuning = Tuning.fromLink(link);
  try {
    return use(tuning);
  } finally {
    tuning.free();
  }
}
