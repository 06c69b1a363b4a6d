// Does what a player could, with no purpose.

import type { ElementHandle, Page } from "@playwright/test";
import type { GamePage } from "../support/game-page.ts";
import type { Chance } from "./chance.ts";
import { LEVELS } from "./levels.ts";

const KEYS = [
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("").map((letter) => `Key${letter}`),
  ..."0123456789".split("").map((digit) => `Digit${digit}`),
  ..."Space ShiftLeft ControlLeft Enter Backspace Escape Tab Backquote Delete Home End Comma Period Minus Equal".split(
    " ",
  ),
  ..."BracketLeft BracketRight Backslash Slash ArrowLeft ArrowRight ArrowUp ArrowDown".split(" "),
];
const MOVES = ["KeyW", "KeyA", "KeyS", "KeyD", "Space", "ShiftLeft", "KeyC"];
const BUTTONS = ["left", "left", "right", "middle"] as const;
const TYPED = ["", "0", "-1", "0.5", "3", "1,5", "1e9", "NaN", "12 m", "jump", "雨<b>"];
/** Larger ones take seconds a frame without a GPU. */
const SIDES = [1, 90, 200, 360, 640];
const ACTIONS =
  "fire aim reload grenade next_weapon next_grenade next_element interact ability execute deadeye extruder push pull jump crouch sprint".split(
    " ",
  );

type Control = ElementHandle<Element>;

export class Monkey {
  /** What it has done, for a failure's report. */
  readonly diary: string[] = [];
  readonly #game: GamePage;
  readonly #page: Page;
  readonly #chance: Chance;
  readonly #held = new Set<string>();

  constructor(game: GamePage, chance: Chance) {
    this.#game = game;
    this.#page = game.page;
    this.#chance = chance;
    // With a listener, no dialog opens.
    this.#page.on("filechooser", () => {});
  }

  async act(): Promise<void> {
    const anywhere = [this.#press, this.#holdKey, this.#useMouse, this.#disturb];
    const deeds = (await this.#game.isLocked())
      ? [...anywhere, this.#press, this.#press, this.#holdKey, this.#useMouse, this.#hurry]
      : [
          ...anywhere,
          this.#click,
          this.#click,
          this.#click,
          this.#enter,
          this.#choose,
          this.#retune,
          this.#hurry,
          this.#resume,
        ];
    const deed = this.#chance.below(40) === 0 ? this.#followLink : this.#chance.pick(deeds);
    this.diary.push(await deed());
  }

  async letGo(): Promise<void> {
    for (const key of this.#held) await this.#page.keyboard.up(key);
    this.#held.clear();
    for (const button of new Set(BUTTONS)) await this.#page.mouse.up({ button });
  }

  async resize(width: number, height: number): Promise<void> {
    await this.#page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await this.#page.setViewportSize({ width, height });
  }

  readonly #press = async (): Promise<string> => {
    const key = this.#chance.pick(KEYS);
    await this.#page.keyboard.press(key);
    return `press ${key}`;
  };

  readonly #holdKey = async (): Promise<string> => {
    const key = this.#chance.pick(this.#chance.pick([MOVES, KEYS]));
    const way = this.#held.delete(key) ? "up" : "down";
    if (way === "down") this.#held.add(key);
    await this.#page.keyboard[way](key);
    return `${key} ${way}`;
  };

  readonly #useMouse = async (): Promise<string> => {
    const { mouse } = this.#page;
    const [x, y, button] = [this.#chance.below(640), this.#chance.below(360), this.#chance.pick(BUTTONS)];
    const way = this.#chance.pick(["down", "up", "wheel"] as const);
    await mouse.move(x, y);
    await (way === "wheel" ? mouse.wheel(0, x - 320) : mouse[way]({ button }));
    return `mouse ${button} ${way} at ${x}, ${y}`;
  };

  readonly #disturb = async (): Promise<string> => {
    const event = this.#chance.pick(["blur", "resize", "resize"]);
    const [width, height] = [this.#chance.pick(SIDES), this.#chance.pick(SIDES)];
    if (event === "resize") {
      await this.resize(width, height);
      await this.#game.passAnimationFrames(2);
      // Otherwise most of the controls would stay out of reach.
      await this.resize(640, 360);
    } else {
      // A headless window never loses the focus.
      await this.#page.evaluate(() => ["blur", "focus"].map((type) => dispatchEvent(new Event(type))));
    }
    return `${event} ${width} by ${height}`;
  };

  /** Software rendering lets few ticks pass, so a fight would never develop. */
  readonly #hurry = async (): Promise<string> => {
    const [forward, yaw, pitch] = [
      this.#chance.pick([1, 1, 0, -1]),
      this.#chance.below(7),
      this.#chance.fraction() - 0.5,
    ];
    const buttons = ACTIONS.filter(() => this.#chance.below(4) === 0).map((name) => [name, true] as const);
    const input = { forward, yaw, pitch, ...Object.fromEntries(buttons) };
    await this.#game.advance(120, input);
    return `advance ${JSON.stringify(input)}`;
  };

  readonly #retune = async (): Promise<string> => {
    const { key, min, max } = this.#chance.pick(await this.#page.evaluate(() => rainline.tuning.schema()));
    const value = this.#chance.pick([min, max]);
    await this.#page.evaluate((change) => rainline.tuning.set(change.key, change.value), { key, value });
    return `set ${key} to ${value}`;
  };

  readonly #followLink = async (): Promise<string> => {
    const preset = this.#chance.pick(["default", "quake3", "moon", "none"]);
    const link = `preset=${preset}&level=${this.#chance.pick(LEVELS)}&seed=${this.#chance.below(100)}`;
    await this.#page.evaluate((hash) => (location.hash = hash), link);
    return `follow ${link}`;
  };

