// The view of the dock that answers "why did that happen?".

import type { Dock } from "../dock.ts";
import { element, existing, plainButton, setText } from "../dom.ts";
import type { LiveGame } from "../game/live.ts";
import { bindKey } from "../keys.ts";
import type { SettingsStore } from "../settings/store.ts";
import type { Play } from "../stage/play.ts";
import type { TimelineSource } from "./bindings.ts";
import { Chart } from "./chart.ts";
import { describeCursor, describeRefusals, modeLabel } from "./words.ts";

const REFRESH_MS = 100;
const TIME_SCALES = [1, 0.5, 0.25, 0.1];

export class Timeline {
  readonly #dock: Dock;
  readonly #live: LiveGame;
  readonly #play: Play;
  readonly #settings: SettingsStore;
  readonly #chart = new Chart();
  readonly #slider = element("input", { type: "range", min: "0", "aria-label": "Timeline" });
  readonly #readout = element("output", { class: "readout", "aria-live": "off" });
  readonly #legend = element("p", { class: "legend" });
  readonly #why = existing("p", "why");
  readonly #scale = element("select", { "aria-label": "Game speed" });
  readonly #probes = element("input", { type: "checkbox", role: "switch" });
  #timer: number | undefined;

  constructor(dock: Dock, live: LiveGame, play: Play, settings: SettingsStore) {
    this.#dock = dock;
    this.#live = live;
    this.#play = play;
    this.#settings = settings;
    this.#scale.append(
      ...TIME_SCALES.map((scale) => element("option", { value: String(scale) }, `${scale}×`)),
    );
    const stepButton = (face: string, label: string, ticks: 1 | -1): HTMLButtonElement =>
      plainButton(face, () => this.#step(ticks), { "aria-label": label, title: label });
    const steps = [stepButton("‹", "Back one tick", -1), stepButton("›", "On one tick", 1)];
    live.changes.add(() => {
      for (const control of [...steps, this.#slider, this.#scale]) control.disabled = live.isInRoom;
      if (live.isInRoom) this.#scale.value = "1";
      this.#applyScale();
    });
    dock.tools.Timeline.append(
      ...steps,
      this.#readout,
      this.#scale,
      element("label", { title: "Colliders, probes and refusals" }, this.#probes, "Probes"),
    );
    dock.timeline.replaceChildren(
      element("div", { class: "chart" }, this.#chart.root, this.#slider),
      this.#legend,
    );

    this.#slider.addEventListener("input", () =>
      this.#travel((game) => game.scrub(this.#slider.valueAsNumber)),
    );
    this.#scale.addEventListener("change", () => this.#applyScale());
    this.#probes.addEventListener("change", () => this.#showProbes(this.#probes.checked));
    bindKey("KeyT", () => (this.#isShown ? dock.reset() : dock.show("Timeline")));
    bindKey("KeyO", () => this.#showProbes(!this.#probes.checked));
    bindKey("Comma", () => this.#step(-1), { repeats: true });
    bindKey("Period", () => this.#step(1), { repeats: true });
    dock.changes.add(() => {
      // Otherwise the game would stay slow with nothing on screen to say why.
      if (!this.#isShown) this.#scale.value = "1";
      this.#applyScale();
      this.#follow();
    });
    this.#follow();
  }

  get #isShown(): boolean {
    return this.#dock.shown === "Timeline";
  }

  #applyScale(): void {
    this.#live.soloGame?.setTimeScale(Number(this.#scale.value));
  }

  #showProbes(shown: boolean): void {
    this.#probes.checked = shown;
    this.#why.hidden = !shown;
    this.#live.game?.setOverlay(shown);
    this.#follow();
  }

  #step(ticks: 1 | -1): void {
    this.#travel((game) =>
      ticks > 0 ? game.stepForward() : game.scrub(Math.max(game.timeline().cursor - 1, 0)),
    );
  }

  #travel(move: (game: TimelineSource) => void): void {
    const game = this.#live.soloGame;
    if (!game) return;
    this.#play.pause();
    move(game);
    this.#dock.show("Timeline");
  }

  /** Keeps up with the game for as long as anything is shown. */
  #follow(): void {
    window.clearTimeout(this.#timer);
    const { game } = this.#live;
    if (!game || (!this.#isShown && this.#why.hidden)) return;
    if (this.#isShown) this.#draw(game);
    setText(this.#why, describeRefusals(game.explain()).join("\n"));
    this.#timer = window.setTimeout(() => this.#follow(), REFRESH_MS);
  }

  #draw(game: TimelineSource): void {
    const history = game.timeline();
    const facts = describeCursor(history, this.#settings.current.units);
    this.#chart.draw(history);
    this.#slider.max = String(history.time.length - 1);
    this.#slider.value = String(history.cursor);
    this.#slider.setAttribute("aria-valuetext", facts.join(", "));
    this.#readout.replaceChildren(...facts.map((fact) => element("span", {}, fact)));
    if (!this.#legend.hasChildNodes()) {
      this.#legend.append(
        element("span", { class: "speed" }, "Speed"),
        element("span", { class: "height" }, "Height"),
        ...history.modes.map((mode) => element("span", { "data-mode": mode }, modeLabel(mode))),
        element("span", { class: "missed" }, "Refused"),
      );
    }
  }
}
