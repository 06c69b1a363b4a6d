import { element } from "../dom.ts";

/** A titled box over the game. A click on it does not start play. */
export function card(title: string, ...children: Node[]): HTMLElement {
  return element("section", { class: "card", "aria-label": title }, element("h2", {}, title), ...children);
}