  readonly #resume = (): Promise<string> => this.#use("#play", (play) => this.#clickOn(play));

  /** By region, or the tunables' many buttons would get every click. */
  readonly #click = (): Promise<string> => {
    const region = this.#chance.pick(["#stage", "#stage", "#dock", "#panel", "#panel > :first-child"]);
    const controls = "button, summary, [type=checkbox], [type=radio], [type=range], canvas, svg";
    return this.#use(`${region} :is(${controls})`, (control) => this.#clickOn(control));
  };

  readonly #enter = (): Promise<string> =>
    this.#use("input:is([type=text], [type=search])", async (field) => {
      await field.evaluate((input: HTMLInputElement) => (input.focus(), input.select()));
      await this.#page.keyboard.insertText(this.#chance.pick(TYPED));
      await this.#page.keyboard.press("Enter");
    });

  readonly #choose = (): Promise<string> =>
    this.#use("select", (list) =>
      list.evaluate((select: HTMLSelectElement, share) => {
        const option = select.options[Math.floor(share * select.length)];
        if (!option || option.disabled || option.hidden) return;
        option.selected = true;
        select.dispatchEvent(new Event("change", { bubbles: true }));
      }, this.#chance.fraction()),
    );

  async #use(selector: string, use: (control: Control) => Promise<void>): Promise<string> {
    const found = await this.#page.evaluateHandle(
      ({ all, share }) => {
        const usable = [...document.querySelectorAll(all)].filter(
          (control) => control.checkVisibility() && !control.matches(":disabled"),
        );
        return usable[Math.floor(share * usable.length)] ?? null;
      },
      { all: selector, share: this.#chance.fraction() },
    );
    const control = found.asElement();
    if (!control) return `find no ${selector}`;
    const name = await control.evaluate((it) => it.ariaLabel ?? (it.id || it.textContent.slice(0, 30)));
    await use(control);
    return `use ${name} among ${selector}`;
  }

  /** Without Playwright's waits: whatever covers the control takes the click, as it would a person's. */
  async #clickOn(control: Control): Promise<void> {
    await control.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
    const box = await control.boundingBox();
    if (box)
      await this.#page.mouse.click(box.x + box.width * this.#chance.fraction(), box.y + box.height / 2);
  }
}
