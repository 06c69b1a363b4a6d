import { button, element } from "./dom.ts";

/** A row of buttons, each of which shows one view. */
export class Tabs<Name extends string> {
  readonly root: HTMLElement;
  readonly views: HTMLElement[];
  readonly #tabs: { name: Name; view: HTMLElement; tab: HTMLButtonElement }[];
  #shown: Name | undefined;

  constructor(label: string, views: Record<Name, HTMLElement>, onChoose?: (name: Name) => void) {
    const choose = onChoose ?? ((name: Name): void => this.show(name));
    const entries = Object.entries(views) as [Name, HTMLElement][];
    this.#tabs = entries.map(([name, view]) => ({ name, view, tab: button(name, () => choose(name)) }));
    this.views = entries.map(([, view]) => view);
    this.root = element("nav", { class: "tabs", "aria-label": label }, ...this.#tabs.map(({ tab }) => tab));
    this.show(entries[0]?.[0]);
  }

  get shown(): Name | undefined {
    return this.#shown;
  }

  show(chosen: Name | undefined): void {
    this.#shown = chosen;
    for (const { name, view, tab } of this.#tabs) {
      view.hidden = name !== chosen;
      tab.ariaPressed = String(name === chosen);
    }
  }
}
