import { element } from "../dom.ts";

/** A row of radio buttons, drawn as one control. */
export class Choice<T extends string> {
  readonly root: HTMLElement;
  readonly #options = new Map<T, { radio: HTMLInputElement; count: HTMLElement }>();

  constructor(name: string, options: readonly [T, string][], onChoose: (value: T) => void) {
    this.root = element("div", { class: "choice", role: "radiogroup", "aria-label": name });
    for (const [value, label] of options) {
      const radio = element("input", { type: "radio", name, value });
      const count = element("span", { class: "count" });
      radio.addEventListener("change", () => onChoose(value));
      this.#options.set(value, { radio, count });
      this.root.append(element("label", {}, radio, label, count));
    }
  }

  select(value: T): void {
    for (const [option, { radio }] of this.#options) radio.checked = option === value;
  }

  setDisabled(isDisabled: boolean): void {
    for (const { radio } of this.#options.values()) radio.disabled = isDisabled;
  }

  setCount(value: T, count: number): void {
    this.#options.get(value)?.count.replaceChildren(count > 0 ? String(count) : "");
  }
}
