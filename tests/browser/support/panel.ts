import { expect, type Frame, type Locator, type Page } from "@playwright/test";

/** The tuning panel, worked as a person works it. */
export class Panel {
  readonly page: Page;
  readonly #frame: Frame;

  constructor(page: Page, frame = page.mainFrame()) {
    this.page = page;
    this.#frame = frame;
  }

  /** Always a fresh load, even when only the fragment differs. */
  async open(url: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.ready();
  }

  /** Leaving a page that is still fetching would count as a failed request, so this waits for its fonts and worker. */
  async ready(): Promise<void> {
    await expect(this.reading("jump_height")).not.toBeEmpty();
    await this.page.evaluate(() => document.fonts.ready.then(() => {}));
  }

  /** From the next load on. */
  async blockStorage(): Promise<void> {
    await this.page.addInitScript(() => {
      const get = (): never => {
        throw new DOMException("Blocked.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, { get });
    });
  }

  reading(measure: string): Locator {
    return this.#frame.locator(`[data-measure=${measure}] b`);
  }

  get(key: string): Promise<number> {
    return this.#frame.evaluate((name) => rainline.tuning.get(name), key);
  }

  link(): Promise<string> {
    return this.#frame.evaluate(() => rainline.link());
  }

  /** Every tunable's value. */
  values(): Promise<Record<string, number>> {
    return this.#frame.evaluate(() =>
      Object.fromEntries(rainline.tuning.schema().map(({ key }) => [key, rainline.tuning.get(key)])),
    );
  }

  button(name: string): Locator {
    // The menu over the game has a Settings and a Copy link of its own.
    return this.#frame
      .getByRole("button", { name, exact: true })
      .and(this.#frame.locator(":not(#menu *, #ending *)"));
  }

  field(key: string): Locator {
    return this.#frame.locator(`[data-key="${key}"]`);
  }

  entry(key: string): Locator {
    return this.field(key).locator("[type=text]");
  }

  get search(): Locator {
    return this.#frame.getByRole("searchbox");
  }

  get notices(): Locator {
    return this.#frame.getByRole("log", { name: "Notices" });
  }

  async choose(option: string): Promise<void> {
    await this.#frame.getByRole("radio", { name: option }).check();
  }

  visibleKeys(): Promise<(string | undefined)[]> {
    return this.#frame
      .locator("[data-key]:visible")
      .evaluateAll((fields: HTMLElement[]) => fields.map((field) => field.dataset["key"]));
  }

  async type(key: string, text: string): Promise<void> {
    await this.entry(key).fill(text);
    await this.entry(key).press("Enter");
  }

  /** Drags with the mouse between two fractions of the track. */
  async drag(key: string, from: number, to: number, steps = 4): Promise<void> {
    const slider = this.field(key).getByRole("slider");
    await slider.evaluate((node) => node.scrollIntoView({ block: "center" }));
    const box = await slider.boundingBox();
    if (!box) throw new Error(`The slider of ${key} is not shown.`);
    const { mouse } = this.page;
    await mouse.move(box.x + box.width * from, box.y + box.height / 2);
    await mouse.down();
    await mouse.move(box.x + box.width * to, box.y + box.height / 2, { steps });
    await mouse.up();
  }

  async expectFragment(fragment: string): Promise<void> {
    await expect.poll(() => this.#frame.evaluate(() => location.hash)).toBe(fragment);
  }
}
