import { copyLink } from "../clipboard.ts";
import { element, plainButton } from "../dom.ts";
import { asSentence, messageOf } from "../errors.ts";

/** A button that copies a link, and the place where it then shows the link. */
export class LinkCopier {
  readonly button: HTMLButtonElement;
  readonly output: HTMLElement;
  readonly #makeLink: () => string;
  readonly #field = element("input", { type: "text", readonly: "", "aria-label": "The copied link" });
  readonly #status = element("p", { role: "status" });

  /** `makeLink` may throw, to refuse. */
  constructor(label: string, makeLink: () => string) {
    this.#makeLink = makeLink;
    this.button = plainButton(label, () => void this.copy());
    this.output = element("div", { class: "copied" }, this.#field, this.#status);
    this.clear();
  }

  clear(): void {
    this.output.hidden = true;
    this.#status.textContent = "";
  }

  async copy(): Promise<void> {
    this.output.hidden = false;
    try {
      this.#field.value = this.#makeLink();
      this.#field.hidden = false;
      this.#status.className = "help";
      this.#status.textContent = await copyLink(this.#field);
    } catch (error) {
      this.#field.hidden = true;
      this.#status.className = "error";
      this.#status.textContent = asSentence(messageOf(error));
    }
  }
}
