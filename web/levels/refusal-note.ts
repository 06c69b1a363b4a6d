import { element, setText } from "../dom.ts";
import type { Levels } from "./levels.ts";

/** A line that says why the level cannot be changed, for as long as that is so. */
export function refusalNote(levels: Levels): HTMLElement {
  const note = element("p", { class: "refusal-note" });
  const refresh = (): void => setText(note, levels.refusalOf() ?? "");
  levels.refusals.add(refresh);
  levels.changes.add(refresh);
  refresh();
  return note;
}
